//! An error as the page shows it.

use serde::Serialize;

use super::wording;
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

/// The first paragraph has the cause; the others are about the terminal.
fn without_usage(error: &clap::Error) -> String {
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default();
    crate::base::source::single_spaced(&cause.trim_start_matches("error: ").replace('\n', " "))
}
