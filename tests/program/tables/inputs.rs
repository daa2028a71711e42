//! The games' full tables, and what the bundled library uses of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [u8; 4] = [3, 4, 5, 6];

pub type Row = BTreeMap<String, String>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read_rows(path: &str) -> Vec<Row> {
    let path = root().join("../shared/data").join(path);
    let text =
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
    let header: Vec<_> = lines.next().unwrap().collect();
    lines
        .map(|cells| header.iter().cloned().zip(cells).collect())
        .collect()
}

/// The rows of every game, oldest first.
pub fn full(kind: &str) -> Vec<(u8, Row)> {
    let known = GAMES
        .into_iter()
        .filter(|&game| (game, kind) != (4, "forts"));
    known
        .flat_map(|game| {
            read_rows(&format!("game/dom{game}/{kind}.tsv"))
                .into_iter()
                .map(move |row| (game, row))
        })
        .collect()
}

/// The rows of one of the mod inspector's files, by game and number.
pub fn inspected(file: &str) -> BTreeMap<(u8, String), Row> {
    let rows = [4, 5, 6].into_iter().flat_map(|game| {
        let rows = read_rows(&format!("inspector/dom{game}/{file}.csv"));
        rows.into_iter()
            .map(move |row| ((game, row["id"].clone()), row))
    });
    rows.collect()
}

/// The rows of a table by their cell in the column `key`.
pub fn rows_by(key: &str, path: &str) -> BTreeMap<String, Row> {
    let keyed = |row: Row| (row[key].clone(), row);
    read_rows(path).into_iter().map(keyed).collect()
}

/// Those of Dominions 6, by the unit's number.
pub fn chassis_prices() -> BTreeMap<String, Row> {
    rows_by("id", "game/dom6/chassis_prices.tsv")
}

/// Those of Dominions 6, by the nation's number.
pub fn god_limits() -> BTreeMap<String, Row> {
    rows_by("nation", "game/dom6/god_limits.tsv")
}

/// Whether a cell that lists things with commas holds `word`.
pub fn has(row: &Row, column: &str, word: &str) -> bool {
    row[column].split(',').any(|each| each == word)
}

/// Empty if the game's file lacks the column.
pub fn cell<'a>(row: &'a Row, column: &str) -> &'a str {
    row.get(column).map_or("", String::as_str)
}

fn files(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files(path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The last argument of each use of `commands` in the library, in lower case, also among the options of `@n`.
pub fn used(commands: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in ["gan", "list_crate"]
        .into_iter()
        .flat_map(|folder| files(root().join(folder)))
    {
        let text = fs::read_to_string(path).unwrap().to_lowercase();
        let mut options = 0;
        for line in text
            .lines()
            .map(|line| line.split("--").next().unwrap().trim())
        {
            let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let argument = if options > 0 {
                options -= 1;
                line
            } else if let Some(Ok(count)) = first.strip_prefix('@').map(str::parse::<usize>) {
                options = if commands.contains(&format!("#{}", rest.trim()).as_str()) {
                    count
                } else {
                    0
                };
                continue;
            } else if commands.contains(&first) {
                rest.trim()
            } else {
                continue;
            };
            let whole = (first == "arch").then_some(argument);
            found.extend(
                argument
                    .split('"')
                    .nth(1)
                    .or(whole)
                    .or(argument.split_whitespace().last())
                    .map(String::from),
            );
        }
    }
    found
}
