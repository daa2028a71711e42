//! The index page of a batch: thumbnails and figures to choose a map by.

use std::fmt::Write;

use super::markup::{Escaped, Page, meaning};
use crate::base::rng::Seed;
use crate::map::Figures;

/// One map of a batch. Paths are relative to the page, with `/` between folders.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub name: String,
    pub seed: Seed,
    pub thumbnail: Option<String>,
    /// What the name and the thumbnail link to.
    pub preview: Option<String>,
    pub figures: Figures,
    /// Whether the map meets every target.
    pub fair: bool,
}

const HINT: &str = "Click a heading to sort, or point at it for its meaning.";

/// Whether a page is an index that we wrote, and so may replace.
pub(crate) fn is_index(page: &[u8]) -> bool {
    memchr::memmem::find(page, HINT.as_bytes()).is_some()
}

/// The maps are listed in the order given, until the reader sorts them.
pub(crate) fn index_html(entries: &[Entry]) -> String {
    let columns = columns(entries);
    let fair = entries.iter().filter(|entry| entry.fair).count();
    let title = format!(
        "{} map{}",
        entries.len(),
        if entries.len() == 1 { "" } else { "s" }
    );
    let mut body = format!(
        "<h1>{title}</h1>\n<p class=\"faint\">Meeting every target: {fair}. {HINT} \
         A ratio of 1.00 is perfectly even.</p>\n<table>\n<thead><tr>"
    );
    let fixed = [
        ("map", "The map's name"),
        ("seed", "Makes the same map again"),
        ("fair", "Whether it meets every target"),
    ];
    for (name, meaning) in fixed
        .into_iter()
        .chain(columns.iter().map(|&name| (name, meaning(name))))
    {
        let name = name.replace('_', "_<wbr>");
        let _ = write!(
            body,
            "<th title=\"{}\"><button>{name}</button></th>",
            Escaped(meaning)
        );
    }
    body += "</tr></thead>\n<tbody>\n";
    body.extend(entries.iter().map(|entry| row(entry, &columns)));
    body += "</tbody>\n</table>";
    Page {
        title: &title,
        pictures: "'self' file:",
        style: include_str!("gallery.css"),
        body: &body,
        script: include_str!("gallery.js"),
    }
    .to_string()
}

/// Every figure that any of the maps has.
fn columns(entries: &[Entry]) -> Vec<&'static str> {
    let mut columns = Vec::new();
    for (name, _) in entries.iter().flat_map(|entry| entry.figures.rows()) {
        if !columns.contains(&name) {
            columns.push(name);
        }
    }
    columns
}

fn row(entry: &Entry, columns: &[&str]) -> String {
    let picture = entry
        .thumbnail
        .as_deref()
        .map(|path| format!("<img src=\"{}\" alt=\"\" loading=\"lazy\">", link(path)));
    let mut map = format!("{}{}", picture.unwrap_or_default(), Escaped(&entry.name));
    if let Some(path) = &entry.preview {
        map = format!("<a href=\"{}\">{map}</a>", link(path));
    }
    let verdict = if entry.fair {
        "<td>yes</td>"
    } else {
        "<td class=\"unfair\">no</td>"
    };
    let figures = entry.figures.rows();
    let cell = |column: &&str| {
        let value = figures.iter().find(|(name, _)| name == column);
        format!("<td>{}</td>", value.map_or("", |(_, value)| value))
    };
    let cells: String = columns.iter().map(cell).collect();
    format!(
        "<tr><td>{map}</td><td>{}</td>{verdict}{cells}</tr>\n",
        entry.seed
    )
}

/// A URL that can only be a path from the page's own folder.
fn link(path: &str) -> String {
    let encoded = path.bytes().map(|byte| match byte {
        b'/' | b'.' | b'_' | b'-' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    format!("./{}", encoded.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::{Entry, Figures, Seed, index_html};

    #[test]
    fn a_row_holds_its_figures_and_no_markup_from_its_name() {
        let plain = Entry {
            name: "world_1".into(),
            seed: Seed(1),
            thumbnail: None,
            preview: None,
            figures: Figures {
                rival_min: Some(4),
                ..Figures::default()
            },
            fair: true,
        };
        let odd = Entry {
            name: "<b>".into(),
            seed: Seed(2),
            thumbnail: Some("a b/\"#.png".into()),
            preview: Some("javascript:x".into()),
            figures: Figures {
                share: Some(1.375),
                ..Figures::default()
            },
            fair: false,
        };
        let page = index_html(&[plain, odd]);
        let rows: Vec<_> = page
            .lines()
            .filter(|line| line.starts_with("<tr>"))
            .collect();
        assert_eq!(
            rows,
            [
                "<tr><td>world_1</td><td>1</td><td>yes</td><td>4</td><td></td></tr>",
                "<tr><td><a href=\"./javascript%3Ax\"><img src=\"./a%20b/%22%23.png\" alt=\"\" loading=\"lazy\">&#60;b&#62;</a></td>\
                 <td>2</td><td class=\"unfair\">no</td><td></td><td>1.38</td></tr>",
            ]
        );
    }
}
