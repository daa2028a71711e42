//! Who plays: the nations, teams and computer players that the host asked for.

use crate::game::{Era, Home, Nation, NationError, Tables};
use crate::mapfile::ProvinceNumber;
use crate::world::{StartRequest, Team};

const PLAYERS: std::ops::RangeInclusive<usize> = 2..=32;
/// As many as the game's editor offers.
const MAX_TEAMS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RosterRequest {
    pub players: Option<usize>,
    pub nations: Vec<String>,
    /// Computer nations; any that `nations` lacks joins the game.
    pub computers: Vec<String>,
    pub era: Option<Era>,
    pub sea_starts: usize,
    pub cave_starts: usize,
    pub teams: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RosterError {
    #[error(transparent)]
    Nation(#[from] NationError),
    #[error("{0} is named twice; a nation can play only once")]
    Repeated(String),
    #[error("a map is for 2 to 32 players, not {0}; change --players or --nations")]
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

impl RosterRequest {
    /// Whether the host asked for more than a number of players.
    pub(crate) fn has_wishes(&self) -> bool {
        *self
            != Self {
                players: self.players,
                era: self.era,
                ..Self::default()
            }
    }

    /// `usual` is the number of players where neither `players` nor `nations` gives it.
    pub(crate) fn resolve(&self, tables: &Tables, usual: usize) -> Result<Roster, RosterError> {
        let mut players: Vec<Player> = self
            .find(&self.nations, tables)?
            .into_iter()
            .map(Player::of)
            .collect();
        for nation in self.find(&self.computers, tables)? {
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
            let missing = wanted.saturating_sub(
                players
                    .iter()
                    .filter(|player| player.start.home == home)
                    .count(),
            );
            let player = Player {
                start: StartRequest {
                    home,
                    ..StartRequest::default()
                },
                ..Player::default()
            };
            players.extend(std::iter::repeat_n(player, missing.min(*PLAYERS.end() + 1)));
        }
        let implied = if self.nations.is_empty() {
            usual.max(players.len())
        } else {
            players.len()
        };
        let count = self.players.unwrap_or(implied);
        if !PLAYERS.contains(&count) {
            return Err(RosterError::PlayerCount(count));
        }
        if players.len() > count {
            return Err(RosterError::TooFewPlayers {
                needed: players.len(),
                players: count,
            });
        }
        players.resize(count, Player::default());
        if let Some(teams) = self.teams {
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
        for name in names
            .iter()
            .map(|name| name.trim())
            .filter(|name| !name.is_empty())
        {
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
    pub(crate) fn mixes_eras(&self) -> bool {
        let mut eras = self
            .0
            .iter()
            .filter_map(|player| Some(player.nation.as_ref()?.era));
        eras.next()
            .is_some_and(|first| eras.any(|era| era != first))
    }

    /// The flags that ask for this roster again.
    pub(crate) fn flags(&self) -> Vec<String> {
        let numbers = |nation: fn(&Player) -> Option<&Nation>| {
            self.0
                .iter()
                .filter_map(nation)
                .map(|nation| nation.id.0.to_string())
                .collect::<Vec<_>>()
                .join(",")
        };
        let count = |home| {
            self.0
                .iter()
                .filter(|player| player.start.home == home)
                .count()
                .to_string()
        };
        let teams = self
            .0
            .last()
            .and_then(|player| player.start.team)
            .map_or(0, |Team(last)| last + 1);
        [
            ("players", self.0.len().to_string()),
            ("nations", numbers(|player| player.nation.as_ref())),
            ("ai", numbers(Player::computer_nation)),
            ("sea-starts", count(Home::Sea)),
            ("cave-starts", count(Home::Cave)),
            ("teams", teams.to_string()),
        ]
        .into_iter()
        // Nation 0 plays in Dominions 3.
        .filter(|(flag, value)| {
            !value.is_empty() && (value != "0" || ["nations", "ai"].contains(flag))
        })
        .map(|(flag, value)| format!("--{flag} {value}"))
        .collect()
    }
}
