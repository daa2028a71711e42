//! The kinds of border, as a host asks for them and a preview shows them.

use super::Border;
use crate::base::diagnostic::suggestion;
use crate::base::message::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Crossing {
    Open,
    River,
    Bridge,
    Road,
    Pass,
    Impassable,
}

impl Crossing {
    /// A border with several marks is the last of these that it has.
    pub(crate) const ALL: [Self; 6] = [
        Self::Open,
        Self::Road,
        Self::River,
        Self::Bridge,
        Self::Pass,
        Self::Impassable,
    ];

    pub(crate) fn read(word: &str) -> Result<Self, Text> {
        let (word, words) = (word.trim().to_lowercase(), Self::ALL.map(Self::word));
        let found = Self::ALL.into_iter().find(|it| it.word() == word);
        found.ok_or_else(|| {
            let remedy = suggestion(&word, words, format!("use {}", words.join(", ")));
            text!("`{word}` is not a kind of border; {remedy}", word, remedy)
        })
    }

    pub(crate) fn of(border: Border) -> Self {
        let found = Self::ALL.into_iter().rfind(|it| border.contains(it.bit()));
        found.unwrap_or(Self::Open)
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::River => "river",
            Self::Bridge => "bridge",
            Self::Road => "road",
            Self::Pass => "pass",
            Self::Impassable => "impassable",
        }
    }

    pub(crate) fn bit(self) -> Border {
        match self {
            Self::Open => Border::empty(),
            Self::River => Border::RIVER,
            Self::Bridge => Border::BRIDGE,
            Self::Road => Border::ROAD,
            Self::Pass => Border::PASS,
            Self::Impassable => Border::IMPASSABLE,
        }
    }

    pub(crate) fn has_water(self) -> bool {
        matches!(self, Self::River | Self::Bridge)
    }

    pub(crate) fn has_mountains(self) -> bool {
        matches!(self, Self::Pass | Self::Impassable)
    }
}
