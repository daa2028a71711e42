//! Tells which game a map is for. `#domversion` alone cannot: each editor writes a number from the game before.

use std::sync::LazyLock;

use regex::Regex;

use super::{MapFile, main_stem, provenance};
use crate::game::{Border, Game};

static BANNER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i-u)dominions\s*([3-6])\b").expect("a valid pattern"));

#[derive(Default)]
struct Clues {
    /// Every bit that any `#terrain` sets.
    terrain: u64,
    borders: Border,
    version: Option<i64>,
    /// The latest game that brought one of its commands.
    commands_of: Option<Game>,
}

impl Clues {
    fn gather(map: &MapFile) -> Self {
        let mut clues = Self::default();
        for command in map.commands() {
            let mut since = |game: Game| clues.commands_of = clues.commands_of.max(Some(game));
            if command.is("pb") {
                since(Game::Dom5);
                continue;
            }
            // Only the sure signs count: a map for Dominions 5 may have `#mapnohide`, say.
            match command.name.to_ascii_lowercase().as_str() {
                "gate" | "planename" | "nodeepcaves" | "nodeepchoice" | "mag_glamour" => {
                    since(Game::Dom6)
                }
                "mapsize" | "winterimagefile" | "mapdomcol" => since(Game::Dom5),
                "teamstart" => since(Game::Dom4),
                "neighbourspec" => {
                    since(Game::Dom4);
                    let bits = command.numbers().map_or(0, |[_, _, bits]| bits.max(0));
                    clues.borders |= Border::from_bits_retain(bits as u32);
                }
                "terrain" => {
                    clues.terrain |= command.numbers().map_or(0, |[_, mask]| mask.max(0) as u64)
                }
                "domversion" => clues.version = command.numbers().map(|[version]| version),
                _ => {}
            }
        }
        clues
    }

    fn bit(&self, bit: u32) -> bool {
        self.terrain >> bit & 1 == 1
    }
}

/// Gives `None` where Dominions 3 and 4 cannot be told apart. `planes` holds the main file first.
pub(crate) fn detect_game(planes: &[MapFile]) -> Option<Game> {
    let map = planes.first()?;
    if let Some(game) = provenance::stated_game(map) {
        return Some(game);
    }
    let clues = Clues::gather(map);
    let picture = map
        .picture_name("imagefile")
        .unwrap_or("")
        .to_ascii_lowercase();
    let needs = |game: Game| clues.commands_of >= Some(game);
    if planes.len() > 1
        || map.is_relief() == Some(true)
        || main_stem(map.source.file_name()).is_some()
        || needs(Game::Dom6)
        || clues.terrain >> 31 != 0
        || clues.borders.intersects(Border::BRIDGE | Border::MOUNTAINS)
        || clues.version >= Some(575)
    {
        return Some(Game::Dom6);
    }
    let first = map.commands().next();
    let banner = &map.source.text[..first.map_or(0, |it| it.span.start)];
    if let Some(found) = BANNER.captures(banner) {
        return Game::from_number(found[1].parse().ok()?);
    }
    let five_or_six =
        needs(Game::Dom5) || picture.ends_with(".png") || clues.borders.contains(Border::ROAD);
    match clues.version {
        // Late patches of Dominions 5 reach this far, and put their mountains on bit 22.
        Some(550..) if clues.bit(22) && !clues.bit(23) => Some(Game::Dom5),
        Some(550..) => Some(Game::Dom6),
        Some(450..) => Some(Game::Dom5),
        _ if five_or_six && clues.bit(23) => Some(Game::Dom6),
        _ if five_or_six => Some(Game::Dom5),
        Some(350..) => Some(Game::Dom4),
        _ if needs(Game::Dom4) || clues.bit(24) || clues.bit(25) => Some(Game::Dom4),
        Some(_) => Some(Game::Dom3),
        None => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, MapFile, detect_game};

    #[test]
    fn only_a_numbered_plane_is_told_by_its_name() {
        let game = |name| detect_game(&[MapFile::read(name, "#domversion 450".into())]);
        assert_eq!(
            ["two_planets.map", "astral_plane.map", "Isle_Plane2.map"].map(game),
            [Game::Dom5, Game::Dom5, Game::Dom6].map(Some)
        );
    }

    #[test]
    fn each_clue_names_its_game() {
        for (text, game) in [
            ("#imagefile a.d6m", Some(Game::Dom6)),
            ("-- Dominions 5\n#gate 1 1", Some(Game::Dom6)),
            (
                "-- Map file for Dominions 4\n#domversion 450",
                Some(Game::Dom4),
            ),
            ("#domversion 550", Some(Game::Dom6)),
            ("#domversion 561\n#terrain 1 4194304", Some(Game::Dom5)),
            ("#domversion 450", Some(Game::Dom5)),
            ("#domversion 350", Some(Game::Dom4)),
            ("#domversion 300", Some(Game::Dom3)),
            ("#mapsize 9 9\n#mapnohide", Some(Game::Dom5)),
            ("#mapsize 9 9\n#terrain 1 8388608", Some(Game::Dom6)),
            ("#neighbourspec 1 2 2", Some(Game::Dom4)),
            ("#terrain 1 128\n#defaultmapzoom 1", None),
            (
                "#gate 1 1\n-- semirandom begin: version 0.1.0, Dominions 5, seed 1",
                Some(Game::Dom5),
            ),
        ] {
            assert_eq!(
                detect_game(&[MapFile::read("a.map", text.into())]),
                game,
                "{text}"
            );
        }
    }
}
