//! Where a map's files lie in the game's folder of data.

use std::path::{Path, PathBuf};

use crate::document::MapName;
use crate::game::Game;

pub(crate) const MAPS: &str = "maps";
pub(crate) const MODS: &str = "mods";

/// The folder of a map's files within [`MAPS`]. It is empty in a game that has them all in one.
pub(crate) fn map_folder(game: Game, name: &MapName) -> PathBuf {
    PathBuf::from_iter(game.nests_maps().then_some(name.as_str()))
}

/// Where a `.dm` file lies within [`MODS`].
pub(crate) fn mod_path(game: Game, file: impl AsRef<Path>) -> PathBuf {
    let file = file.as_ref();
    let folder = file.file_stem().filter(|_| game.nests_mods());
    folder.into_iter().chain(file.file_name()).collect()
}
