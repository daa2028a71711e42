//! The real disk: reading for a session, and every write and deletion.

pub(crate) mod game_folders;
mod guard;
pub(crate) mod home;
mod index_page;
pub(crate) mod kept_data;
mod leftovers;
mod lock;
mod saver;
mod saving;
pub(crate) mod settings_file;
pub(crate) mod window_files;
pub(crate) mod write;
pub(crate) mod zips;

use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

pub(crate) use guard::Guard;
pub(crate) use index_page::MAX_INDEXED;
pub(crate) use saver::{Saver, Thumbnails};
pub(crate) use saving::save;

use crate::base::source::is_hidden;
use crate::game::Game;
use crate::session::{FileFacts, FileKind, Files, OpenFile, Reader, Silent};

pub(crate) struct Disk;

/// Reads the disk without a word about what cannot be read.
pub(crate) const QUIET_READER: Reader = Reader {
    files: &Disk,
    listener: &Silent,
};

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile + '_>> {
        Ok(Box::new(std::fs::File::open(path)?))
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        let facts = std::fs::metadata(path).ok()?;
        let age = facts
            .modified()
            .ok()
            .and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Some(FileFacts {
            kind: match () {
                () if facts.is_file() => FileKind::File,
                () if facts.is_dir() => FileKind::Folder,
                () => FileKind::Stream,
            },
            length: facts.len(),
            revision: age.unwrap_or_default().as_nanos(),
        })
    }

    fn list(&self, folder: &Path, depth: usize) -> Vec<io::Result<PathBuf>> {
        let walk = walkdir::WalkDir::new(folder)
            .follow_links(true)
            .max_depth(depth)
            .into_iter();
        let shown = walk
            .filter_entry(|it| it.depth() == 0 || !is_hidden(&it.file_name().to_string_lossy()));
        let files = shown.filter(|it| it.as_ref().map_or(true, |it| it.file_type().is_file()));
        files.map(|entry| Ok(entry?.into_path())).collect()
    }

    fn kept_game_data(&self, game: Game) -> Option<PathBuf> {
        kept_data::find(game)
    }
}
