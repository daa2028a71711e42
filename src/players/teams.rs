//! Splits players into teams.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use super::Player;
use super::roster::unnamed_teams;
use crate::base::error::Error;
use crate::base::message::message;
use crate::game::{Home, Team};
use crate::options::{Teams, Word};

/// The number of teams, which is 0 unless everyone has one.
pub(crate) fn count(players: &[Player]) -> usize {
    let teams: Option<BTreeSet<_>> = players.iter().map(|it| it.start.team).collect();
    teams.map_or(0, |teams| teams.len())
}

/// Fills the teams in the order of the list.
pub(super) fn deal(players: &mut [Player], teams: &Teams) -> Result<(), Error> {
    let sizes = sizes(teams, players.len())?;
    let mut places = (0..)
        .zip(&sizes)
        .flat_map(|(team, &size)| repeat_n(Team(team), size));
    for player in players.iter_mut() {
        player.start.team = places.next();
    }
    if sizes.is_empty() {
        Ok(())
    } else {
        share_homes(players)
    }
}

fn sizes(teams: &Teams, players: usize) -> Result<Vec<usize>, Error> {
    match *teams {
        Teams::Equal(0) => Ok(Vec::new()),
        Teams::Equal(teams) => {
            let fits = (2..=Teams::MOST.min(players / 2)).contains(&teams)
                && players.is_multiple_of(teams);
            fits.then(|| vec![players / teams; teams])
                .ok_or(Error::of_players(message!("unequal-teams", "{players} players do not make {teams} equal teams of two or more; {option:teams} takes 2 to 8, which must divide the players, or sizes such as 3v2, or 0 for none", players, teams)))
        }
        Teams::Sized(ref sizes) => match sizes.iter().sum::<usize>() {
            places if places == players => Ok(sizes.clone()),
            places => Err(Error::of_players(message!(
                "team-sizes",
                "{option:teams} {teams} is for {places} players, but there are {players}; change the sizes or the players",
                places,
                players,
                teams = teams.word()
            ))),
        },
    }
}

/// Spreads the open seats at sea and in caves over the teams.
fn share_homes(players: &mut [Player]) -> Result<(), Error> {
    let open = Vec::from_iter((0..players.len()).filter(|&at| players[at].nation.is_none()));
    let homes: Vec<_> = open
        .iter()
        .map(|&at| std::mem::take(&mut players[at].start.home))
        .collect();
    let held = |players: &[Player], team, home| {
        let is_alike = |it: &&Player| it.start.team == team && it.start.home == home;
        players.iter().filter(is_alike).count()
    };
    for home in homes.into_iter().filter(|&home| home != Home::Land) {
        let free = open
            .iter()
            .filter(|&&at| players[at].start.home == Home::Land);
        if let Some(&at) = free.min_by_key(|&&at| held(players, players[at].start.team, home)) {
            players[at].start.home = home;
        }
    }
    let kinds: BTreeSet<_> = unnamed_teams(players)
        .iter()
        .map(|team| [Home::Sea, Home::Cave].map(|home| held(players, team[0].start.team, home)))
        .collect();
    (kinds.len() < 2)
        .then_some(())
        .ok_or(Error::of_players(message!("uneven-homes", "the sea and cave starts cannot be shared evenly among {teams} teams, and the game deals the teams their starts at random; give {option:sea-starts} and {option:cave-starts} as a multiple of {teams}, or name the nations", teams = count(players))))
}

#[cfg(test)]
mod tests {
    use super::{Player, Teams, deal};
    use crate::game::Home;

    #[test]
    fn unequal_teams_are_dealt_in_order_and_share_the_sea() {
        let mut players = vec![Player::default(); 5];
        players[..2]
            .iter_mut()
            .for_each(|it| it.start.home = Home::Sea);
        deal(&mut players, &Teams::Sized(vec![3, 2])).unwrap();
        let dealt = players
            .iter()
            .map(|it| (it.start.team.unwrap().shown(), it.is_at_sea()));
        assert_eq!(
            Vec::from_iter(dealt),
            [(1, true), (1, false), (1, false), (2, true), (2, false)]
        );
        let refusal = deal(&mut players, &Teams::Sized(vec![2, 1, 1]))
            .unwrap_err()
            .to_string();
        assert!(
            refusal.starts_with("--teams 2v1v1 is for 4 players, but there are 5"),
            "{refusal}"
        );
    }
}
