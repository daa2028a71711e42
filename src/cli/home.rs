//! `~` for the home folder, where no shell has put it in: in a settings file, after `=`, and on Windows.

use std::any::TypeId;
use std::path::{Path, PathBuf};

use clap::Command;
use clap::builder::{PathBufValueParser, TypedValueParser};

pub(super) fn expanded(path: PathBuf) -> Result<PathBuf, &'static str> {
    let Ok(rest) = path.strip_prefix("~") else {
        return Ok(path);
    };
    let home = dirs::home_dir().ok_or("your home folder is not known; write the path without ~")?;
    Ok(home.join(rest))
}

/// Makes every path that a command or its subcommands take [`expanded`].
pub(super) fn in_every_path(command: Command) -> Command {
    command.mut_subcommands(in_every_path).mut_args(|arg| {
        if arg.get_value_parser().type_id() == TypeId::of::<PathBuf>() {
            arg.value_parser(PathBufValueParser::new().try_map(expanded))
        } else {
            arg
        }
    })
}

/// A path that was typed into the window, from the root.
pub(super) fn whole(path: &Path) -> anyhow::Result<PathBuf> {
    anyhow::ensure!(
        !path.as_os_str().is_empty(),
        "no folder is given; choose one"
    );
    let path = expanded(path.to_owned()).map_err(anyhow::Error::msg)?;
    Ok(std::path::absolute(path)?)
}
