//! Who leads each team of a disciple game. A team has one pretender, and its other members are disciples.

use std::collections::BTreeSet;

use crate::game::{NationId, Team};
use crate::map::Map;
use crate::players::Seat;

/// A team with a computer player in it.
pub(crate) struct TeamLeadership {
    pub team: Team,
    pub leader: LeadingPlayer,
    /// The computer players that do not lead.
    pub disciples: Vec<NationId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LeadingPlayer {
    Computer(NationId),
    /// The human's nation, or `None` if the team has several humans, who may choose, or if the seat is open.
    Human(Option<NationId>),
}

/// A human leads if the team has one, so that nobody's own pretender meets a scripted one.
/// Otherwise a nation that has a `#god` on the map leads, or else the one that the map lists first.
pub(crate) fn leaderships(map: &Map, seats: &[Seat]) -> Vec<TeamLeadership> {
    let teams = BTreeSet::from_iter(map.starts.iter().filter_map(|it| it.team));
    if teams.len() < 2 || !map.game.has_teams() {
        return Vec::new();
    }
    let is_computer = |nation: NationId| {
        let mut ours = seats.iter().filter_map(|it| it.player.computer_nation());
        map.players.computers.contains(&nation) || ours.any(|it| it.id == nation)
    };
    // The seats' lines are written after the map's own.
    let placed = map.players.placed.iter().map(|&(nation, _)| nation);
    let listed = Vec::from_iter(placed.chain(seats.iter().filter_map(|it| it.player.id())));
    let leadership = |team| {
        let members = map.starts.iter().filter(|it| it.team == Some(team));
        let (computers, humans): (Vec<_>, Vec<_>) = members
            .map(|it| it.nation)
            .partition(|it| it.is_some_and(is_computer));
        let mut computers = Vec::from_iter(computers.into_iter().flatten());
        computers.sort_by_key(|nation| {
            let place = listed.iter().position(|it| it == nation);
            (!map.players.gods.contains(nation), place)
        });
        let leader = match humans[..] {
            _ if computers.is_empty() => return None,
            [] => LeadingPlayer::Computer(computers.remove(0)),
            [only] => LeadingPlayer::Human(only),
            _ => LeadingPlayer::Human(None),
        };
        Some(TeamLeadership {
            team,
            leader,
            disciples: computers,
        })
    };
    teams.into_iter().filter_map(leadership).collect()
}
