//! Changes a roster as the host asks. A new world begins with an empty one.

use std::cmp::Reverse;

use super::{Player, Pool, RequestedPlayers, Roster, teams};
use crate::base::error::Error;
use crate::base::message::message;
use crate::fairness::StartSet;
use crate::game::{Home, Nation, Tables};
use crate::options::{MAX_PLAYERS, Teams};

/// How many seats there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seats {
    /// The roster's seats stay, and so do the map's starts.
    Kept,
    /// The host's count holds, or the roster's, or else `usual`.
    New { usual: usize },
}

impl RequestedPlayers {
    /// The `allowed` nations that the seed may draw for `roster`.
    pub(crate) fn pool(
        &self,
        roster: &Roster,
        tables: &Tables,
        allowed: impl Fn(&Nation) -> bool,
    ) -> Result<Pool, Error> {
        if !roster.0.iter().any(Player::awaits_nation) {
            return Ok(Pool::default());
        }
        let seated = roster.0.iter().find_map(|it| Some(it.nation.as_ref()?.era));
        let era = self.era().or(seated).ok_or(Error::of_players(message!(
            "needs-era",
            "{option:ai-count} draws nations of one era, and nothing tells which; add {option:era}"
        )))?;
        Pool::new(roster, tables, |it| it.era == era && allowed(it))
    }

    /// The last open seats go to the computer, and then those of the map's own nations.
    fn give_to_computer(&self, players: &mut [Player]) -> Result<(), Error> {
        let is_named = |player: &Player| self.named().any(|it| Some(it.id) == player.id());
        let mut free = Vec::from_iter(players.iter_mut().rev().filter(|it| !is_named(it)));
        let (count, seats) = (self.drawn(), free.len());
        free.sort_by_key(|it| it.nation.is_some());
        free.into_iter()
            .take(count)
            .for_each(|it| it.computer = true);
        if count > seats {
            return Err(Error::of_players(message!(
                "too-few-seats",
                "{option:ai-count} {count} needs {count} seats besides those of the named nations, but there are only {seats}; lower it, or raise {option:players}",
                count,
                seats
            )));
        }
        Ok(())
    }

    pub(crate) fn change(&self, Roster(mut others): Roster, seats: Seats) -> Result<Roster, Error> {
        let (options, before) = (&self.options, others.len());
        let teams_before = teams::count(&others);
        let (mut players, newcomers) = self.take_named(&mut others);
        let count = self.count(&players, &others, before, seats)?;
        let placed = others.iter().filter(|it| it.nation.is_some()).count();
        // Which of the map's nations should stay is not for us to choose.
        let are_too_many = seats != Seats::Kept
            && (self.listed() > 0 || count < before && players.len() + placed > count);
        let era = self
            .era()
            .filter(|_| !players.is_empty() || self.drawn() > 0);
        for other in others.iter_mut().filter(|it| !it.must_play) {
            let must_go = |it: &Nation| are_too_many || era.is_some_and(|era| it.era != era);
            if other.nation.as_ref().is_some_and(must_go) {
                other.vacate();
            }
        }
        let mut newcomers = newcomers.into_iter();
        while players.len() + others.len() > count {
            let newcomer = newcomers.next();
            let gone = drop_least_needed(&mut others, newcomer.map(|at| &players[at]))?;
            if let Some(at) = newcomer {
                players[at].start.team = gone.start.team;
            }
        }
        players.append(&mut others);
        players.resize(count, Player::default());
        // A host who says how many play expects seats that any land nation can take.
        if count != before || options.players.is_some() && seats != Seats::Kept {
            open_seats(&mut players).for_each(|it| it.start.home = Home::Land);
        }
        self.give_homes(&mut players, seats)?;
        self.give_to_computer(&mut players)?;
        self.put_undecided_in_place(&mut players);
        match &options.teams {
            Some(teams) => teams::deal(&mut players, teams)?,
            // The teams stay with the map's starts.
            None if seats == Seats::Kept => teams::deal(&mut players, &Teams::Equal(0))?,
            None if players.len() != before || players.iter().any(|it| it.start.team.is_none()) => {
                teams::deal(&mut players, &Teams::Equal(teams_before))?
            }
            None => {}
        }
        Ok(Roster(players))
    }

    /// Teams follow the order of the list, so an open seat must stand where the list has it.
    fn put_undecided_in_place(&self, players: &mut [Player]) {
        let is_open = |it: &Player| it.nation.is_none() && !it.computer;
        for &place in &self.undecided {
            if let Some(found) = players[place..].iter().position(is_open) {
                players[place..=place + found].rotate_right(1);
            }
        }
    }

    /// The named players, taken out of `others` if they are there, and the indices of those who were not there.
    fn take_named(&self, others: &mut Vec<Player>) -> (Vec<Player>, Vec<usize>) {
        let (mut players, mut newcomers) = (Vec::<Player>::new(), Vec::new());
        for nation in self.named() {
            if players.iter().any(|it| it.id() == Some(nation.id)) {
                continue;
            }
            let known = others.iter().position(|it| it.id() == Some(nation.id));
            newcomers.extend(known.is_none().then_some(players.len()));
            let player = known.map_or_else(Player::default, |at| others.remove(at));
            let computer = self.computers.iter().find(|it| it.nation.id == nation.id);
            players.push(Player {
                computer: computer.is_some(),
                level: computer.and_then(|it| it.level),
                ..player.playing(nation)
            });
        }
        (players, newcomers)
    }

    fn count(
        &self,
        named: &[Player],
        others: &[Player],
        before: usize,
        seats: Seats,
    ) -> Result<usize, Error> {
        let listed = named.len() + self.undecided.len();
        let Seats::New { usual } = seats else {
            return Ok(before.max(listed));
        };
        let needed = named.len() + others.iter().filter(|it| it.must_play).count();
        let unnamed = |(home, wanted): (Home, Option<u32>)| {
            (wanted.unwrap_or(0) as usize)
                .saturating_sub(named.iter().filter(|it| it.start.home == home).count())
        };
        let with_homes: usize = self.homes().map(unnamed).iter().sum();
        let least = needed + with_homes.max(self.drawn() + self.undecided.len());
        let in_teams = self.options.teams.as_ref().and_then(Teams::players);
        let implied = match (in_teams, before) {
            (Some(places), _) => places.max(least),
            _ if self.listed() > 0 => least,
            (_, 2..) => before.max(least),
            _ => usual.max(least),
        };
        let count = self.options.players.map_or(implied, |count| count as usize);
        // A map that has more starts than we would give it keeps them.
        let most = before.clamp(MAX_PLAYERS, StartSet::BITS as usize);
        if !(2..=most).contains(&count) {
            return Err(Error::of_players(message!(
                "player-count",
                "a map is for 2 to {most} players, not {count}; change {option:players} or {option:nations}",
                most,
                count
            )));
        }
        if listed > count {
            return Err(too_few_players(least, count));
        }
        Ok(count)
    }

    fn homes(&self) -> [(Home, Option<u32>); 2] {
        [
            (Home::Sea, self.options.sea_starts),
            (Home::Cave, self.options.cave_starts),
        ]
    }

    /// Named nations count towards `--sea-starts` and `--cave-starts`.
    fn give_homes(&self, players: &mut [Player], seats: Seats) -> Result<(), Error> {
        let asked = self
            .homes()
            .into_iter()
            .filter_map(|(home, wanted)| Some((home, wanted? as usize)));
        for (home, _) in asked.clone().filter(|_| seats != Seats::Kept) {
            open_seats(players)
                .filter(|it| it.start.home == home)
                .for_each(|it| it.start.home = Home::Land);
        }
        let mut lacking = 0;
        for (home, wanted) in asked {
            let mut missing =
                wanted.saturating_sub(players.iter().filter(|it| it.start.home == home).count());
            for player in open_seats(players)
                .filter(|it| it.start.home == Home::Land)
                .take(missing)
            {
                player.start.home = home;
                missing -= 1;
            }
            lacking += missing;
        }
        match lacking {
            0 => Ok(()),
            _ => Err(too_few_players(players.len() + lacking, players.len())),
        }
    }
}

fn open_seats(players: &mut [Player]) -> impl Iterator<Item = &mut Player> {
    players.iter_mut().filter(|it| it.nation.is_none())
}

/// Takes out the one who is least missed, and whose start suits the `newcomer` if there is one.
fn drop_least_needed(others: &mut Vec<Player>, newcomer: Option<&Player>) -> Result<Player, Error> {
    let loss = |&at: &usize| {
        let other = &others[at];
        let is_unlike = newcomer.is_some_and(|it| it.is_at_sea() != other.is_at_sea());
        let is_named = other.nation.is_some();
        (other.must_play, is_unlike, is_named, Reverse(at))
    };
    let least = (0..others.len()).min_by_key(loss);
    let gone = others.remove(least.expect("the named alone have seats enough"));
    if gone.must_play {
        Err(Error::of_players(message!(
            "nation-must-play",
            "the map has a #god or #computerplayer line for {nation}, which therefore must play; make room for it in {option:nations} or {option:players}",
            nation = gone.name()
        )))
    } else {
        Ok(gone)
    }
}

fn too_few_players(needed: usize, players: usize) -> Error {
    Error::of_players(message!(
        "too-few-players",
        "{needed} players are named or given a sea or cave start, but there are only {players}; raise {option:players}",
        needed,
        players
    ))
}
