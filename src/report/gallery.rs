//! The index page of a batch: thumbnails and figures to choose a map by.

use std::collections::BTreeMap;

use askama::Template;
use serde::{Deserialize, Serialize};

use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::fairness::{Figure, Figures};

/// One map of a batch. Paths are relative to the page, with `/` between folders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub name: String,
    pub seed: Seed,
    pub map: String,
    pub thumbnail: Option<String>,
    /// What the name and the thumbnail link to, in place of the map.
    pub preview: Option<String>,
    /// As [`shown`] gives them.
    pub figures: BTreeMap<String, String>,
    /// Whether the map meets every target.
    pub fair: bool,
    /// Only its order means anything.
    pub unfairness: u64,
    /// Empty on the pages of the first release.
    #[serde(default)]
    pub verdict: String,
    /// Whether the verdict and the pictures keep the starts secret.
    #[serde(default)]
    pub starts_hidden: bool,
}

impl Entry {
    /// Drops all that an earlier batch left which shows the starts.
    pub(crate) fn hide_starts(&mut self) {
        if !self.starts_hidden {
            (self.thumbnail, self.preview) = (None, None);
            self.verdict.clear();
            self.starts_hidden = true;
        }
    }
}

/// The figures that apply, by name and as people read them.
pub(crate) fn shown(figures: &Figures) -> BTreeMap<String, String> {
    let cell = |figure: Figure| Some((figure.name().into(), figures.shown(figure)?));
    Figure::current().filter_map(cell).collect()
}

/// Opens the line on which a page keeps its entries for the next batch.
const ENTRIES: &str = r#"<script type="application/json" id="semirandom-maps">"#;

/// `None` unless the page is an index that we wrote, and so may write again.
pub(crate) fn entries_of(page: &str) -> Option<Vec<Entry>> {
    let (json, _) = page.split_once(ENTRIES)?.1.split_once("</script>")?;
    serde_json::from_str(json).ok()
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
    let is_used = |&figure: &Figure| {
        entries
            .iter()
            .any(|it| it.figures.contains_key(figure.name()))
    };
    Index {
        title: counted(entries.len(), "map"),
        fair: entries.iter().filter(|entry| entry.fair).count(),
        columns: Figure::current().filter(is_used).collect(),
        entries,
    }
    .to_string()
}

#[cfg(test)]
mod tests {
    use super::{Entry, Figures, Seed, entries_of, index_html, shown};

    #[test]
    fn a_row_holds_its_figures_and_no_markup_from_its_name() {
        let plain = Entry {
            name: "world_1".into(),
            seed: Seed(1),
            map: "world_1.map".into(),
            unfairness: 0,
            thumbnail: None,
            preview: None,
            figures: shown(&Figures {
                rival_min: Some(4),
                ..Figures::default()
            }),
            fair: true,
            verdict: "Fair.".into(),
            starts_hidden: false,
        };
        let odd = Entry {
            name: "<b>".into(),
            seed: Seed(2),
            map: "</script>.map".into(),
            unfairness: u64::MAX,
            thumbnail: Some("a b/\"#.png".into()),
            preview: Some("javascript:x".into()),
            figures: shown(&Figures {
                territory: Some(1.375),
                share: Some(2.0),
                ..Figures::default()
            }),
            fair: false,
            verdict: "Uneven: <i>.".into(),
            starts_hidden: false,
        };
        let entries = vec![plain, odd];
        let page = index_html(&entries);
        assert_eq!(entries_of(&page), Some(entries));
        let rows: Vec<_> = page
            .lines()
            .filter(|line| line.starts_with("<tr>"))
            .collect();
        assert_eq!(
            rows,
            [
                "<tr><td><a href=\"./world_1.map\">world_1</a></td><td>1</td><td>yes</td><td>4</td><td></td></tr>",
                "<tr><td><a href=\"./javascript%3Ax\"><img src=\"./a%20b/%22%23.png\" alt=\"\" loading=\"lazy\">&#60;b&#62;</a></td>\
                 <td>2</td><td class=\"unfair\">no<p>Uneven: &#60;i&#62;.</p></td><td></td><td>1.38</td></tr>",
            ]
        );
    }
}
