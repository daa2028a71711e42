//! What a god may cost, and which units each nation may have as one.

use std::fmt;

use super::{Game, GodRules, Home, Nation, NationId, Points, Tables, Traits, Unit};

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

    /// What the computer's god may cost. At the usual level that is what a player has for a god who is awake.
    pub(crate) fn budget(self, game: Game) -> Points {
        // The budgets of Dominions 3 and 4 are not known.
        let awake = if game == Game::Dom5 { 425 } else { 450 };
        awake + 75 * (self.0 as Points - Self::USUAL.0 as Points)
    }
}

impl fmt::Display for AiLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Tables {
    pub(crate) fn god_rules(&self, nation: NationId) -> Option<&GodRules> {
        self.0.god_rules.get(&nation)
    }

    /// The gods that the nation may pick and a map can give it. The built-in tables know only a few.
    pub(crate) fn pretenders(&self, nation: &Nation) -> Vec<&Unit> {
        let Some(rules) = self.god_rules(nation.id) else {
            return Vec::new();
        };
        let is_affordable = |unit| {
            let terms = self.god_terms(unit, Some(nation));
            terms.cost(&terms.bare()) <= AiLevel::USUAL.budget(self.game())
        };
        let mut all = Vec::from_iter(self.units().iter().filter(|&unit| {
            // The game's own lists hold a few units that are no pretenders.
            (unit.chassis.dominion > 0 || unit.is_new)
                && rules.offers(unit)
                && !self.bars_god(nation, unit)
                && !unit.chassis.unscriptable
                && unit.habitat.allows(nation.home == Home::Sea)
                && self.why_unplaceable(unit).is_none()
                && is_affordable(unit)
        }));
        if all.iter().any(|it| !self.lacks_price(it)) {
            all.retain(|it| !self.lacks_price(it));
        }
        all
    }

    /// Whether the god's price is unknown in the one game whose prices are known. In the others, estimates must do.
    fn lacks_price(&self, unit: &Unit) -> bool {
        self.game() == Game::Dom6 && self.first_shape(unit).chassis.price.is_none()
    }

    /// Whether some nation may pick the god, but none is offered it, as its price is not known.
    pub(crate) fn is_left_out_for_price(&self, unit: &Unit) -> bool {
        let mut offered = self.nations().iter().flat_map(|it| self.pretenders(it));
        unit.chassis.dominion > 0
            && self.lacks_price(unit)
            && self.0.god_rules.values().any(|it| it.offers(unit))
            && !offered.any(|it| it.id == unit.id)
    }

    /// Whether it is sure that the nation is forbidden this god.
    pub(crate) fn bars_god(&self, nation: &Nation, unit: &Unit) -> bool {
        self.god_rules(nation.id)
            .is_some_and(|it| it.bars(unit) || it.bars(self.first_shape(unit)))
    }

    /// The game prices, limits and bars a god of two shapes as the one with the lower number.
    pub(super) fn first_shape<'a>(&'a self, unit: &'a Unit) -> &'a Unit {
        let other = unit.chassis.changes_to.and_then(|id| self.unit(id));
        let lower = other.filter(|it| it.id < unit.id && it.chassis.changes_to == Some(unit.id));
        lower.unwrap_or(unit)
    }

    /// Whether it is sure that no nation may pick `unit`.
    pub(crate) fn is_no_pretender(&self, unit: &Unit) -> bool {
        unit.chassis.dominion == 0
            && !unit.traits.contains(Traits::UNCERTAIN)
            && !(self.0.god_rules.values()).any(|it| it.offers(unit) && !it.bars(unit))
    }
}
