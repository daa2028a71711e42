//! Splits players into teams.

use std::collections::BTreeSet;

use super::{Player, RosterError};
use crate::game::{Home, Team};

/// As many as the game's editor offers.
const MAX_TEAMS: usize = 8;

/// 0 unless everyone has a team.
pub(super) fn count(players: &[Player]) -> usize {
    let teams: Option<BTreeSet<_>> = players.iter().map(|it| it.start.team).collect();
    teams.map_or(0, |teams| teams.len())
}

/// In the order of the list, into equal `teams`; with 0, into none.
pub(super) fn deal(players: &mut [Player], teams: usize) -> Result<(), RosterError> {
    let count = players.len();
    if teams > 0
        && (!(2..=MAX_TEAMS.min(count / 2)).contains(&teams) || !count.is_multiple_of(teams))
    {
        return Err(RosterError::Teams {
            teams,
            players: count,
        });
    }
    for (index, player) in players.iter_mut().enumerate() {
        player.start.team = (teams > 0).then_some(Team((index * teams / count) as u8));
    }
    if teams > 0 {
        share_homes(players, teams)
    } else {
        Ok(())
    }
}

/// Spreads the open seats at sea and in caves over the teams.
fn share_homes(players: &mut [Player], teams: usize) -> Result<(), RosterError> {
    let open: Vec<_> = (0..players.len())
        .filter(|&at| players[at].nation.is_none())
        .collect();
    let homes: Vec<_> = open
        .iter()
        .map(|&at| std::mem::take(&mut players[at].start.home))
        .collect();
    let size = players.len() / teams;
    let held = |team: &[Player], home| team.iter().filter(|it| it.start.home == home).count();
    for home in homes.into_iter().filter(|&home| home != Home::Land) {
        let free = open
            .iter()
            .filter(|&&at| players[at].start.home == Home::Land);
        if let Some(&at) = free.min_by_key(|&&at| held(&players[at / size * size..][..size], home))
        {
            players[at].start.home = home;
        }
    }
    let unnamed = players
        .chunks(size)
        .filter(|team| team.iter().all(|it| it.nation.is_none()));
    let kinds: BTreeSet<_> = unnamed
        .map(|team| [Home::Sea, Home::Cave].map(|home| held(team, home)))
        .collect();
    (kinds.len() < 2)
        .then_some(())
        .ok_or(RosterError::UnevenHomes(teams))
}
