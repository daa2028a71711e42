//! The paths of magic, and a unit's skill in them.

use std::fmt;

use super::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MagicPath {
    Fire,
    Air,
    Water,
    Earth,
    Astral,
    Death,
    Nature,
    Glamour,
    Blood,
    Holy,
}

impl MagicPath {
    pub(crate) const ALL: [Self; 10] = [
        Self::Fire,
        Self::Air,
        Self::Water,
        Self::Earth,
        Self::Astral,
        Self::Death,
        Self::Nature,
        Self::Glamour,
        Self::Blood,
        Self::Holy,
    ];

    /// The paths that a god may buy.
    pub(crate) fn arcane() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&it| it != Self::Holy)
    }

    /// The letter that players write, as in `F2S1`.
    pub(crate) fn letter(self) -> char {
        char::from(b"FAWESDNGBH"[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|path| path.letter() == letter)
    }

    /// The paths in the order of their numbers in mods, from 0. Dominions 6 put glamour among them.
    pub(super) fn numbered(game: Game) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |&path| path != Self::Glamour || game == Game::Dom6)
    }

    /// The word after `#mag_`.
    pub(crate) fn word(self) -> &'static str {
        [
            "fire", "air", "water", "earth", "astral", "death", "nature", "glamour", "blood",
            "priest",
        ][self as usize]
    }

    /// The path of a command such as `mag_fire`.
    pub(crate) fn of_command(name: &str) -> Option<Self> {
        Self::from_word(name.strip_prefix("mag_")?)
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|path| path.word() == word)
    }
}

/// A level in each path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Magic([u8; 10]);

impl Magic {
    /// Reads the players' notation, such as `F2S1`.
    pub(super) fn parse(text: &str) -> Self {
        let mut magic = Self::default();
        let levels = text.split(|c: char| !c.is_ascii_digit()).skip(1);
        for (letter, level) in text.chars().filter(|c| !c.is_ascii_digit()).zip(levels) {
            if let (Some(path), Ok(level)) = (MagicPath::from_letter(letter), level.parse()) {
                magic.set(path, level);
            }
        }
        magic
    }

    pub(crate) fn level(self, path: MagicPath) -> u8 {
        self.0[path as usize]
    }

    pub(crate) fn set(&mut self, path: MagicPath, level: u8) {
        self.0[path as usize] = level;
    }

    pub(crate) fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Whether this skill alone lets a commander lead undead and demons.
    pub(crate) fn leads_undead(self) -> bool {
        self.level(MagicPath::Death) > 0 || self.level(MagicPath::Blood) > 0
    }

    /// Whether this skill alone lets a commander lead magic beings.
    pub(crate) fn leads_magic_beings(self) -> bool {
        MagicPath::ALL
            .into_iter()
            .any(|path| !matches!(path, MagicPath::Death | MagicPath::Holy) && self.level(path) > 0)
    }
}

/// Writes the players' notation.
impl fmt::Display for Magic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut known = MagicPath::ALL.into_iter().filter(|&it| self.level(it) > 0);
        known.try_for_each(|path| write!(f, "{}{}", path.letter(), self.level(path)))
    }
}

/// A level that the game gives a mage in one of several paths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RandomPath {
    /// The paths to draw from, at least one.
    pub among: Vec<MagicPath>,
    /// Whether every mage of the kind gets it.
    pub always: bool,
}

impl RandomPath {
    /// Reads the mask and the chance of `#custommagic`, which the mod inspector's tables hold too.
    pub(super) fn of_mask(mask: u64, percent: u32, game: Game) -> Option<Self> {
        const FIRE_BIT: u32 = 7;
        let paths = MagicPath::numbered(game).zip(FIRE_BIT..);
        let among: Vec<_> = paths
            .filter_map(|(path, bit)| (mask >> bit & 1 == 1).then_some(path))
            .collect();
        let always = percent >= 100;
        (percent > 0 && !among.is_empty()).then_some(Self { among, always })
    }
}
