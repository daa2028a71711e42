//! Has the user's own Dominions 6 load a map, by creating a game of computer players on it.

mod install;
mod launch;
mod outcome;
mod process;
mod stage;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use self::install::{PROGRAM, find_program};
pub(crate) use self::launch::launch_options;
pub(crate) use self::outcome::{Outcome, Verdict};
use self::stage::Stage;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::game::Game;
use crate::session::{GameFiles, Listener};

/// What the created game is called. It is saved in a temporary folder.
const GAME_NAME: &str = "SemirandomTrial";

pub(crate) struct Trial<'a> {
    pub files: &'a GameFiles,
    /// The `.dm` files besides the map's own.
    pub mods: &'a [PathBuf],
    /// The [`launch_options`].
    pub options: &'a [String],
    pub time_limit: Duration,
}

pub(crate) fn insist_on_game(game: Game) -> Result<(), Error> {
    let cause = message!(
        "no-trial",
        "this map is for {game}, and only the launch options of Dominions 6 are known; install it, and create a game on it yourself",
        game
    );
    (game == Game::Dom6)
        .then_some(())
        .ok_or(Error::new(ErrorKind::Map, cause))
}

impl Trial<'_> {
    /// However it ends, the game's process and the temporary folders are gone.
    pub(crate) fn run(&self, program: &Path, listener: &dyn Listener) -> Result<Outcome, Error> {
        let stage = Stage::new(self.files, self.mods, listener)?;
        let mut command = install::command(program);
        command.args(self.options).envs(stage.variables());
        let ending = process::run(command, &stage.output(), self.time_limit, &listener.stop())?;
        Ok(Outcome::of(
            ending,
            &stage.printed(),
            stage.has_game(GAME_NAME),
        ))
    }
}
