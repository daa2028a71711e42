//! Why a request could not be met.

use std::fmt;
use std::path::Path;

use super::diagnostic::Diagnostic;
use super::message::{Message, Text, message};
use super::stop::Stop;

/// Why a map could not be made. It displays as the command line would say it.
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    pub(crate) message: Box<Message>,
    /// Which change of a request was refused, from 0.
    pub(crate) change: Option<usize>,
    /// The option whose value was refused, if the message does not name it.
    option: Option<Box<str>>,
    /// The fault in a map with its span, if that is the cause.
    pub(crate) fault: Option<Box<Diagnostic>>,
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
    /// A file or folder cannot be read or written.
    File,
    /// The work was ended by a [`Stop`].
    Stopped,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        let message = Box::new(message.into());
        Self {
            kind,
            message,
            change: None,
            option: None,
            fault: None,
        }
    }

    pub(crate) fn of_map(fault: Box<Diagnostic>) -> Self {
        let error = Self::new(ErrorKind::Map, &*fault);
        Self {
            fault: Some(fault),
            ..error
        }
    }

    pub(crate) fn of_players(cause: Message) -> Self {
        Self::new(ErrorKind::Players, cause)
    }

    pub(crate) fn of_file(path: &Path, cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::File, cause.into().in_file(path.display()))
    }

    pub(crate) fn of_script(cause: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Script, cause)
    }

    /// Fails with all of a script's `faults`, one a line, if there is any.
    pub(crate) fn of_faults(faults: Vec<Message>) -> Result<(), Self> {
        let all = Message::joined(faults, "\n");
        all.map_or(Ok(()), |all| Err(Self::of_script(all)))
    }

    pub(crate) fn of_change(self, index: usize) -> Self {
        let change = Some(index);
        Self { change, ..self }
    }

    pub(crate) fn of_option(self, name: &str) -> Self {
        let option = Some(name.into());
        Self { option, ..self }
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// A short name for the cause, such as `no-such-province`.
    pub fn code(&self) -> &'static str {
        self.message.code.0
    }

    /// The options that are at fault or would help, by the names that `Options::set` takes.
    pub fn options(&self) -> Vec<String> {
        let own = self.option.as_deref().map(String::from);
        own.into_iter().chain(self.message.text.options()).collect()
    }

    /// The file that is at fault.
    pub fn file(&self) -> Option<&str> {
        self.message.file.as_deref()
    }

    /// The line of that file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.message.line
    }

    pub(crate) fn reworded(self, with: impl FnOnce(Text) -> Text) -> Self {
        Self::new(self.kind, self.message.reworded(with))
    }

    /// Says more round the whole message, its file and line included.
    pub(crate) fn within(self, with: impl FnOnce(Text) -> Text) -> Self {
        Self::new(
            self.kind,
            Message::new(self.message.code, with(self.message.whole())),
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.with_flags())
    }
}

impl std::error::Error for Error {}

impl Stop {
    /// A search that is stopped ends with whatever it has, so its caller must ask this before using the result.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let stopped = || Error::new(ErrorKind::Stopped, message!("stopped", "stopped"));
        (!self.is_requested()).then_some(()).ok_or_else(stopped)
    }
}
