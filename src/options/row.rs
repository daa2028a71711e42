//! What is known of an option besides its value.

use std::ops::RangeInclusive;

use super::{Form, Given};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, Text, message};

pub(crate) const MAX_PLAYERS: usize = 40;
pub(crate) const PLAYERS: RangeInclusive<u32> = 2..=MAX_PLAYERS as u32;

bitflags::bitflags! {
    /// A command takes the options of some topics.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Topics: u16 {
        const GAME = 1;
        const PLAYERS = 1 << 1;
        const ERA = 1 << 2;
        /// What becomes of the starts, names and settings of a map that exists.
        const STARTS = 1 << 3;
        const WORLD = 1 << 4;
        /// Which provinces are scripted.
        const PLACING = 1 << 5;
        /// How a script is rolled.
        const ROLLING = 1 << 6;
        const CLIMATE = 1 << 7;
        const LIBRARY = 1 << 8;
        /// What is written into the map for good, and so is not taken over from its recipe.
        const TITLE = 1 << 9;
    }
}

impl Topics {
    /// The game and the library are left out, as they come with the settings for their files.
    const MAKING: Self = Self::all().difference(Self::GAME.union(Self::LIBRARY));
    pub(crate) const GENERATING: Self = Self::MAKING.difference(Self::STARTS);
    pub(crate) const APPLYING: Self = Self::MAKING.difference(Self::WORLD);
}

/// An option that does not exist, or a value that it cannot have. It displays with the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.with_flags())]
pub struct OptionError(pub(crate) Message);

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    None,
    Between(u32, u32),
    Percentage,
    Players,
}

#[derive(Clone, Debug)]
pub(crate) struct OptionRow {
    /// The flag without its dashes, and the key in a settings file.
    pub name: String,
    /// The template of a [`Text`].
    pub(super) help: &'static str,
    pub form: Form,
    pub topic: Topics,
    /// What stands for its value in the help.
    pub placeholder: &'static str,
    pub(super) limit: Limit,
    /// The options that cannot go with it.
    pub excludes: &'static [&'static str],
}

impl OptionRow {
    /// The table fills in the name, help and form.
    pub(super) fn new(topic: Topics, placeholder: &'static str) -> Self {
        Self {
            name: String::new(),
            help: "",
            form: Form::Switch,
            topic,
            placeholder,
            limit: Limit::None,
            excludes: &[],
        }
    }

    pub(super) fn number(topic: Topics, limit: Limit) -> Self {
        Self {
            limit,
            ..Self::new(topic, "N")
        }
    }

    pub(super) fn excluding(self, excludes: &'static [&'static str]) -> Self {
        Self { excludes, ..self }
    }

    /// Writes the option as it would be typed, which is how a recipe records it.
    pub(super) fn typed(&self, given: &Given) -> String {
        let name = &self.name;
        let value = given.words().join(",").replace(char::is_control, " ");
        match self.form {
            Form::Switch => format!("--{name}"),
            Form::One { quoted: true, .. } => format!("--{name} '{value}'"),
            // A quote after a space would seem to open a value that hides the later flags.
            _ if value.contains(" '") => format!("--{name} '{value}'"),
            _ => format!("--{name} {value}"),
        }
    }

    pub(crate) fn help(&self) -> Text {
        Text::new(self.help, Vec::new())
    }

    pub(crate) fn range(&self) -> Option<RangeInclusive<u32>> {
        match self.limit {
            Limit::None => None,
            Limit::Between(least, most) => Some(least..=most),
            Limit::Percentage => Some(0..=100),
            Limit::Players => Some(PLAYERS),
        }
    }

    pub(super) fn check(&self, number: u32) -> Result<(), Message> {
        let Some(range) = self.range() else {
            return Ok(());
        };
        within(&self.name, number, range).map_err(|usual| match self.limit {
            Limit::Percentage => message!("out-of-range", "a percentage is from 0 to 100"),
            Limit::Players => message!(
                "out-of-range",
                "a map is for {least} to {MAX_PLAYERS} players",
                least = PLAYERS.start(),
                MAX_PLAYERS
            ),
            _ => usual,
        })
    }
}

pub(crate) fn within(
    option: &str,
    given: u32,
    allowed: RangeInclusive<u32>,
) -> Result<(), Message> {
    if allowed.contains(&given) {
        return Ok(());
    }
    Err(message!(
        "out-of-range",
        "{option} must be from {least} to {most}, not {given}",
        least = allowed.start(),
        most = allowed.end(),
        given,
        option = Text::option(option)
    ))
}

impl From<Message> for OptionError {
    fn from(cause: Message) -> Self {
        Self(cause)
    }
}

impl From<OptionError> for Error {
    fn from(cause: OptionError) -> Self {
        Self::new(ErrorKind::Options, cause.0)
    }
}

impl From<OptionError> for Message {
    fn from(cause: OptionError) -> Self {
        cause.0
    }
}
