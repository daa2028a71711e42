//! Results go to stdout, and all else to stderr. Colour is for terminals only, and a closed pipe is no error.

use crate::base::message::Message;
use std::cell::RefCell;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};

static CLOSED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// While it is `Some`, what this thread would tell on stderr is gathered here.
    static GATHERED: RefCell<Option<Vec<Told>>> = const { RefCell::new(None) };
}

/// Runs `work`, and returns the warnings and notes that it gives on this thread instead of printing them.
pub(super) fn gathering<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let (result, told) = held(work);
    (result, told.into_iter().map(|it| it.message).collect())
}

fn held<T>(work: impl FnOnce() -> T) -> (T, Vec<Told>) {
    let outer = GATHERED.replace(Some(Vec::new()));
    let result = work();
    (result, GATHERED.replace(outer).unwrap_or_default())
}

/// As `rayon::join`, but what the two tell is told from this thread, and in their order.
pub(super) fn join<A: Send, B: Send>(
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    let ((one, first), (other, second)) = rayon::join(|| held(one), || held(other));
    first.into_iter().chain(second).for_each(Told::tell);
    (one, other)
}

/// Styles in `text` are stripped unless stdout is a terminal.
pub(super) fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.context("cannot write to the standard output"),
    }
}

/// Whether the reader has gone, so that a command that only prints may stop.
pub(super) fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}

/// One document on one line.
pub(super) fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// As JSON, or else as text.
pub(super) fn report<T: serde::Serialize>(
    json: bool,
    value: &T,
    text: impl FnOnce(&T) -> String,
) -> anyhow::Result<()> {
    if json {
        print_json(value)
    } else {
        print(&text(value))
    }
}

pub(super) fn error(message: impl Display) {
    tell("error", AnsiColor::Red, message);
}

pub(super) fn warn(message: impl Display) {
    tell("warning", AnsiColor::Yellow, message);
}

pub(super) fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

fn tell(label: &'static str, colour: AnsiColor, message: impl Display) {
    let message = message.to_string();
    Told {
        label,
        colour,
        message,
    }
    .tell();
}

struct Told {
    label: &'static str,
    colour: AnsiColor,
    message: String,
}

impl Told {
    fn tell(self) {
        GATHERED.with_borrow_mut(|gathered| match gathered {
            Some(all) => all.push(self),
            None => {
                let Self {
                    label,
                    colour,
                    message,
                } = self;
                let style = Style::new().bold().fg_color(Some(colour.into()));
                // With stderr gone there is nobody left to tell.
                let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
            }
        });
    }
}

pub(super) fn warn_of(message: impl std::borrow::Borrow<Message>) {
    warn(message.borrow().with_flags());
}

pub(super) fn note_of(message: impl std::borrow::Borrow<Message>) {
    note(message.borrow().with_flags());
}

impl From<Message> for anyhow::Error {
    fn from(message: Message) -> Self {
        Self::msg(message.with_flags())
    }
}
