//! Has the user's own game load the finished map.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::finish::SaveRequest;
use super::state::Backend;
use super::wording::sentence;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::disk::home;
use crate::trial::{self, Trial, Verdict};

#[derive(Deserialize)]
pub(super) struct TrialRequest {
    #[serde(flatten)]
    map: SaveRequest,
    game_path: Option<PathBuf>,
    /// Seconds, as they were typed.
    time_limit: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Tried {
    loaded: bool,
    outcome: String,
    /// What the game printed.
    output: Vec<String>,
    report: String,
}

pub(super) fn run(backend: Backend, asked: TrialRequest) -> Result<Tried, Error> {
    let seconds = asked
        .time_limit
        .map_or(Some(trial::USUAL_SECONDS), |it| it.trim().parse().ok());
    let seconds = seconds.filter(|&it| it > 0).ok_or(Error::new(
        ErrorKind::Options,
        message!(
            "bad-value",
            "{option:time-limit} takes a whole number of seconds; or leave it empty"
        ),
    ))?;
    let game_path = asked.game_path.as_deref().map(home::whole).transpose()?;
    let program = trial::find_program(game_path.as_deref())?;
    let request = asked.map.finished(backend)?.request;
    let reply = backend.answer(&request)?;
    trial::insist_on_sound(&reply, None, backend.reader())?;
    let files = reply.game_files(&reply.name, backend.reader())?;
    let trial = Trial::new(&reply, &files, &request.settings.mods);
    let outcome = trial.run(&program, Duration::from_secs(seconds), backend.listener)?;
    Ok(Tried {
        loaded: outcome.verdict == Verdict::Loaded,
        report: trial.bug_report(&outcome),
        outcome: outcome.cause.map_or(trial::LOADED.into(), sentence),
        output: outcome.output,
    })
}
