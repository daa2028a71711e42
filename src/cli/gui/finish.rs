//! Takes the map to the game, to a folder or to the players, by the commands that the page shows.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::job;
use super::opened::{Opened, TypedEdit, Work, deliver};
use super::wording::sentence;
use super::workshop::Workshop;
use crate::cli::call::flag_words;
use crate::cli::disclosure::Disclosure;
use crate::cli::guard::Guard;
use crate::cli::write::{AlreadyThere, Scratch};
use crate::cli::{console, home, install, read};
use crate::document::{MapName, MapPicture};
use crate::mapfile::MapFile;
use crate::options::Given;
use crate::report::command_line::{CommandLine, Spelling};
use crate::report::summary::Summary;

/// Where the shown commands keep the map between making and editing it.
const UNEDITED: &str = "unedited";

#[derive(Deserialize)]
pub(super) struct Order {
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

/// What is known before anything is written.
#[derive(Serialize)]
pub(super) struct Outlook {
    name: String,
    title: String,
    game: String,
    game_settings: Vec<String>,
    /// Those that the map names in vain, and that can therefore be neither installed nor packed.
    missing_pictures: Vec<String>,
    /// `None` where it cannot be known.
    maps_folder: Option<String>,
    /// Each holds all the commands, one a line.
    commands: Vec<Spelling>,
    settings_file: Option<SettingsFile>,
}

#[derive(Serialize)]
struct SettingsFile {
    text: String,
    /// What reads it, in place of the first command.
    command: String,
}

#[derive(Serialize)]
pub(super) struct Saved {
    folder: String,
    files: Vec<String>,
}

impl Order {
    fn is_edited(&self) -> bool {
        !self.work.edits.is_empty() || self.work.origin.seed.is_none()
    }

    fn name(&self, opened: &Opened) -> String {
        self.name.clone().unwrap_or_else(|| opened.usual_name())
    }

    fn edited_title(&self) -> Option<&str> {
        self.work.edits.iter().rev().find_map(TypedEdit::title)
    }

    /// What the game's list of maps will call it.
    fn title(&self, name: &str) -> String {
        let set = self
            .work
            .origin
            .job
            .settings
            .get("title")
            .map(|it| it.words().concat());
        self.edited_title()
            .map(Into::into)
            .or(set)
            .unwrap_or(name.into())
    }

    /// The command that is shown before `edit`, if the map must be made first.
    fn first_words(&self) -> Option<Vec<String>> {
        let mut words = self.work.origin.unedited_words(Path::new(UNEDITED))?;
        words.extend(self.secrecy().map(Into::into));
        self.is_edited().then_some(words)
    }

    /// The command that writes the finished map. `unedited` is the map that `edit` starts from.
    fn last_words(&self, name: &str, unedited: &Path) -> anyhow::Result<Vec<String>> {
        let Work { origin, edits } = &self.work;
        let mut words = match origin.seed.filter(|_| !self.is_edited()) {
            Some(seed) => origin.job.words(flag_words("seed", seed.to_string())),
            None => origin.edit_words(unedited),
        };
        for change in edits.iter().map(TypedEdit::change) {
            words.extend(change?.words());
        }
        // `edit` must change something, and takes the name for the title unless it is given one.
        let title = self.title(name);
        if self.is_edited() && self.edited_title().is_none() && (edits.is_empty() || title != name)
        {
            words.extend(flag_words("title", title));
        }
        words.extend(flag_words("name", name.into()));
        words.extend(self.secrecy().map(Into::into));
        words.extend(match &self.folder {
            Some(folder) => flag_words("output", home::whole(folder)?.display().to_string()),
            None => vec!["--install".into()],
        });
        Ok(words)
    }

    /// A look at the guardians in the window does not put them on the preview that is saved.
    fn secrecy(&self) -> Option<&'static str> {
        self.disclosure
            .flag()
            .filter(|_| !self.disclosure.has_spoilers())
    }

    fn deliver(&self, workshop: &Workshop) -> anyhow::Result<Summary> {
        let opened = workshop.opened(&self.work.origin)?;
        let words = self.last_words(&self.name(&opened), &opened.path)?;
        deliver(&words).or_else(|refusal| {
            let Some(AlreadyThere(path)) = refusal.downcast_ref() else {
                return Err(refusal);
            };
            self.spare_original(path)?;
            match self.replace {
                true => deliver(&[words, vec!["--force".into()]].concat()),
                false => Err(refusal),
            }
        })
    }

    /// `edit` works on a filled copy, so it does not know that the user's own map is an input.
    fn spare_original(&self, path: &Path) -> anyhow::Result<()> {
        let job = &self.work.origin.job;
        let Some(map) = &job.map else { return Ok(()) };
        let common = job.settings.supplies()?.common;
        let (planes, _) = read::map(&home::whole(map)?, common.options().game)?;
        Guard::new(&common, None, &planes).allow(path)
    }

    fn settings_file(&self, name: &str, program: &str) -> Option<SettingsFile> {
        let origin = &self.work.origin;
        let mut more = vec![("seed", Given::Text(origin.seed?.to_string()))];
        let mut words = [
            origin.job.opening(),
            flag_words("config", "semirandom.toml".into()),
        ]
        .concat();
        if self.is_edited() {
            words.extend(flag_words("output", UNEDITED.into()));
        } else {
            more.push(("name", Given::Text(name.into())));
        }
        words.extend(self.secrecy().map(Into::into));
        Some(SettingsFile {
            text: origin.job.settings.file(&more),
            command: CommandLine::new(program, &words).usual().into(),
        })
    }
}

pub(super) fn outlook(workshop: &Workshop, order: Order) -> anyhow::Result<Outlook> {
    let Work { origin, edits } = &order.work;
    let opened = workshop.opened(origin)?;
    let name = order.name(&opened);
    let last = order.last_words(&name, &opened.path_in(Path::new(UNEDITED)))?;
    job::parse(&last)?;
    let lines = order
        .first_words()
        .into_iter()
        .chain([last])
        .map(|it| CommandLine::new(&workshop.program, &it));

    let editor = &opened.after(edits)?.editor;
    let starts = order.disclosure.starts();
    let edited = Summary::new(
        &editor.current(),
        &MapName::new(&name)?,
        editor,
        false,
        starts,
    );
    let summary = opened
        .summary
        .as_ref()
        .filter(|_| edits.is_empty())
        .unwrap_or(&edited);
    Ok(Outlook {
        game: summary.game.to_string(),
        game_settings: summary
            .game_settings
            .iter()
            .map(|it| sentence(it))
            .collect(),
        missing_pictures: missing_pictures(editor.planes()),
        maps_folder: install::expected_maps_folder(summary.game)
            .ok()
            .map(|it| it.display().to_string()),
        commands: CommandLine::scripts(&Vec::from_iter(lines)),
        settings_file: order.settings_file(&name, &workshop.program),
        title: order.title(&name),
        name,
    })
}

fn missing_pictures(planes: &[MapFile]) -> Vec<String> {
    let missing = |plane| {
        let names = MapPicture::needed_by(plane).map(|it| it.name);
        names.filter(move |name| read::picture_path(plane, name).is_none())
    };
    planes.iter().flat_map(missing).collect()
}

pub(super) fn save(workshop: &Workshop, order: Order) -> anyhow::Result<Saved> {
    let summary = order.deliver(workshop)?;
    summary.warnings.iter().for_each(console::warn_of);
    Ok(Saved {
        folder: read::folder_of(Path::new(&summary.map))
            .display()
            .to_string(),
        files: summary
            .files
            .iter()
            .map(|it| read::name_of(Path::new(it)))
            .collect(),
    })
}

/// Only what the game loads: a preview or a saved world would show the starts.
pub(super) fn zip(workshop: &Workshop, order: Order) -> anyhow::Result<Vec<u8>> {
    let folder = Scratch::new()?;
    let order = Order {
        folder: Some(folder.path().into()),
        ..order
    };
    let summary = order.deliver(workshop)?;
    let name = MapName::existing(summary.name.clone());
    let secret = [name.preview_file(), name.world_file()];
    let files = summary.files.iter().map(Path::new);
    let inside = if summary.game.nests_maps() {
        format!("{}/", summary.name)
    } else {
        String::new()
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for path in files.filter(|path| !secret.contains(&read::name_of(path))) {
        zip.start_file(
            inside.clone() + &read::name_of(path),
            SimpleFileOptions::default(),
        )?;
        zip.write_all(&read::picture_bytes(path)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
