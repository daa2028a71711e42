//! What we need to know of a unit.

use bitflags::bitflags;

use super::armour::Harness;
use super::{Chassis, Game, Magic, MagicPath, RandomPath, UnitId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Habitat {
    #[default]
    Land,
    Amphibious,
    Aquatic,
}

impl Habitat {
    pub(crate) fn allows(self, at_sea: bool) -> bool {
        self != if at_sea { Self::Land } else { Self::Aquatic }
    }
}

/// How many items of each kind a unit can carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slots {
    pub hands: u8,
    /// Only Dominions 6 has this slot.
    pub bow: u8,
    pub head: u8,
    pub body: u8,
    pub feet: u8,
    pub misc: u8,
}

#[cfg(test)]
impl Slots {
    pub(crate) fn humanoid() -> Self {
        [2, 1, 1, 1, 1, 2].into()
    }
}

impl From<[u8; 6]> for Slots {
    fn from([hands, bow, head, body, feet, misc]: [u8; 6]) -> Self {
        Self {
            hands,
            bow,
            head,
            body,
            feet,
            misc,
        }
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub(crate) struct Traits: u32 {
        const UNDEAD = 1;
        const DEMON = 1 << 1;
        const MAGIC_BEING = 1 << 2;
        const MOUNTED = 1 << 3;
        /// The unit's head takes a crown but no helmet.
        const CROWN_ONLY = 1 << 4;
        const COLD_BLOODED = 1 << 5;
        const INANIMATE = 1 << 6;
        const MINDLESS = 1 << 7;
        const IMMOBILE = 1 << 8;
        const UNIQUE = 1 << 9;
        /// A mod based it on a unit that we lack, so only its number and name are sure.
        const UNCERTAIN = 1 << 10;
        const FEMALE = 1 << 11;
        const EYELESS = 1 << 12;
        const ANIMAL = 1 << 13;
        const NEED_NOT_EAT = 1 << 14;
        const ETHEREAL = 1 << 15;
        const TRAMPLE = 1 << 16;
        const AWE = 1 << 17;
        const FEAR = 1 << 18;
        const REGENERATION = 1 << 19;
        const PETRIFY = 1 << 20;
    }
}

/// What makes a unit eat more or less than others of its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diet {
    /// The sizes that Dominions 6 adds to the unit's own. Earlier games give the size that it eats as, or 0 for its own.
    pub appetite: i16,
    /// Supplies that it brings, or takes if negative.
    pub supply_bonus: i16,
}

/// The figures that make a unit dangerous.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Build {
    pub hit_points: u32,
    /// The protection includes worn armour.
    pub protection: u32,
    pub invulnerability: u32,
    pub strength: u32,
    pub attack: u32,
    pub defence: u32,
    pub weapons: u8,
}

/// What a rider sits on. Only in Dominions 6 is that a unit of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mount {
    pub(super) id: UnitId,
    /// The mount's might, not rounded. `mount_riders` keeps it true.
    pub(super) might: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Unit {
    pub id: UnitId,
    pub name: String,
    /// A mod added this unit, so a map can place it only by name.
    pub is_new: bool,
    pub build: Build,
    pub harness: Harness,
    pub mount: Option<Mount>,
    pub habitat: Habitat,
    pub slots: Slots,
    pub size: u8,
    pub magic: Magic,
    pub random_paths: Vec<RandomPath>,
    /// How many troops it leads that are neither undead nor magic beings, without the help of magic or items.
    pub leadership: u32,
    /// The unit leads undead without the help of magic; see [`Magic::leads_undead`].
    pub leads_undead: bool,
    /// The unit leads magic beings without the help of magic; see [`Magic::leads_magic_beings`].
    pub leads_magic_beings: bool,
    pub traits: Traits,
    pub diet: Diet,
    pub chassis: Chassis,
    /// The unit may carry the items that have the same [`super::Item::key`].
    pub item_key: Option<u32>,
}

impl Unit {
    /// The morale that marks a unit as mindless.
    pub(super) const MINDLESS_MORALE: u32 = 50;

    /// What a mod's unit is called in messages while it has no name.
    pub(super) fn stand_in_name(id: UnitId) -> String {
        format!("Unit {}", id.0)
    }

    /// A mere priest is no mage.
    pub(crate) fn is_mage(&self) -> bool {
        self.magic.total() > self.magic.level(MagicPath::Holy).into()
            || !self.random_paths.is_empty()
    }

    pub(crate) fn eats(&self) -> bool {
        !self.traits.contains(Traits::NEED_NOT_EAT)
    }

    /// A province has about one supply for every 30 people.
    pub(crate) const PEOPLE_PER_HALF_SUPPLY: i64 = 15;
    pub(crate) const HALF_SUPPLIES_OF_A_HUMAN: u32 = 2;

    /// What the unit eats each month, in halves of a supply.
    pub(crate) fn half_supplies(&self, game: Game) -> u32 {
        let (size, appetite) = (i32::from(self.size), i32::from(self.diet.appetite));
        let mut halves = match game {
            _ if !self.eats() => return 0,
            Game::Dom6 => (size - 1).max(1) + appetite,
            _ if appetite > 0 => (2 * (appetite - 1)).max(1),
            _ => (2 * (size - 1)).max(1),
        };
        if self.traits.contains(Traits::ANIMAL) {
            halves /= 2;
        }
        (halves.max(0) - 2 * i32::from(self.diet.supply_bonus)).max(0) as u32
    }

    pub(crate) fn needs_undead_leader(&self) -> bool {
        self.traits.intersects(Traits::UNDEAD | Traits::DEMON)
    }

    pub(crate) fn needs_magic_leader(&self) -> bool {
        self.traits.contains(Traits::MAGIC_BEING)
    }
}

/// Each trait with its name in mods and in the inspector.
pub(super) const TRAITS: [(&str, Traits); 20] = [
    ("undead", Traits::UNDEAD),
    ("demon", Traits::DEMON),
    ("magicbeing", Traits::MAGIC_BEING),
    ("mounted", Traits::MOUNTED),
    ("mountmnr", Traits::MOUNTED),
    ("crownonly", Traits::CROWN_ONLY),
    ("coldblood", Traits::COLD_BLOODED),
    ("inanimate", Traits::INANIMATE),
    ("immobile", Traits::IMMOBILE),
    ("unique", Traits::UNIQUE),
    ("female", Traits::FEMALE),
    ("blind", Traits::EYELESS),
    ("animal", Traits::ANIMAL),
    ("neednoteat", Traits::NEED_NOT_EAT),
    ("ethereal", Traits::ETHEREAL),
    ("trample", Traits::TRAMPLE),
    ("awe", Traits::AWE),
    ("fear", Traits::FEAR),
    ("regeneration", Traits::REGENERATION),
    ("petrify", Traits::PETRIFY),
];
