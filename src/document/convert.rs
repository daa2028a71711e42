//! Tells which game a map is for, and makes it fit another where only the meaning of its bits differs.

use crate::base::codes::FILE_PROBLEM;
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::message::{Message, message, text};
use crate::game::{CommandSpec, Game, Param, RawTerrain};
use crate::map::Map;
use crate::mapfile::{Command, MapFile, detect_game};

/// Gives the remedy for a game that was guessed wrongly.
pub(crate) fn overrule(game: Game) -> String {
    format!("if it is a map for {game} after all, put `-- {game}` on its first line")
}

pub(crate) fn converted(
    planes: Vec<MapFile>,
    from: Game,
    to: Game,
) -> Result<Vec<MapFile>, Box<Diagnostic>> {
    let main = &planes[0];
    let has_nation = |command: &Command| {
        CommandSpec::find(command.name).is_some_and(|spec| spec.params.contains(&Param::Nation))
    };
    let picture = main
        .picture_name("imagefile")
        .unwrap_or("")
        .to_ascii_lowercase();
    let nation = main.commands().find(has_nation);
    let obstacles = [
        (
            nation.is_some(),
            "it names nations, whose numbers differ in every game",
        ),
        (
            planes.len() > 1 && !to.has_planes(),
            "it has several planes",
        ),
        (
            main.is_relief() == Some(true) && !to.paints_maps()
                || picture.ends_with(".png") && !to.reads_png(),
            "that game cannot read its picture",
        ),
        (
            to.has_areas() && main.size().is_none(),
            "that game needs a #mapsize line, and it has none",
        ),
    ];
    if let Some((_, obstacle)) = obstacles.into_iter().find(|&(holds, _)| holds) {
        let cause = format!("this map for {from} cannot be made one for {to}: {obstacle}");
        let fault = Diagnostic {
            span: nation.map(|it| it.span),
            ..main.error(FILE_PROBLEM, cause)
        };
        return Err(fault
            .help(text!(
                "leave out {option:game}, or {remedy}",
                remedy = overrule(to)
            ))
            .into());
    }
    let edit = |command: Command| {
        let (token, number) = if command.is("terrain") {
            let token = command.args().nth(1)?;
            (
                token,
                to.write_terrain(from.read_terrain(RawTerrain(token.number()? as u64)))
                    .0,
            )
        } else {
            (
                command.is("domversion").then(|| command.args().next())??,
                to.domversion().into(),
            )
        };
        Some(Edit {
            span: token.span,
            text: number.to_string(),
        })
    };
    let convert = |plane: MapFile| {
        let edits = plane.commands().filter_map(edit).collect();
        plane.with(edits)
    };
    Ok(planes.into_iter().map(convert).collect())
}

/// Gives the game that is `given`, with a warning if the map looks like another's, or else the map's own.
pub(crate) fn game_of(
    planes: &[MapFile],
    given: Option<Game>,
) -> Result<(Game, Option<Message>), Box<Diagnostic>> {
    let name = &planes[0].source.name;
    match (given, detect_game(planes)) {
        (Some(given), Some(own)) if given != own => Ok((
            given,
            Some(message!(
                "other-game",
                "{name} looks like a map for {own}, not {given}",
                name,
                own,
                given
            )),
        )),
        (Some(game), _) | (_, Some(game)) => Ok((game, None)),
        (None, None) => {
            // What is no map at all should be told so, and not be asked for a flag.
            Map::read(planes, Game::Dom3)?;
            let fault = planes[0].error(FILE_PROBLEM, "this could be a map for Dominions 3 or 4");
            Err(fault
                .help(text!("say which with {option:game} 3 or {option:game} 4"))
                .into())
        }
    }
}
