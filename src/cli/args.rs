//! The flags that several commands share.

use std::any::TypeId;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Context;
use clap::Command;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::console::READER;
use super::console::Terminal;
use super::option_flags::{GAME, LIBRARY, OptionFlags};
use crate::base::error::Error;
use crate::disk::{Guard, QUIET_READER, home};
use crate::game::Tables;
use crate::options::Options;
use crate::session::{GameData, Listener, ScriptFaults, Settings};

#[derive(clap::Args, Clone)]
pub(super) struct Common {
    #[command(flatten)]
    flags: OptionFlags<GAME>,
    /// Print JSON in place of text
    // `console::is_json` tells it, since a call that cannot be parsed must fail in JSON too.
    #[arg(long = "json", id = "json", global = true)]
    _json: bool,
    /// A semirandom.toml with any of these flags, or an old SemiRandom.cfg; flags given here win
    #[arg(long, value_name = "FILE", global = true)]
    pub config: Option<PathBuf>,
    /// The mod inspector's .zip or folder, so that every unit, item and site is known; `library use-data` keeps it for every run
    #[arg(long, value_name = "PATH", global = true)]
    pub game_data: Option<PathBuf>,
    /// Use only the built-in tables, though `library use-data` has kept the game's
    #[arg(long, conflicts_with = "game_data", global = true)]
    no_game_data: bool,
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
    pub(super) fn settings(&self, common: &Common) -> Settings {
        Settings {
            gan: self.gan.clone(),
            gods: self.gods.clone(),
            lists: self.lists.clone(),
            script_faults: match self.strict {
                true => ScriptFaults::RefuseWarnings,
                false => ScriptFaults::LeaveOut,
            },
            ..common.settings()
        }
    }
}

impl Common {
    pub(super) fn options(&self) -> &Options {
        &self.flags.options
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            options: self.options().clone(),
            nations_file: self.flags.nations_file.clone(),
            mods: self.mods.clone(),
            game_data: match &self.game_data {
                Some(path) => GameData::Given(path.clone()),
                None if self.no_game_data => GameData::BuiltIn,
                None => GameData::Kept,
            },
            config: self.config.clone(),
            ..Settings::default()
        }
    }

    /// Loads the tables for a command that has no map to tell its game.
    pub(super) fn tables(&self) -> Result<Tables, Error> {
        let settings = self.settings();
        READER.tables(&settings, settings.game())
    }
}

/// Guards every file that the settings name, whether or not the command reads it.
pub(super) fn guard(settings: &Settings) -> Guard {
    Guard::new(&QUIET_READER.named_files(settings), Terminal.stop())
}

/// Both ends are included.
pub(super) fn seed_range(text: &str) -> anyhow::Result<RangeInclusive<u64>> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some(first.parse().ok()?..=last.trim_start_matches('=').parse().ok()?)
    });
    ends.filter(|range| !range.is_empty())
        .context("give the first and last seed, such as 1..100")
}

pub(super) fn how_many(seeds: &RangeInclusive<u64>) -> u64 {
    (seeds.end() - seeds.start()).saturating_add(1)
}

/// Lets every path that a command or its subcommands take begin with `~`.
pub(super) fn with_home_in_paths(command: Command) -> Command {
    command.mut_subcommands(with_home_in_paths).mut_args(|arg| {
        match arg.get_value_parser().type_id() == TypeId::of::<PathBuf>() {
            true => arg.value_parser(PathBufValueParser::new().try_map(home::expanded)),
            false => arg,
        }
    })
}
