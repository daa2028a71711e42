//! How good a drop must be.

use crate::game::Tier;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Quality {
    #[default]
    Normal,
    /// One more item, of at least the difficulty, and nothing cursed.
    Good,
    /// One more item, above the difficulty or an artifact, and nothing cursed.
    Great,
}

impl Quality {
    pub(crate) const WORDS: [&str; 3] = ["normal", "good", "great"];

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let place = Self::WORDS
            .iter()
            .position(|each| each.eq_ignore_ascii_case(word))?;
        Some([Self::Normal, Self::Good, Self::Great][place])
    }

    /// The least tier that is guaranteed.
    pub(super) fn floor(self, difficulty: Tier) -> Option<Tier> {
        (self != Self::Normal)
            .then(|| Tier::clamped(i64::from(difficulty.0) + i64::from(self == Self::Great)))
    }
}
