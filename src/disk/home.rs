//! `~` for the home folder, where no shell has put it in: in a settings file, after `=`, in the window and on Windows.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;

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
