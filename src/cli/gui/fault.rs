//! An error as the page shows it.

use std::error::Error;

use serde::Serialize;

use super::wording;
use crate::base::source::single_spaced;
use crate::cli::write::AlreadyThere;

#[derive(Serialize)]
pub(super) struct Fault {
    message: String,
    /// The first setting that it speaks of.
    setting: Option<String>,
    /// The file that is in the way, which the user may agree to replace.
    existing: Option<String>,
}

impl Fault {
    pub(super) fn of(error: &anyhow::Error) -> Self {
        let text = match error.downcast_ref::<clap::Error>() {
            Some(usage) => without_usage(usage),
            None => format!("{error:#}"),
        };
        Self {
            message: wording::sentence(&text),
            setting: wording::first_setting(&text),
            existing: (error.downcast_ref::<AlreadyThere>()).map(|it| it.0.display().to_string()),
        }
    }
}

/// What is wrong and where, without what is only about the terminal.
fn without_usage(error: &clap::Error) -> String {
    let text = error.to_string();
    let first_paragraph = text.split("\n\n").next().unwrap_or_default();
    let whole = single_spaced(
        &first_paragraph
            .trim_start_matches("error: ")
            .replace('\n', " "),
    );
    let cause = error.source().map(ToString::to_string);
    match (cause, wording::first_setting(&whole)) {
        (Some(cause), Some(name)) if cause.contains(&format!("--{name}")) => cause,
        (Some(cause), Some(name)) => format!("--{name}: {cause}"),
        _ => whole,
    }
}
