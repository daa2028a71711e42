//! Who plays, and for how many thrones. Some targets depend on it.

use super::Interval;
use crate::game::Team;
use crate::map::Map;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub(super) players: usize,
    pub(super) smallest_side: usize,
    pub(super) largest_side: usize,
    pub(super) thrones: usize,
}

impl Lineup {
    /// `teams` holds each player's.
    pub(crate) fn new(teams: impl Iterator<Item = Option<Team>> + Clone, thrones: usize) -> Self {
        let members = |team| teams.clone().filter(|&it| it == Some(team)).count();
        let sides = Interval::spanning(teams.clone().map(|team| team.map_or(1, members)));
        let sides = sides.unwrap_or(Interval::new(1, 1));
        Self {
            players: teams.count(),
            smallest_side: sides.low,
            largest_side: sides.high,
            thrones,
        }
    }

    /// The lineup of a map once it has `more` thrones.
    pub(crate) fn of(map: &Map, more: usize) -> Self {
        let starts = map.starts.iter();
        let playing = starts.filter(|it| !map[it.province].walkable.is_empty());
        Self::new(playing.map(|it| it.team), map.thrones().count() + more)
    }
}
