//! What one chassis costs one nation as its god, and how far its scales may go.

use std::ops::RangeInclusive;

use super::{Game, Magic, MagicPath, Nation, Points, Scale, Scales, Tables, Unit};

/// What is bought for a god besides its chassis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GodBuild {
    pub magic: Magic,
    pub dominion: u8,
    pub scales: Scales,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct GodTerms<'a> {
    /// The chassis; for a god with two shapes, the shape that the game goes by.
    unit: &'a Unit,
    game: Game,
    /// The price of the chassis, less the nation's discount.
    price: Points,
    free: Scales,
    shifts: Scales,
}

impl Scale {
    /// The price of setting it to `steps`, for a nation that gets `free` for nothing. Below 0, it pays.
    pub(crate) fn cost(self, steps: i8, free: i8) -> Points {
        const STEP: Points = 40;
        const MOST_PAID_STEPS: Points = 3;
        let (steps, free) = (Points::from(steps), Points::from(free));
        let gained = match self {
            // Steps past neutral, away from a liked heat or cold, pay nothing.
            Self::Heat if steps * free < 0 => -free.abs(),
            Self::Heat => -(steps - free).abs(),
            _ => steps - free,
        };
        STEP * gained.max(-MOST_PAID_STEPS)
    }
}

impl Tables {
    /// Without a nation, the terms are those of one with no discounts, likes or limits of its own.
    pub(crate) fn god_terms<'a>(&'a self, unit: &'a Unit, nation: Option<&Nation>) -> GodTerms<'a> {
        let unit = self.first_shape(unit);
        let rules = nation.and_then(|it| self.god_rules(it.id));
        let mut shifts = unit.chassis.shifts;
        for scale in Scale::ALL {
            let national = rules.map_or(0, |it| it.shifts[scale]);
            // The larger of two shifts the same way counts. Opposite shifts cancel, which is the stricter reading.
            let own = shifts[scale];
            shifts[scale] = own.max(national).max(0) + own.min(national).min(0);
        }
        GodTerms {
            unit,
            game: self.game(),
            price: (unit.chassis.price() - rules.map_or(0, |it| it.discount(unit))).max(0),
            free: nation.map(|it| self.free_scales(it)).unwrap_or_default(),
            shifts,
        }
    }

    /// The scales that neither cost the nation points nor pay it any.
    pub(crate) fn free_scales(&self, nation: &Nation) -> Scales {
        let mut free = Scales::default();
        free[Scale::Heat] = -nation.ideal_cold;
        let death = self.god_rules(nation.id).map_or(0, |it| it.free_death);
        free.set(Scale::Growth, -i64::from(death));
        free
    }
}

impl GodTerms<'_> {
    pub(crate) fn limits(&self, scale: Scale) -> RangeInclusive<i8> {
        let end = self.game.max_scale() as i8;
        if self.game != Game::Dom6 {
            return -end..=end;
        }
        let shift = self.shifts[scale];
        (shift - 2).max(-end)..=(shift + 2).min(end)
    }

    /// The nearest to `steps` that the limits allow.
    pub(crate) fn allowed(&self, scale: Scale, steps: i8) -> i8 {
        let limits = self.limits(scale);
        steps.clamp(*limits.start(), *limits.end())
    }

    /// Whether the chassis lets the nation have the temperature that it likes.
    pub(crate) fn allows_liked_heat(&self) -> bool {
        self.limits(Scale::Heat).contains(&self.free[Scale::Heat])
    }

    /// The chassis as it comes, with the free scales as far as the limits allow them.
    pub(crate) fn bare(&self) -> GodBuild {
        let mut scales = self.free;
        for scale in Scale::ALL {
            scales[scale] = self.allowed(scale, scales[scale]);
        }
        GodBuild {
            magic: self.unit.magic,
            dominion: self.unit.chassis.first_dominion(),
            scales,
        }
    }

    pub(crate) fn cost(&self, build: &GodBuild) -> Points {
        let of_scale = |it: Scale| it.cost(build.scales[it], self.free[it]);
        self.cost_without_scales(build.magic, build.dominion)
            + Scale::ALL.into_iter().map(of_scale).sum::<Points>()
    }

    pub(crate) fn cost_without_scales(&self, magic: Magic, dominion: u8) -> Points {
        let chassis = &self.unit.chassis;
        let steps_up_to = |count: u8| Points::from(count) * (Points::from(count) + 1) / 2;
        let of_path = |path| {
            let own = self.unit.magic.level(path);
            match magic.level(path).saturating_sub(own) {
                added @ 1.. if own == 0 => chassis.new_path() + 8 * (steps_up_to(added) - 1),
                added => 8 * steps_up_to(added),
            }
        };
        self.price
            + MagicPath::arcane().map(of_path).sum::<Points>()
            + 7 * steps_up_to(dominion.saturating_sub(chassis.first_dominion()))
    }
}

#[cfg(test)]
mod tests {
    use super::{GodBuild, GodTerms};
    use crate::game::{Game, Magic, NationId, Scale, Tables, UnitId};

    fn terms(tables: &Tables, unit: u32, nation: u32) -> GodTerms<'_> {
        let unit = tables.unit(UnitId(unit)).unwrap();
        tables.god_terms(unit, tables.nation(NationId(nation)))
    }

    #[test]
    fn a_god_costs_its_chassis_paths_dominion_and_scales() {
        let tables = Tables::built_in(Game::Dom6);
        // A Great Sage has S1 and dominion 1.
        let sage = terms(&tables, 251, 57);
        assert_eq!(sage.cost(&sage.bare()), 110);
        let mut build = GodBuild {
            magic: Magic::parse("S4F3"),
            dominion: 5,
            ..sage.bare()
        };
        build.scales[Scale::Luck] = -1;
        assert_eq!(
            sage.cost(&build),
            110 + (8 + 16 + 24) + (10 + 16 + 24) + (7 + 14 + 21 + 28) - 40
        );
        // Early Atlantis gets Dagon, who has W1 E2 and dominion 3, for 20 less.
        let dagon = terms(&tables, 109, 43);
        let mut build = GodBuild {
            magic: Magic::parse("W5E5"),
            dominion: 4,
            ..dagon.bare()
        };
        (build.scales[Scale::Production], build.scales[Scale::Magic]) = (1, 2);
        assert_eq!(dagon.cost(&build), 555);
    }

    #[test]
    fn a_scale_is_priced_from_what_the_nation_gets_free() {
        let tables = Tables::built_in(Game::Dom6);
        let free = |nation| tables.free_scales(tables.nation(NationId(nation)).unwrap());
        let (ermor, machaka) = (free(54)[Scale::Growth], free(76)[Scale::Heat]);
        assert_eq!(
            [-4, -3, -2].map(|it| Scale::Growth.cost(it, ermor)),
            [-40, 0, 40]
        );
        assert_eq!(
            [3, 2, 0, -1].map(|it| Scale::Heat.cost(it, machaka)),
            [-40, 0, -80, -80]
        );
        assert_eq!(Scale::Luck.cost(-4, 0), -120);
    }

    #[test]
    fn the_nation_and_the_chassis_shift_the_limits() {
        let tables = Tables::built_in(Game::Dom6);
        let limits = |unit, nation, scale| terms(&tables, unit, nation).limits(scale);
        // Ermor leans to misfortune and twice to death, and the Hound of Hades once to death.
        assert_eq!(limits(2796, 54, Scale::Luck), -3..=1);
        assert_eq!(limits(2796, 54, Scale::Growth), -4..=0);
        assert_eq!(limits(2796, 57, Scale::Growth), -3..=1);
        // Marignon leans to order, and the Statue of War to turmoil.
        assert_eq!(limits(2463, 61, Scale::Order), -2..=2);
        let older = Tables::built_in(Game::Dom5);
        assert_eq!(terms(&older, 2463, 50).limits(Scale::Order), -3..=3);
    }
}
