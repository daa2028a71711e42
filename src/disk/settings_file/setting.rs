//! One line of a settings file.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Text, message};
use crate::base::source::Source;
use crate::disk::home;
use crate::options::Given;

pub(crate) struct Setting {
    /// The flag, without its dashes.
    pub key: String,
    pub value: Given,
    pub line: usize,
}

/// Makes the error for a `line` of a settings file.
pub(super) fn refusal(source: &Source, line: usize, cause: Text) -> Error {
    let cause = message!("bad-setting", "{cause}", cause);
    Error::new(ErrorKind::File, cause.in_file(&source.name).on_line(line))
}

/// Reads a path as a settings file in `folder` gives it, which may have been written on Windows.
pub(super) fn path_in(folder: &Path, written: &str) -> Result<PathBuf, Error> {
    let path = written.replace('\\', std::path::MAIN_SEPARATOR_STR);
    Ok(folder.join(home::expanded(path.into())?))
}
