//! The settings of the page's forms.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use super::wanted::Wanted;
use crate::base::error::Error;
use crate::base::toml_text;
use crate::disk::home;
use crate::options::{Given, OptionError, Options, Topics};
use crate::session::{GameData, Settings};

/// A setting that names files of the user's.
pub(super) struct FileSetting {
    pub name: &'static str,
    pub wanted: Wanted,
    pub help: &'static str,
}

/// The page may give these besides the options. None of them writes anything.
pub(super) const FILE_SETTINGS: [FileSetting; 5] = [
    FileSetting {
        name: "mod",
        wanted: Wanted::Mod,
        help: "A mod that the game will use, so that its nations and units are known",
    },
    FileSetting {
        name: "game-data",
        wanted: Wanted::Inspector,
        help: "The mod inspector's .zip or folder, so that every unit, item and site is known",
    },
    FileSetting {
        name: "gan",
        wanted: Wanted::Pack,
        help: "A folder or .zip of your own scripts, searched with its subfolders",
    },
    FileSetting {
        name: "lists",
        wanted: Wanted::Pack,
        help: "A folder or .zip of your own lists and treasure lists",
    },
    FileSetting {
        name: "gods",
        wanted: Wanted::Pack,
        help: "A folder or .zip of your own god scripts",
    },
];

pub(super) fn names() -> impl Iterator<Item = String> {
    let options = Options::default()
        .rows()
        .into_iter()
        .map(|(row, _)| row.name);
    options.chain(FILE_SETTINGS.map(|it| it.name.to_owned()))
}

/// The values by the name of each field.
#[derive(Deserialize)]
#[serde(try_from = "BTreeMap<String, Given>")]
pub(super) struct FormSettings(BTreeMap<String, Given>);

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

    pub(super) fn read(&self) -> Result<Settings, Error> {
        let settings = self.read_topics(|_| true)?;
        Ok(settings.options.validate().map(|()| settings)?)
    }

    /// Reads the files, and of the options only the game and the library's, so that a slip in another field is no obstacle.
    pub(super) fn library(&self) -> Result<Settings, Error> {
        self.read_topics(|topic| topic.intersects(Topics::GAME | Topics::LIBRARY))
    }

    fn read_topics(&self, is_wanted: fn(Topics) -> bool) -> Result<Settings, Error> {
        let mut options = Options::default();
        for (row, _) in options
            .rows()
            .into_iter()
            .filter(|(row, _)| is_wanted(row.topic))
        {
            let is_set = |it: &&Given| match it {
                Given::Switch(is_on) => *is_on || row.can_be_turned_off(),
                _ => !it.words().is_empty(),
            };
            if let Some(given) = self.get(&row.name).filter(is_set) {
                options.choose(&row, given)?;
            }
        }
        let paths = |name| -> Result<Vec<PathBuf>, Error> {
            let typed = self.get(name).into_iter().flat_map(Given::words);
            typed.map(|path| home::expanded(path.into())).collect()
        };
        Ok(Settings {
            options,
            gan: paths("gan")?,
            gods: paths("gods")?,
            lists: paths("lists")?,
            mods: paths("mod")?,
            game_data: (paths("game-data")?.pop()).map_or(GameData::Kept, GameData::Given),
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
