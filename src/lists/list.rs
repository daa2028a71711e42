//! One list, and drawing from it.

use std::sync::{Arc, OnceLock};

use super::culture::{Culture, Gender};
use super::file::ListPart;
use crate::base::rng::Stream;
use crate::base::source::{Source, Span};
use crate::game::{Item, ItemSelection, Tables};

/// The list that yields generated names whatever its file holds.
pub(super) const COMMANDER: &str = "COMMANDER";

const GENERATED_PLACE_PERCENT: u32 = 20;
/// A share that is enough for a region to be told by its names.
const GENERATED_PROVINCE_PERCENT: u32 = 55;
const GENERATED_COMMANDER_PERCENT: u32 = 75;

#[derive(Clone, Debug)]
pub(crate) struct List {
    is_commander: bool,
    /// The DATA1 file, which only `COMMANDER` can do without.
    first: Option<ListPart>,
    pub(super) second: Option<ListPart>,
    /// The entries in the first tables that were asked about, as every roll of loot goes through whole lists.
    items: OnceLock<ItemSelection>,
}

impl List {
    pub(super) fn new(name: &str, first: Option<ListPart>) -> Self {
        Self {
            is_commander: name == COMMANDER,
            first,
            second: None,
            items: OnceLock::new(),
        }
    }

    /// The entries of DATA1, repeats included, other than `@NAME`.
    pub(crate) fn entries(&self) -> &[String] {
        self.first.as_ref().map_or(&[], |first| &first.plain)
    }

    /// Those of [`Self::entries`] that are items in these `tables`.
    pub(crate) fn items<'a>(&self, tables: &'a Tables) -> Vec<&'a Item> {
        let kept = self.items.get_or_init(|| tables.select(self.entries()));
        let anew = || Vec::from_iter(self.entries().iter().filter_map(|it| tables.item(it)));
        tables.selected(kept).unwrap_or_else(anew)
    }

    /// Where each of [`Self::entries`] stands in DATA1.
    pub(crate) fn entry_spans(&self) -> &[Span] {
        self.first.as_ref().map_or(&[], |first| &first.spans)
    }

    /// Whether every draw is one of [`Self::entries`], with nothing generated or joined to it.
    pub(crate) fn is_plain(&self) -> bool {
        let generates = self.first.as_ref().is_none_or(ListPart::generates);
        !self.is_commander && !generates && self.second.is_none()
    }

    /// The files in use: DATA1, then any DATA2.
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        let files = self.first.iter().chain(&self.second);
        files.map(|file| &file.source)
    }

    pub(crate) fn draw(&self, stream: &mut Stream) -> String {
        let culture = Culture::draw_people(stream);
        self.draw_in(culture, stream)
    }

    /// Generated words have the sound of `culture`, except where an `@NAME` entry names its own.
    pub(crate) fn draw_in(&self, culture: Culture, stream: &mut Stream) -> String {
        self.draw_with(culture, GENERATED_PLACE_PERCENT, stream)
    }

    /// Draws a name for a province of a new world, with more generated words than [`Self::draw_in`] gives.
    pub(crate) fn draw_province(&self, culture: Culture, stream: &mut Stream) -> String {
        self.draw_with(culture, GENERATED_PROVINCE_PERCENT, stream)
    }

    fn draw_with(&self, culture: Culture, generated_percent: u32, stream: &mut Stream) -> String {
        let first = self.draw_first(culture, generated_percent, stream);
        match &self.second {
            Some(second) => format!("{first} {}", second.draw(culture, stream)),
            None => first,
        }
    }

    fn draw_first(&self, culture: Culture, generated_percent: u32, stream: &mut Stream) -> String {
        match &self.first {
            // The list's author has already said which names to generate, and how often.
            Some(first) if first.generates() => first.draw(culture, stream),
            Some(first) if !self.is_commander => {
                if self.second.is_some() && stream.percent(generated_percent) {
                    culture.word(stream)
                } else {
                    first.draw(culture, stream)
                }
            }
            Some(first) if !stream.percent(GENERATED_COMMANDER_PERCENT) => {
                first.draw(culture, stream)
            }
            _ => culture.person(Gender::Male, stream),
        }
    }
}
