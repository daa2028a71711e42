//! A filled map, measured.

use super::Context;
use super::god_orders::gods_without_troops;
use crate::base::rng::Seed;
use crate::fairness::{Fairness, Targets};
use crate::game::Terrain;
use crate::gan::Claims;
use crate::map::{Map, Stakes, Start};
use crate::populate::{Plan, Seat, populate};

pub(crate) struct FilledMap {
    /// With the new starts, and the names that scripts gave.
    pub map: Map,
    /// Empty where the map's own starts were left as they are.
    pub seats: Vec<Seat>,
    pub plan: Plan,
    pub fairness: Fairness,
    /// Warnings about the players, and the map that was given.
    pub notes: Vec<String>,
}

impl FilledMap {
    pub(super) fn new(
        mut map: Map,
        seats: Vec<Seat>,
        claims: Claims,
        earlier: &Stakes,
        context: &Context,
        targets: Targets,
        seed: Seed,
    ) -> Self {
        for Seat { player, province } in &seats {
            let nation = player.nation.as_ref().map(|nation| nation.id);
            map.mark_start(Start {
                province: *province,
                nation,
                team: player.start.team,
            });
        }
        let plan = populate(&map, &seats, claims, context.supplies(), seed);
        for (_, part) in plan.parts() {
            let province = &mut map.provinces[part.province.index()];
            province.terrain |= Terrain::NO_START;
            province.name = part
                .roll
                .land_name()
                .map(str::to_owned)
                .or(province.name.take());
        }
        let fairness = Fairness::measure(&map, &plan.stakes().with(earlier), targets);
        Self {
            notes: Vec::from_iter(fairness.warning().into_iter().chain(gods_without_troops(
                &map,
                &plan,
                &context.tables,
            ))),
            map,
            seats,
            plan,
            fairness,
        }
    }
}
