//! Fills a form from a settings file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::players::PlayerRow;
use super::settings::{self, EXTRA_SETTINGS, ExtraKind, ExtraSetting, FormSettings};
use super::state::Backend;
use super::work::Job;
use crate::base::error::Error;
use crate::base::message::{message, text};
use crate::disk::home;
use crate::disk::settings_file::{Setting, SettingsFile};
use crate::options::{Form, Given, OptionError, OptionRow, Options, Word};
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
        let (key, mut value) = (setting.key.as_str(), resolved(&file, setting)?);
        if let Some((row, _)) = options.rows().into_iter().find(|(row, _)| row.name == key) {
            let refusal = |cause: OptionError| file.refusal(setting, cause.0.into());
            options.choose(&row, &value).map_err(refusal)?;
            value = as_offered(&row, value);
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

/// Gives a value in the form that its field holds: a field for several paths holds a list, even of one.
fn resolved(file: &SettingsFile, setting: &Setting) -> Result<Given, Error> {
    let extra = EXTRA_SETTINGS.into_iter().find(|it| it.name == setting.key);
    let takes_many = extra.as_ref().is_some_and(ExtraSetting::takes_many);
    let is_switch = |it: ExtraSetting| matches!(it.kind, ExtraKind::Switch);
    if let Some(misfit) = extra.and_then(|it| setting.value.misfit(is_switch(it), takes_many)) {
        let cause = text!("`{key}` {misfit}", key = setting.key, misfit);
        return Err(file.refusal(setting, cause));
    }
    let one = |word: &String| {
        Ok(Given::Text(
            file.resolved(setting, word)?.to_string_lossy().into(),
        ))
    };
    match &setting.value {
        Given::Text(word) if !takes_many => one(word),
        own @ (Given::Switch(_) | Given::Number(_)) if !takes_many => Ok(own.clone()),
        all => (all.words().iter().map(one))
            .collect::<Result<_, _>>()
            .map(Given::List),
    }
}

/// A file may give a choice in any letter case, but the page shows it as chosen only in its own.
fn as_offered(row: &OptionRow, value: Given) -> Given {
    let (Form::One { choices, .. }, Given::Text(typed)) = (row.form, &value) else {
        return value;
    };
    let offered = choices
        .iter()
        .find(|(it, _)| it.eq_ignore_ascii_case(typed.trim()));
    offered.map_or(value, |&(word, _)| Given::Text(word.into()))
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
