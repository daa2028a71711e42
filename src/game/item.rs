//! What we need to know of a magic item.

use bitflags::bitflags;

use super::{Game, MagicPath};

/// A rank from 1 to 5, of an item's power or of guardians' threat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub(crate) struct Tier(pub u8);

impl Tier {
    /// The tier of an item that nobody can forge.
    pub(crate) const UNFORGEABLE: Self = Self(0);
    pub(crate) const HIGHEST: Self = Self(5);

    /// The tier for the level of Construction that forges an item: 0 to 8, or in Dominions 6, 1 to 9.
    pub(super) fn of_construction(level: u8) -> Self {
        if level < 10 {
            Self(level / 2 + 1)
        } else {
            Self::UNFORGEABLE
        }
    }

    /// The nearest tier from 1 to 5.
    pub(crate) fn clamped(rank: i64) -> Self {
        Self(rank.clamp(1, 5) as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    OneHanded,
    TwoHanded,
    Bow,
    Shield,
    Helmet,
    Crown,
    Armour,
    Boots,
    #[default]
    Misc,
    Barding,
}

impl Slot {
    /// Reads the word of our tables or of the mod inspector's.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "1h" | "1-h wpn" => Self::OneHanded,
            "2h" | "2-h wpn" => Self::TwoHanded,
            "bow" | "missile" => Self::Bow,
            "shield" => Self::Shield,
            "helm" => Self::Helmet,
            "crown" => Self::Crown,
            "armor" => Self::Armour,
            "boots" => Self::Boots,
            "misc" => Self::Misc,
            "barding" => Self::Barding,
            _ => return None,
        })
    }

    pub(super) fn hands(self, game: Game) -> u8 {
        match self {
            Self::OneHanded | Self::Shield => 1,
            Self::TwoHanded => 2,
            Self::Bow if game < Game::Dom6 => 2,
            _ => 0,
        }
    }
}

bitflags! {
    /// Who may carry an item.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Limits: u32 {
        const NOT_MOUNTED = 1;
        const COLD_BLOODED = 1 << 1;
        const NOT_INANIMATE = 1 << 2;
        const NOT_MINDLESS = 1 << 3;
        /// Only some nations forge it; anyone may carry it.
        const NATIONAL = 1 << 4;
        /// A condition that we do not follow, such as being a mage. Never drawn at random.
        const SPECIAL = 1 << 5;
        const NOT_UNDEAD = 1 << 6;
        const NOT_DEMON = 1 << 7;
        const NOT_COLD_BLOODED = 1 << 8;
        const NOT_IMMOBILE = 1 << 9;
        const NOT_FEMALE = 1 << 10;
        const NOT_EYELESS = 1 << 11;
        const MOUNTED = 1 << 12;
        const UNDEAD = 1 << 13;
        const DEMON = 1 << 14;
        const INANIMATE = 1 << 15;
        const IMMOBILE = 1 << 16;
        const FEMALE = 1 << 17;
    }
}

/// What an item does to its bearer, from the least to the worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Harm {
    #[default]
    None,
    /// A curse or a horror mark, with which it fights as well as before.
    Marks,
    /// Disease, an affliction, madness or another shape.
    Cripples,
}

/// How big and strong an item's bearer must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BodyLimits {
    pub min_size: u8,
    pub max_size: Option<u8>,
    pub min_strength: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Item {
    /// The name as this game spells it.
    pub name: String,
    pub slot: Slot,
    /// A bow takes two before Dominions 6, and none since.
    pub hands: u8,
    pub tier: Tier,
    pub artifact: bool,
    /// The item cannot be taken off.
    pub cursed: bool,
    pub harm: Harm,
    pub limits: Limits,
    /// Only the units that a mod gives the same number may carry it.
    pub key: Option<u32>,
    pub body_limits: BodyLimits,
    /// The path that it belongs to; `None` for plain gear that suits anyone.
    pub style: Option<MagicPath>,
    /// Another item has the same name, and which one the game gives is unknown.
    pub has_namesake: bool,
}

impl Item {
    /// Since Dominions 5, the levels from 12 mark unique items that nobody can forge.
    pub(super) fn is_unique_at(construction: u8, game: Game) -> bool {
        Tier::of_construction(construction) == Tier::HIGHEST
            || construction >= 12 && game >= Game::Dom5
    }

    pub(crate) fn is_harmful(&self) -> bool {
        self.cursed || self.harm > Harm::None
    }
}

/// The old and new names of items that a later game renamed.
const RENAMED: [(&str, &str); 11] = [
    ("Sanguine Dousing Rod", "Sanguine Dowsing Rod"),
    ("Black Steel Tower Shield", "Blacksteel Tower Shield"),
    ("Black Steel Kite Shield", "Blacksteel Kite Shield"),
    ("Black Steel Helmet", "Blacksteel Helmet"),
    ("Black Steel Plate", "Blacksteel Plate"),
    ("Black Steel Full Plate", "Blacksteel Full Plate"),
    ("Longbow of Accuracy", "Trueshot Longbow"),
    ("Crystal Coin", "Coin of Meteoritic Iron"),
    ("Crystal Shield", "Shield of Meteoritic Iron"),
    ("Crystal Matrix", "Sky Metal Matrix"),
    ("Stone Bird", "Stone Birds"),
];

/// What another game calls the item.
pub(super) fn other_name(name: &str) -> Option<&'static str> {
    let is_meant = |it: &str| it.len() == name.len() && it.eq_ignore_ascii_case(name);
    RENAMED.iter().find_map(|&(old, new)| match () {
        () if is_meant(old) => Some(new),
        () => is_meant(new).then_some(old),
    })
}
