//! Refuses a map that a trial could tell nothing true about.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, Text, message, text};
use crate::base::words::counted;
use crate::game::Game;
use crate::make::missing_files::mods_remedy;
use crate::session::{Reader, Reply};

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

/// The game says nothing of some faults, such as a lost plane. `stored` is the map's file, if it is tried as it lies there.
pub(crate) fn insist_on_sound(
    reply: &Reply,
    stored: Option<&Path>,
    reader: Reader,
) -> Result<(), Error> {
    insist_on_game(reply.document.game())?;
    reply.insist_on_whole(reader)?;
    if let Some(mods) = &reply.context.earlier_mods {
        let mut cause = mods_remedy(mods);
        cause.file = stored.map(|it| it.display().to_string());
        return Err(Error::new(ErrorKind::Map, cause));
    }
    let Some(path) = stored else { return Ok(()) };
    let faults = reader.map_faults(path, &reply.document.planes, &reply.context.tables);
    let is_new_warning = |it: &&Diagnostic| {
        it.severity == Severity::Warning && !reply.document.map.warnings.contains(it)
    };
    faults
        .iter()
        .filter(is_new_warning)
        .for_each(|it| reader.listener.warn(it.into()));
    let errors = Vec::from_iter(faults.iter().filter(|it| it.is_error()));
    errors.first().map_or(Ok(()), |&first| {
        let errors = counted(errors.len(), "error");
        let told = |cause: Text| {
            text!(
                "{cause}. The game was not started, as {command:check} finds {errors}",
                cause,
                errors
            )
        };
        Err(Error::new(
            ErrorKind::Map,
            Message::from(first).reworded(told),
        ))
    })
}
