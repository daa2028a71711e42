//! Why a line of a list cannot be used.

use crate::base::message::{Message, message};
use crate::game::NationError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Nation(NationError),
    Other(Message),
}

impl Problem {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Nation(error) => error.clone().into(),
            Self::Other(message) => message.clone(),
        }
    }
}

impl From<NationError> for Problem {
    fn from(error: NationError) -> Self {
        Self::Nation(error)
    }
}

/// Why a line could be read in several ways. It displays as the rest of a sentence that begins with the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Ambiguity {
    #[error(
        "could mean more than one nation; keep one, and put @ before the player's name, as in \"Ulm - @Anna\""
    )]
    SeveralNations,
    #[error(
        "does not show whether \"{0}\" is a nation or a player; write the nation's whole name, and put @ before the player's"
    )]
    NameOrNation(String),
    #[error(
        "has a nation among other words; write it as in \"Ulm - Anna\" if it plays, or else remove the line"
    )]
    AmongWords,
    #[error(
        "is unclear because of \"{0}\"; leave that out if the nation plays, or else remove the line"
    )]
    Remark(String),
    #[error(
        "does not show whether the computer plays; write \"(AI)\" if it does, or else put @ before the player's name"
    )]
    Computer,
    #[error("has \"{0}\" in the computer's column; write \"yes\" or \"no\" there")]
    ComputerCell(String),
    #[error(
        "is in a table with no column for the nations; head one \"Nation\", and write \"random\" where none is chosen yet"
    )]
    NoNationColumn,
    #[error("is partly struck out; write what holds now, as in \"Ulm - Anna\", or remove the line")]
    Struck,
    #[error(
        "may or may not belong under the heading above it; remove the empty line, or put \"Players:\" above it"
    )]
    Heading,
    #[error("gives two eras; keep one")]
    TwoEras,
    #[error("is in no team, though others are; put it under a heading such as \"Team 1:\"")]
    NoTeam,
    #[error("is in the list's only team; give the other teams too, or remove this team's name")]
    OneTeam,
    #[error("gives a home or a level, but no nation; name the nation")]
    NeedsNation,
    #[error("leaves a computer's nation open, which only the last team can; name the nation")]
    OpenComputer,
}

impl Ambiguity {
    pub(super) fn about(self, text: &str) -> Problem {
        Problem::Other(message!(
            "unclear-line",
            "\"{text}\" {ambiguity}",
            text,
            ambiguity = self
        ))
    }
}
