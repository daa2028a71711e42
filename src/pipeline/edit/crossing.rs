//! The kinds of border that a host can ask for.

use crate::base::diagnostic::suggestion;
use crate::game::Border;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Crossing {
    Open,
    River,
    Bridge,
    Road,
    Pass,
    Impassable,
}

impl Crossing {
    /// A border with several marks is the last of these that it has.
    pub(super) const ALL: [Self; 6] = [
        Self::Open,
        Self::Road,
        Self::River,
        Self::Bridge,
        Self::Pass,
        Self::Impassable,
    ];

    pub(super) fn read(word: &str) -> Result<Self, String> {
        let (word, words) = (word.trim().to_lowercase(), Self::ALL.map(Self::word));
        let found = Self::ALL.into_iter().find(|it| it.word() == word);
        found.ok_or_else(|| {
            let remedy = suggestion(&word, words, &format!("use {}", words.join(", ")));
            format!("`{word}` is not a kind of border; {remedy}")
        })
    }

    pub(super) fn of(border: Border) -> Self {
        let found = Self::ALL.into_iter().rfind(|it| border.contains(it.bit()));
        found.unwrap_or(Self::Open)
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::River => "river",
            Self::Bridge => "bridge",
            Self::Road => "road",
            Self::Pass => "pass",
            Self::Impassable => "impassable",
        }
    }

    pub(super) fn bit(self) -> Border {
        match self {
            Self::Open => Border::empty(),
            Self::River => Border::RIVER,
            Self::Bridge => Border::BRIDGE,
            Self::Road => Border::ROAD,
            Self::Pass => Border::PASS,
            Self::Impassable => Border::IMPASSABLE,
        }
    }

    pub(super) fn has_water(self) -> bool {
        matches!(self, Self::River | Self::Bridge)
    }

    pub(super) fn has_mountains(self) -> bool {
        matches!(self, Self::Pass | Self::Impassable)
    }
}
