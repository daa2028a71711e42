//! A filled map, measured.

use super::{Miss, Targets, Workshop};
use crate::atlas::{Atlas, Fairness, Start, ratio};
use crate::game::Terrain;
use crate::gan::Ledger;
use crate::populate::{Plan, Seat, populate};
use crate::rng::Seed;

pub(crate) struct Outcome {
    /// With the new starts, and the names that scripts gave.
    pub atlas: Atlas,
    /// Empty where the map's own starts were left as they are.
    pub seats: Vec<Seat>,
    pub plan: Plan,
    pub fairness: Fairness,
    pub misses: Vec<Miss>,
    /// Warnings about the map that was given.
    pub notes: Vec<String>,
}

impl Outcome {
    pub(super) fn new(
        mut atlas: Atlas,
        seats: Vec<Seat>,
        ledger: Ledger,
        workshop: &Workshop,
        targets: &Targets,
        seed: Seed,
    ) -> Self {
        for Seat { player, province } in &seats {
            let nation = player.nation.as_ref().map(|nation| nation.id.0);
            atlas.mark_start(Start {
                province: *province,
                nation,
                team: player.start.team.map(|team| team.0.into()),
            });
        }
        let plan = populate(&atlas, &seats, ledger, workshop.supplies(), seed);
        for (number, placement) in &plan.placements {
            let province = &mut atlas.provinces[number.index()];
            province.terrain |= Terrain::NO_START;
            province.name = placement
                .roll
                .land_name()
                .map(str::to_owned)
                .or(province.name.take());
        }
        let fairness = Fairness::measure(&atlas, &plan.stakes());
        Self {
            notes: Vec::new(),
            misses: targets.misses(&fairness.figures),
            atlas,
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
                .atlas
                .starts
                .iter()
                .find(|start| start.province == figures.province)?;
            *shares.entry(start.team?).or_default() += figures.share;
        }
        (shares.len() > 1).then(|| ratio(shares.into_values()))
    }
}
