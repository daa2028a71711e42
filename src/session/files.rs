//! How a session reads, whether from a disk or from memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::paths::name_of;
use crate::base::source::Source;
use crate::game::Game;

pub(crate) trait OpenFile: Read + Seek {}

impl<T: Read + Seek> OpenFile for T {}

pub(crate) trait Files: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile + '_>>;

    /// Gives `None` if nothing is there.
    fn facts(&self, path: &Path) -> Option<FileFacts>;

    /// Lists the files down to `depth` folders, in any order and without hidden ones.
    fn list(&self, folder: &Path, depth: usize) -> Vec<io::Result<PathBuf>>;

    /// The zip of tables that the user has had us keep for a game.
    fn kept_game_data(&self, _: Game) -> Option<PathBuf> {
        None
    }

    fn sources(&self) -> UserSources {
        UserSources::default()
    }
}

/// Files of the user's that have no path, and count besides those that a request names.
#[derive(Clone, Debug, Default)]
pub(crate) struct UserSources {
    pub library: Vec<Arc<Source>>,
    pub mods: Vec<Arc<Source>>,
    pub game_data: Option<Vec<Arc<Source>>>,
    pub shape: Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct FileFacts {
    pub kind: FileKind,
    pub length: u64,
    /// A number that changes when the file does.
    pub revision: u128,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Stream,
}

/// What a program has given as bytes.
#[derive(Clone, Debug, Default)]
pub(crate) struct MemoryFiles {
    /// The files of one folder, by their names.
    pub folder: BTreeMap<String, Arc<[u8]>>,
    pub sources: UserSources,
}

impl Files for MemoryFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn OpenFile + '_>> {
        let bytes = self
            .folder
            .get(&name_of(path))
            .ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(&bytes[..])))
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        Some(FileFacts {
            kind: FileKind::File,
            length: self.folder.get(&name_of(path))?.len() as u64,
            revision: 0,
        })
    }

    fn list(&self, _: &Path, _: usize) -> Vec<io::Result<PathBuf>> {
        self.folder.keys().map(|name| Ok(name.into())).collect()
    }

    fn sources(&self) -> UserSources {
        self.sources.clone()
    }
}
