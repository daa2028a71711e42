//! `semirandom try`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;

use super::args::Common;
use super::console::{self, READER, Terminal};
use super::failure::Failure;
use super::option_flags::{ERA, OptionFlags};
use crate::base::diagnostic::Severity;
use crate::report::command_line::CommandLine;
use crate::session::{Origin, Purpose, Request, Session};
use crate::trial::{self, Outcome, Trial, Verdict};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file
    map: PathBuf,
    /// The folder that Dominions 6 is installed in, or its program [default: Steam's usual folders]
    #[arg(long, value_name = "PATH")]
    game_path: Option<PathBuf>,
    /// How long the game may take
    #[arg(long, value_name = "SECONDS", default_value_t = trial::USUAL_SECONDS, value_parser = clap::value_parser!(u64).range(1..))]
    time_limit: u64,
    /// Also print a few lines to paste into a bug report
    #[arg(long)]
    report: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
}

#[derive(Serialize)]
struct Tried {
    map: String,
    loaded: bool,
    outcome: Verdict,
    /// It is run in the game's folder.
    command: CommandLine,
    exit_code: Option<i32>,
    output: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Failure>,
}

pub(super) fn run(session: &Session, args: &Args) -> anyhow::Result<ExitCode> {
    let request = Request::new(
        args.common.settings(),
        Origin::Open(args.map.clone()),
        Purpose::Measure,
    );
    let reply = session.answer(&request, &Terminal)?;
    trial::insist_on_sound(&reply, Some(&args.map), READER)?;
    let files = &reply.stored_files(READER)?;
    let trial = Trial::new(&reply, files, &args.common.mods);
    let outcome = match trial::find_program(args.game_path.as_deref()) {
        Ok(program) => {
            console::note(format_args!("running {}", program.display()));
            console::show_activity("Waiting for the game");
            console::stop_on_termination();
            trial.run(&program, Duration::from_secs(args.time_limit), &Terminal)?
        }
        Err(error) => Outcome::not_run(*error.message),
    };
    (outcome.cause.iter()).for_each(|it| console::tell(Severity::Error, it.with_flags()));
    let tried = Tried {
        map: args.map.display().to_string(),
        loaded: outcome.verdict == Verdict::Loaded,
        outcome: outcome.verdict,
        report: args.report.then(|| trial.bug_report(&outcome)),
        error: outcome.cause.as_ref().map(Failure::of),
        command: trial.command(),
        exit_code: outcome.exit_code,
        output: outcome.output,
    };
    console::report(&tried, Tried::text)?;
    Ok(ExitCode::from(u8::from(!tried.loaded)))
}

impl Tried {
    fn text(&self) -> String {
        let mut text = match self.outcome {
            Verdict::Loaded => format!("{}\n", trial::LOADED),
            Verdict::NotRun => format!(
                "To try it yourself, install the map and its mods, and run this in the game's folder:\n  {}\n",
                self.command.usual()
            ),
            _ if self.output.is_empty() => String::new(),
            _ => format!("The game printed:\n  {}\n", self.output.join("\n  ")),
        };
        text.extend(
            self.report
                .iter()
                .map(|it| format!("\nFor a bug report:\n{it}")),
        );
        text
    }
}
