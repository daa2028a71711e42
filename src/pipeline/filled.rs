//! A filled map, measured.

use super::{Context, Miss, Targets};
use crate::base::rng::Seed;
use crate::game::Terrain;
use crate::gan::Claims;
use crate::map::{Fairness, Map, Start, ratio};
use crate::populate::{Plan, Seat, populate};

pub(crate) struct FilledMap {
    /// With the new starts, and the names that scripts gave.
    pub map: Map,
    /// Empty where the map's own starts were left as they are.
    pub seats: Vec<Seat>,
    pub plan: Plan,
    pub fairness: Fairness,
    pub misses: Vec<Miss>,
    /// Warnings about the map that was given.
    pub notes: Vec<String>,
}

impl FilledMap {
    pub(super) fn new(
        mut map: Map,
        seats: Vec<Seat>,
        claims: Claims,
        context: &Context,
        targets: &Targets,
        seed: Seed,
    ) -> Self {
        for Seat { player, province } in &seats {
            let nation = player.nation.as_ref().map(|nation| nation.id.0);
            map.mark_start(Start {
                province: *province,
                nation,
                team: player.start.team.map(|team| team.0.into()),
            });
        }
        let plan = populate(&map, &seats, claims, context.supplies(), seed);
        for (number, placement) in &plan.placements {
            let province = &mut map.provinces[number.index()];
            province.terrain |= Terrain::NO_START;
            province.name = placement
                .roll
                .land_name()
                .map(str::to_owned)
                .or(province.name.take());
        }
        let fairness = Fairness::measure(&map, &plan.stakes());
        Self {
            notes: Vec::new(),
            misses: targets.misses(&fairness.figures),
            map,
            seats,
            plan,
            fairness,
        }
    }

    pub(crate) fn is_fair(&self) -> bool {
        self.misses.is_empty() && self.fairness.figures.starts >= 2
    }

    /// Lower is fairer. One missed target outweighs any difference among those that are met.
    pub(crate) fn unfairness(&self) -> f64 {
        let figures = &self.fairness.figures;
        let weighted = [
            (figures.share, 3.0),
            (figures.wealth, 2.0),
            (figures.two_step, 2.0),
            (figures.dry_share, 1.0),
            (figures.threat, 1.0),
        ];
        let ratios: f64 = weighted
            .iter()
            .map(|(ratio, weight)| weight * (ratio.unwrap_or(1.0) - 1.0))
            .sum();
        1000.0 * self.misses.len() as f64 + ratios + 0.05 * figures.gift_spread.unwrap_or(0.0)
    }

    /// The best team's share over the worst's.
    pub(crate) fn team_share(&self) -> Option<f64> {
        let mut shares = std::collections::BTreeMap::<u32, f64>::new();
        for figures in &self.fairness.starts {
            let start = self
                .map
                .starts
                .iter()
                .find(|start| start.province == figures.province)?;
            *shares.entry(start.team?).or_default() += figures.share;
        }
        (shares.len() > 1).then(|| ratio(shares.into_values()))
    }
}
