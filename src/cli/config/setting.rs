//! One line of a settings file.

use std::path::{Path, PathBuf};

use crate::options::Given;

pub(super) struct Setting {
    /// The flag, without its dashes.
    pub key: String,
    pub value: Given,
    pub line: usize,
}

/// A path as a settings file in `folder` gives it, which may have been written on Windows.
pub(super) fn path_in(folder: &Path, written: &str) -> PathBuf {
    folder.join(written.replace('\\', std::path::MAIN_SEPARATOR_STR))
}
