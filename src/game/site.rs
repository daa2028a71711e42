//! What we need to know of a magic site.

use bitflags::bitflags;

use super::{Magic, Terrain, Unit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SiteId(pub u32);

impl SiteId {
    /// The id of a site that a mod leaves the game to number. Such a site can be written only by name.
    pub(crate) const UNASSIGNED: Self = Self(0);
}

/// From 1 to 3. A throne is worth as many points of ascension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThroneLevel(pub u8);

impl ThroneLevel {
    pub(super) fn of_rarity(rarity: u32) -> Option<Self> {
        (11..=13).contains(&rarity).then(|| Self(rarity as u8 - 10))
    }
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
        let held = kinds
            .into_iter()
            .filter(|&(bits, _)| terrain.intersects(bits));
        match held.map(|(_, ground)| ground).collect::<Self>() {
            _ if terrain.contains(Terrain::SEA | Terrain::DEEP) => Self::DEEP_SEA,
            _ if terrain.contains(Terrain::SEA | Terrain::FOREST) => Self::SEA | Self::KELP,
            _ if terrain.contains(Terrain::SEA) => Self::SEA,
            _ if terrain.contains(Terrain::CAVE) => Self::CAVE,
            land if land.is_empty() => Self::PLAIN,
            land => land,
        }
    }
}

/// What a site gives whoever holds it. What only a capital's own nation may recruit is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SiteYield {
    /// The gems of each path, each month.
    pub gems: Magic,
    pub gold: i32,
    pub resources: i32,
    /// Kinds of mage to recruit.
    pub mages: u8,
    /// Other kinds of commander and troop to recruit.
    pub recruits: u8,
    /// Kinds of unit that a mage may summon there.
    pub summons: u8,
    /// The discount on rituals in percent, summed over the schools of magic.
    pub discount: i32,
}

impl SiteYield {
    /// A commander that the tables lack is taken for a mage, as most commanders of sites are.
    pub(super) fn add_commander(&mut self, unit: Option<&Unit>) {
        if unit.is_none_or(Unit::is_mage) {
            self.mages = self.mages.saturating_add(1);
        } else {
            self.add_troop();
        }
    }

    pub(super) fn add_troop(&mut self) {
        self.recruits = self.recruits.saturating_add(1);
    }

    pub(super) fn add_summons(&mut self) {
        self.summons = self.summons.saturating_add(1);
    }

    pub(super) fn add_discount(&mut self, percent: i16) {
        self.discount = self.discount.saturating_add(percent.into());
    }

    /// A whole number, so that equal worths compare as equal.
    fn fiftieths_of_a_gem(self) -> i64 {
        50 * i64::from(self.gems.total())
            + 2 * i64::from(self.gold)
            + i64::from(self.resources)
            + 75 * i64::from(self.mages)
            + 25 * i64::from(self.recruits)
            + 50 * i64::from(self.summons)
            + 5 * i64::from(self.discount)
    }
}

/// What a province gains when a site is found there. A site that is known from the start gives none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Discovery {
    pub lab: bool,
    /// The number of the fort.
    pub fort: Option<u32>,
}

impl Discovery {
    /// The names of the map commands that build the same.
    pub(crate) fn commands(self) -> impl Iterator<Item = &'static str> {
        let lab = self.lab.then_some("lab");
        lab.into_iter().chain(self.fort.map(|_| "fort"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Site {
    pub id: SiteId,
    pub name: String,
    pub throne: Option<ThroneLevel>,
    /// A nation has it in its capital.
    pub capital: bool,
    /// The site diseases those who stay in the province.
    pub diseases: bool,
    /// The terrain is empty for a site that the game never places at random, such as a capital's.
    pub ground: SiteTerrain,
    /// The game puts it on a map only once.
    pub unique: bool,
    /// The skill in its path that it takes to find it.
    pub level: u8,
    pub gives: SiteYield,
    pub discovery: Discovery,
    /// A mod based it on a site that we lack, so it may give more than we know.
    pub uncertain: bool,
}

impl Site {
    /// The rarity of the sites of capitals, and of those that only events and spells make.
    pub(super) const NEVER_RANDOM: u32 = 5;
    const UNIQUE_BIT: u32 = 1 << 14;

    /// `location` is the number after the mod command `#loc`.
    pub(super) fn is_unique_at(location: u32) -> bool {
        location & Self::UNIQUE_BIT != 0
    }

    /// The worth in gems a turn, once the site is found. It is below 0 for a site that costs more than it gives.
    pub(crate) fn worth(&self) -> f64 {
        self.gives.fiftieths_of_a_gem() as f64 / 50.0
    }

    pub(crate) fn is_throne(&self) -> bool {
        self.throne.is_some()
    }

    /// Whether only a mage finds the site when it is hidden.
    pub(crate) fn needs_search(&self) -> bool {
        self.level > 0
    }

    /// Whether this is a common site, of as much use as `other` and as hard to find.
    /// Gems, gold and resources can make up for each other, but not for a discount or a mage.
    pub(crate) fn can_stand_in_for(&self, other: &Self) -> bool {
        let kind = |it: &Self| {
            (
                it.gives.fiftieths_of_a_gem(),
                [it.gives.mages, it.gives.recruits, it.gives.summons],
                it.gives.discount,
                it.needs_search(),
                it.diseases,
            )
        };
        !(self.unique
            || self.is_throne()
            || self.capital
            || other.is_throne()
            || self.uncertain
            || other.uncertain)
            && kind(self) == kind(other)
    }
}
