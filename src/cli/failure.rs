//! Tells why a run has failed: in words on stderr and, with `--json`, as JSON on stdout too.

use std::process::ExitCode;

use clap::error::ContextKind;
use serde::Serialize;

use super::{console, help};
use crate::base::diagnostic::Severity;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message};
use crate::disk::write::pause_writes;

#[derive(Serialize)]
pub(super) struct Failure {
    code: &'static str,
    /// As a terminal shows it, with the file and line.
    message: String,
    file: Option<String>,
    line: Option<usize>,
    /// The option that is at fault or would help, without its dashes.
    option: Option<String>,
}

#[derive(Serialize)]
struct Failed {
    error: Failure,
}

impl Failure {
    pub(super) fn of(cause: &Message) -> Self {
        Self {
            code: cause.code.0,
            message: cause.with_flags(),
            file: cause.file.clone(),
            line: cause.line,
            option: cause.text.options().into_iter().next(),
        }
    }

    fn of_usage(usage: &clap::Error) -> Self {
        let text = usage.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        let cause = Vec::from_iter(cause.split_whitespace().skip_while(|&it| it == "error:"));
        let flag = usage.get(ContextKind::InvalidArg).map(ToString::to_string);
        Self {
            option: flag.as_deref().and_then(option_in),
            ..Self::of(&message!("wrong-call", "{cause}", cause = cause.join(" ")))
        }
    }

    fn of_error(error: &anyhow::Error) -> Self {
        let own = error.downcast_ref::<Error>();
        Self {
            message: format!("{error:#}"),
            option: own.and_then(|it| it.options().into_iter().next()),
            ..Self::of(own.map_or(&message!("failed", ""), |it| &it.message))
        }
    }

    fn print(self) {
        if console::is_json() {
            // The failure itself may be that of stdout.
            let _ = console::print_json(&Failed { error: self });
        }
    }
}

/// Gives `players` for `--players <N>`.
fn option_in(flag: &str) -> Option<String> {
    Some(
        flag.strip_prefix("--")?
            .split([' ', '=', '[', ','])
            .next()?
            .into(),
    )
}

pub(super) fn tell(error: &anyhow::Error) -> ExitCode {
    if let Some(usage) = error.downcast_ref() {
        return tell_usage(usage);
    }
    let kind = error.downcast_ref().map(Error::kind);
    let failure = Failure::of_error(error);
    match kind {
        Some(ErrorKind::Stopped) => {
            let _paused = pause_writes();
            end_as_interrupted()
        }
        // Each line is a fault of its own.
        Some(ErrorKind::Script) => {
            (failure.message.lines()).for_each(|it| console::tell(Severity::Error, it))
        }
        _ => console::tell(Severity::Error, &failure.message),
    }
    failure.print();
    let is_wrong_call = matches!(kind, Some(ErrorKind::Options | ErrorKind::Players));
    ExitCode::from(if is_wrong_call { 2 } else { 1 })
}

/// Clap gives its help and the version as errors too.
fn tell_usage(usage: &clap::Error) -> ExitCode {
    let _ = usage.print();
    if !usage.use_stderr() {
        return ExitCode::SUCCESS;
    }
    let stray = usage.get(ContextKind::InvalidArg);
    if usage.kind() == clap::error::ErrorKind::UnknownArgument
        && stray.is_some_and(|it| !it.to_string().starts_with('-'))
    {
        console::note(help::STRAY_WORD);
    }
    Failure::of_usage(usage).print();
    ExitCode::from(2)
}

/// Ends the program as Ctrl+C does by itself, since only then does a shell leave the loop or script that it is in.
pub(super) fn end_as_interrupted() -> ! {
    Failure::of(&message!("stopped", "stopped")).print();
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(130)
}
