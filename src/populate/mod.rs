//! Decides who starts where and which script lies in which province. It cannot tell a loaded map from a generated one.

mod balance;
mod board;
mod candidate;
mod choose;
mod gods;
mod plan;
mod quests;
mod roster;
mod scales;
mod seating;
mod start_search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use candidate::{Candidate, Exclusion, Refusal};
pub(crate) use plan::{Placement, Plan};
pub(crate) use roster::{Player, Roster, RosterError, RosterRequest, Seat};
pub(crate) use seating::{SeatingError, is_home, seat_on_kept_starts, seat_on_new_starts};

use self::board::Board;
use crate::base::climate::Climate;
use crate::base::rng::Seed;
use crate::game::Tables;
use crate::gan::{Claims, Resources, Script, Strength};
use crate::map::{Map, Route, StartDistances};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FillSettings {
    /// Of the playable provinces.
    pub percent: u32,
    pub strength: Strength,
    pub climate: Climate,
    pub names: bool,
    pub experience: bool,
    /// `None` is one for every four players.
    pub quests: Option<u32>,
}

impl Default for FillSettings {
    fn default() -> Self {
        let (strength, climate) = Default::default();
        Self {
            percent: 20,
            strength,
            climate,
            names: true,
            experience: true,
            quests: None,
        }
    }
}

/// All that a map is filled from.
#[derive(Clone, Copy)]
pub(crate) struct Supplies<'a> {
    /// Province scripts and quests, in any game.
    pub scripts: &'a [Arc<Script>],
    pub gods: &'a [Arc<Script>],
    pub resources: &'a Resources,
    pub tables: &'a Tables,
    pub settings: FillSettings,
}

/// `map` has its starts already, and `claims` holds the names and artifacts that the map itself uses.
pub(crate) fn populate(
    map: &Map,
    seats: &[Seat],
    mut claims: Claims,
    supplies: Supplies,
    seed: Seed,
) -> Plan {
    let gods = gods::appoint(map, seats, &mut claims, supplies, seed.child("gods"));
    let distances = StartDistances::new(map, Route::Any);
    let mut board = Board::new(map, &distances, claims, supplies);
    let wanted = (map.playable().count() * supplies.settings.percent as usize + 50) / 100;
    let by_players = map.starts.len().div_ceil(4).min(wanted);
    quests::place(
        &mut board,
        supplies
            .settings
            .quests
            .map_or(by_players, |count| count as usize),
        seed.child("quests"),
    );
    choose::fill(&mut board, wanted, seed.child("scripts"));
    balance::even_out(&mut board, seed.child("balance"));
    board.into_plan(wanted, gods)
}
