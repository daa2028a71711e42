//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::option_flags::{GAME, LIBRARY, OptionFlags};
use super::read;
use crate::base::rng::Seed;
use crate::game::Game;
use crate::options::{NationList, Options};

#[derive(clap::Args, Clone)]
pub(super) struct Common {
    #[command(flatten)]
    flags: OptionFlags<GAME>,
    /// Print JSON in place of text
    #[arg(long, global = true)]
    pub json: bool,
    /// A semirandom.toml with any of these flags, or an old SemiRandom.cfg; flags given here win
    #[arg(long, value_name = "FILE", global = true)]
    pub config: Option<PathBuf>,
    /// The mod inspector's gamedata folder, so that every unit, item and site is known
    #[arg(long, value_name = "DIR", global = true)]
    pub game_data: Option<PathBuf>,
    /// A mod that the game will use, so that its nations and units are known; repeatable
    #[arg(long = "mod", value_name = "FILE.dm", global = true)]
    pub mods: Vec<PathBuf>,
}

#[derive(clap::Args, Clone)]
pub(super) struct LibraryArgs {
    /// A folder or .zip of your own scripts, searched with its subfolders; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub gan: Vec<PathBuf>,
    /// A folder or .zip of your own lists and treasure lists; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub lists: Vec<PathBuf>,
    /// A folder or .zip of your own god scripts; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub gods: Vec<PathBuf>,
    #[command(flatten)]
    _flags: OptionFlags<LIBRARY>,
    /// Treat a broken script, and any warning about one, as an error
    #[arg(long, global = true)]
    pub strict: bool,
}

impl LibraryArgs {
    pub(super) fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.gan.iter().chain(&self.gods).chain(&self.lists)
    }
}

impl Common {
    pub(super) fn options(&self) -> &Options {
        &self.flags.options
    }

    pub(super) fn nations_file(&self) -> Option<&PathBuf> {
        self.flags.nations_file.as_ref()
    }

    /// The options, with the text of any `--nations-file` for the nations.
    pub(super) fn options_with_list(&self) -> anyhow::Result<Options> {
        let options = self.options().clone();
        Ok(match self.nations_file() {
            Some(path) => options.with_nations(NationList::of_file(&*read::source(path)?)),
            None => options,
        })
    }

    /// Where no map tells it.
    pub(super) fn game(&self) -> Game {
        self.options().game.unwrap_or_default()
    }
}

/// Both ends are included.
pub(super) fn seed_range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some(first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?)
    });
    ends.filter(|range| !range.is_empty())
        .ok_or("give the first and last seed, such as 1..100")
}

/// The given seed, or a fresh one that is short enough to retype.
pub(super) fn seed_or_fresh(given: Option<u64>) -> Seed {
    use std::hash::{BuildHasher, RandomState};
    Seed(given.unwrap_or_else(|| {
        100_000 + RandomState::new().hash_one(std::time::SystemTime::now()) % 900_000
    }))
}
