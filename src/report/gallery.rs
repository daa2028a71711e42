//! The index page of a batch: thumbnails and figures to choose a map by.

use askama::Template;

use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::fairness::{Figure, Figures};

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

const STYLE: &str = include_str!("gallery.css");
const SCRIPT: &str = include_str!("gallery.js");

#[derive(Template)]
#[template(path = "report/gallery.html")]
struct Index<'a> {
    title: String,
    fair: usize,
    /// Every figure that any of the maps has.
    columns: Vec<Figure>,
    entries: &'a [Entry],
}

/// The maps are listed in the order given, until the reader sorts them.
pub(crate) fn index_html(entries: &[Entry]) -> String {
    let is_used = |&figure: &Figure| entries.iter().any(|it| it.figures.get(figure).is_some());
    Index {
        title: counted(entries.len(), "map"),
        fair: entries.iter().filter(|entry| entry.fair).count(),
        columns: Figure::ALL.iter().copied().filter(is_used).collect(),
        entries,
    }
    .to_string()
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
