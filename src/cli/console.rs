//! Results go to stdout, and all else to stderr. Colour is for terminals only, and a closed pipe is no error.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Context;
use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

use crate::base::diagnostic::Severity;
use crate::base::stop::Stop;
use crate::disk::Disk;
use crate::disk::write::pause_writes;
use crate::session::{Listener, Notice, Progress, Reader};

/// Reads the disk, and warns in the terminal.
pub(super) const READER: Reader = Reader {
    files: &Disk,
    listener: &Terminal,
};

const BETWEEN_DRAWINGS: Duration = Duration::from_millis(250);

static CLOSED: AtomicBool = AtomicBool::new(false);
static CTRL_C: LazyLock<Stop> = LazyLock::new(Stop::default);
static IS_JSON: AtomicBool = AtomicBool::new(false);
/// Every warning so far, for the JSON.
static WARNINGS: Mutex<Vec<String>> = Mutex::new(Vec::new());
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub(super) struct Terminal;

impl Listener for Terminal {
    fn tell(&self, Notice { severity, message }: Notice) {
        match severity {
            Severity::Warning => warn(message.with_flags()),
            _ => tell(severity, message.with_flags()),
        }
    }

    fn progress(&self, progress: Progress) {
        match progress {
            Progress::Begun { verb, total } => show_bar(
                ProgressBar::new(total).with_message(verb),
                "{msg} [{bar:40}] {pos}/{len}, {eta} left",
            ),
            Progress::SeedDone => bar().iter().for_each(|it| it.inc(1)),
            Progress::Ended => end_progress(),
        }
    }

    fn stop(&self) -> Stop {
        CTRL_C.clone()
    }

    fn is_program(&self) -> bool {
        is_json()
    }
}

/// Begins a run, of which a host program may make several.
pub(super) fn begin(is_json: bool) {
    told_warnings().clear();
    IS_JSON.store(is_json, Ordering::Relaxed);
}

/// A settings file can ask for it too.
pub(super) fn turn_json_on() {
    IS_JSON.store(true, Ordering::Relaxed);
}

pub(super) fn is_json() -> bool {
    IS_JSON.load(Ordering::Relaxed)
}

/// From now on, being killed politely or losing the terminal requests a stop, as Ctrl+C does.
pub(super) fn stop_on_termination() {
    #[cfg(unix)]
    for signal in [SIGTERM, SIGQUIT, SIGHUP] {
        let _ = signal_hook::flag::register(signal, CTRL_C.flag());
    }
}

/// Makes Ctrl+C call `end` once no file is half written. A host program's own handler is left alone.
pub(super) fn on_ctrl_c(end: fn() -> !) {
    let _ = ctrlc::try_set_handler(move || {
        CTRL_C.request();
        let _paused = pause_writes();
        end()
    });
}

fn bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says what is being done and for how long, until the next activity or [`end_progress`].
pub(super) fn show_activity(activity: &'static str) {
    let spinner = ProgressBar::new_spinner().with_message(activity);
    show_bar(spinner, "{msg}... {elapsed}");
}

/// A bar shows only on a terminal. It is drawn by the clock, as one seed can take a minute.
fn show_bar(new: ProgressBar, template: &str) {
    end_progress();
    let style = ProgressStyle::with_template(template).expect("a valid template");
    new.set_style(style.progress_chars("=> "));
    if !new.is_hidden() {
        new.enable_steady_tick(BETWEEN_DRAWINGS);
    }
    *bar() = Some(new);
}

pub(super) fn end_progress() {
    bar().take().iter().for_each(ProgressBar::finish_and_clear);
}

fn above_bar<T>(print: impl FnOnce() -> T) -> T {
    match &*bar() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Styles in `text` are stripped unless stdout is a terminal.
pub(super) fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match above_bar(|| {
        stdout
            .write_all(text.as_bytes())
            .and_then(|()| stdout.flush())
    }) {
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

#[derive(serde::Serialize)]
pub(super) struct Warned<T> {
    #[serde(flatten)]
    value: T,
    pub warnings: Vec<String>,
}

/// Gives an object the field `warnings`, with all that the run has warned of.
pub(super) fn with_warnings<T>(value: T) -> Warned<T> {
    let warnings = warnings();
    Warned { value, warnings }
}

pub(super) fn warnings() -> Vec<String> {
    told_warnings().clone()
}

fn told_warnings() -> MutexGuard<'static, Vec<String>> {
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints an object [`with_warnings`].
pub(super) fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print_bare_json(&with_warnings(value))
}

/// Prints one document on one line.
pub(super) fn print_bare_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// Prints a value as JSON, or else as text.
pub(super) fn report<T: serde::Serialize>(
    value: &T,
    text: impl FnOnce(&T) -> String,
) -> anyhow::Result<()> {
    end_progress();
    if is_json() {
        print_json(value)
    } else {
        print(&text(value))
    }
}

pub(super) fn warn(message: impl Display) {
    told_warnings().push(message.to_string());
    tell(Severity::Warning, message);
}

pub(super) fn note(message: impl Display) {
    tell(Severity::Note, message);
}

pub(super) fn tell(severity: Severity, message: impl Display) {
    let (label, colour) = match severity {
        Severity::Error => ("error", AnsiColor::Red),
        Severity::Warning => ("warning", AnsiColor::Yellow),
        Severity::Note => ("note", AnsiColor::Cyan),
    };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With stderr gone there is nobody left to tell.
    let _ = above_bar(|| writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}"));
}
