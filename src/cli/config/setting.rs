//! One line of a settings file.

use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::disk::home;
use crate::options::Given;

pub(super) struct Setting {
    /// The flag, without its dashes.
    pub key: String,
    pub value: Given,
    pub line: usize,
}

/// Reads a path as a settings file in `folder` gives it, which may have been written on Windows.
pub(super) fn path_in(folder: &Path, written: &str) -> Result<PathBuf, Error> {
    let path = written.replace('\\', std::path::MAIN_SEPARATOR_STR);
    Ok(folder.join(home::expanded(path.into())?))
}
