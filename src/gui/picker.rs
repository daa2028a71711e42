//! Lists a folder for the user to choose from. A browser's own picker would not tell the path.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::state::Backend;
use super::wanted::Wanted;
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::is_hidden;
use crate::disk::{game_folders, home};
use crate::game::Game;
use crate::session::Silent;
use crate::session::paths::name_of;

#[derive(Deserialize)]
pub(super) struct FolderRequest {
    /// Where this is no folder, the nearest one above it is listed. An empty path is the home folder.
    path: PathBuf,
    wanted: Wanted,
}

#[derive(Serialize)]
pub(super) struct FolderListing {
    path: String,
    parent: Option<String>,
    folders: Vec<FolderEntry>,
    files: Vec<FolderEntry>,
    /// The folders that are worth a button.
    places: Vec<FolderEntry>,
}

#[derive(Serialize)]
struct FolderEntry {
    name: String,
    path: String,
}

impl FolderEntry {
    fn new(name: impl ToString, path: &Path) -> Self {
        Self {
            name: name.to_string(),
            path: path.display().to_string(),
        }
    }
}

pub(super) fn list(_: Backend, asked: FolderRequest) -> Result<FolderListing, Error> {
    let given = match asked.path.as_os_str().is_empty() {
        true => dirs::home_dir().unwrap_or(".".into()),
        false => home::whole(&asked.path)?,
    };
    let folder = given.ancestors().find(|it| it.is_dir()).unwrap_or(&given);
    let entries = std::fs::read_dir(folder).map_err(|cause| {
        Error::of_file(
            folder,
            message!("unreadable", "this folder cannot be opened: {cause}", cause),
        )
    })?;
    let mut paths = Vec::from_iter(entries.flatten().map(|it| it.path()));
    paths.retain(|it| !is_hidden(&name_of(it)));
    paths.sort_by_cached_key(|it| name_of(it).to_lowercase());
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|it| it.is_dir());
    files.retain(|it| asked.wanted.admits(it));
    let named = |paths: Vec<PathBuf>| {
        paths
            .iter()
            .map(|it| FolderEntry::new(name_of(it), it))
            .collect()
    };
    Ok(FolderListing {
        path: folder.display().to_string(),
        parent: folder.parent().map(|it| it.display().to_string()),
        folders: named(folders),
        files: named(files),
        places: places(),
    })
}

fn places() -> Vec<FolderEntry> {
    let own = [
        ("Home", dirs::home_dir()),
        ("Desktop", dirs::desktop_dir()),
        ("Documents", dirs::document_dir()),
        ("Downloads", dirs::download_dir()),
    ];
    let own = own
        .into_iter()
        .filter_map(|(name, path)| Some((name.to_owned(), path?)));
    let games = Game::ALL.into_iter().rev().filter_map(|game| {
        let maps = game_folders::maps_folder(game, &Silent).ok()?;
        let mods = game_folders::mods_folder(game).ok()?;
        Some([
            (format!("{game} mods"), mods),
            (format!("{game} maps"), maps),
        ])
    });
    let drives = ('C'..='Z').filter(|_| cfg!(windows));
    let drives = drives.map(|it| (format!("{it}:"), PathBuf::from(format!("{it}:\\"))));
    let all = own.chain(games.flatten()).chain(drives);
    all.filter(|(_, path)| path.is_dir())
        .map(|(name, path)| FolderEntry::new(name, &path))
        .collect()
}
