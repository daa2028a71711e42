//! Where each game looks for maps and mods.

use std::path::PathBuf;

use super::home;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::game::Game;
use crate::session::Listener;
use crate::session::installed::{MAPS, MODS};

/// The variables that move the game's folders come before the usual place.
pub(crate) fn maps_folder(game: Game, listener: &dyn Listener) -> Result<PathBuf, Error> {
    if let Some(maps) = variable(game, "LOCALMAPS") {
        return Ok(maps);
    }
    let data = data_folder(game)?;
    if !data.is_dir() {
        let folder = data.display();
        listener.warn(message!(
            "game-not-run",
            "{folder} was not there; has {game} been run on this computer?",
            folder,
            game
        ));
    }
    Ok(data.join(MAPS))
}

/// [`maps_folder`] has warned if the game has not been run.
pub(crate) fn mods_folder(game: Game) -> Result<PathBuf, Error> {
    let in_data = || Ok(data_folder(game)?.join(MODS));
    variable(game, "MODS").map_or_else(in_data, Ok)
}

fn data_folder(game: Game) -> Result<PathBuf, Error> {
    variable(game, "CONF").map_or_else(|| usual_data_folder(game), Ok)
}

fn variable(game: Game, ending: &str) -> Option<PathBuf> {
    home::path_in_variable(&format!("DOM{}_{ending}", game.number()))
}

fn usual_data_folder(game: Game) -> Result<PathBuf, Error> {
    let name = format!("dominions{}", game.number());
    let mut cause = message!(
        "no-home",
        "your home folder is not known; give the game's maps folder with {option:output}"
    );
    let data = match game {
        Game::Dom3 if cfg!(windows) => {
            cause = message!(
                "no-game-folder",
                "Dominions 3 keeps its maps in the folder that it was installed to; give its maps folder with {option:output}"
            );
            None
        }
        Game::Dom3 => dirs::home_dir().map(|home| home.join(name)),
        _ if cfg!(windows) => dirs::config_dir().map(|app_data| app_data.join(name)),
        _ => dirs::home_dir().map(|home| home.join(format!(".{name}"))),
    };
    data.ok_or(Error::new(ErrorKind::File, cause))
}
