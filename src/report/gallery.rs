//! The index page of a batch: a card for each map, to choose one by.
//!
//! The page is a table that is laid out as a grid, so that its headings sort it.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use askama::Template;
use serde::{Deserialize, Serialize};

use super::character::{self, Feature, MapTraits, Remark};
use super::command_line::CommandLine;
use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::fairness::{Figure, Figures};

/// One map of a batch. Paths are relative to the page, with `/` between folders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct IndexEntry {
    pub name: String,
    pub seed: Seed,
    pub map: String,
    pub thumbnail: Option<String>,
    /// What the name and the thumbnail link to, in place of the map.
    pub preview: Option<String>,
    /// The figures as [`shown`] gives them.
    pub figures: BTreeMap<String, String>,
    /// Whether the map meets every target.
    pub fair: bool,
    /// A score of which only the order means anything.
    pub unfairness: u64,
    /// The verdict is empty on the pages of the first release.
    #[serde(default)]
    pub verdict: String,
    /// Whether the verdict and the pictures keep the starts secret.
    #[serde(default)]
    pub starts_hidden: bool,
    #[serde(default)]
    pub character: MapTraits,
    /// What makes the map, if it was not written.
    #[serde(default)]
    pub command: Option<CommandLine>,
    /// A thumbnail that has no file, as a data URL. The page holds it once, on its card.
    #[serde(skip)]
    pub picture: Option<String>,
}

impl IndexEntry {
    /// Drops all that an earlier batch left which shows the starts.
    pub(crate) fn hide_starts(&mut self) {
        if !self.starts_hidden {
            (self.thumbnail, self.preview, self.picture) = (None, None, None);
            self.verdict.clear();
            self.starts_hidden = true;
        }
    }
}

/// The figures that apply, by name and as people read them.
pub(crate) fn shown(figures: &Figures) -> BTreeMap<String, String> {
    let cell = |figure: Figure| Some((figure.name().into(), figures.shown(figure)?));
    Figure::all().filter_map(cell).collect()
}

/// Opens the line on which a page keeps its entries for the next batch.
const ENTRIES: &str = r#"<script type="application/json" id="semirandom-maps">"#;

const CARD: &str = r#"<tr class="card">"#;

/// `None` unless the page is an index that we wrote, and so may write again.
pub(crate) fn entries_of(page: &str) -> Option<Vec<IndexEntry>> {
    let (_, rest) = page.split_once(ENTRIES)?;
    let (json, _) = rest.split_once("</script>")?;
    let mut entries: Vec<IndexEntry> = serde_json::from_str(json).ok()?;
    for (entry, card) in entries.iter_mut().zip(page.split(CARD).skip(1)) {
        let image = card.split_once("<img src=\"");
        let url = image.and_then(|(_, rest)| rest.split('"').next());
        entry.picture = url.filter(|it| it.starts_with("data:")).map(str::to_owned);
    }
    Some(entries)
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
    features: Vec<&'static Feature>,
    entries: &'a [IndexEntry],
    cards: Vec<Card<'a>>,
}

struct Card<'a> {
    entry: &'a IndexEntry,
    /// The map's rank, from 1 for the fairest.
    place: usize,
    is_fairest: bool,
    remarks: Vec<Remark>,
}

/// The columns before those of the features: the name, the seed and the verdict.
const FIXED_COLUMNS: usize = 3;

impl Index<'_> {
    /// The numbers, from 1, of the columns that a card shows only while they sort the page.
    fn sorting_columns(&self) -> std::ops::RangeInclusive<usize> {
        FIXED_COLUMNS + 1..=FIXED_COLUMNS + self.features.len() + self.columns.len()
    }

    fn has_commands(&self) -> bool {
        self.entries.iter().any(|it| it.command.is_some())
    }
}

/// The maps are listed in the order given, until the reader sorts them.
pub(crate) fn index_html<'a>(entries: &'a [IndexEntry]) -> String {
    let is_used = |it: &Figure| {
        entries
            .iter()
            .any(|map| map.figures.contains_key(it.name()))
    };
    let characters = Vec::from_iter(entries.iter().map(|it| &it.character));
    let card = |(entry, remarks): (&'a IndexEntry, _)| {
        let count = |order| {
            let orders = entries
                .iter()
                .map(|it| it.unfairness.cmp(&entry.unfairness));
            orders.filter(|&it| it == order).count()
        };
        let place = 1 + count(Ordering::Less);
        Card {
            entry,
            place,
            is_fairest: place == 1 && count(Ordering::Equal) == 1 && entries.len() > 1,
            remarks,
        }
    };
    let remarks = character::remarks(&characters);
    Index {
        features: character::varying(&characters),
        cards: entries.iter().zip(remarks).map(card).collect(),
        title: counted(entries.len(), "map"),
        fair: entries.iter().filter(|entry| entry.fair).count(),
        columns: Figure::all().filter(is_used).collect(),
        entries,
    }
    .to_string()
}

#[cfg(test)]
mod tests {
    use super::{
        CARD, CommandLine, Figures, IndexEntry, MapTraits, Seed, entries_of, index_html, shown,
    };

    #[test]
    fn a_card_holds_its_figures_and_no_markup_from_its_name() {
        let plain = IndexEntry {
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
            character: MapTraits {
                shape: Some("<u>".into()),
                ..MapTraits::default()
            },
            command: Some(CommandLine::new("semirandom", &["<s>".into()])),
            picture: Some("data:image/jpeg;base64,AA+/=".into()),
        };
        let odd = IndexEntry {
            name: "<b>".into(),
            seed: Seed(2),
            map: "</script>.map".into(),
            unfairness: u64::MAX,
            thumbnail: Some("a b/\"#.png".into()),
            preview: Some("javascript:x".into()),
            figures: shown(&Figures {
                territory: Some(1.375),
                ..Figures::default()
            }),
            fair: false,
            verdict: "Uneven: <i>.".into(),
            starts_hidden: false,
            character: MapTraits {
                quests: vec![("<q>".into(), "<q>".into())],
                ..MapTraits::default()
            },
            command: None,
            picture: None,
        };
        let entries = vec![plain, odd];
        let page = index_html(&entries);
        assert_eq!(entries_of(&page), Some(entries));
        let cards = Vec::from_iter(page.split(CARD).skip(1));
        for part in [
            "the fairest",
            "&#60;u&#62;",
            "<code>semirandom",
            "\"rival_min\">4<",
        ] {
            assert!(cards[0].contains(part), "{part}");
        }
        for part in [
            "./javascript%3Ax",
            "./a%20b/%22%23.png",
            "\"territory\">1.38<",
        ] {
            assert!(cards[1].contains(part), "{part}");
        }
        assert!(!cards[0].contains("href"), "an offer has no file to open");
        assert!(
            ["<b>", "<i>", "<u>", "<s>", "<q>"]
                .iter()
                .all(|it| !page.contains(it))
        );
    }
}
