//! The settings of the page's forms.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::wanted::Wanted;
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::toml_text;
use crate::disk::home;
use crate::options::{Given, OptionError, OptionRow, Options, Topics};
use crate::session::{GameData, Listener, ScriptFaults, Settings};

/// A setting that is no option of the core.
pub(super) struct ExtraSetting {
    pub name: &'static str,
    pub kind: ExtraKind,
    pub help: &'static str,
}

pub(super) enum ExtraKind {
    Path(Wanted),
    /// A switch on how the user's files are read.
    Switch,
    /// A number that decides which candidates are made, with what holds if it is left empty.
    OfBatch(RangeInclusive<u64>, &'static str),
}

impl ExtraSetting {
    pub(super) fn takes_many(&self) -> bool {
        matches!(self.kind, ExtraKind::Path(Wanted::Mod | Wanted::Pack))
    }

    /// The number that a setting of a batch has, if any.
    pub(super) fn number(&self, given: Option<Given>) -> Option<u64> {
        let ExtraKind::OfBatch(_, usual) = self.kind else {
            return None;
        };
        given
            .map_or(usual.into(), |it| it.words().concat())
            .trim()
            .parse()
            .ok()
    }
}

/// The settings whose folders hold scripts and lists.
pub(super) const LIBRARY_SETTINGS: [&str; 3] = ["gan", "gods", "lists"];
/// A page counts exactly only up to 2^53, and must be able to count on from the first seed.
const LARGEST_SEED: u64 = 1 << 52;

const fn extra(name: &'static str, kind: ExtraKind, help: &'static str) -> ExtraSetting {
    ExtraSetting { name, kind, help }
}

/// The page may give these besides the options. None of them writes anything.
#[rustfmt::skip]
pub(super) const EXTRA_SETTINGS: [ExtraSetting; 11] = [
    extra("mod", ExtraKind::Path(Wanted::Mod), "A mod that the game will use, so that its nations and units are known"),
    extra("game-data", ExtraKind::Path(Wanted::Inspector), "The mod inspector's .zip or folder, so that every unit, item and site is known"),
    extra("gan", ExtraKind::Path(Wanted::Pack), "A folder or .zip of your own scripts, searched with its subfolders"),
    extra("lists", ExtraKind::Path(Wanted::Pack), "A folder or .zip of your own lists and treasure lists"),
    extra("gods", ExtraKind::Path(Wanted::Pack), "A folder or .zip of your own god scripts"),
    extra("strict", ExtraKind::Switch, "Make no map while a script of yours has an error or a warning"),
    extra("no-game-data", ExtraKind::Switch, "Go without the game's full tables, though semirandom keeps them"),
    extra("seed", ExtraKind::OfBatch(0..=LARGEST_SEED, "a fresh one"), "The number of the first candidate. The same seed and settings give the same map"),
    extra("count", ExtraKind::OfBatch(1..=200, "8"), "How many seeds are tried for each press of the button"),
    extra("best", ExtraKind::OfBatch(1..=200, "all"), "Show only so many, the fairest first"),
    // A browser opens only six connections to us.
    extra("jobs", ExtraKind::OfBatch(1..=4, "2"), "More are quicker on a computer with many cores"),
];

pub(super) fn names() -> impl Iterator<Item = String> {
    let options = Options::default()
        .rows()
        .into_iter()
        .map(|(row, _)| row.name);
    options.chain(EXTRA_SETTINGS.map(|it| it.name.to_owned()))
}

/// The values by the name of each field.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Given>")]
pub(crate) struct FormSettings(BTreeMap<String, Given>);

impl TryFrom<BTreeMap<String, Given>> for FormSettings {
    type Error = OptionError;

    fn try_from(given: BTreeMap<String, Given>) -> Result<Self, OptionError> {
        let known = Vec::from_iter(names());
        match given.keys().find(|it| !known.contains(it)) {
            Some(name) => Err(OptionError::unknown(name, known.iter().map(String::as_str))),
            None => Ok(Self(given)),
        }
    }
}

impl FormSettings {
    pub(super) fn get(&self, name: &str) -> Option<&Given> {
        self.0.get(name)
    }

    pub(super) fn set(&mut self, name: &str, value: Given) {
        self.0.insert(name.into(), value);
    }

    pub(super) fn take(&mut self, name: &str) -> Option<Given> {
        self.0.remove(name)
    }

    pub(super) fn words(&self, name: &str) -> Vec<String> {
        self.get(name).map(Given::words).unwrap_or_default()
    }

    /// `None` unless the field holds one value that can be read.
    pub(super) fn parsed<T>(&self, name: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        read(self.words(name).concat().trim())
    }

    /// The paths of a setting at which nothing lies, as they were typed.
    pub(super) fn missing(&self, name: &str) -> Vec<String> {
        let mut paths = self.words(name);
        paths.retain(|it| home::expanded(it.into()).is_ok_and(|it| !it.exists()));
        paths
    }

    /// A folder that was moved must not stop what needs none of it.
    pub(super) fn drop_missing_folders(&mut self, listener: &dyn Listener) {
        LIBRARY_SETTINGS
            .into_iter()
            .for_each(|name| self.drop_missing(name, listener));
    }

    /// The same for the mods and the game's data.
    pub(super) fn drop_missing_tables(&mut self, listener: &dyn Listener) {
        self.drop_missing("mod", listener);
        self.drop_missing("game-data", listener);
    }

    fn drop_missing(&mut self, name: &str, listener: &dyn Listener) {
        for path in self.missing(name) {
            let others = self.words(name).into_iter().filter(|it| *it != path);
            self.set(name, Given::List(others.map(Given::Text).collect()));
            listener.warn(message!(
                "missing-path",
                "`{path}` is missing, so it is not used; add it again from where it is now",
                path
            ));
        }
    }

    /// The value of an option, unless its field says nothing.
    pub(super) fn option_value(&self, row: &OptionRow) -> Option<&Given> {
        self.get(&row.name).filter(|it| match it {
            Given::Switch(is_on) => *is_on || row.can_be_turned_off(),
            _ => !it.words().is_empty(),
        })
    }

    pub(super) fn read(&self) -> Result<Settings, Error> {
        let settings = self.read_topics(|_| true)?;
        Ok(settings.options.validate().map(|()| settings)?)
    }

    /// Reads none of the other options, so that a slip in one of their fields is no obstacle.
    pub(super) fn game_and_files(&self) -> Result<Settings, Error> {
        self.read_topics(|topic| topic.intersects(Topics::GAME))
    }

    fn read_topics(&self, is_wanted: fn(Topics) -> bool) -> Result<Settings, Error> {
        let mut options = Options::default();
        for (row, _) in options
            .rows()
            .into_iter()
            .filter(|(row, _)| is_wanted(row.topic))
        {
            if let Some(given) = self.option_value(&row) {
                options.choose(&row, given)?;
            }
        }
        let paths = |name| -> Result<Vec<PathBuf>, Error> {
            self.words(name)
                .into_iter()
                .map(|path| home::expanded(path.into()))
                .collect()
        };
        let is_on = |name| self.get(name) == Some(&Given::Switch(true));
        Ok(Settings {
            options,
            gan: paths("gan")?,
            gods: paths("gods")?,
            lists: paths("lists")?,
            mods: paths("mod")?,
            game_data: match paths("game-data")?.pop() {
                _ if is_on("no-game-data") => GameData::BuiltIn,
                given => given.map_or(GameData::Kept, GameData::Given),
            },
            script_faults: match is_on("strict") {
                true => ScriptFaults::RefuseWarnings,
                false => ScriptFaults::LeaveOut,
            },
            ..Settings::default()
        })
    }

    /// Gives the text of a `semirandom.toml`, with `more` at its end.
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
