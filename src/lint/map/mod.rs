//! Finds what is wrong with a map: one file for each family of rules.

mod areas;
mod commands;
mod header;
mod links;
mod log;
mod nations;
mod pictures;
#[cfg(test)]
mod real_data_tests;
mod starts;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::log::FaultLog;
use self::pictures::Centres;
use crate::base::diagnostic::Diagnostic;
use crate::game::Tables;
use crate::map::{Map, Plane, Province};
use crate::mapfile::{Command, MapFile};

/// Everything wrong with a map, by file and line. `files` holds the main file, then each further plane.
///
/// `read_picture` gives the bytes of a file beside the map, or `None` if there is none. It is only asked for
/// relative paths that stay within the map's folder.
pub(crate) fn check(
    files: &[MapFile],
    tables: &Tables,
    mut read_picture: impl FnMut(&str) -> Option<Vec<u8>>,
) -> Vec<Diagnostic> {
    let map = match Map::read(files, tables.game()) {
        Ok(map) => map,
        Err(refusal) => return vec![*refusal],
    };
    let mut log = FaultLog::default();
    let mut plane_files = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let centres = pictures::check(file, map.game, &mut read_picture, &mut log);
        let count = true_count(file, centres.as_ref());
        let plane_file = PlaneFile {
            file,
            map: &map,
            tables,
            index,
            count,
        };
        header::check(&plane_file, &files[0], &mut log);
        commands::check(&plane_file, &mut log);
        links::check(&plane_file, &mut log);
        pictures::check_count(&plane_file, centres.as_ref(), &mut log);
        areas::check(&plane_file, centres.as_ref(), &mut log);
        plane_files.push(plane_file);
    }
    links::check_reach(&plane_files, &mut log);
    starts::check(&plane_files, &mut log);
    nations::check(&plane_files, &mut log);
    log.sorted(files)
}

/// One plane's file.
struct PlaneFile<'a> {
    file: &'a MapFile,
    map: &'a Map,
    tables: &'a Tables,
    /// 0 for the main file.
    index: usize,
    /// Its provinces. The atlas counts more if a link names one that does not exist.
    count: i64,
}

impl<'a> PlaneFile<'a> {
    fn plane(&self) -> &'a Plane {
        &self.map.planes[self.index]
    }

    fn province(&self, local: i64) -> Option<&'a Province> {
        Some(&self.map[self.plane().number(local).filter(|_| local <= self.count)?])
    }

    fn provinces(&self) -> impl Iterator<Item = &'a Province> {
        (1..=self.count).filter_map(|local| self.province(local))
    }

    /// A province named by a start command, which may count on into later planes.
    fn wide_province(&self, number: i64) -> Option<&'a Province> {
        self.map.get(
            number
                .checked_add(self.plane().offset.into())
                .filter(|_| number > 0)?,
        )
    }

    /// Each province's last `#terrain`, by its index within the plane.
    fn terrain_lines(&self) -> Vec<Option<Command<'a>>> {
        let mut lines = vec![None; self.plane().count as usize];
        for command in self.file.named("terrain") {
            if let Some(province) = command
                .numbers()
                .and_then(|[local, _]| self.province(local))
            {
                lines[province.local.0 as usize - 1] = Some(command);
            }
        }
        lines
    }
}

/// Up to the highest `#terrain`, and beyond it for as long as the picture, or else an unbroken run of links, goes on.
fn true_count(file: &MapFile, centres: Option<&Centres>) -> i64 {
    let terrains = file
        .named("terrain")
        .filter_map(|command| command.numbers());
    let described = terrains
        .map(|[province, _]| province)
        .max()
        .unwrap_or(0)
        .max(0);
    let linked: BTreeSet<_> = file
        .named("neighbour")
        .filter_map(|command| command.numbers::<2>())
        .flatten()
        .collect();
    match centres.map(|centres| centres.count as i64) {
        Some(pictured) if pictured >= described => linked
            .range(..=pictured)
            .next_back()
            .map_or(described, |&last| last.max(described)),
        _ => (described..)
            .find(|count| !linked.contains(&(count + 1)))
            .unwrap_or(described),
    }
}

/// "3, 7, 9 and 12 more".
fn some_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 6;
    let mut items = items.into_iter();
    let shown: Vec<_> = items
        .by_ref()
        .take(SHOWN)
        .map(|item| item.to_string())
        .collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
