//! Takes the map to the game, to a folder or to the players, and shows the commands that do the same.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::state::Backend;
use super::wording::sentence;
use super::work::Work;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::disk::{self, game_folders, home};
use crate::document::MapName;
use crate::edit::{Change, ChangeKind};
use crate::options::Given;
use crate::report::Disclosure;
use crate::report::command_line::{CommandLine, ShellCommand};
use crate::session::paths::{folder_of, name_of};
use crate::session::{
    Audience, Folder, Origin, Output, Request, Silent, UNEDITED_FOLDER, flag_words,
};

#[derive(Deserialize)]
pub(super) struct SaveRequest {
    #[serde(flatten)]
    work: Work,
    /// `None` for the usual one.
    name: Option<String>,
    disclosure: Disclosure,
    /// `None` for the game's own.
    folder: Option<PathBuf>,
    #[serde(default)]
    replace: bool,
}

#[derive(Deserialize)]
pub(super) struct ZipRequest {
    #[serde(flatten)]
    map: SaveRequest,
    audience: Audience,
    /// Which of the audience's zips.
    index: usize,
}

#[derive(Serialize)]
struct OfferedZips {
    audience: &'static str,
    /// The map's, and then any of its mod.
    names: Vec<String>,
}

/// What is known before anything is written.
#[derive(Serialize)]
pub(super) struct SavePlan {
    name: String,
    title: String,
    game: String,
    game_settings: Vec<String>,
    /// The pictures that the map names in vain, which can be neither installed nor packed.
    missing_pictures: Vec<String>,
    zips: Vec<OfferedZips>,
    /// `None` where it cannot be known.
    maps_folder: Option<String>,
    /// Each spelling holds all the commands, one a line.
    commands: Vec<ShellCommand>,
    settings_file: Option<SettingsFile>,
}

#[derive(Serialize)]
struct SettingsFile {
    text: String,
    /// The command that reads the file, in place of the first one.
    command: String,
}

#[derive(Serialize)]
pub(super) struct Saved {
    folder: String,
    files: Vec<String>,
}

impl SaveRequest {
    /// Gives the request for the finished map, and what the game's list of maps will call it.
    fn finished(&self) -> Result<(Request, String), Error> {
        let mut request = self.work.request()?;
        let name = match &self.name {
            Some(name) => MapName::new(name)?,
            None => request.name_for(request.seed).mended(),
        };
        let mut changes = request.changes.take().unwrap_or_default();
        let edited = changes.iter().rev().find_map(Change::title);
        let set = request
            .settings
            .options
            .title
            .as_ref()
            .map(|it| it.0.as_str());
        let title = edited.or(set).unwrap_or(name.as_str()).to_owned();
        if !changes.is_empty() || matches!(request.origin, Origin::Open(_)) {
            // An edit must change something, and takes the name for the title unless it is given one.
            if edited.is_none() && (changes.is_empty() || title != name.as_str()) {
                changes.push(Change::read(ChangeKind::Title, &title)?);
            }
            request.changes = Some(changes);
        }
        request.output = Output {
            name: Some(name),
            folder: match &self.folder {
                Some(folder) => Folder::Given(home::whole(folder)?),
                None => Folder::Game,
            },
            force: self.replace,
            // A look at the guardians in the window does not put them on the preview that is saved.
            disclosure: self.disclosure.without_spoilers(),
            ..request.output
        };
        Ok((request, title))
    }

    fn settings_file(&self, request: &Request, program: &str) -> Option<SettingsFile> {
        let chosen = &self.work.origin;
        let mut more = vec![("seed", Given::Text(chosen.seed?.to_string()))];
        let mut output = Output {
            disclosure: request.output.disclosure,
            ..Output::default()
        };
        match request.changes {
            Some(_) => output.folder = Folder::Given(UNEDITED_FOLDER.into()),
            None => more.push((
                "name",
                Given::Text(request.name_for(request.seed).to_string()),
            )),
        }
        let words = [
            request.opening_words(),
            flag_words("config", "semirandom.toml"),
            output.words(),
        ];
        Some(SettingsFile {
            text: chosen.job.settings.file(&more),
            command: CommandLine::new(program, &words.concat()).usual().into(),
        })
    }
}

pub(super) fn plan(backend: Backend, asked: SaveRequest) -> Result<SavePlan, Error> {
    let ((request, title), program) = (asked.finished()?, &backend.state.program);
    let viewed = backend.answer(&asked.work.request()?)?;
    let (game, summary) = (
        viewed.document.game(),
        viewed.summary(request.output.disclosure),
    );
    let commands = request
        .commands()
        .into_iter()
        .map(|it| CommandLine::new(program, &it));
    let maps_folder = game_folders::maps_folder(game, &Silent).ok();
    let (name, has_mod) = (
        request.name_for(request.seed),
        viewed.document.stories.is_some(),
    );
    let audiences = Audience::ALL.into_iter().filter(|it| it.suits(game));
    let offer = |it: Audience| OfferedZips {
        audience: it.word(),
        names: it.zip_names(&name, has_mod),
    };
    Ok(SavePlan {
        name: name.to_string(),
        zips: audiences.map(offer).collect(),
        title,
        game: game.to_string(),
        game_settings: summary.game_settings.into_iter().map(sentence).collect(),
        missing_pictures: (viewed.document.missing_pictures())
            .map(|(_, it)| it.name.clone())
            .collect(),
        maps_folder: maps_folder.map(|it| it.display().to_string()),
        commands: CommandLine::scripts(&Vec::from_iter(commands)),
        settings_file: asked.settings_file(&request, program),
    })
}

pub(super) fn save(backend: Backend, asked: SaveRequest) -> Result<Saved, Error> {
    let (request, _) = asked.finished()?;
    let summary = disk::save(&request, &backend.answer(&request)?, backend.listener)?;
    (summary.warnings.into_iter()).for_each(|it| backend.listener.warn(it));
    Ok(Saved {
        folder: folder_of(Path::new(&summary.map)).display().to_string(),
        files: summary
            .files
            .iter()
            .map(|it| name_of(Path::new(it)))
            .collect(),
    })
}

/// A browser takes one file for each click, so the page asks for each zip by itself.
pub(super) fn zip(backend: Backend, asked: ZipRequest) -> Result<Vec<u8>, Error> {
    let (mut request, _) = asked.map.finished()?;
    request.output.zips = vec![asked.audience];
    let reply = backend.answer(&request)?;
    let zips = reply.zips(&reply.name, &request.output.zips, None, backend.reader())?;
    let zip = zips.into_iter().nth(asked.index).map(|it| it.file.bytes);
    zip.ok_or(Error::new(
        ErrorKind::Options,
        message!("no-stories", "this map has no mod; take only the map's zip"),
    ))
}
