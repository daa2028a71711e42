//! The command line: the only code that touches the disk, the clock or the terminal.

mod apply;
mod args;
mod batch;
mod call;
mod check;
mod companions;
mod config;
mod console;
mod delivery;
mod disclosure;
mod edit;
mod explain;
mod flag_groups;
mod generate;
mod guard;
mod gui;
mod help;
mod home;
mod index_file;
mod index_only;
mod inspect;
mod install;
mod leftovers;
mod library;
mod load;
mod new;
mod option_flags;
mod output_args;
mod passed_over;
mod preview_file;
mod read;
mod rerun;
mod roll;
mod stats;
mod whole_map;
mod workers;
mod write;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::call::Call;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;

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
    Generate(generate::Args),
    /// Fill an existing map with scripted provinces
    #[command(after_help = help::APPLY)]
    Apply(apply::Args),
    /// Change a map's terrain, borders, starts, thrones, names or scripts
    #[command(after_help = help::EDIT)]
    Edit(edit::Args),
    /// Do it all in a window of your browser: make, look, change and install
    #[command(after_help = help::GUI)]
    Gui(gui::Args),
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

/// The call itself is wrong, whatever the files hold.
fn wrong_call(cause: impl ToString) -> anyhow::Error {
    Error::new(
        ErrorKind::Options,
        message!("wrong-call", "{cause}", cause = cause.to_string()),
    )
    .into()
}

/// Frees what a command is done with on another thread, so that the program can end without waiting for that.
fn discard(value: impl Send + 'static) {
    rayon::spawn(move || drop(value));
}

/// Runs the command line on `args`, the first of which is the program's name.
///
/// It prints to the standard streams. The exit code is 0 for success, 1 for a fault in the input and 2 for a wrong call.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let result = config::with_settings(args.into_iter().map(Into::into).collect(), root)
        .and_then(|args| Ok(parse(&args)?))
        .and_then(|(command, call)| dispatch(command, &call));
    result.unwrap_or_else(|error| match error.downcast_ref::<clap::Error>() {
        Some(usage) => {
            let _ = usage.print();
            let stray = usage.get(clap::error::ContextKind::InvalidArg);
            if usage.kind() == clap::error::ErrorKind::UnknownArgument
                && stray.is_some_and(|it| !it.to_string().starts_with('-'))
            {
                console::note(help::STRAY_WORD);
            }
            ExitCode::from(if usage.use_stderr() { 2 } else { 0 })
        }
        None => {
            console::error(format_args!("{error:#}"));
            let kind = error.downcast_ref().map(Error::kind);
            let is_wrong_call = matches!(kind, Some(ErrorKind::Options | ErrorKind::Players));
            ExitCode::from(if is_wrong_call { 2 } else { 1 })
        }
    })
}

fn root() -> clap::Command {
    // Only the command that is called has its flags sorted.
    home::in_every_path(Cli::command()).mut_subcommands(|it| it.defer(flag_groups::grouped))
}

/// The first of `args` is the program's name.
fn parse(args: &[OsString]) -> Result<(Option<Command>, Call), clap::Error> {
    let mut root = root();
    let matches = root.try_get_matches_from_mut(args)?;
    let call = Call::new(&args.first().cloned().unwrap_or_default(), &root, &matches);
    Ok((Cli::from_arg_matches(&matches)?.command, call))
}

fn dispatch(command: Option<Command>, call: &Call) -> anyhow::Result<ExitCode> {
    match command {
        None => console::print(help::WELCOME),
        Some(Command::Generate(args)) => generate::run(&args, call),
        Some(Command::Apply(args)) => apply::run(&args, call),
        Some(Command::Edit(args)) => edit::run(&args, call),
        Some(Command::Gui(args)) => gui::run(&args, call),
        Some(Command::Inspect(args)) => inspect::run(&args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::New(args)) => new::run(&args, call),
        Some(Command::Roll(args)) => roll::run(&args),
        Some(Command::Library(args)) => library::run(&args),
        Some(Command::Stats(args)) => stats::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        Some(Command::Completions { shell }) => {
            console::print(&help::completions(shell, Cli::command()))
        }
        Some(Command::Man) => console::print(&help::manual(root())?),
    }?;
    Ok(ExitCode::SUCCESS)
}
