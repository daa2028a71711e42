//! What the players get besides the game's files. None of it tells of a start or a guardian.

use crate::document::OutputFile;
use crate::game::Game;
use crate::preview::Preview;
use crate::report::gazetteer;
use crate::session::game_files::GameFiles;
use crate::session::reply::Reply;

/// The `preview` must hide the starts.
pub(super) fn extras(reply: &Reply, files: &GameFiles, preview: &Preview) -> [OutputFile; 3] {
    let [picture, gazetteer] = [files.name.preview_file(), files.name.gazetteer_file()];
    let guide = preview.gazetteer(&gazetteer::entries(&reply.document, &reply.context));
    let note = read_me(files, reply.context.mods(), &picture, &gazetteer);
    [
        ("README.txt".into(), note.into_bytes()),
        (picture, preview.png()),
        (gazetteer, guide.into_bytes()),
    ]
    .map(|(name, bytes)| OutputFile { name, bytes })
}

/// The line ends are for Notepad.
fn read_me(files: &GameFiles, mods: Option<String>, picture: &str, gazetteer: &str) -> String {
    let (name, game, number) = (&files.name, files.game, files.game.number());
    let (windows, others) = match game {
        Game::Dom3 => (
            "the folder that the game is installed in".into(),
            "~/dominions3".into(),
        ),
        _ => (
            format!("%APPDATA%\\dominions{number}  (paste this into Explorer's address bar)"),
            format!("~/.dominions{number}"),
        ),
    };
    let folders = match files.stories {
        Some(_) => "folders \"maps\" and \"mods\"",
        None => "folder \"maps\"",
    };
    let mut lines = vec![
        format!("{name} is a map for {game}."),
        String::new(),
        format!(
            "Copy the {folders} from this zip into the folder where the game keeps your files, and add to what is there:"
        ),
        format!("  Windows:          {windows}"),
        format!("  Linux and macOS:  {others}"),
        String::new(),
    ];
    lines.extend((files.stories.iter()).map(|it| {
        format!(
            "The mod {} tells the map's stories. The host turns it on for the game.",
            it.name
        )
    }));
    lines.extend(mods.map(|it| format!("You also need {it}, which this zip does not hold.")));
    lines.extend([
        format!("{picture} shows the map, and {gazetteer} is a traveller's guide to it. Neither shows where anyone starts."),
        "A map editor would show that, so please do not open the map in one.".into(),
        String::new(),
    ]);
    lines.join("\r\n")
}
