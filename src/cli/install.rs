//! Where each game looks for maps.

use std::path::PathBuf;

use anyhow::{Context, bail};

use super::console;
use crate::game::Game;
use crate::report::summary::Summary;

/// The variables that move the game's folders come before the usual place.
pub(super) fn maps_folder(game: Game) -> anyhow::Result<PathBuf> {
    let maps = expected_maps_folder(game)?;
    let data = maps
        .parent()
        .filter(|_| variable(game, "LOCALMAPS").is_none());
    if let Some(data) = data.filter(|it| !it.is_dir()) {
        console::warn(format_args!(
            "{} was not there; has {game} been run on this computer?",
            data.display()
        ));
    }
    Ok(maps)
}

/// The same, without a word if the game has never made it.
pub(super) fn expected_maps_folder(game: Game) -> anyhow::Result<PathBuf> {
    if let Some(maps) = variable(game, "LOCALMAPS") {
        return Ok(maps);
    }
    let data = variable(game, "CONF").map_or_else(|| usual_data_folder(game), Ok)?;
    Ok(data.join("maps"))
}

fn variable(game: Game, ending: &str) -> Option<PathBuf> {
    let value = std::env::var_os(format!("DOM{}_{ending}", game.number()));
    value.filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn usual_data_folder(game: Game) -> anyhow::Result<PathBuf> {
    let name = format!("dominions{}", game.number());
    let data = match game {
        Game::Dom3 if cfg!(windows) => {
            bail!(
                "Dominions 3 keeps its maps in the folder that it was installed to; give its maps folder with -o"
            )
        }
        Game::Dom3 => dirs::home_dir().map(|home| home.join(name)),
        _ if cfg!(windows) => dirs::config_dir().map(|app_data| app_data.join(name)),
        _ => dirs::home_dir().map(|home| home.join(format!(".{name}"))),
    };
    data.context("your home folder is not known; give the game's maps folder with -o")
}

pub(super) fn advice(summary: &Summary, installed: bool) -> String {
    let (game, name) = (summary.game, &summary.name);
    let seed = if summary.changes.is_empty() {
        "the same --seed and "
    } else {
        ""
    };
    let what = if game.nests_maps() {
        "put the files in a folder of the map's name in"
    } else {
        "copy the map and its pictures into"
    };
    match installed {
        true => format!("start {game}, create a new game and choose the map {name}."),
        false => format!("{what} the game's maps folder, or run this again with {seed}--install."),
    }
}
