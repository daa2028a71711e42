//! What a god costs, and which units each nation may have as one.

use std::fmt;

use super::{
    Chassis, Faith, Home, Magic, MagicPath, Nation, NationId, Points, Tables, Traits, Unit,
};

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
