//! Settings files. Each setting becomes the flag of the same name, so that the two can never disagree in meaning.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};

use super::console::{self, READER};
use crate::base::message::text;
use crate::disk::settings_file::{Setting, SettingsFile};
use crate::options::{Given, OptionError};
use crate::session::switch_off_word;

/// Gives `args` with the settings of any `--config` file added, but for those that the flags override.
pub(super) fn with_settings(
    mut args: Vec<OsString>,
    root: fn() -> Command,
) -> anyhow::Result<Vec<OsString>> {
    if !args
        .iter()
        .any(|arg| arg.to_string_lossy().starts_with("--config"))
    {
        return Ok(args);
    }
    // Errors wait for the real parse, as the file may give what the flags lack.
    let mut root = root().ignore_errors(true);
    root.build();
    let matches = root.clone().try_get_matches_from(&args)?;
    let Some((command, given)) = matches
        .subcommand()
        .and_then(|(name, given)| Some((root.find_subcommand(name)?, given)))
    else {
        return Ok(args);
    };
    let Ok(Some(path)) = given.try_get_one::<PathBuf>("config") else {
        return Ok(args);
    };
    let file = SettingsFile::read(path, READER)?;
    let (settings, mut flags) = (&file.settings, Vec::new());
    if (settings.iter()).any(|it| it.key == "json" && it.value == Given::Switch(true)) {
        console::turn_json_on();
    }
    for setting in settings {
        let refusal = |cause| file.refusal(setting, cause);
        match flag_named(command, &setting.key) {
            Some(flag) if is_overridden(command, flag, given) => {}
            Some(flag) => flags.extend(words(flag, setting, &file).map_err(|cause| {
                refusal(text!("`{key}` {cause}", key = setting.key, cause)).of_option(&setting.key)
            })?),
            // One file may serve several commands.
            None if root
                .get_subcommands()
                .any(|other| flag_named(other, &setting.key).is_some()) => {}
            None => {
                let keys = root
                    .get_subcommands()
                    .flat_map(Command::get_arguments)
                    .filter_map(Arg::get_long);
                let cause = OptionError::unknown(&setting.key, keys).to_string();
                return Err(refusal(cause.into()).into());
            }
        }
    }
    args.splice(2..2, flags);
    Ok(args)
}

fn flag_named<'a>(command: &'a Command, key: &str) -> Option<&'a Arg> {
    command
        .get_arguments()
        .find(|flag| flag.get_long() == Some(key) && !["config", "help"].contains(&key))
}

/// Whether the command line gives this flag, or one that cannot go with it.
fn is_overridden(command: &Command, flag: &Arg, given: &ArgMatches) -> bool {
    let clashes = |one: &Arg, other: &Arg| command.get_arg_conflicts_with(one).contains(&other);
    let mut on_line = command
        .get_arguments()
        .filter(|it| given.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine));
    on_line.any(|other| other == flag || clashes(flag, other) || clashes(other, flag))
}

/// Gives the setting as it would be typed, or what is wrong with it.
fn words(flag: &Arg, setting: &Setting, file: &SettingsFile) -> anyhow::Result<Vec<OsString>> {
    let value = &setting.value;
    let key = flag.get_long().unwrap_or_default();
    let action = flag.get_action();
    // A change such as `--rebalance` is collected like a value, so that it keeps its place among the others.
    let is_switch =
        !action.takes_values() || flag.get_num_args().is_some_and(|it| !it.takes_values());
    if let Some(misfit) = value.misfit(is_switch, matches!(action, clap::ArgAction::Append)) {
        bail!(misfit);
    }
    if *value == Given::Switch(true) {
        return Ok(vec![format!("--{key}").into()]);
    }
    if *value == Given::Switch(false) && flag.is_require_equals_set() {
        return Ok(vec![switch_off_word(key).into()]);
    }
    let alone = Arg::new("value")
        .long("value")
        .value_parser(flag.get_value_parser().clone())
        .ignore_case(flag.is_ignore_case_set());
    let word = |value: &String| {
        let trial = Command::new("setting")
            .arg(alone.clone())
            .try_get_matches_from(["", &format!("--value={value}")]);
        if let Err(error) = trial {
            let choices: Vec<_> = flag
                .get_possible_values()
                .iter()
                .map(|it| it.get_name().to_owned())
                .collect();
            let cause = match std::error::Error::source(&error) {
                Some(cause) => cause.to_string(),
                None if choices.is_empty() => "give a value, or delete the line".into(),
                None => format!("use one of {}", choices.join(", ")),
            };
            bail!("cannot be `{value}`: {cause}");
        }
        let mut word = OsString::from(format!("--{key}="));
        let resolved = file.resolved(setting, value);
        word.push(resolved.map_err(|cause| anyhow!("cannot be `{value}`: {cause}"))?);
        Ok(word)
    };
    value.words().iter().map(word).collect()
}
