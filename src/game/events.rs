//! What the events of a mod can do in each game.
//!
//! A mistake in an event is silent in the game, so only what its manuals or real mods attest is here.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Game, MagicPath};
use crate::base::tokens::{plain_text, unbracketed_text};

/// The events of all mods together.
pub(crate) const MAX_EVENTS: usize = 9500;
pub(crate) const MAX_MOD_NAME_BYTES: usize = 49;
/// An event keeps 20 effects. A commander with troops takes two, and a few go to saying who reads it.
pub(crate) const MAX_ACTS_AT_ONCE: usize = 8;

/// Characters that a message cannot hold: they begin a command, are dropped, or enclose the name of a site.
pub(crate) const NOT_IN_MESSAGES: [char; 4] = ['#', '$', '[', ']'];

/// `text` made safe to stand in a mod's message: it can end no string, open no comment, add no command and name no site.
pub(crate) fn message_text(text: &str) -> String {
    // Taking a character out may bring two dashes together.
    plain_text(&unbracketed_text(text).replace(NOT_IN_MESSAGES, ""))
}

/// The amounts that an event can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    count: u32,
    sides: u32,
}

impl Dice {
    pub(crate) const ONE: Self = Self::new(1, 1);
    const OF_GEMS: [Self; 6] = [
        Self::new(1, 3),
        Self::new(1, 6),
        Self::new(2, 4),
        Self::new(2, 6),
        Self::new(3, 6),
        Self::new(4, 6),
    ];

    const fn new(count: u32, sides: u32) -> Self {
        Self { count, sides }
    }

    pub(crate) fn mean(self) -> f64 {
        f64::from(self.count * (self.sides + 1)) / 2.0
    }

    /// The dice for gems, least first.
    pub(crate) fn of_gems() -> impl Iterator<Item = Self> {
        Self::OF_GEMS.into_iter()
    }

    /// The dice for troops, least first.
    pub(crate) fn of_troops(game: Game) -> impl Iterator<Item = Self> {
        let has = move |count: &u32| match game {
            Game::Dom3 | Game::Dom4 => *count <= 10 && *count != 7,
            Game::Dom5 => ![11, 13].contains(count),
            Game::Dom6 => true,
        };
        let sixes = (1..=16).filter(has).map(|count| Self::new(count, 6));
        [Self::ONE, Self::new(1, 3)].into_iter().chain(sixes)
    }

    /// Of two that are as near to the `amount`, the lesser is taken.
    pub(crate) fn nearest(all: impl Iterator<Item = Self>, amount: u32) -> Self {
        let miss = |it: &Self| (it.mean() - f64::from(amount)).abs().to_bits();
        all.min_by_key(miss).unwrap_or(Self::ONE)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ONE => f.write_str("1"),
            Self { count, sides } => write!(f, "{count}d{sides}"),
        }
    }
}

impl Game {
    pub(crate) fn has_events(self) -> bool {
        self >= Self::Dom4
    }

    /// Whether an event can name its province by number. Otherwise it needs a site there.
    pub(crate) fn numbers_event_provinces(self) -> bool {
        self == Self::Dom6
    }

    /// Whether an event can wait for a certain turn.
    pub(crate) fn has_event_turns(self) -> bool {
        self >= Self::Dom5
    }

    /// Whether events can remember things in variables. Otherwise each province has one code.
    pub(crate) fn has_event_variables(self) -> bool {
        self == Self::Dom6
    }

    /// Whether an event can have a heading of its own.
    pub(crate) fn has_event_headings(self) -> bool {
        self == Self::Dom6
    }

    /// Whether an event can give gold and gems in a province that is cut off.
    pub(crate) fn can_force_prizes(self) -> bool {
        self == Self::Dom6
    }

    pub(crate) fn has_exact_gold(self) -> bool {
        self >= Self::Dom5
    }

    /// Whether each mod has a folder of its own among the game's mods.
    pub(crate) fn nests_mods(self) -> bool {
        self == Self::Dom6
    }

    /// The bytes of a story in one message. The game's limit of 1,199 or 2,399 also covers the place's name.
    pub(crate) fn message_room(self) -> usize {
        if self == Self::Dom6 { 2350 } else { 1150 }
    }

    /// The number of a path's gems in an event, if the game has such gems.
    pub(crate) fn gem_number(self, path: MagicPath) -> Option<usize> {
        MagicPath::numbered(self).position(|it| it == path && it != MagicPath::Holy)
    }

    /// The numbers by which events remember things: variables in Dominions 6, and before it the codes of provinces.
    /// The game's own special forms write to lower variables, and real mods keep to higher codes.
    pub(crate) fn event_memories(self) -> RangeInclusive<i64> {
        match self {
            Self::Dom6 => 5000..=9999,
            _ => -5000..=-2001,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Dice, Game};

    #[test]
    fn an_amount_gets_the_dice_of_the_nearest_mean() {
        let gems = [1, 3, 5, 6, 9, 99].map(|it| Dice::nearest(Dice::of_gems(), it).to_string());
        assert_eq!(gems, ["1d3", "1d6", "2d4", "2d4", "3d6", "4d6"]);
        let troops = |game, count| Dice::nearest(Dice::of_troops(game), count).to_string();
        assert_eq!(
            [1, 2, 12, 25, 99].map(|it| troops(Game::Dom6, it)),
            ["1", "1d3", "3d6", "7d6", "16d6"]
        );
        assert_eq!([25, 99].map(|it| troops(Game::Dom4, it)), ["8d6", "10d6"]);
    }
}
