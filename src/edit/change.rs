//! One change to a map, as the host asks for it.

use super::ground::Ground;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Text, message, text};
use crate::base::tokens::unquoted;
use crate::game::Crossing;
use crate::options::{Description, MOST_THRONE_POINTS, Title, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangeKind {
    Terrain,
    Border,
    MoveStart,
    Swap,
    AddThrone,
    RemoveThrone,
    Rename,
    Title,
    Place,
    Clear,
    Reroll,
    Rebalance,
    Stories,
    NoStories,
    Description,
    VictoryThrones,
}

/// How a kind of change is typed.
pub(crate) struct Usage {
    pub flag: &'static str,
    /// The placeholder and the example are empty if the change takes no value.
    pub placeholder: &'static str,
    pub example: &'static str,
    pub help: &'static str,
}

impl ChangeKind {
    pub(crate) const ALL: [Self; 16] = [
        Self::Terrain,
        Self::Border,
        Self::MoveStart,
        Self::Swap,
        Self::AddThrone,
        Self::RemoveThrone,
        Self::Rename,
        Self::Title,
        Self::Place,
        Self::Clear,
        Self::Reroll,
        Self::Rebalance,
        Self::Stories,
        Self::NoStories,
        Self::Description,
        Self::VictoryThrones,
    ];

    #[rustfmt::skip]
    pub(crate) fn usage(self) -> Usage {
        let [flag, placeholder, example, help] = match self {
            Self::Terrain => ["terrain", "P=TERRAIN", "17=forest,large", "Change a province's terrain, its size or both"],
            Self::Border => ["border", "P-P=KIND", "17-18=river", "Make a border open, river, bridge, road, pass or impassable"],
            Self::MoveStart => ["move-start", "START=P", "3=41", "Move a start, given by its number in the summary or by its nation"],
            Self::Swap => ["swap", "A,B", "Ulm,Man", "Let two players trade starts"],
            Self::AddThrone => ["add-throne", "P", "22", "Mark a province for a throne"],
            Self::RemoveThrone => ["remove-throne", "P", "22", "Take a throne's mark away"],
            Self::Rename => ["rename", "P=NAME", "17=\"Old Wood\"", "Name a province, or with a nation for P its capital"],
            Self::Title => ["title", "TEXT", "\"Friday's War\"", "Change what the game's list of maps calls it"],
            Self::Place => ["place", "P=SCRIPT", "17=Troll_Den", "Put a script in a province, in place of what is there"],
            Self::Clear => ["clear", "P", "17", "Take away what is scripted in a province"],
            Self::Reroll => ["reroll", "P", "17", "Roll a province's script again, or draw one if it has none"],
            Self::Rebalance => ["rebalance", "", "", "Make the map fair again, and keep every edit"],
            Self::Stories => ["stories", "", "", "Also write a mod that tells each place's story (Dominions 4 to 6)"],
            Self::NoStories => ["no-stories", "", "", "Let a map that has stories go without them"],
            Self::Description => ["description", "TEXT", "\"Two kings, one ford.\"", "Change what the game's list of maps says of it"],
            Self::VictoryThrones => ["victory-thrones", "N", "5", "Set the points of thrones that win the game"],
        };
        Usage { flag, placeholder, example, help }
    }

    pub(crate) fn flag(self) -> &'static str {
        self.usage().flag
    }
}

/// A province's number as it was typed, which the map may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TypedProvince(pub i64);

/// A start's number, or its nation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TypedStart(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Terrain(TypedProvince, Ground),
    Border([TypedProvince; 2], Crossing),
    MoveStart(TypedStart, TypedProvince),
    Swap([TypedStart; 2]),
    AddThrone(TypedProvince),
    RemoveThrone(TypedProvince),
    Rename(TypedProvince, String),
    RenameCapital(TypedStart, String),
    Title(String),
    Describe(String),
    Victory(u32),
    Stories(bool),
    Place(TypedProvince, String),
    Clear(TypedProvince),
    Reroll(TypedProvince),
    Rebalance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    kind: ChangeKind,
    value: String,
    pub(super) action: Action,
}

impl Change {
    /// `value` is what follows the flag.
    pub(crate) fn read(kind: ChangeKind, value: &str) -> Result<Self, Error> {
        let Usage { flag, example, .. } = kind.usage();
        let action = action(kind, value).map_err(|cause| {
            let cause = cause.unwrap_or_else(|| text!("write it as in {example}", example));
            let change = Text::option(flag);
            let message = message!(
                "bad-change",
                "{change} {value}: {cause}",
                change,
                value,
                cause
            );
            Error::new(ErrorKind::Options, message)
        })?;
        Ok(Self {
            kind,
            value: value.into(),
            action,
        })
    }

    /// Reads a change by the `name` of its flag.
    pub(crate) fn named(name: &str, value: &str) -> Result<Self, Error> {
        let kind = ChangeKind::ALL.into_iter().find(|it| it.flag() == name);
        let unknown = || {
            let cause = message!("unknown-change", "there is no edit `{name}`", name);
            Error::new(ErrorKind::Options, cause)
        };
        Self::read(kind.ok_or_else(unknown)?, value)
    }

    pub(crate) fn flag(&self) -> &'static str {
        self.kind.flag()
    }

    /// Gives the new title, if that is what changes.
    pub(crate) fn title(&self) -> Option<&str> {
        (self.kind == ChangeKind::Title).then_some(&self.value)
    }

    /// Whether its words tell where a start is.
    pub(crate) fn shows_start(&self) -> bool {
        self.kind == ChangeKind::MoveStart
    }

    /// Writes the change for a command line.
    pub(crate) fn words(&self) -> Vec<String> {
        let flag = format!("--{}", self.kind.flag());
        match self.action {
            Action::Rebalance | Action::Stories(_) => vec![flag],
            _ if self.value.starts_with('-') => vec![format!("{flag}={}", self.value)],
            _ => vec![flag, self.value.clone()],
        }
    }
}

/// An error without a cause means that the form is wrong.
fn action(kind: ChangeKind, value: &str) -> Result<Action, Option<Text>> {
    let province = |text: &str| text.trim().parse().map(TypedProvince).map_err(|_| None);
    let halves = |text, gap| str::split_once(text, gap).ok_or(None);
    let who = |text: &str| TypedStart(text.trim().into());
    let subject_and = || halves(value, '=').and_then(|(it, rest)| Ok((province(it)?, rest)));
    Ok(match kind {
        ChangeKind::Terrain => {
            let (province, words) = subject_and()?;
            Action::Terrain(province, Ground::read(words)?)
        }
        ChangeKind::Border => {
            let (ends, word) = halves(value, '=')?;
            let (one, other) = halves(ends, '-')?;
            Action::Border([province(one)?, province(other)?], Crossing::read(word)?)
        }
        ChangeKind::MoveStart => {
            let (start, to) = halves(value, '=')?;
            Action::MoveStart(who(start), province(to)?)
        }
        ChangeKind::Swap => Action::Swap(<[_; 2]>::from(halves(value, ',')?).map(who)),
        ChangeKind::AddThrone => Action::AddThrone(province(value)?),
        ChangeKind::RemoveThrone => Action::RemoveThrone(province(value)?),
        ChangeKind::Rename => match halves(value, '=')? {
            (nation, name) if nation.contains(char::is_alphabetic) => {
                Action::RenameCapital(who(nation), unquoted(name))
            }
            (at, name) => Action::Rename(province(at)?, unquoted(name)),
        },
        ChangeKind::Title => Action::Title(Title::read(value)?.0),
        ChangeKind::Place => subject_and().map(|(at, name)| Action::Place(at, unquoted(name)))?,
        ChangeKind::Clear => Action::Clear(province(value)?),
        ChangeKind::Reroll => Action::Reroll(province(value)?),
        ChangeKind::Rebalance | ChangeKind::Stories | ChangeKind::NoStories
            if !value.is_empty() =>
        {
            return Err(Some("this edit takes no value; leave it empty".into()));
        }
        ChangeKind::Rebalance => Action::Rebalance,
        ChangeKind::Stories | ChangeKind::NoStories => Action::Stories(kind == ChangeKind::Stories),
        ChangeKind::Description => Action::Describe(Description::read(value)?.0),
        ChangeKind::VictoryThrones => {
            let points = value
                .trim()
                .parse()
                .ok()
                .filter(|it| (1..=MOST_THRONE_POINTS).contains(it));
            Action::Victory(points.ok_or(text!(
                "give a whole number from 1 to {MOST_THRONE_POINTS}",
                MOST_THRONE_POINTS
            ))?)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::Change;

    #[test]
    fn an_edit_that_takes_no_value_refuses_one() {
        for name in ["stories", "no-stories", "rebalance"] {
            assert!(Change::named(name, "").is_ok());
            let refusal = Change::named(name, "false")
                .unwrap_err()
                .message
                .with_flags();
            assert_eq!(
                refusal,
                format!("--{name} false: this edit takes no value; leave it empty")
            );
        }
    }
}
