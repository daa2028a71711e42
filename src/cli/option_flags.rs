//! The options as flags.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::options::{Form, Given, OPTION_GROUPS, OptionError, OptionRow, Options, Topics};

pub(super) const GAME: u16 = Topics::GAME.bits();
pub(super) const ERA: u16 = Topics::ERA.bits();
pub(super) const CLIMATE: u16 = Topics::CLIMATE.bits();
pub(super) const ROLLING: u16 = Topics::ROLLING.bits();
pub(super) const LIBRARY: u16 = Topics::LIBRARY.bits();
pub(super) const GENERATING: u16 = Topics::GENERATING.bits();
pub(super) const APPLYING: u16 = Topics::APPLYING.bits();

/// This flag is no option, because the core reads no files, and a recipe must hold the nations themselves.
const NATIONS_FILE: &str = "nations-file";

/// Gives a command the flags of some topics. The value then holds all of the command's options, of whatever topic.
#[derive(Clone)]
pub(super) struct OptionFlags<const TOPICS: u16> {
    pub options: Options,
    pub nations_file: Option<PathBuf>,
}

impl<const TOPICS: u16> clap::Args for OptionFlags<TOPICS> {
    fn augment_args(command: Command) -> Command {
        let rows = Options::default().rows().into_iter();
        let wanted = rows.filter(|(row, _)| row.topic.bits() & TOPICS != 0);
        let has_players = Topics::PLAYERS.bits() & TOPICS != 0;
        let takes_no_starts = Topics::STARTS.bits() & TOPICS != 0;
        let file = Arg::new(NATIONS_FILE)
            .long(NATIONS_FILE)
            .value_name("FILE")
            .value_parser(clap::value_parser!(PathBuf))
            .conflicts_with("nations")
            .conflicts_with_all(takes_no_starts.then_some("no-starts"))
            .help("A text file with the sign-up list, as it was posted in a chat or forum");
        command
            .args(wanted.map(|(row, default)| flag(row, default)))
            .args(has_players.then_some(file))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const TOPICS: u16> clap::FromArgMatches for OptionFlags<TOPICS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let refusal = |cause| {
            Command::new("semirandom")
                .override_usage("semirandom COMMAND --help")
                .error(ErrorKind::ValueValidation, cause)
        };
        Ok(Self {
            options: read(matches).map_err(refusal)?,
            nations_file: matches.try_get_one(NATIONS_FILE).ok().flatten().cloned(),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

fn read(matches: &ArgMatches) -> Result<Options, OptionError> {
    let mut options = Options::default();
    for (row, _) in options.rows() {
        if let Ok(Some(&is_on)) = matches.try_get_one(&row.name) {
            if is_on || matches.value_source(&row.name) == Some(ValueSource::CommandLine) {
                options.put(&row, &Given::Switch(is_on))?;
            }
        } else if let Ok(Some(words)) = matches.try_get_many::<String>(&row.name) {
            options.put(
                &row,
                &Given::List(words.cloned().map(Given::Text).collect()),
            )?;
        }
    }
    options.validate().map(|()| options)
}

fn flag(row: OptionRow, default: Option<Given>) -> Arg {
    let range = row
        .range()
        .map(|it| format!(" [from {} to {}]", it.start(), it.end()));
    let default = default.map(|it| format!(" [default: {}]", it.words().concat()));
    let flag = Arg::new(row.name.clone())
        .long(row.name.clone())
        .help(
            [
                row.help().with_flags(),
                range.unwrap_or_default(),
                default.unwrap_or_default(),
            ]
            .concat(),
        )
        .conflicts_with_all(row.excludes)
        .global(row.topic.intersects(Topics::GAME | Topics::LIBRARY));
    match row.form {
        Form::Switch if row.can_be_turned_off() => flag
            .action(ArgAction::SetTrue)
            .num_args(0..=1)
            .require_equals(true)
            .value_name("false")
            .hide_default_value(true)
            .hide_possible_values(true),
        Form::Switch => flag.action(ArgAction::SetTrue),
        Form::List => flag.value_name(row.placeholder).action(ArgAction::Append),
        Form::One { choices: [], .. } => {
            flag.value_name(row.placeholder)
                .value_parser(move |word: &str| {
                    Options::default()
                        .put(&row, &Given::Text(word.into()))
                        .map(|()| word.to_owned())
                        .map_err(OptionError)
                })
        }
        Form::One { choices, .. } => {
            let choices = choices
                .iter()
                .map(|&(word, meaning)| PossibleValue::new(word).help(meaning));
            flag.value_name(row.placeholder)
                .ignore_case(true)
                .value_parser(PossibleValuesParser::new(choices))
        }
    }
}

/// Sorts the flags of a command and its subcommands into the groups, but for those with a heading of their own.
pub(super) fn grouped(command: Command) -> Command {
    let mut command = command.mut_subcommands(grouped);
    let flags = OPTION_GROUPS
        .iter()
        .flat_map(|group| group.flags.split(' ').map(|flag| (flag, group.heading)));
    // The groups come after a command's own flags, and before `--help`.
    for (order, (flag, heading)) in (100..).zip(flags) {
        let found = command
            .get_arguments()
            .find(|it| it.get_long() == Some(flag) && it.get_help_heading().is_none());
        // Headings are shown in the order of their flags, and a flag that is changed goes to the end.
        if let Some(id) = found.map(|it| it.get_id().clone()) {
            command = command.mut_arg(id, |it| it.help_heading(heading).display_order(order));
        }
    }
    command
}

#[cfg(test)]
mod tests {
    use super::OPTION_GROUPS;

    #[test]
    fn each_flag_that_makes_a_map_is_in_one_group() {
        let root = crate::cli::root();
        let makers = ["generate", "apply"].map(|it| root.find_subcommand(it).unwrap());
        let flags = makers.iter().flat_map(|it| it.get_arguments());
        let flags = std::collections::BTreeSet::from_iter(flags.filter_map(|it| it.get_long()));
        let mut listed = Vec::from_iter(OPTION_GROUPS.iter().flat_map(|it| it.flags.split(' ')));
        listed.sort();
        assert_eq!(listed, Vec::from_iter(flags));
    }
}
