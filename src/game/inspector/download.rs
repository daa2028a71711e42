//! Finds the tables in the mod inspector's zip, which holds thousands of sprites besides.

use std::fmt::Display;
use std::io::{Read, Seek};
use std::sync::Arc;

use crate::base::archive::{Archive, ArchivedFile};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::game::Tables;

pub(crate) const MAX_INSPECTOR_BYTES: u64 = 1 << 30;
/// The limit for all the tables together. Those of Dominions 6 take about 3 MiB.
pub(crate) const MAX_TABLE_BYTES: u64 = 64 << 20;
/// The inspector's folder of tables.
pub(crate) const TABLES_FOLDER: &str = "gamedata";

/// `one` and `other` are two tables of units.
pub(crate) fn several_inspectors(one: impl Display, other: impl Display) -> Message {
    message!(
        "several-inspectors",
        "this holds both {one} and {other}; give the zip or folder of one game's inspector",
        one,
        other
    )
}

/// Gives the tables of the zip called `name`, which is `length` bytes long, in the order of their names.
pub(crate) fn tables_in_zip(
    name: &str,
    zip: impl Read + Seek,
    length: u64,
) -> Result<Vec<Arc<Source>>, Message> {
    let over = |what: &str, limit: u64| {
        let cause = message!(
            "too-large",
            "{what} over the limit of {most} MiB; give the mod inspector's own zip, or its folder {TABLES_FOLDER}",
            what,
            most = limit >> 20,
            TABLES_FOLDER
        );
        cause.in_file(name)
    };
    if length > MAX_INSPECTOR_BYTES {
        return Err(over("the zip is", MAX_INSPECTOR_BYTES));
    }
    let mut archive = Archive::open(zip).map_err(|it| it.in_file(name))?;
    let files = (archive.files(Tables::is_game_data_file)).map_err(|it| it.in_file(name))?;
    let rank = |it: &&ArchivedFile| {
        let is_elsewhere = it.folders.last().is_none_or(|it| it != TABLES_FOLDER);
        (is_elsewhere, it.folders.len())
    };
    let mut units = Vec::from_iter(files.iter().filter(|it| Tables::is_units_file(&it.name)));
    units.sort_by_key(rank);
    if let [one, other, ..] = &units[..]
        && rank(one) == rank(other)
    {
        return Err(several_inspectors(one.path_in(name), other.path_in(name)).in_file(name));
    }
    let folders = units.first().map(|it| &it.folders);
    let (mut tables, mut room) = (Vec::new(), MAX_TABLE_BYTES);
    for file in files.iter().filter(|it| Some(&it.folders) == folders) {
        let path = file.path_in(name);
        let bytes = archive
            .contents(file, room)
            .map_err(|it| it.in_file(&path))?;
        let bytes = bytes.ok_or_else(|| over("its tables unpack to", MAX_TABLE_BYTES))?;
        room -= bytes.len() as u64;
        tables.push(Source::decode(path, &bytes));
    }
    Ok(tables)
}
