//! What one line of a list was read as.

use unicode_normalization::UnicodeNormalization;

use super::named::NamedNation;
use super::problem::Problem;
use crate::base::message::{Message, message};
use crate::game::{Era, Nation};

/// A line, or one of several things that commas separate on it.
#[derive(Clone, Debug)]
pub(crate) struct ListEntry {
    /// The line's number, from 1.
    pub line: usize,
    /// The text as it was written, or without its markup if it is only part of a line.
    pub text: String,
    pub reading: Reading,
}

#[derive(Clone, Debug)]
pub(crate) enum Reading {
    Seat(SignUp),
    /// A place in the list that nobody has taken.
    Vacant,
    Heading(Heading),
    /// A reserve, a banned nation, or a player who has dropped out.
    LeftOut,
    /// Talk that names no nation.
    Remark,
    Problem(Problem),
}

#[derive(Clone, Debug)]
pub(crate) struct SignUp {
    /// The nation; `None` for "random" or "TBD".
    pub named: Option<NamedNation>,
    pub player: Option<String>,
    pub is_computer: bool,
    /// The team as the list calls it, without the word "Team".
    pub team: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Heading {
    pub era: Option<Era>,
    pub players: Option<usize>,
}

impl Reading {
    pub(super) fn heading(&self) -> Option<Heading> {
        match self {
            Self::Heading(heading) => Some(*heading),
            _ => None,
        }
    }
}

impl ListEntry {
    pub(crate) fn seat(&self) -> Option<&SignUp> {
        match &self.reading {
            Reading::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    pub(crate) fn problem(&self) -> Option<&Problem> {
        match &self.reading {
            Reading::Problem(problem) => Some(problem),
            _ => None,
        }
    }

    /// Says why the line gets no start, if it is neither a heading nor a problem.
    pub(crate) fn warning(&self) -> Option<Message> {
        let cause = match self.reading {
            Reading::Vacant => "is a seat that nobody has taken, so it gets no start",
            Reading::LeftOut => "is left out, as one who does not play",
            Reading::Remark => "names no nation, so it is passed over",
            _ => return None,
        };
        Some(message!(
            "line-without-start",
            "\"{line}\" {cause}",
            cause,
            line = self.text
        ))
    }
}

impl SignUp {
    /// Whether the seat is a computer player whose nation the seed draws.
    pub(crate) fn is_drawn(&self) -> bool {
        self.is_computer && self.named.is_none()
    }

    pub(super) fn is_in(&self, team: &str) -> bool {
        let is_sign = |it: char| !it.is_alphanumeric();
        // Signs count only in a name that has nothing else, as an emoji.
        let key = |name: &str| match name.chars().all(is_sign) {
            true => name.to_owned(),
            false => String::from_iter(name.to_lowercase().nfc().filter(|&it| !is_sign(it))),
        };
        self.team.as_deref().map(key) == Some(key(team))
    }

    pub(super) fn nation(&self) -> Option<&Nation> {
        Some(&self.named.as_ref()?.nation)
    }
}
