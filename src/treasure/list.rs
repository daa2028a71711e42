//! A parsed treasure list.

use std::sync::Arc;

use crate::base::source::{Source, Span};
use crate::game::MagicPath;

#[derive(Debug)]
pub(super) struct TreasureList {
    pub name: String,
    pub source: Arc<Source>,
    /// The span of the list's name.
    pub span: Span,
    /// The span from `treasure` to `end`.
    pub whole: Span,
    /// A `treasureone`, which gives one of its entries.
    pub one_of: bool,
    pub entries: Vec<TreasureEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum EntryTarget {
    Arch(String),
    /// Another list, by its name in lower case.
    List(String),
    #[default]
    Nothing,
}

#[derive(Debug, Default)]
pub(super) struct TreasureEntry {
    pub target: EntryTarget,
    /// The span of the target's name.
    pub span: Span,
    pub chance: Option<u32>,
    pub chance_fix: Option<u32>,
    pub nrof: u32,
    pub magic: i32,
    pub difficulty: u32,
    pub odds: Odds,
    pub changes: Vec<PropertyChange>,
    pub yes: Vec<TreasureEntry>,
    pub no: Vec<TreasureEntry>,
}

impl TreasureEntry {
    /// Whether chance alone may pass the entry over in a `treasure`.
    pub(super) fn can_miss(&self) -> bool {
        self.chance_fix
            .map_or(self.weight() < 100, |one_in| one_in > 1)
    }

    /// Whether chance can ever choose the entry.
    pub(super) fn can_come_up(&self) -> bool {
        self.weight() > 0 || self.chance_fix.is_some()
    }

    /// The least difficulty at which a `list` is entered, which is what `magic` means there. 0 for any other entry.
    pub(super) fn gate(&self) -> u32 {
        match self.target {
            EntryTarget::List(_) => self.magic.max(0).unsigned_abs(),
            EntryTarget::Arch(_) | EntryTarget::Nothing => 0,
        }
    }

    /// The entry's share of a `treasureone`. An entry with only a `chance_fix` has none, as that is tried first.
    pub(super) fn weight(&self) -> u32 {
        self.chance
            .unwrap_or(if self.chance_fix.is_some() { 0 } else { 100 })
    }
}

/// Each of the entries and of those in their branches, in the order written.
pub(super) fn flatten(entries: &[TreasureEntry]) -> Vec<&TreasureEntry> {
    let mut all = Vec::new();
    for entry in entries {
        all.push(entry);
        all.extend(flatten(&entry.yes));
        all.extend(flatten(&entry.no));
    }
    all
}

/// The keys that pass down through `list` until an entry sets its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Odds {
    pub magic_chance: Option<u32>,
    pub artifact_chance: Option<u32>,
    pub style: TreasureStyle,
}

impl Odds {
    pub(super) fn or(self, outer: Self) -> Self {
        Self {
            magic_chance: self.magic_chance.or(outer.magic_chance),
            artifact_chance: self.artifact_chance.or(outer.artifact_chance),
            style: self.style.or(outer.style),
        }
    }
}

/// A `t_style`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TreasureStyle(pub Option<i32>);

impl TreasureStyle {
    /// The paths in the order of their numbers, from 1.
    pub(super) const PATHS: [MagicPath; 9] = [
        MagicPath::Fire,
        MagicPath::Water,
        MagicPath::Air,
        MagicPath::Nature,
        MagicPath::Earth,
        MagicPath::Astral,
        MagicPath::Death,
        MagicPath::Blood,
        MagicPath::Glamour,
    ];

    pub(super) fn or(self, outer: Self) -> Self {
        Self(self.0.or(outer.0))
    }

    pub(super) fn admits(self, item_style: Option<MagicPath>) -> bool {
        match (self.0, item_style) {
            (None, _) => true,
            (Some(number), None) => number <= 0,
            (Some(0), Some(_)) => false,
            (Some(number), Some(path)) => {
                Self::PATHS.get(number.unsigned_abs() as usize - 1) == Some(&path)
            }
        }
    }
}

/// The keys that change what is generated. The first two name the bearer; Dominions has no use for the rest.
pub(super) const PROPERTIES: [&str; 10] = [
    "name",
    "title",
    "race",
    "slaying",
    "item_race",
    "quality",
    "quality_range",
    "material",
    "material_range",
    "material_quality",
];

/// An index into [`PROPERTIES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Property(pub usize);

impl Property {
    pub(super) const NAME: Self = Self(0);
    pub(super) const TITLE: Self = Self(1);

    pub(super) fn names_bearer(self) -> bool {
        [Self::NAME, Self::TITLE].contains(&self)
    }
}

#[derive(Debug)]
pub(super) struct PropertyChange {
    pub property: Property,
    pub value: String,
    pub span: Span,
}

/// Treasure lists by name in lower case.
pub(super) type ListsByName = std::collections::BTreeMap<String, Arc<TreasureList>>;
