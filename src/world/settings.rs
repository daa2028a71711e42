//! What a world is asked to be.

use crate::base::climate::{Climate, Zone};
use crate::base::geometry::{Size, Wrap};
use crate::game::Game;
use crate::game::Home;

/// Counted from 0, as in `#teamstart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub(crate) struct Team(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartRequest {
    pub home: Home,
    /// The climate that the nation likes, if it minds.
    pub climate: Option<Zone>,
    pub team: Option<Team>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WorldSettings {
    pub game: Game,
    /// One for each player.
    pub starts: Vec<StartRequest>,
    pub provinces_per_player: u32,
    pub wrap: Wrap,
    /// `None` leaves it to the seed.
    pub sea_percent: Option<u32>,
    /// `None` is one a player.
    pub thrones: Option<u32>,
    /// Neighbours of every capital.
    pub ring: u32,
    /// A cave plane, even if nobody starts there.
    pub caves: bool,
    /// Of the surface. `None` follows the number of provinces.
    pub size: Option<Size>,
    pub climate: Climate,
}

impl WorldSettings {
    pub(crate) fn new(game: Game, players: usize) -> Self {
        Self {
            game,
            starts: vec![StartRequest::default(); players],
            provinces_per_player: 16,
            wrap: Wrap::Both,
            sea_percent: None,
            thrones: None,
            ring: 5,
            caves: false,
            size: None,
            climate: Climate::default(),
        }
    }
}
