//! The page's settings, as the words of a command line and as a settings file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use clap::{CommandFactory, FromArgMatches};
use serde::Deserialize;

use super::wanted::Wanted;
use crate::base::toml_text;
use crate::cli::args::{Common, LibraryArgs};
use crate::cli::call::flag_words;
use crate::cli::{home, load, read};
use crate::options::{Given, OptionError, Options};

/// The flags besides the options that the page may give. None of them writes anything.
pub(super) const FILES: [(&str, Wanted); 5] = [
    ("mod", Wanted::Mod),
    ("game-data", Wanted::Folder),
    ("gan", Wanted::Pack),
    ("lists", Wanted::Pack),
    ("gods", Wanted::Pack),
];

pub(super) fn is_known(name: &str) -> bool {
    names().any(|it| it == name)
}

fn names() -> impl Iterator<Item = String> {
    let options = Options::default().rows().into_iter().map(|it| it.0.name);
    options.chain(FILES.map(|it| it.0.to_owned()))
}

/// By the name of each flag.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(try_from = "BTreeMap<String, Given>")]
pub(super) struct Settings(BTreeMap<String, Given>);

/// The flags for the game's tables and the library, which every part of the window goes by.
#[derive(clap::Parser)]
pub(super) struct Supplies {
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub library: LibraryArgs,
}

/// Tells whether a file has changed since something was made from it.
#[derive(Clone, PartialEq)]
pub(super) struct Stamp {
    path: PathBuf,
    length: Option<u64>,
    changed: Option<SystemTime>,
}

impl TryFrom<BTreeMap<String, Given>> for Settings {
    type Error = OptionError;

    fn try_from(given: BTreeMap<String, Given>) -> Result<Self, OptionError> {
        let known = Vec::from_iter(names());
        match given.keys().find(|it| !known.contains(it)) {
            Some(name) => Err(OptionError::unknown(name, known.iter().map(String::as_str))),
            None => Ok(Self(given)),
        }
    }
}

impl Settings {
    pub(super) fn get(&self, name: &str) -> Option<&Given> {
        self.0.get(name)
    }

    pub(super) fn only(&self, is_kept: impl Fn(&str) -> bool) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|name, _| is_kept(name));
        kept
    }

    /// Those that go into [`Supplies`].
    pub(super) fn of_supplies(&self) -> Self {
        let command = Supplies::command();
        self.only(|name| {
            command
                .get_arguments()
                .any(|it| it.get_long() == Some(name))
        })
    }

    pub(super) fn words(&self) -> Vec<String> {
        let words = |(name, given): (&String, &Given)| match given {
            Given::Switch(on) => Vec::from_iter(on.then(|| format!("--{name}"))),
            Given::List(all) if all.is_empty() => Vec::new(),
            // A path may hold a comma, so each gets a flag of its own.
            _ if FILES.iter().any(|it| it.0 == name) => {
                let paths = given.words().into_iter();
                paths.flat_map(|it| flag_words(name, it)).collect()
            }
            _ => flag_words(name, given.words().join(",")),
        };
        self.0.iter().flat_map(words).collect()
    }

    pub(super) fn supplies(&self) -> Result<Supplies, clap::Error> {
        let command = home::in_every_path(Supplies::command()).no_binary_name(true);
        Supplies::from_arg_matches(&command.try_get_matches_from(self.of_supplies().words())?)
    }

    /// Of every file that they name, of `map`, and of its folder, where a missing picture may turn up.
    pub(super) fn stamps(&self, map: Option<&Path>) -> Result<Vec<Stamp>, clap::Error> {
        let Supplies { common, library } = self.supplies()?;
        let shapes = ["shape", "blueprint"]
            .into_iter()
            .filter_map(|it| self.get(it));
        let paths = (load::named_files(&common, Some(&library)).into_iter())
            .chain(shapes.flat_map(Given::words).map(PathBuf::from))
            .chain(
                map.into_iter()
                    .flat_map(|it| [it, read::folder_of(it)])
                    .map(Into::into),
            );
        let stamp = |path: PathBuf| {
            let real = home::expanded(path.clone()).ok();
            let facts = real.and_then(|it| std::fs::metadata(it).ok());
            Stamp {
                length: facts.as_ref().map(std::fs::Metadata::len),
                changed: facts.and_then(|it| it.modified().ok()),
                path,
            }
        };
        Ok(paths.map(stamp).collect())
    }

    /// The text of a `semirandom.toml`, with `more` at its end.
    pub(super) fn file(&self, more: &[(&str, Given)]) -> String {
        let own = self.0.iter().map(|(name, given)| (name.as_str(), given));
        let all = own.chain(more.iter().map(|(name, given)| (*name, given)));
        all.map(|(name, given)| format!("{name} = {}\n", written(given)))
            .collect()
    }
}

fn written(given: &Given) -> String {
    match given {
        Given::Switch(on) => on.to_string(),
        Given::Number(number) => number.to_string(),
        Given::Text(text) => toml_text::quoted(text),
        Given::List(all) => format!("[{}]", Vec::from_iter(all.iter().map(written)).join(", ")),
    }
}
