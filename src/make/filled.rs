//! A map with its players and scripts, before it is written.

use std::collections::BTreeSet;

use super::Context;
use super::garrisons::add_garrisons;
use super::god_lines::gods_without_troops;
use super::scenario::capital_names;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::game::Terrain;
use crate::gan::{TakenUniques, Unique};
use crate::map::{GivenSite, Guardians, Map, Start};
use crate::mapfile::ProvinceNumber;
use crate::players::Seat;
use crate::populate::{FillInputs, Plan, populate};

pub(crate) struct FilledMap {
    /// The map with the new starts, and the names that scripts gave.
    pub map: Map,
    /// There are no seats where the map's own starts were left as they are.
    pub seats: Vec<Seat>,
    pub plan: Plan,
    /// The capitals that the host has named.
    pub capital_names: Vec<(ProvinceNumber, String)>,
    /// Provinces whose terrain the block must say anew.
    pub changed_terrain: BTreeSet<ProvinceNumber>,
    /// The percentage of provinces that are land or sea as a sketch has them.
    pub likeness: Option<usize>,
    /// Warnings about the players, and the map that was given.
    pub notes: Vec<Message>,
}

impl FilledMap {
    /// `map` has its starts and thrones already. The scripts are evened out round the `earlier` guardians.
    pub(super) fn new(
        mut map: Map,
        seats: Vec<Seat>,
        mut uniques: TakenUniques,
        earlier: &Guardians,
        context: &Context,
        inputs: FillInputs,
        seed: Seed,
    ) -> Result<Self, Error> {
        let capital_names =
            capital_names(&map, context).map_err(|cause| Error::new(ErrorKind::Options, cause))?;
        for (capital, name) in &capital_names {
            uniques.enter(Unique::name(name));
            let capital = &mut map.provinces[capital.index()];
            capital.name = Some(name.clone());
            // A god script leaves a name alone that the map has given.
            capital.details.push("landname");
        }
        let mut plan = populate(&map, &seats, earlier, uniques, inputs, seed)
            .map_err(|cause| Error::new(ErrorKind::NoRoom, cause))?;
        inputs.stop.check()?;
        add_garrisons(
            &mut plan,
            &map,
            earlier,
            context,
            inputs,
            seed.child("garrisons"),
        );
        for (_, part) in plan.parts() {
            let province = &mut map.provinces[part.province.index()];
            province.terrain |= Terrain::NO_START;
            // Only a script that brings a throne is put where one is marked.
            if province.is_throne() {
                province.has_throne_site = true;
                province
                    .sites
                    .extend(part.roll.throne().map(|it| GivenSite::Name(it.into())));
            }
            if let Some(name) = part.roll.land_name() {
                province.name = Some(name.into());
            }
        }
        let gods = gods_without_troops(&map, &plan, inputs.tables);
        Ok(Self {
            notes: plan.notes.iter().cloned().chain(gods).collect(),
            map,
            seats,
            plan,
            capital_names,
            changed_terrain: BTreeSet::new(),
            likeness: None,
        })
    }
}

pub(super) fn mark_starts(map: &mut Map, seats: &[Seat]) {
    for Seat { player, province } in seats {
        map.mark_start(Start {
            province: *province,
            nation: player.id(),
            team: player.start.team,
        });
    }
}
