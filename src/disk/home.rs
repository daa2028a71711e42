//! The user's home folder, and ours within it.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;

/// Reads `~` where no shell has: in a settings file, after `=`, in the window and on Windows.
pub(crate) fn expanded(path: PathBuf) -> Result<PathBuf, Error> {
    let Ok(rest) = path.strip_prefix("~") else {
        return Ok(path);
    };
    let unknown = message!(
        "no-home",
        "your home folder is not known; write the path without ~"
    );
    let home = dirs::home_dir().ok_or(Error::new(ErrorKind::File, unknown))?;
    Ok(home.join(rest))
}

/// Gives a path that was typed into the window, from the root.
pub(crate) fn whole(path: &Path) -> Result<PathBuf, Error> {
    let empty = message!("no-folder", "no folder is given; choose one");
    std::path::absolute(expanded(path.to_owned())?).or(Err(Error::new(ErrorKind::File, empty)))
}

/// The folder of what we keep for the user from run to run.
pub(super) fn own_folder() -> Result<PathBuf, Error> {
    const VARIABLE: &str = "SEMIRANDOM_HOME";
    let usual = || Some(dirs::data_dir()?.join("semirandom"));
    let unknown = message!(
        "no-home",
        "your home folder is not known; name a folder in the variable {VARIABLE}",
        VARIABLE
    );
    let folder = path_in_variable(VARIABLE).or_else(usual);
    folder.ok_or(Error::new(ErrorKind::File, unknown))
}

pub(super) fn path_in_variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name)
        .filter(|it| !it.is_empty())
        .map(PathBuf::from)
}
