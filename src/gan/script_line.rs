//! One line of a rolled script.

use std::fmt;

use crate::base::tokens::{Token, Tokens, plain_text};
use crate::game::{CommandSpec, MAX_TEXT_BYTES, Tables, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ArgValue {
    Number(i64),
    /// A name that is safe to write between quotes.
    Name(String),
}

/// A name that is joined from parts may pass the limit that each part keeps to, and is then cut.
pub(super) fn safe_name(text: &str) -> String {
    plain_text(&text[..text.floor_char_boundary(MAX_TEXT_BYTES)])
}

impl ArgValue {
    pub(super) fn named(text: &str) -> Self {
        Self::Name(safe_name(text))
    }

    pub(crate) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(_) => None,
        }
    }

    pub(crate) fn unit<'a>(&self, tables: &'a Tables) -> Option<&'a Unit> {
        match self {
            Self::Number(number) => tables.unit_numbered(*number),
            Self::Name(name) => tables.unit_named(name),
        }
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Number(_) => None,
            Self::Name(name) => Some(name),
        }
    }
}

impl fmt::Display for ArgValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => write!(f, "\"{name}\""),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ScriptLine {
    Comment(String),
    Command {
        name: &'static str,
        args: Vec<ArgValue>,
        comment: Option<String>,
    },
}

impl ScriptLine {
    /// A line of a map; `None` for a command that no game has.
    pub(crate) fn written(command: &str, args: Tokens) -> Option<Self> {
        let value = |it: Token| {
            it.number()
                .map_or(ArgValue::Name(it.text.into()), ArgValue::Number)
        };
        Some(Self::Command {
            name: CommandSpec::find(command)?.name,
            args: args.map(value).collect(),
            comment: None,
        })
    }

    /// Reads back a command as it is displayed, with its comment.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let (line, own) = line
            .split_once(" -- ")
            .map_or((line, None), |(line, own)| (line, Some(own)));
        let mut words = Tokens::new(line.strip_prefix('#')?, 0);
        let mut command = Self::written(words.next()?.text, words)?;
        if let Self::Command { comment, .. } = &mut command {
            *comment = own.map(String::from);
        }
        Some(command)
    }

    pub(super) fn naming(command: &'static str, name: &str) -> Self {
        Self::Command {
            name: command,
            args: vec![ArgValue::named(name)],
            comment: None,
        }
    }

    /// The text, if the whole line is a comment.
    pub(crate) fn comment(&self) -> Option<&str> {
        match self {
            Self::Comment(text) => Some(text),
            Self::Command { .. } => None,
        }
    }

    /// The arguments, if this is the given command.
    pub(crate) fn args_of(&self, command: &str) -> Option<&[ArgValue]> {
        match self {
            Self::Command { name, args, .. } if *name == command => Some(args),
            _ => None,
        }
    }
}

impl fmt::Display for ScriptLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Comment(text) if text.is_empty() => f.write_str("--"),
            Self::Comment(text) => write!(f, "-- {text}"),
            Self::Command {
                name,
                args,
                comment,
            } => {
                write!(f, "#{name}")?;
                args.iter().try_for_each(|arg| write!(f, " {arg}"))?;
                comment
                    .iter()
                    .filter(|text| !text.is_empty())
                    .try_for_each(|text| write!(f, " -- {text}"))
            }
        }
    }
}
