//! Reads the game's full tables: from the mod inspector's zip or folder, or from the copy that the user has had us keep.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::FileKind;
use super::paths::folder_of;
use super::read::Reader;
use super::settings::{GameData, Settings};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, text};
use crate::base::source::Source;
use crate::game::download::{MAX_TABLE_BYTES, TABLES_FOLDER, several_inspectors, tables_in_zip};
use crate::game::{Game, MAX_MOD_BYTES, Tables};

/// Unpacking on Windows puts the inspector's folder into one more of the same name.
const DEEPEST_TABLES: usize = 3;

/// A fault that names no table is said of the whole `zip_or_folder`.
pub(crate) fn bad_game_data(cause: Message, zip_or_folder: &Path) -> Error {
    let cause = match cause.file {
        Some(_) => cause,
        None => cause.in_file(zip_or_folder.display()),
    };
    Error::new(ErrorKind::GameData, cause)
}

fn with_remedy(error: Error, settings: &Settings) -> Error {
    match settings.game_data {
        GameData::Kept => error.reworded(|cause| {
            text!("{cause}. These are the tables that semirandom keeps: have it keep them again, or delete the file", cause)
        }),
        _ => error,
    }
}

impl Reader<'_> {
    /// The faults are those of the mods.
    pub(crate) fn tables_and_faults(
        self,
        settings: &Settings,
        game: Game,
    ) -> Result<(Tables, Vec<Diagnostic>), Error> {
        let (mods, files) = (
            self.mods(settings)?,
            self.game_data_sources(settings, game)?,
        );
        Tables::load(game, files.as_deref(), &mods).map_err(|cause| {
            match self.game_data_path(settings, game) {
                Some(path) => with_remedy(bad_game_data(cause, &path), settings),
                None => Error::new(ErrorKind::GameData, cause),
            }
        })
    }

    pub(super) fn mods(self, settings: &Settings) -> Result<Vec<Arc<Source>>, Error> {
        if let Some(snapshot) = &settings.snapshot {
            return Ok(snapshot.mods.clone());
        }
        let named = settings
            .mods
            .iter()
            .map(|it| self.text(it, "a mod", MAX_MOD_BYTES));
        self.files
            .sources()
            .mods
            .into_iter()
            .map(Ok)
            .chain(named)
            .collect()
    }

    /// `None` stands for the built-in tables.
    pub(crate) fn game_data_sources(
        self,
        settings: &Settings,
        game: Game,
    ) -> Result<Option<Vec<Arc<Source>>>, Error> {
        match (&settings.snapshot, self.game_data_path(settings, game)) {
            (Some(snapshot), _) => Ok(snapshot.game_data.clone()),
            (None, None) => Ok(self.files.sources().game_data),
            (None, Some(path)) => self
                .game_data(&path)
                .map(Some)
                .map_err(|it| with_remedy(it, settings)),
        }
    }

    fn game_data_path(self, settings: &Settings, game: Game) -> Option<PathBuf> {
        match &settings.game_data {
            GameData::Kept => self.files.kept_game_data(game),
            GameData::Given(path) => Some(path.clone()),
            GameData::BuiltIn => None,
        }
    }

    pub(crate) fn game_data(self, zip_or_folder: &Path) -> Result<Vec<Arc<Source>>, Error> {
        if self.is_zip(zip_or_folder) {
            let (zip, length) = self.open_file(zip_or_folder)?;
            let name = zip_or_folder.display().to_string();
            return tables_in_zip(&name, BufReader::new(zip), length)
                .map_err(|cause| Error::new(ErrorKind::GameData, cause));
        }
        let paths = self.table_files(zip_or_folder)?.into_iter();
        (paths.map(|it| self.text(&it, "a table", MAX_TABLE_BYTES))).collect()
    }

    /// Gives the files that the settings may take the tables of any game from.
    pub(super) fn game_data_files(self, settings: &Settings) -> Vec<PathBuf> {
        let mut given = Vec::from_iter(Game::ALL.map(|it| self.game_data_path(settings, it)));
        given.dedup();
        let files = |path: PathBuf| match self.is_zip(&path) {
            true => vec![path],
            false => self.table_files(&path).unwrap_or_default(),
        };
        given.into_iter().flatten().flat_map(files).collect()
    }

    /// A download may have lost its ending.
    fn is_zip(self, path: &Path) -> bool {
        self.is_pack(path) || self.is(FileKind::File, path)
    }

    fn table_files(self, given: &Path) -> Result<Vec<PathBuf>, Error> {
        let inner = given.join(TABLES_FOLDER);
        let top = match self.is(FileKind::Folder, &inner) {
            true => &inner,
            false => given,
        };
        for depth in 1..=DEEPEST_TABLES {
            match &self.files_in(top, depth, Tables::is_units_file)?[..] {
                [] => {}
                [units] => return self.files_in(folder_of(units), 1, Tables::is_game_data_file),
                [one, other, ..] => {
                    let cause = several_inspectors(one.display(), other.display());
                    return Err(bad_game_data(cause, given));
                }
            }
        }
        Ok(Vec::new())
    }
}
