//! The flags of this run, from which the command for one of its maps is written.

use std::ffi::OsStr;
use std::path::Path;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};

use crate::report::command_line::CommandLine;

/// They choose a batch's maps or say how it runs. A settings file has become flags already.
const OF_THE_BATCH: [&str; 10] = [
    "seed",
    "seeds",
    "count",
    "best",
    "jobs",
    "index-only",
    "name",
    "json",
    "force",
    "config",
];

pub(super) struct Call {
    program: String,
    /// The subcommand, and all that the maps of a batch have in common.
    words: Vec<String>,
}

impl Call {
    pub(super) fn new(program: &OsStr, root: &Command, matches: &ArgMatches) -> Self {
        let words = matches
            .subcommand()
            .and_then(|(name, given)| Some(words(root.find_subcommand(name)?, given)));
        Self {
            program: callable(Path::new(program)),
            words: words.unwrap_or_default(),
        }
    }

    pub(super) fn program(&self) -> &str {
        &self.program
    }

    pub(super) fn with(&self, more: Vec<String>) -> CommandLine {
        CommandLine::new(&self.program, &[self.words.clone(), more].concat())
    }
}

fn words(command: &Command, given: &ArgMatches) -> Vec<String> {
    let mut words = vec![command.get_name().to_owned()];
    for arg in command.get_arguments() {
        let (id, long) = (arg.get_id().as_str(), arg.get_long());
        if given.value_source(id) != Some(ValueSource::CommandLine)
            || long.is_some_and(|it| OF_THE_BATCH.contains(&it))
        {
            continue;
        }
        for value in given.get_raw(id).into_iter().flatten() {
            let value = value.to_string_lossy().into_owned();
            match long {
                Some(long) if !arg.get_action().takes_values() => words.push(format!("--{long}")),
                Some(long) => words.extend(flag_words(long, value)),
                None => words.push(path_word(value)),
            }
        }
    }
    words
}

/// It would be taken for a flag, or dropped by the shell.
fn cannot_stand_alone(value: &str) -> bool {
    value.starts_with('-') || value.is_empty()
}

pub(super) fn flag_words(long: &str, value: String) -> Vec<String> {
    if cannot_stand_alone(&value) {
        vec![format!("--{long}={value}")]
    } else {
        vec![format!("--{long}"), value]
    }
}

/// A path that follows no flag.
pub(super) fn path_word(path: String) -> String {
    if cannot_stand_alone(&path) {
        format!("./{path}")
    } else {
        path
    }
}

/// The shortest name that finds the program from here. PowerShell gives its whole path, however it was called.
fn callable(program: &Path) -> String {
    let search_path = std::env::var_os("PATH").unwrap_or_default();
    let is_found = std::env::split_paths(&search_path).any(|it| Some(&*it) == program.parent());
    let nearby = std::env::current_dir()
        .ok()
        .and_then(|here| program.strip_prefix(here).ok());
    match (program.file_stem(), nearby) {
        (Some(name), _) if is_found => name.to_string_lossy().into(),
        (_, Some(rest)) => format!("./{}", rest.display()),
        _ => program.display().to_string(),
    }
}
