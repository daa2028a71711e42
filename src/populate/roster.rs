//! Who plays: the nations, teams and computer players that the host asked for.

use crate::game::{Home, Nation, NationError, Tables, Team};
use crate::mapfile::ProvinceNumber;
use crate::options::{MAX_PLAYERS, Options, PLAYERS};
use crate::world::StartRequest;

/// As many as the game's editor offers.
const MAX_TEAMS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub(crate) enum RosterError {
    #[error(transparent)]
    Nation(#[from] NationError),
    #[error("{0} is named twice; a nation can play only once")]
    Repeated(String),
    #[error("a map is for 2 to {MAX_PLAYERS} players, not {0}; change --players or --nations")]
    PlayerCount(usize),
    #[error(
        "{needed} players are named or given a sea or cave start, but there are only {players}; raise --players"
    )]
    TooFewPlayers { needed: usize, players: usize },
    #[error(
        "{players} players do not make {teams} equal teams of two or more; --teams takes 2 to 8, and must divide the players"
    )]
    Teams { teams: usize, players: usize },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    pub nation: Option<Nation>,
    pub computer: bool,
    pub start: StartRequest,
}

impl Player {
    fn of(nation: &Nation) -> Self {
        let start = StartRequest {
            home: nation.home,
            climate: nation.climate,
            team: None,
        };
        Self {
            nation: Some(nation.clone()),
            computer: false,
            start,
        }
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
}

/// A player with a capital.
#[derive(Clone, Debug)]
pub(crate) struct Seat {
    pub player: Player,
    pub province: ProvinceNumber,
}

/// Teammates are next to each other in the list.
#[derive(Clone, Debug, Default)]
pub(crate) struct Roster(pub Vec<Player>);

impl Options {
    /// Whether the host asked for more than a number of players.
    pub(crate) fn has_roster(&self) -> bool {
        !self.nations.is_empty()
            || !self.ai.is_empty()
            || self.teams.is_some()
            || self.sea_starts.max(self.cave_starts) > Some(0)
    }

    /// `usual` is the number of players where neither `players` nor `nations` gives it.
    pub(crate) fn roster(&self, tables: &Tables, usual: usize) -> Result<Roster, RosterError> {
        let mut players: Vec<Player> = self
            .find(&self.nations, tables)?
            .into_iter()
            .map(Player::of)
            .collect();
        for nation in self.find(&self.ai, tables)? {
            match players
                .iter_mut()
                .find(|player| player.nation.as_ref().is_some_and(|it| it.id == nation.id))
            {
                Some(player) => player.computer = true,
                None => players.push(Player {
                    computer: true,
                    ..Player::of(nation)
                }),
            }
        }
        // Named nations count towards --sea-starts and --cave-starts.
        for (home, wanted) in [(Home::Sea, self.sea_starts), (Home::Cave, self.cave_starts)] {
            let named = players.iter().filter(|it| it.start.home == home).count();
            let missing = (wanted.unwrap_or(0) as usize).saturating_sub(named);
            let mut player = Player::default();
            player.start.home = home;
            players.extend(std::iter::repeat_n(player, missing.min(MAX_PLAYERS + 1)));
        }
        let implied = if self.nations.is_empty() {
            usual.max(players.len())
        } else {
            players.len()
        };
        let count = self.players.map_or(implied, |count| count as usize);
        if !PLAYERS.contains(&(count as u32)) {
            return Err(RosterError::PlayerCount(count));
        }
        if players.len() > count {
            return Err(RosterError::TooFewPlayers {
                needed: players.len(),
                players: count,
            });
        }
        players.resize(count, Player::default());
        if let Some(teams) = self.teams.map(|teams| teams as usize) {
            if !(2..=MAX_TEAMS.min(count / 2)).contains(&teams) || !count.is_multiple_of(teams) {
                return Err(RosterError::Teams {
                    teams,
                    players: count,
                });
            }
            for (index, player) in players.iter_mut().enumerate() {
                player.start.team = Some(Team((index * teams / count) as u8));
            }
        }
        Ok(Roster(players))
    }

    fn find<'a>(
        &self,
        names: &[String],
        tables: &'a Tables,
    ) -> Result<Vec<&'a Nation>, RosterError> {
        let mut nations: Vec<&Nation> = Vec::new();
        for name in names {
            let nation = tables.find_nation(name, self.era)?;
            if nations.iter().any(|earlier| earlier.id == nation.id) {
                return Err(RosterError::Repeated(nation.to_string()));
            }
            nations.push(nation);
        }
        Ok(nations)
    }
}

impl Roster {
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

    /// `options` with this roster in numbers, however it was asked for.
    pub(crate) fn spelt_out(&self, options: &Options) -> Options {
        let numbers = |nation: fn(&Player) -> Option<&Nation>| {
            self.0
                .iter()
                .filter_map(nation)
                .map(|it| it.id.0.to_string())
                .collect()
        };
        let count = |test: &dyn Fn(&Player) -> bool| {
            Some(self.0.iter().filter(|it| test(it)).count() as u32).filter(|&count| count > 0)
        };
        Options {
            players: count(&|_| true),
            nations: numbers(|player| player.nation.as_ref()),
            era: None,
            ai: numbers(Player::computer_nation),
            sea_starts: count(&|player| player.start.home == Home::Sea),
            cave_starts: count(&|player| player.start.home == Home::Cave),
            teams: self
                .0
                .iter()
                .filter_map(|player| player.start.team)
                .max()
                .map(Team::shown),
            ..options.clone()
        }
    }
}
