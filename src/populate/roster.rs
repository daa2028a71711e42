//! Who plays: nations, teams and computer players.

use std::collections::BTreeSet;

use crate::game::{Home, Nation, NationError, NationId, Tables, Terrain};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::world::StartRequest;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RosterError {
    #[error(transparent)]
    Nation(#[from] NationError),
    #[error("{0} is named twice; a nation can play only once")]
    Repeated(String),
    #[error("a map is for 2 to {most} players, not {count}; change --players or --nations")]
    PlayerCount { count: usize, most: usize },
    #[error(
        "{needed} players are named or given a sea or cave start, but there are only {players}; raise --players"
    )]
    TooFewPlayers { needed: usize, players: usize },
    #[error(
        "{players} players do not make {teams} equal teams of two or more; --teams takes 2 to 8, which must divide the players, or 0 for none"
    )]
    Teams { teams: usize, players: usize },
    #[error(
        "the sea and cave starts cannot be shared evenly among {0} teams, and the game deals the teams their starts at random; give --sea-starts and --cave-starts as a multiple of {0}, or name the nations"
    )]
    UnevenHomes(usize),
    #[error(
        "the map has a #god or #computerplayer line for {0}, which therefore must play; make room for it in --nations or --players"
    )]
    MustPlay(String),
    #[error("the map has a place for nation {}, which is not known; give its mod with --mod, or leave the players as they are", .0.0)]
    UnknownOnMap(NationId),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub nation: Option<Nation>,
    /// Whether we make it a computer player, with a scripted god.
    pub computer: bool,
    /// Whether the map's own lines need it in the game.
    pub must_play: bool,
    pub start: StartRequest,
}

impl Player {
    pub(super) fn of(nation: &Nation) -> Self {
        let mut player = Self {
            nation: Some(nation.clone()),
            ..Self::default()
        };
        (player.start.home, player.start.climate) = (nation.home, nation.climate);
        player
    }

    pub(crate) fn id(&self) -> Option<NationId> {
        Some(self.nation.as_ref()?.id)
    }

    /// For messages.
    pub(crate) fn name(&self) -> String {
        self.nation
            .as_ref()
            .map_or("a player".into(), ToString::to_string)
    }

    pub(crate) fn computer_nation(&self) -> Option<&Nation> {
        self.nation.as_ref().filter(|_| self.computer)
    }

    pub(super) fn is_at_sea(&self) -> bool {
        self.start.home == Home::Sea
    }

    /// Leaves the seat, of the same kind and team, to anyone.
    pub(super) fn vacate(&mut self) {
        (self.nation, self.start.climate) = (None, None);
        if !self.is_at_sea() {
            self.start.home = Home::Land;
        }
    }
}

/// A player with a capital.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub player: Player,
    pub province: ProvinceNumber,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Roster(pub Vec<Player>);

impl Roster {
    /// One player for each of the map's starts, its nations first, and any that must play though they have no start.
    pub(crate) fn of_map(map: &Map, tables: &Tables) -> Result<Self, RosterError> {
        let lineup = &map.lineup;
        let named = |id: NationId| {
            let nation = tables.nation(id).ok_or(RosterError::UnknownOnMap(id))?;
            Ok::<_, RosterError>(Player {
                must_play: lineup.must_play(id),
                ..Player::of(nation)
            })
        };
        let mut starts = map.starts.clone();
        let written = |id| lineup.placed.iter().position(|it| it.0 == id);
        starts.sort_by_key(|start| start.nation.and_then(written).unwrap_or(usize::MAX));
        let (mut players, mut seen) = (Vec::new(), BTreeSet::new());
        for start in starts {
            let mut player = Player::default();
            match start.nation.filter(|&id| seen.insert(id)) {
                Some(id) => player = named(id)?,
                None if map[start.province].is(Terrain::SEA) => player.start.home = Home::Sea,
                None if map[start.province].is(Terrain::CAVE) => player.start.home = Home::Cave,
                None => {}
            }
            player.start.team = start.team;
            players.push(player);
        }
        let needed = lineup.gods.union(&lineup.computers);
        for &id in needed.filter(|&&id| !seen.contains(&id) && map.is_for(id, tables)) {
            let mut player = named(id)?;
            let open = players
                .iter()
                .position(|it| it.nation.is_none() && it.is_at_sea() == player.is_at_sea());
            player.start.team = open.and_then(|at| players.remove(at).start.team);
            players.push(player);
        }
        Ok(Self(players))
    }

    pub(crate) fn has(&self, nation: NationId) -> bool {
        self.0.iter().any(|player| player.id() == Some(nation))
    }

    /// What the host should know of it.
    pub(crate) fn warning(&self) -> Option<String> {
        let mut eras = self
            .0
            .iter()
            .filter_map(|player| Some(player.nation.as_ref()?.era));
        let first = eras.next()?;
        eras.any(|era| era != first).then(|| {
            "the nations are of different eras, which cannot meet in one game without a mod".into()
        })
    }
}
