//! What we need to know of a magic site.

use std::ops::RangeInclusive;

use bitflags::bitflags;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SiteId(pub u32);

impl SiteId {
    /// Of a site that a mod leaves the game to number. It can be written only by name.
    pub(crate) const UNASSIGNED: Self = Self(0);
}

bitflags! {
    /// Where the game itself would put a site, in the bits of the mod command `#loc`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct SiteTerrain: u32 {
        const PLAIN = 1;
        const FOREST = 1 << 1;
        const MOUNTAIN = 1 << 2;
        const WASTE = 1 << 3;
        const FARM = 1 << 4;
        const SEA = 1 << 5;
        const COAST = 1 << 6;
        const SWAMP = 1 << 7;
        const DEEP_SEA = 1 << 8;
        const CAVE = 1 << 9;
        const COASTAL_SEA = 1 << 17;
        const KELP = 1 << 16;
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub id: SiteId,
    pub name: String,
    pub throne: bool,
    /// A nation has it in its capital.
    pub capital: bool,
    /// It diseases those who stay in the province.
    pub diseases: bool,
    /// Empty for a site that the game never places at random, such as a capital's.
    pub ground: SiteTerrain,
}

impl Site {
    pub(super) const THRONE_RARITIES: RangeInclusive<u32> = 11..=13;
    /// The rarity of the sites of capitals, and of those that only events and spells make.
    pub(super) const NEVER_RANDOM: u32 = 5;
}
