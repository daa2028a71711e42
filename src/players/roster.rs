//! Who plays: nations, teams and computer players.

use std::collections::BTreeSet;

use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::game::{AiLevel, Home, Nation, NationId, Tables, Terrain};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::world::StartRequest;

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub nation: Option<Nation>,
    /// Whether the player is the computer, with a scripted god.
    pub computer: bool,
    /// The computer's level, where it is not that of `--ai-level`.
    pub level: Option<AiLevel>,
    /// Whether the map's own lines need the nation in the game.
    pub must_play: bool,
    pub start: StartRequest,
}

impl Player {
    pub(crate) fn of(nation: &Nation) -> Self {
        Self::default().playing(nation)
    }

    /// The player as `nation`, with its homeland, in the same team.
    pub(crate) fn playing(self, nation: &Nation) -> Self {
        Self {
            nation: Some(nation.clone()),
            start: StartRequest {
                home: nation.home,
                likes: nation.likes,
                climate: nation.climate,
                ..self.start
            },
            ..self
        }
    }

    pub(crate) fn id(&self) -> Option<NationId> {
        Some(self.nation.as_ref()?.id)
    }

    /// The player's name in messages.
    pub(crate) fn name(&self) -> String {
        self.nation
            .as_ref()
            .map_or("a player".into(), ToString::to_string)
    }

    pub(crate) fn computer_nation(&self) -> Option<&Nation> {
        self.nation.as_ref().filter(|_| self.computer)
    }

    /// A seat of `--ai-count`, before the seed has drawn its nation.
    pub(crate) fn awaits_nation(&self) -> bool {
        self.computer && self.nation.is_none()
    }

    pub(crate) fn is_at_sea(&self) -> bool {
        self.start.home == Home::Sea
    }

    /// Leaves the seat, of the same kind and team, to anyone.
    pub(crate) fn vacate(&mut self) {
        (self.nation, self.start.climate, self.start.likes) = (None, None, Terrain::empty());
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
    pub(crate) fn of_map(map: &Map, tables: &Tables) -> Result<Self, Error> {
        let map_players = &map.players;
        let named = |id: NationId| {
            let nation = tables.nation(id).ok_or_else(|| Error::of_players(message!("unknown-nation", "the map has a place for nation {number}, which is not known; give its mod with {option:mod}, or leave the players as they are", number = id.0)))?;
            Ok::<_, Error>(Player {
                must_play: map_players.must_play(id),
                ..Player::of(nation)
            })
        };
        let mut starts = map.starts.clone();
        let written = |id| map_players.placed.iter().position(|&(it, _)| it == id);
        starts.sort_by_key(|start| start.nation.and_then(written).unwrap_or(usize::MAX));
        let (mut players, mut seen) = (Vec::new(), BTreeSet::new());
        for start in starts {
            let (mut player, capital) = (Player::default(), &map[start.province]);
            match start.nation.filter(|&id| seen.insert(id)) {
                Some(id) => player = named(id)?,
                None if capital.is(Terrain::SEA) => player.start.home = Home::Sea,
                None if capital.is(Terrain::CAVE) => player.start.home = Home::Cave,
                None => {}
            }
            // A nation that may start in a cave, and does on this map, keeps that.
            if capital.plane > 0 && capital.is(Terrain::CAVE) && player.start.home == Home::Land {
                player.start.home = Home::Cave;
            }
            player.start.team = start.team;
            players.push(player);
        }
        let needed = map_players.gods.union(&map_players.computers);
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

    pub(crate) fn warnings(&self) -> Vec<Message> {
        let eras =
            BTreeSet::from_iter(self.0.iter().filter_map(|it| Some(it.nation.as_ref()?.era)));
        let sizes = BTreeSet::from_iter(unnamed_teams(&self.0).iter().map(Vec::len));
        let mut warnings = Vec::new();
        if eras.len() > 1 {
            warnings.push(message!(
                "mixed-eras",
                "the nations are of different eras, which cannot meet in one game without a mod"
            ));
        }
        if sizes.len() > 1 {
            warnings.push(message!("teams-dealt-at-random", "the game deals the teams their starts at random, so a team may get too few; name the {option:nations} to fix who starts where"));
        }
        warnings
    }
}

/// The members of each team in which no nation is named. The game deals these teams their starts at random.
pub(crate) fn unnamed_teams(players: &[Player]) -> Vec<Vec<&Player>> {
    let teams = BTreeSet::from_iter(players.iter().filter_map(|it| it.start.team));
    let members = |team| Vec::from_iter(players.iter().filter(|it| it.start.team == Some(team)));
    let teams = teams.into_iter().map(members);
    teams
        .filter(|team| team.iter().all(|it| it.nation.is_none() && !it.computer))
        .collect()
}
