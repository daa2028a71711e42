//! What every map must have, and how its file is named and saved.

use super::{FaultLog, PlaneFile};
use crate::base::codes::{MAP_ENCODING, MAP_HEADER, MAP_NAME, PICTURE_FORMAT};
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::mapfile::MapFile;
use crate::mapfile::picture::reserved_suffix_in;

pub(super) fn check(plane: &PlaneFile, main: &MapFile, log: &mut FaultLog) {
    let (file, game) = (plane.file, plane.map.game);
    let required = [
        ("dom2title", "#dom2title My Map", plane.index == 0),
        ("imagefile", "#imagefile mymap.tga", true),
        ("mapsize", "#mapsize 1600 1200", game.has_areas()),
    ];
    for (name, example, _) in required
        .into_iter()
        .filter(|&(name, _, needed)| needed && file.first(name).is_none())
    {
        let cause = format!("there is no #{name}, which {game} requires");
        let fault = file.fault(Error, MAP_HEADER, None, cause);
        log.add(fault.help(format!("add a line such as `{example}` near the top")));
    }
    if let Some(title) = file.first("dom2title")
        && file
            .commands()
            .next()
            .is_some_and(|first| first.span != title.span)
    {
        let cause = "#dom2title is not the first command";
        let fault = file.fault(Warning, MAP_HEADER, title, cause);
        log.add(fault.help("move it to the top"));
    }
    if let Some(saving) = file.risky_saving() {
        let cause = format!("the map is saved {saving}, which the game may not read");
        let fault = file.fault(Warning, MAP_ENCODING, None, cause);
        log.add(
            fault.help("save it as UTF-8 without a byte-order mark, with LF or CRLF line ends"),
        );
    }
    if game.paints_maps() {
        check_names(plane, log);
    }
    if let (Some(first), Some(own)) = (main.is_relief(), file.is_relief())
        && first != own
    {
        let fault = file.fault(
            Error,
            PICTURE_FORMAT,
            file.first("imagefile"),
            "the planes mix .d6m with painted pictures, so the game may drop this one",
        );
        log.add(fault.help("give every plane the same kind of picture"));
    }
}

fn check_names(plane: &PlaneFile, log: &mut FaultLog) {
    let file = plane.file;
    let name = file.source.file_name();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    if let Some(odd) = stem
        .chars()
        .find(|&letter| !letter.is_ascii_alphanumeric() && letter != '_')
        .filter(|_| plane.index == 0)
    {
        let cause = format!("the map's name holds {odd:?}, which can break multiplayer games");
        let fault = file.fault(Warning, MAP_NAME, None, cause);
        log.add(fault.help("use only letters, digits and _"));
    }
    let picture = file.picture_name("imagefile").unwrap_or_default();
    let picture = picture.replace(&format!("_plane{}.", plane.index + 1), ".");
    if let Some(word) = reserved_suffix_in(&picture) {
        let cause = format!("the game may cut the picture's name short at `{word}`");
        let fault = file.fault(Warning, MAP_NAME, file.first("imagefile"), cause);
        log.add(fault.help("rename the picture"));
    }
}
