//! What we need to know of a magic site.

use std::ops::RangeInclusive;

use bitflags::bitflags;

use super::{MagicPath, Terrain};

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

impl SiteTerrain {
    /// What a province is by its own terrain, whatever it borders.
    pub(crate) fn of(terrain: Terrain) -> Self {
        let kinds = [
            (Terrain::FOREST, Self::FOREST),
            (Terrain::HIGHLAND | Terrain::MOUNTAIN, Self::MOUNTAIN),
            (Terrain::WASTE, Self::WASTE),
            (Terrain::FARM, Self::FARM),
            (Terrain::SWAMP, Self::SWAMP),
        ];
        let held = kinds.into_iter().filter(|it| terrain.intersects(it.0));
        match held.map(|it| it.1).collect::<Self>() {
            _ if terrain.contains(Terrain::SEA | Terrain::DEEP) => Self::DEEP_SEA,
            _ if terrain.contains(Terrain::SEA | Terrain::FOREST) => Self::SEA | Self::KELP,
            _ if terrain.contains(Terrain::SEA) => Self::SEA,
            _ if terrain.contains(Terrain::CAVE) => Self::CAVE,
            land if land.is_empty() => Self::PLAIN,
            land => land,
        }
    }
}

/// A site's path, and how many gems of any kind it gives each month.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SiteYield {
    pub path: MagicPath,
    pub gems: u32,
}

impl SiteYield {
    /// `path` is as the mod inspector spells it, in any case.
    pub(super) fn new(path: &str, gems: u32) -> Option<Self> {
        let path = match path.to_ascii_lowercase().as_str() {
            "holy" => MagicPath::Holy,
            word => MagicPath::from_word(word)?,
        };
        Some(Self { path, gems })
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
    /// The game puts it on a map only once.
    pub unique: bool,
    /// `None` where a mod decides it.
    pub gives: Option<SiteYield>,
}

impl Site {
    pub(super) const THRONE_RARITIES: RangeInclusive<u32> = 11..=13;
    /// The rarity of the sites of capitals, and of those that only events and spells make.
    pub(super) const NEVER_RANDOM: u32 = 5;
    const UNIQUE_BIT: u32 = 1 << 14;

    /// By the number after the mod command `#loc`.
    pub(super) fn is_unique_at(location: u32) -> bool {
        location & Self::UNIQUE_BIT != 0
    }

    /// Whether it is a common site of the same path and gems as `other`.
    pub(crate) fn can_stand_in_for(&self, other: &Self) -> bool {
        !(self.unique || self.throne || self.capital || other.throne)
            && self.gives.is_some()
            && (self.gives, self.diseases) == (other.gives, other.diseases)
    }
}
