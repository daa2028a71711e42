//! The options of a request, and the files of the user's that it goes by.

use std::path::PathBuf;
use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::game::Game;
use crate::options::{Options, Topics};

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub options: Options,
    /// A sign-up list that stands for the option `nations`.
    pub nations_file: Option<PathBuf>,
    /// Folders or zips, as are `gods` and `lists`.
    pub gan: Vec<PathBuf>,
    pub gods: Vec<PathBuf>,
    pub lists: Vec<PathBuf>,
    pub mods: Vec<PathBuf>,
    pub game_data: GameData,
    /// The file that these settings were read from, which must not be overwritten.
    pub config: Option<PathBuf>,
    pub script_faults: ScriptFaults,
    /// What is read in place of the files above.
    pub snapshot: Option<Arc<Snapshot>>,
}

/// Where the tables of the game's units, items and sites come from.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum GameData {
    /// Those that the user has had us keep for the game, or else the built-in ones.
    #[default]
    Kept,
    /// The mod inspector's zip or folder.
    Given(PathBuf),
    BuiltIn,
}

/// What becomes of the user's scripts that have faults.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum ScriptFaults {
    /// A broken script is left out, and the first few faults are told.
    #[default]
    LeaveOut,
    /// A broken script is an error, for a program whose warnings nobody may read.
    RefuseErrors,
    /// A warning is an error too.
    RefuseWarnings,
}

impl Settings {
    /// A later folder's files replace those of an earlier one.
    pub(crate) fn library_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.gan.iter().chain(&self.gods).chain(&self.lists)
    }

    /// The game, where no map tells it.
    pub(crate) fn game(&self) -> Game {
        self.options.game.unwrap_or_default()
    }

    pub(super) fn shape_file(&self) -> Option<PathBuf> {
        self.options.shape_file().map(|file| PathBuf::from(&file.0))
    }

    pub(super) fn only(&self, topics: Topics) -> Self {
        Self {
            options: self.options.only(topics),
            nations_file: None,
            ..self.clone()
        }
    }
}
