//! The door of the command line: it turns flags into a request, and the reply into words or JSON.

mod args;
mod batch;
mod check;
mod config;
mod console;
mod edit;
mod explain;
mod failure;
mod help;
mod inspect;
mod library;
mod make;
mod new;
mod option_flags;
mod output_args;
mod pack;
mod program_name;
mod roll;
mod save;
mod stats;
#[cfg(test)]
mod tests;
mod trial;
mod use_data;
mod window;

use std::ffi::OsString;
use std::process::ExitCode;

pub(crate) use window::{ServeWindow, WindowArgs};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::disk::Disk;
use crate::session::{Origin, Session, discard};

#[derive(Parser)]
#[command(name = "semirandom", version, about, after_help = help::MAIN, args_override_self = true, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a new world and fill it with scripted provinces
    #[command(after_help = help::GENERATE)]
    Generate(make::GenerateArgs),
    /// Fill an existing map with scripted provinces
    #[command(after_help = help::APPLY)]
    Apply(make::ApplyArgs),
    /// Change a map's terrain, borders, starts, thrones, names or scripts
    #[command(after_help = help::EDIT)]
    Edit(edit::Args),
    /// Zip a map for a server, for the players or for the Steam Workshop
    #[command(after_help = help::PACK)]
    Pack(pack::Args),
    /// Have your own Dominions 6 load a map, and say whether it could
    #[command(after_help = help::TRY)]
    Try(trial::Args),
    /// Do it all in a window of your browser: make, look, change and install
    #[command(after_help = help::GUI)]
    Gui(WindowArgs),
    /// Say what a map holds and how fair it is, or draw it
    #[command(after_help = help::INSPECT)]
    Inspect(inspect::Args),
    /// Find the mistakes in scripts, lists, treasure files and maps
    #[command(after_help = help::CHECK)]
    Check(check::Args),
    /// Write a commented script to start from
    #[command(after_help = help::NEW)]
    New(new::Args),
    /// Print what a script, or a treasure list, could give
    #[command(after_help = help::ROLL)]
    Roll(roll::Args),
    /// List, show and export the scripts, lists, treasure lists and nations
    #[command(after_help = help::LIBRARY)]
    Library(library::Args),
    /// Count over many seeds how often each script is placed, and say why some never are
    #[command(after_help = help::STATS)]
    Stats(stats::Args),
    /// Say which scripts fit a province, and why the others do not
    #[command(after_help = help::EXPLAIN)]
    Explain(explain::Args),
    /// Print tab completions for a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell to print them for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in the format of `man`
    Man,
}

impl Command {
    /// What a terminal shows as the work begins, for the commands that a large map or library can make slow.
    fn activity(&self) -> Option<&'static str> {
        Some(match self {
            Self::Generate(_) => "Generating",
            Self::Apply(_) => "Filling",
            Self::Edit(_) => "Editing",
            Self::Pack(_) => "Packing",
            Self::Check(_) | Self::Try(_) => "Checking",
            Self::Inspect(_) | Self::Explain(_) | Self::Stats(_) => "Reading",
            _ => return None,
        })
    }
}

/// Makes the error for a call that is wrong whatever the files hold.
fn wrong_call(cause: &str) -> anyhow::Error {
    Error::new(ErrorKind::Options, message!("wrong-call", "{cause}", cause)).into()
}

/// The first of `args` is the program's name.
pub(crate) fn run(args: Vec<OsString>, serve_window: ServeWindow) -> ExitCode {
    let program = program_name::callable(args.first().cloned().unwrap_or_default().as_ref());
    let session = Session::new(Disk);
    let is_json = |arg: &OsString| arg.to_string_lossy().split('=').next() == Some("--json");
    console::begin(args.iter().any(is_json));
    let result = config::with_settings(args, root)
        .and_then(|args| dispatch(parse(&args)?, &session, &program, serve_window));
    console::end_progress();
    discard(session);
    result.unwrap_or_else(|error| failure::tell(&error))
}

fn root() -> clap::Command {
    // Only the command that is called has its flags sorted.
    args::with_home_in_paths(Cli::command()).mut_subcommands(|it| it.defer(option_flags::grouped))
}

fn parse(args: &[OsString]) -> Result<Option<Command>, clap::Error> {
    Ok(Cli::from_arg_matches(&root().try_get_matches_from(args)?)?.command)
}

fn dispatch(
    command: Option<Command>,
    session: &Session,
    program: &str,
    serve_window: ServeWindow,
) -> anyhow::Result<ExitCode> {
    // Ctrl+C is the usual end of the window.
    console::on_ctrl_c(match command {
        Some(Command::Gui(_)) => || std::process::exit(0),
        _ => failure::end_as_interrupted,
    });
    if let Some(activity) = command.as_ref().and_then(Command::activity) {
        console::show_activity(activity);
    }
    match command {
        None => console::print(help::WELCOME),
        Some(Command::Generate(args)) => args.run(session, Origin::Generate, program),
        Some(Command::Apply(args)) => args.make.run(session, Origin::Fill(args.map), program),
        Some(Command::Edit(args)) => save::run(session, &args.request()?),
        Some(Command::Pack(args)) => pack::run(session, &args),
        Some(Command::Try(args)) => return trial::run(session, &args),
        Some(Command::Gui(args)) => serve_window(&args, program),
        Some(Command::Inspect(args)) => inspect::run(session, &args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::New(args)) => new::run(&args, program),
        Some(Command::Roll(args)) => roll::run(&args),
        Some(Command::Library(args)) => library::run(&args),
        Some(Command::Stats(args)) => stats::run(session, &args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Completions { shell }) => {
            console::print(&help::completions(shell, Cli::command()))
        }
        Some(Command::Man) => console::print(&help::manual(root())?),
    }?;
    Ok(ExitCode::SUCCESS)
}
