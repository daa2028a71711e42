//! `semirandom try`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;

use super::args::Common;
use super::console::{self, READER, Terminal};
use super::failure::Failure;
use super::option_flags::{ERA, OptionFlags};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, Text, text};
use crate::base::words::counted;
use crate::make::missing_files::mods_remedy;
use crate::report::command_line::CommandLine;
use crate::session::paths::name_of;
use crate::session::{Listener, Origin, Purpose, Reply, Request, Session};
use crate::trial::{self, Outcome, PROGRAM, Trial, Verdict};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file
    map: PathBuf,
    /// The folder that Dominions 6 is installed in, or its program [default: Steam's usual folders]
    #[arg(long, value_name = "PATH")]
    game_path: Option<PathBuf>,
    /// How long the game may take
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..))]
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
    trial::insist_on_game(reply.document.game())?;
    check(args, &reply)?;
    let files = &reply.stored_files(READER)?;
    let is_own = |path: &PathBuf| files.stories.iter().any(|it| it.name == name_of(path));
    let mods = &Vec::from_iter(args.common.mods.iter().filter(|it| !is_own(it)).cloned());
    let options = &trial::launch_options(&reply, files, mods);
    let outcome = match trial::find_program(args.game_path.as_deref()) {
        Ok(program) => {
            console::note(format_args!("running {}", program.display()));
            console::stop_on_termination();
            let time_limit = Duration::from_secs(args.time_limit);
            Trial {
                files,
                mods,
                options,
                time_limit,
            }
            .run(&program, &Terminal)?
        }
        Err(error) => Outcome::not_run(*error.message),
    };
    let command = CommandLine::new(&format!("./{PROGRAM}"), options);
    (outcome.cause.iter()).for_each(|it| console::tell(Severity::Error, it.with_flags()));
    let tried = Tried {
        map: args.map.display().to_string(),
        loaded: outcome.verdict == Verdict::Loaded,
        outcome: outcome.verdict,
        report: args.report.then(|| report(&reply, &command, &outcome)),
        error: outcome.cause.as_ref().map(Failure::of),
        command,
        exit_code: outcome.exit_code,
        output: outcome.output,
    };
    console::report(args.common.json, &tried, Tried::text)?;
    Ok(ExitCode::from(u8::from(!tried.loaded)))
}

/// The game says nothing of some faults, such as a lost plane.
fn check(args: &Args, reply: &Reply) -> Result<(), Error> {
    reply.insist_on_whole(READER)?;
    if let Some(mods) = &reply.context.earlier_mods {
        return Err(Error::new(
            ErrorKind::Map,
            mods_remedy(mods).in_file(args.map.display()),
        ));
    }
    let faults = READER.map_faults(&args.map, &reply.document.planes, &reply.context.tables);
    let is_new_warning = |it: &&Diagnostic| {
        it.severity == Severity::Warning && !reply.document.map.warnings.contains(it)
    };
    faults
        .iter()
        .filter(is_new_warning)
        .for_each(|it| Terminal.warn(it.into()));
    let errors = Vec::from_iter(faults.iter().filter(|it| it.is_error()));
    errors.first().map_or(Ok(()), |&first| {
        let errors = counted(errors.len(), "error");
        let told = |cause: Text| {
            text!(
                "{cause}. The game was not started, as {command:check} finds {errors}",
                cause,
                errors
            )
        };
        Err(Error::new(
            ErrorKind::Map,
            Message::from(first).reworded(told),
        ))
    })
}

impl Tried {
    fn text(&self) -> String {
        let mut text = match self.outcome {
            Verdict::Loaded => {
                "The game loaded this map, and created a game on it. No turn was played.\n".into()
            }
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

/// The user's home folder is left out, as its name may be theirs.
fn report(reply: &Reply, command: &CommandLine, outcome: &Outcome) -> String {
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    let (map, recipe) = (&reply.document.map, reply.document.recipe());
    let mut lines = vec![
        format!("semirandom {version} on {system}"),
        format!(
            "map: {}, {}",
            counted(map.provinces.len(), "province"),
            counted(map.planes.len(), "plane")
        ),
        format!(
            "made with: {}",
            recipe.map_or("another tool".into(), |it| it.to_string())
        ),
        format!("command: {}", command.usual()),
        format!(
            "result: {}",
            outcome.cause.as_ref().map_or("loaded", |it| it.code.0)
        ),
    ];
    lines.extend(outcome.exit_code.map(|it| format!("exit code: {it}")));
    lines.extend(outcome.output.iter().map(|it| format!("> {it}")));
    let home = dirs::home_dir().filter(|it| it.parent().is_some());
    let text = lines.join("\n") + "\n";
    home.map_or(text.clone(), |it| {
        text.replace(&it.display().to_string(), "~")
    })
}
