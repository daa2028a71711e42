//! Results go to stdout, and all else to stderr. Colour is for terminals only, and a closed pipe is no error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};

static CLOSED: AtomicBool = AtomicBool::new(false);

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

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
