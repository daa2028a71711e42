//! Reads a `semirandom.toml`, or the original `SemiRandom.cfg`. What each setting means is for the door to say.

mod legacy;
mod setting;
mod toml_file;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use self::setting::Setting;
use crate::base::error::Error;
use crate::base::message::Text;
use crate::base::source::{Source, stem_before};
use crate::options::{ShapeName, Word};
use crate::session::Reader;

/// Settings whose values are paths, which a settings file gives from its own folder.
const PATHS: [&str; 11] = [
    "nations-file",
    "blueprint",
    "gan",
    "lists",
    "gods",
    "game-data",
    "game-path",
    "mod",
    "output",
    "preview",
    "gazetteer",
];

pub(crate) struct SettingsFile {
    pub settings: Vec<Setting>,
    source: Arc<Source>,
    folder: PathBuf,
}

impl SettingsFile {
    pub(crate) fn read(path: &Path, reader: Reader) -> Result<Self, Error> {
        let source = reader.source(path)?;
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let settings = match stem_before(source.file_name(), ".cfg") {
            Some(_) => legacy::read(&source, &folder, reader.listener)?,
            None => toml_file::read(&source, reader.listener)?,
        };
        Ok(Self {
            settings,
            source,
            folder,
        })
    }

    pub(crate) fn refusal(&self, setting: &Setting, cause: Text) -> Error {
        setting::refusal(&self.source, setting.line, cause)
    }

    /// Gives one `word` of a setting's value so that it holds from any folder.
    pub(crate) fn resolved(&self, setting: &Setting, word: &str) -> Result<OsString, Error> {
        let is_own_shape =
            setting.key == "shape" && matches!(ShapeName::read(word), Ok(ShapeName::Own(_)));
        match is_own_shape || PATHS.contains(&setting.key.as_str()) {
            true => Ok(setting::path_in(&self.folder, word)?.into()),
            false => Ok(word.into()),
        }
    }
}
