//! Why a line of a list cannot be used. Each displays as its cause and its remedy.

use crate::game::{Era, Game, Home, NationError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    #[error(transparent)]
    Nation(#[from] NationError),
    #[error(
        "\"{text}\" names no nation of {game}; write the nation, or \"random\" if it is not chosen yet, or remove the line. \
         If the nation is a mod's, name the mod's file with --mod"
    )]
    NoNation { text: String, game: Game },
    #[error("\"{text}\" {doubt}")]
    Unclear { text: String, doubt: Doubt },
    #[error(
        "{nation} is named twice{}; a nation can play only once, so remove one or choose another nation",
        first_line.map(|it| format!(", first on line {it}")).unwrap_or_default()
    )]
    Repeated {
        nation: String,
        first_line: Option<usize>,
    },
    #[error(
        "{player} already has a seat on line {first_line}; remove the one that no longer holds"
    )]
    SecondSeat { player: String, first_line: usize },
    #[error("this heading says {heading}, but --era is {given}; change one of them")]
    OtherEra { heading: Era, given: Era },
    #[error(
        "this heading says {heading}, but an earlier one says {earlier}; keep one, or remove both and write each nation's era as in \"{heading} Ulm\""
    )]
    SecondEra { heading: Era, earlier: Era },
    #[error("\"{word}\" in \"{text}\" is not a home; use one of {}", Home::ALL.map(Home::word).join(", "))]
    NoHome { text: String, word: String },
    #[error(
        "{0} lives on land, and would drown at sea; give it a home on land, or name a sea nation"
    )]
    Drowns(String),
    #[error(
        "{0} lives at sea, and cannot start on land; leave out its home, or name another nation"
    )]
    Stranded(String),
    #[error("{0} has one home in --nations and another in --ai; give it only once")]
    TwoHomes(String),
    #[error("{0} has one level in --nations and another in --ai; give it only once")]
    TwoLevels(String),
    #[error("\"{0}\" has no level that the computer plays at; use 1 to 5")]
    NoLevel(String),
    #[error(
        "{0} has a level, but only the computer has levels; add \"(AI)\" after it, or give it in --ai"
    )]
    HumanLevel(String),
    #[error(
        "the list is too long, at more than {0} lines or characters to a line; give only the part that says who plays"
    )]
    TooLong(usize),
    #[error("the list names no player; give nations, such as \"MA Ulm, Man\"")]
    Nobody,
}

/// It displays as the rest of a sentence that begins with the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Doubt {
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

impl Doubt {
    pub(super) fn about(self, text: &str) -> Problem {
        Problem::Unclear {
            text: text.into(),
            doubt: self,
        }
    }
}
