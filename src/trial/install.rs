//! Finds the game's program, and readies it to run.

use std::path::{Path, PathBuf};
use std::process::Command;

use regex::Regex;

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::session::paths::folder_of;

pub(crate) const PROGRAM: &str = match () {
    () if cfg!(windows) => "Dominions6.exe",
    () if cfg!(target_os = "macos") => "dom6_mac",
    () => "dom6_amd64",
};
const IN_LIBRARY: &str = "steamapps/common/Dominions6";
const STEAM_IN_HOME: [&str; 4] = [
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "Library/Application Support/Steam",
];

/// `given` is the program or its folder. Without it, Steam's folders are searched.
pub(crate) fn find_program(given: Option<&Path>) -> Result<PathBuf, Error> {
    let places = match given {
        Some(path) => vec![path.into(), path.join(PROGRAM)],
        None => steam_libraries()
            .map(|it| it.join(IN_LIBRARY).join(PROGRAM))
            .collect(),
    };
    let found = places.into_iter().find(|it| it.is_file());
    found.and_then(|it| std::path::absolute(it).ok()).ok_or_else(|| match given {
        Some(path) => Error::of_file(path, message!(
            "game-not-found",
            "{PROGRAM} is not there; give {option:game-path} the folder that Dominions 6 is installed in",
            PROGRAM
        )),
        None => Error::new(ErrorKind::File, message!(
            "game-not-found",
            "Dominions 6 is not in Steam's usual folders; give its folder with {option:game-path}"
        )),
    })
}

/// Steam's own folder is one library, and lists those on other drives.
fn steam_libraries() -> impl Iterator<Item = PathBuf> {
    let programs = ["ProgramFiles(x86)", "ProgramFiles"].map(std::env::var_os);
    let on_windows = programs
        .into_iter()
        .flatten()
        .map(|it| Path::new(&it).join("Steam"));
    let elsewhere = dirs::home_dir()
        .into_iter()
        .flat_map(|home| STEAM_IN_HOME.map(|it| home.join(it)));
    let entry = Regex::new(r#""path"\s+"([^"]+)""#).expect("a valid pattern");
    on_windows.chain(elsewhere).flat_map(move |steam| {
        let list = std::fs::read_to_string(steam.join("steamapps/libraryfolders.vdf"));
        let list = list.unwrap_or_default();
        let others = entry
            .captures_iter(&list)
            .map(|it| it[1].replace(r"\\", r"\").into());
        Vec::from_iter(std::iter::once(steam).chain(others))
    })
}

/// The game runs in its own folder, and on Linux has its libraries there.
pub(super) fn command(program: &Path) -> Command {
    const LIBRARIES: &str = "LD_LIBRARY_PATH";
    let (mut command, folder) = (Command::new(program), folder_of(program));
    command.current_dir(folder);
    if cfg!(target_os = "linux") {
        let usual = std::env::var_os(LIBRARIES).filter(|it| !it.is_empty());
        let all = std::iter::once(folder.join("linux64"))
            .chain(usual.iter().flat_map(std::env::split_paths));
        command.envs(std::env::join_paths(all).map(|it| (LIBRARIES, it)));
    }
    command
}
