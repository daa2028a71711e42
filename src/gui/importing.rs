//! Fills a form from a settings file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::players::PlayerRow;
use super::settings::{self, FormSettings};
use super::state::Backend;
use super::work::Job;
use crate::base::error::Error;
use crate::base::message::message;
use crate::disk::home;
use crate::disk::settings_file::{Setting, SettingsFile};
use crate::options::{Given, OptionError, Options, Word};
use crate::players::RequestedPlayers;

#[derive(Deserialize)]
pub(super) struct ImportRequest {
    path: PathBuf,
    /// The form as it is. Its map and mods tell which nations there are, where the file does not.
    form: Job,
}

#[derive(Serialize)]
pub(super) struct ImportedForm {
    settings: FormSettings,
    players: Vec<PlayerRow>,
    /// The file's sign-up list, which the page pastes as it would any other.
    list: Option<String>,
}

pub(super) fn read(backend: Backend, asked: ImportRequest) -> Result<ImportedForm, Error> {
    let file = SettingsFile::read(&home::whole(&asked.path)?, backend.reader())?;
    let (mut settings, mut list) = (FormSettings::default(), None);
    let mut options = Options::default();
    for setting in &file.settings {
        let (key, value) = (setting.key.as_str(), resolved(&file, setting)?);
        if let Some((row, _)) = options.rows().into_iter().find(|(row, _)| row.name == key) {
            let refusal = |cause: OptionError| file.refusal(setting, cause.0.into());
            options.choose(&row, &value).map_err(refusal)?;
        }
        match key {
            "nations-file" => {
                let path = PathBuf::from(value.words().concat());
                list = Some(backend.reader().source(&path)?.text.clone());
            }
            _ if settings::names().any(|it| it == key) => settings.set(key, value),
            _ => {
                let cause = message!(
                    "setting-unused",
                    "the form has no field for `{key}`, so it is left out",
                    key
                );
                backend
                    .listener
                    .warn(cause.in_file(asked.path.display()).on_line(setting.line));
            }
        }
    }
    let players = take_players(backend, &options, &mut settings, asked.form)?;
    Ok(ImportedForm {
        settings,
        players,
        list,
    })
}

/// A field for several paths holds a list, even of one.
fn resolved(file: &SettingsFile, setting: &Setting) -> Result<Given, Error> {
    let one = |word: &String| {
        Ok(Given::Text(
            file.resolved(setting, word)?.to_string_lossy().into(),
        ))
    };
    let takes_many =
        setting.key == "mod" || settings::LIBRARY_SETTINGS.contains(&setting.key.as_str());
    match &setting.value {
        Given::Text(word) if !takes_many => one(word),
        Given::Text(_) | Given::List(_) => setting
            .value
            .words()
            .iter()
            .map(one)
            .collect::<Result<_, _>>()
            .map(Given::List),
        other => Ok(other.clone()),
    }
}

/// Moves the nations and the computers from the `settings` into rows.
fn take_players(
    backend: Backend,
    options: &Options,
    settings: &mut FormSettings,
    mut job: Job,
) -> Result<Vec<PlayerRow>, Error> {
    for name in ["game", "mod"] {
        settings
            .get(name)
            .into_iter()
            .for_each(|it| job.settings.set(name, it.clone()));
    }
    let tables = &job.tables(backend)?;
    let requested = RequestedPlayers::new(options, tables)?;
    for name in ["nations", "ai", "ai-count"] {
        settings.take(name);
    }
    if let Some(teams) = requested
        .teams()
        .filter(|_| settings.get("teams").is_none())
    {
        settings.set("teams", Given::Text(teams.word()));
    }
    let row = |seat| PlayerRow::of(&seat, options.era, tables);
    Ok(requested.seats().into_iter().map(row).collect())
}
