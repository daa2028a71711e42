//! How a map was made. The first line of our block records it, which is a stored format.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::base::rng::Seed;
use crate::game::Game;
use crate::mapfile::MapFile;
use crate::mapfile::provenance::{self, FILLED_BEFORE};
use crate::options::{Options, split_recipe};

const BETWEEN_MODS: &str = " and ";

/// All that makes the same bytes again. Each `u64` is a hash of the contents of some input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub version: String,
    pub game: Game,
    pub seed: Seed,
    pub map: Option<u64>,
    /// Whether that map had places of an earlier run that cannot be taken off.
    pub was_filled: bool,
    pub library: u64,
    pub game_data: Option<u64>,
    pub shape: Option<u64>,
    /// How many of the library's files are the user's.
    pub own_files: usize,
    pub mods: Vec<String>,
    pub making: Making,
    /// The options, as they would be typed.
    pub flags: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Making {
    Generated,
    Filled,
}

impl Recipe {
    pub(crate) fn of(main: &MapFile) -> Option<Self> {
        Self::read(provenance::recipe_of(&main.source.text)?)
    }

    fn read(line: &str) -> Option<Self> {
        let head = split_recipe(line).0;
        let (sources, command) = head.rsplit_once(", ")?;
        let part = |name: &str| {
            sources
                .split(", ")
                .find_map(|it| it.strip_prefix(name)?.strip_prefix(' '))
        };
        let hash = |name| u64::from_str_radix(part(name)?.get(..16)?, 16).ok();
        Some(Self {
            version: part("version").unwrap_or_default().into(),
            game: Game::from_number(part("Dominions")?.parse().ok()?)?,
            seed: Seed(part("seed")?.parse().ok()?),
            map: hash("map"),
            was_filled: sources.contains(FILLED_BEFORE),
            library: hash("library").unwrap_or_default(),
            game_data: hash("game data"),
            shape: hash("shape"),
            own_files: part("own files")
                .and_then(|it| it.parse().ok())
                .unwrap_or(0),
            mods: part("mods").map(Self::mod_names).unwrap_or_default(),
            making: if command == "generate" {
                Making::Generated
            } else {
                Making::Filled
            },
            flags: line[head.len()..].trim_start().into(),
        })
    }

    /// Gives mods' names as they come back from a recipe, where a comma or an "and" would end one.
    pub(crate) fn mod_names(listed: &str) -> Vec<String> {
        listed
            .split(BETWEEN_MODS)
            .map(|it| it.replace(',', ""))
            .collect()
    }

    /// The flags that this version cannot read are given back beside the options.
    pub(crate) fn options(&self) -> (Options, Vec<String>) {
        Options::recorded(&split_recipe(&format!(" {}", self.flags)).1)
    }

    /// Gives each source's name and value, in the order of the line.
    fn sources(&self) -> impl Iterator<Item = (&'static str, String)> {
        let hash = |it: u64| format!("{it:016x}");
        let filled = if self.was_filled { FILLED_BEFORE } else { "" };
        let all = [
            ("version", Some(self.version.clone())),
            ("Dominions", Some(self.game.number().to_string())),
            ("seed", Some(self.seed.to_string())),
            ("map", self.map.map(|it| hash(it) + filled)),
            ("library", Some(hash(self.library))),
            ("game data", self.game_data.map(hash)),
            ("shape", self.shape.map(hash)),
            (
                "own files",
                (self.own_files > 0).then(|| self.own_files.to_string()),
            ),
            (
                "mods",
                (!self.mods.is_empty()).then(|| self.mods.join(BETWEEN_MODS)),
            ),
        ];
        all.into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
    }

    /// Says how this recipe differs from the one of `now`, in words that follow "was made".
    pub(crate) fn differences(&self, now: &Self) -> String {
        let [earlier, now] = [self, now].map(|recipe| {
            let line = format!(" {}", recipe.flags);
            let flags = split_recipe(&line)
                .1
                .into_iter()
                .map(|it| (it.name.into(), it.value.into()));
            let sources = recipe
                .sources()
                .map(|(name, value)| (name.to_owned(), value));
            BTreeMap::<String, String>::from_iter(sources.chain(flags))
        });
        let is_hash = |name: &str| ["map", "library", "game data", "shape"].contains(&name);
        let shown = |name: &str, value: &str| match is_hash(name) {
            true => name.to_owned(),
            false => format!("{name} {value}").trim().into(),
        };
        let difference = |name: &String| match (earlier.get(name), now.get(name)) {
            (old, new) if old == new => None,
            (Some(_), Some(_)) if is_hash(name) => {
                Some(format!("with other contents of the {name}"))
            }
            (Some(old), Some(new)) => Some(format!("with {} (now {new})", shown(name, old))),
            (Some(old), None) => Some(format!("with {}", shown(name, old))),
            (None, new) => Some(format!("without {}", shown(name, new?))),
        };
        let names = BTreeSet::from_iter(earlier.keys().chain(now.keys()));
        match Vec::from_iter(names.into_iter().filter_map(difference)).join(", and ") {
            none if none.is_empty() => "with other settings".into(),
            some => some,
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sources()
            .try_for_each(|(name, value)| write!(f, "{name} {value}, "))?;
        let command = match self.making {
            Making::Generated => "generate",
            Making::Filled => "apply",
        };
        write!(f, "{command} {}", self.flags)
    }
}

#[cfg(test)]
mod tests {
    use super::Recipe;

    const FULL: &str = "version 0.2.0, Dominions 5, seed 3, map 7a61a1a1b0fce8cf (filled before), library 0b237cd67886e697, \
game data 00000000000000ff, own files 2, mods Elves and Old Dwarves, apply --players 2 --title 'War, and --more' --no-xp";

    #[test]
    fn a_line_is_read_whole_and_written_as_it_was() {
        let recipe = Recipe::read(FULL).unwrap();
        assert_eq!(recipe.to_string(), FULL);
        assert_eq!(
            (recipe.seed.0, recipe.own_files, recipe.was_filled),
            (3, 2, true)
        );
        assert_eq!(recipe.mods, ["Elves", "Old Dwarves"]);
        let (options, unread) = recipe.options();
        assert!(options.players == Some(2) && options.no_xp && unread.is_empty());
    }

    #[test]
    fn differences_are_named() {
        let earlier = Recipe::read(FULL).unwrap();
        for (old, new, told) in [
            ("--players 2", "--players 4", "with --players 2 (now 4)"),
            (" --no-xp", "", "with --no-xp"),
            ("--no-xp", "--no-xp --caves", "without --caves"),
            (
                "library 0b",
                "library 1b",
                "with other contents of the library",
            ),
            (
                "version 0.2.0",
                "version 0.3.0",
                "with version 0.2.0 (now 0.3.0)",
            ),
        ] {
            let now = Recipe::read(&FULL.replace(old, new)).unwrap();
            assert_eq!(earlier.differences(&now), told);
        }
    }
}
