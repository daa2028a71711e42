//! Has the user's own Dominions 6 load a map, by creating a game of computer players on it.

mod bug_report;
mod install;
mod launch;
mod outcome;
mod process;
mod soundness;
mod stage;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use self::install::find_program;
pub(crate) use self::outcome::{Outcome, Verdict};
pub(crate) use self::soundness::{insist_on_game, insist_on_sound};
use self::stage::Stage;
use crate::base::error::Error;
use crate::report::command_line::CommandLine;
use crate::session::paths::name_of;
use crate::session::{GameFiles, Listener, Reply};

/// What the created game is called. It is saved in a temporary folder.
const GAME_NAME: &str = "SemirandomTrial";
/// How long the game may take, unless the user says otherwise.
pub(crate) const USUAL_SECONDS: u64 = 120;
pub(crate) const LOADED: &str =
    "The game loaded this map, and created a game on it. No turn was played.";

pub(crate) struct Trial<'a> {
    reply: &'a Reply,
    files: &'a GameFiles,
    /// The `.dm` files besides the map's own.
    mods: Vec<PathBuf>,
    options: Vec<String>,
}

impl<'a> Trial<'a> {
    pub(crate) fn new(reply: &'a Reply, files: &'a GameFiles, mods: &[PathBuf]) -> Self {
        let is_own = |path: &PathBuf| files.stories.iter().any(|it| it.name == name_of(path));
        let mods = Vec::from_iter(mods.iter().filter(|it| !is_own(it)).cloned());
        let options = launch::launch_options(reply, files, &mods);
        Self {
            reply,
            files,
            mods,
            options,
        }
    }

    /// It is run in the game's folder.
    pub(crate) fn command(&self) -> CommandLine {
        CommandLine::new(&format!("./{}", install::PROGRAM), &self.options)
    }

    /// However it ends, the game's process and the temporary folders are gone.
    pub(crate) fn run(
        &self,
        program: &Path,
        time_limit: Duration,
        listener: &dyn Listener,
    ) -> Result<Outcome, Error> {
        let stage = Stage::new(self.files, &self.mods, listener)?;
        let mut command = install::command(program);
        command.args(&self.options).envs(stage.variables());
        let ending = process::run(command, &stage.output(), time_limit, &listener.stop())?;
        Ok(Outcome::of(
            ending,
            &stage.printed(),
            stage.has_game(GAME_NAME),
        ))
    }
}
