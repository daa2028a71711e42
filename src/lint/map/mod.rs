//! Finds what is wrong with a map: one file for each family of rules.

mod areas;
mod commands;
mod header;
mod links;
mod log;
mod nations;
mod nearness;
mod pictures;
mod plane_file;
mod provinces;
mod starts;
#[cfg(test)]
mod tests;

use self::log::FaultLog;
pub(crate) use self::pictures::check_letter_case;
use self::plane_file::PlaneFile;
use crate::base::diagnostic::Diagnostic;
use crate::game::Tables;
use crate::map::Map;
use crate::mapfile::MapFile;

/// Everything wrong with a map, by file and line. `files` holds the main file, then each further plane.
///
/// `read_picture` gives the bytes of a file beside the map, or `None` if there is none. It is only asked for
/// relative paths that stay within the map's folder.
pub(crate) fn check(
    files: &[MapFile],
    tables: &Tables,
    mut read_picture: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Vec<Diagnostic> {
    let mut log = FaultLog::default();
    let picture = |file| pictures::check(file, tables.game(), &mut read_picture, &mut log);
    let centres: Vec<_> = files.iter().map(picture).collect();
    let pictured = |plane: usize| Some(centres[plane].as_ref()?.count);
    let map = match Map::read_pictured(files, tables.game(), pictured) {
        Ok(map) => map,
        Err(refusal) => return vec![*refusal],
    };
    let mut planes = Vec::new();
    for (index, (file, centres)) in files.iter().zip(&centres).enumerate() {
        let plane = PlaneFile {
            file,
            map: &map,
            tables,
            index,
        };
        header::check(&plane, &files[0], &mut log);
        commands::check(&plane, &mut log);
        links::check(&plane, &mut log);
        provinces::check(&plane, &mut log);
        pictures::check_count(&plane, centres.as_ref(), &mut log);
        areas::check(&plane, centres.as_ref(), &mut log);
        planes.push(plane);
    }
    links::check_reach(&planes, &mut log);
    starts::check(&planes, &mut log);
    nations::check(&planes, &mut log);
    log.sorted(files)
}
