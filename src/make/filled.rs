//! A map with its players and scripts, before it is written.

use std::collections::BTreeSet;

use super::Context;
use super::god_orders::gods_without_troops;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::game::{NationId, Terrain};
use crate::gan::{Claims, ScriptLine};
use crate::map::{Garrison, Guardians, Map, Start};
use crate::mapfile::ProvinceNumber;
use crate::options::Thrones;
use crate::players::Seat;
use crate::populate::{Plan, populate};

pub(crate) struct FilledMap {
    /// With the new starts, and the names that scripts gave.
    pub map: Map,
    /// Empty where the map's own starts were left as they are.
    pub seats: Vec<Seat>,
    pub plan: Plan,
    /// Of a map that is edited, which has no plan.
    pub standing: Option<Vec<Standing>>,
    /// Provinces whose terrain the block must say anew.
    pub remarked: BTreeSet<ProvinceNumber>,
    /// The percentage of provinces that are land or sea as a sketch has them.
    pub likeness: Option<usize>,
    /// Warnings about the players, and the map that was given.
    pub notes: Vec<Message>,
}

/// A scripted province, as a map's text has it.
pub(crate) struct Standing {
    pub province: ProvinceNumber,
    pub label: String,
    pub description: Option<String>,
    pub is_quest: bool,
    pub lines: Vec<ScriptLine>,
    pub garrison: Garrison,
}

/// What the host must set in the game: one for each marked place.
pub(crate) fn thrones_to_set(map: &Map, context: &Context) -> Option<Thrones> {
    let count = map.throne_marks().count();
    let asked = context.options.thrones.filter(|it| it.count() == count);
    (count > 0).then(|| asked.unwrap_or(Thrones::AnyLevel(count as u32)))
}

impl FilledMap {
    pub(crate) fn thrones(&self, context: &Context) -> Option<Thrones> {
        thrones_to_set(&self.map, context)
    }

    /// By the map's own lines, or by ours.
    pub(crate) fn is_computer(&self, nation: NationId) -> bool {
        self.map.players.computers.contains(&nation)
            || self.plan.gods.iter().any(|it| it.nation == nation)
    }

    pub(crate) fn quest_count(&self) -> usize {
        let standing = self.standing.iter().flatten();
        self.plan.quests().count() + standing.filter(|it| it.is_quest).count()
    }

    /// `map` has its starts and thrones already. The scripts are evened out round the `earlier` stakes.
    pub(crate) fn new(
        mut map: Map,
        seats: Vec<Seat>,
        claims: Claims,
        earlier: &Guardians,
        context: &Context,
        seed: Seed,
        stop: &Stop,
    ) -> Result<Self, Error> {
        let plan = populate(
            &map,
            &seats,
            earlier,
            claims,
            context.fill_inputs(stop)?,
            seed,
        )
        .map_err(|cause| Error::new(ErrorKind::NoRoom, cause))?;
        stop.check()?;
        for (_, part) in plan.parts() {
            let province = &mut map.provinces[part.province.index()];
            province.terrain |= Terrain::NO_START;
            province.name = part
                .roll
                .land_name()
                .map(str::to_owned)
                .or(province.name.take());
        }
        let gods = gods_without_troops(&map, &plan, &context.tables);
        Ok(Self {
            notes: plan.notes.iter().cloned().chain(gods).collect(),
            map,
            seats,
            plan,
            standing: None,
            remarked: BTreeSet::new(),
            likeness: None,
        })
    }
}

pub(crate) fn mark_starts(map: &mut Map, seats: &[Seat]) {
    for Seat { player, province } in seats {
        map.mark_start(Start {
            province: *province,
            nation: player.id(),
            team: player.start.team,
        });
    }
}
