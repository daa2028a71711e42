//! What a god costs, and what each nation may and should ask of one.

use std::fmt;

use super::{Home, Magic, MagicPath, Nation, NationId, Tables, Traits, Unit, UnitId};

/// Design points.
pub(crate) type Points = i32;

/// How well the computer plays, as in `#computerplayer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AiLevel(pub u32);

impl AiLevel {
    pub(crate) const USUAL: Self = Self(2);
    pub(crate) const HIGHEST: Self = Self(5);

    pub(crate) fn new(level: u32) -> Option<Self> {
        (1..=Self::HIGHEST.0)
            .contains(&level)
            .then_some(Self(level))
    }

    /// What its god may cost.
    pub(crate) fn budget(self) -> Points {
        450 + 75 * (self.0 as Points - Self::USUAL.0 as Points)
    }
}

impl fmt::Display for AiLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A unit as the body of a god.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chassis {
    /// What it starts with; 0 for a unit that is no pretender.
    pub dominion: u8,
    /// Of the first level in a path that it lacks; 0 for the usual.
    pub path_cost: u16,
    /// Where a mod has set it.
    pub price: Option<u16>,
    /// The nations of these realms may pick it.
    pub realms: Vec<u32>,
    /// It must sleep or comes as a trinity, while a map's god is one unit and awake.
    pub unscriptable: bool,
}

impl Chassis {
    pub(crate) const SCALE_STEP: Points = 40;
    /// From here up, `#gcost` asks the game to work the price out.
    pub(super) const AUTOMATIC_PRICE: u16 = 1000;

    pub(crate) fn first_dominion(&self) -> u8 {
        self.dominion.max(1)
    }

    pub(crate) fn new_path(&self) -> Points {
        match self.path_cost {
            0 => 10,
            cost => cost.into(),
        }
    }

    /// The game's own prices are not published, but follow the dominion closely.
    fn price(&self) -> Points {
        let usual = match self.first_dominion() {
            1 => 100,
            2 => 210,
            3 => 260,
            _ => 160,
        };
        self.price.map_or(usual, Points::from)
    }
}

impl Unit {
    /// `good_scales` counts the steps towards order, growth and the like, less those away from them.
    pub(crate) fn cost_as_god(&self, magic: Magic, dominion: u8, good_scales: i32) -> Points {
        let steps_up_to = |count: u8| Points::from(count) * (Points::from(count) + 1) / 2;
        let of_path = |path| {
            let own = self.magic.level(path);
            match magic.level(path).saturating_sub(own) {
                added @ 1.. if own == 0 => self.chassis.new_path() + 8 * (steps_up_to(added) - 1),
                added => 8 * steps_up_to(added),
            }
        };
        self.chassis.price()
            + MagicPath::arcane().map(of_path).sum::<Points>()
            + 7 * steps_up_to(dominion.saturating_sub(self.chassis.first_dominion()))
            + Chassis::SCALE_STEP * good_scales
    }
}

/// A mod may name a unit before it is made, and may leave it without a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UnitKey {
    Number(UnitId),
    Name(String),
}

impl UnitKey {
    fn means(&self, unit: &Unit) -> bool {
        match self {
            Self::Number(id) => unit.id == *id,
            Self::Name(name) => unit.name.eq_ignore_ascii_case(name),
        }
    }
}

/// What a nation's god must go by.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faith {
    /// How much each path matters to its mages.
    pub(super) magic: Magic,
    /// Its dominion does.
    pub kills_people: bool,
    pub(super) realms: Vec<u32>,
    pub(super) added: Vec<UnitKey>,
    pub(super) barred: Vec<UnitKey>,
}

impl Faith {
    /// Those that matter most, the first most of all.
    pub(crate) fn paths(&self) -> Vec<MagicPath> {
        let mut paths = Vec::from_iter(MagicPath::arcane().filter(|&it| self.magic.level(it) > 0));
        paths.sort_by_key(|&it| std::cmp::Reverse(self.magic.level(it)));
        paths.truncate(4);
        paths
    }

    pub(super) fn admits(&self, unit: &Unit) -> bool {
        let lists = |keys: &[UnitKey]| keys.iter().any(|it| it.means(unit));
        let is_of_realm = unit
            .chassis
            .realms
            .iter()
            .any(|it| self.realms.contains(it));
        (is_of_realm || lists(&self.added)) && !lists(&self.barred)
    }
}

impl Tables {
    pub(crate) fn faith(&self, nation: NationId) -> Option<&Faith> {
        self.0.faiths.get(&nation)
    }

    /// Those that the nation may pick and a map can give it. The built-in tables know only a few.
    pub(crate) fn pretenders(&self, nation: &Nation) -> Vec<&Unit> {
        let Some(faith) = self.faith(nation.id) else {
            return Vec::new();
        };
        let is_usable = |unit: &&Unit| {
            // The game's own lists hold a few units that are no pretenders.
            (unit.chassis.dominion > 0 || unit.is_new)
                && faith.admits(unit)
                && !unit.chassis.unscriptable
                && unit.habitat.allows(nation.home == Home::Sea)
                && self.why_unplaceable(unit).is_none()
        };
        self.units().iter().filter(is_usable).collect()
    }

    /// Whether it is sure that no nation may pick `unit`.
    pub(crate) fn is_no_pretender(&self, unit: &Unit) -> bool {
        unit.chassis.dominion == 0
            && !unit.traits.contains(Traits::UNCERTAIN)
            && !self.0.faiths.values().any(|it| it.admits(unit))
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Game, Magic, Tables, UnitId};

    #[test]
    fn a_god_costs_its_chassis_paths_dominion_and_scales() {
        let tables = Tables::built_in(Game::Dom6);
        // A Great Sage has S1 and dominion 1.
        let sage = tables.unit(UnitId(251)).unwrap();
        assert_eq!(sage.cost_as_god(sage.magic, 1, 0), 100);
        assert_eq!(
            sage.cost_as_god(Magic::parse("S4F3"), 5, -1),
            100 + (8 + 16 + 24) + (10 + 16 + 24) + (7 + 14 + 21 + 28) - 40
        );
    }
}
