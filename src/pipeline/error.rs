//! Why a map could not be made.

use crate::base::diagnostic::Diagnostic;
use crate::options::OptionError;
use crate::populate::RosterError;
use crate::world::WorldError;

/// Why a map could not be made. It displays as the command line would say it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option is unknown, out of range or at odds with another.
    Options,
    /// A nation is unknown, or the players do not make a game.
    Players,
    /// The map that was given cannot be read.
    Map,
    /// A script, list or treasure list has an error.
    Script,
    /// The game data cannot be used.
    GameData,
    /// The players or the provinces do not fit the map.
    NoRoom,
    /// The game could not load a map of this name.
    Name,
    /// A saved world is damaged, newer than this version, or another map's.
    SavedWorld,
    /// A change cannot be made to this map.
    Edit,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl ToString) -> Self {
        Self {
            kind,
            message: cause.to_string(),
        }
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn noting(mut self, notes: &[String]) -> Self {
        for note in notes {
            self.message += &format!("\nnote: {note}");
        }
        self
    }

    pub(crate) fn of_map(fault: Box<Diagnostic>) -> Self {
        Self::new(ErrorKind::Map, fault)
    }

    pub(crate) fn of_roster(cause: RosterError) -> Self {
        Self::new(ErrorKind::Players, cause)
    }

    pub(super) fn of_world(cause: WorldError) -> Self {
        Self::new(
            if cause == WorldError::NoRoom {
                ErrorKind::NoRoom
            } else {
                ErrorKind::Options
            },
            cause,
        )
    }
}

impl From<OptionError> for Error {
    fn from(cause: OptionError) -> Self {
        Self::new(ErrorKind::Options, cause)
    }
}
