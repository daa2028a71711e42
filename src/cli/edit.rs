//! `semirandom edit`

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::args::{Common, LibraryArgs};
use super::option_flags::{ERA, OptionFlags};
use super::output_args::Destination;
use super::wrong_call;
use crate::base::rng::Seed;
use crate::edit::{Change, ChangeKind};
use crate::session::{Origin, Request};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file; it is never changed
    map: PathBuf,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    library: LibraryArgs,
}

/// The changes with their values, in the order typed.
struct ChangeFlags(Vec<(ChangeKind, String)>);

/// Under the flag's own name, an option of `generate` would be looked for.
fn id(kind: ChangeKind) -> String {
    format!("change-{}", kind.flag())
}

impl clap::Args for ChangeFlags {
    fn augment_args(command: Command) -> Command {
        command.args(ChangeKind::ALL.map(|kind| {
            let usage = kind.usage();
            let flag = Arg::new(id(kind))
                .long(usage.flag)
                .action(ArgAction::Append)
                .help_heading("Changes, made in the order given");
            match usage.example {
                "" => flag.num_args(0).default_missing_value("").help(usage.help),
                example => flag
                    .value_name(usage.placeholder)
                    .help(format!("{}, as in {example}", usage.help)),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ChangeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for kind in ChangeKind::ALL {
            let places = matches.indices_of(&id(kind)).into_iter().flatten();
            let values = matches.get_many::<String>(&id(kind)).into_iter().flatten();
            given.extend(
                places
                    .zip(values)
                    .map(|(place, value)| (place, (kind, value.clone()))),
            );
        }
        given.sort_by_key(|&(place, _)| place);
        Ok(Self(given.into_iter().map(|(_, change)| change).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl Args {
    pub(super) fn request(&self) -> anyhow::Result<Request> {
        if self.changes.0.is_empty() {
            return Err(wrong_call(
                "say what to change, as in --terrain 17=forest; `semirandom edit --help` lists all that can be",
            ));
        }
        let changes = self
            .changes
            .0
            .iter()
            .map(|(kind, value)| Change::read(*kind, value));
        Ok(Request {
            settings: self.library.settings(&self.common),
            origin: Origin::Open(self.map.clone()),
            seed: Seed(0),
            changes: Some(changes.collect::<Result<_, _>>()?),
            later_scripts: Vec::new(),
            output: self.to.output(),
        })
    }
}
