//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::value_parser;
use regex::{Regex, RegexBuilder};

use crate::base::climate::{Bands, Climate, ClimateLayout};
use crate::base::rng::Seed;
use crate::game::{Era, Game};
use crate::gan::Strength;
use crate::pipeline::Filter;
use crate::populate::{FillSettings, RosterRequest};

#[derive(clap::Args, Clone, Default)]
pub(super) struct Common {
    /// The version of Dominions [default: 6, or the map's own]
    #[arg(long, global = true)]
    pub game: Option<Game>,
    /// Print JSON in place of text
    #[arg(long, global = true)]
    pub json: bool,
    /// A semirandom.toml with any of these flags, or an old SemiRandom.cfg; flags given here win
    #[arg(long, value_name = "FILE", global = true)]
    pub config: Option<PathBuf>,
    /// The mod inspector's gamedata folder, so that every unit, item and site is known
    #[arg(long, value_name = "DIR", global = true)]
    pub game_data: Option<PathBuf>,
    /// A mod whose units, items, sites and nations are to be known; repeatable
    #[arg(long = "mod", value_name = "FILE.dm", global = true)]
    pub mods: Vec<PathBuf>,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Library")]
pub(super) struct LibraryArgs {
    /// A folder of your own scripts, searched with its subfolders; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub gan: Vec<PathBuf>,
    /// A folder of your own lists and treasure lists; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub lists: Vec<PathBuf>,
    /// A folder of your own god scripts; repeatable
    #[arg(long, value_name = "DIR", global = true)]
    pub gods: Vec<PathBuf>,
    /// Leave out the bundled scripts; the bundled lists stay
    #[arg(long, global = true)]
    pub no_bundled: bool,
    /// Use only scripts whose name or theme matches
    #[arg(long, value_name = "REGEX", value_parser = pattern, global = true)]
    pub only: Option<Regex>,
    /// Leave out scripts whose name or theme matches
    #[arg(long, value_name = "REGEX", value_parser = pattern, global = true)]
    pub skip: Option<Regex>,
    /// Treat a broken script, and any warning about one, as an error
    #[arg(long, global = true)]
    pub strict: bool,
}

impl LibraryArgs {
    pub(super) fn filter(&self) -> Filter {
        Filter {
            only: self.only.clone(),
            skip: self.skip.clone(),
        }
    }
}

fn pattern(text: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(text).case_insensitive(true).build()
}

#[derive(clap::Args, Clone)]
pub(super) struct ClimateArgs {
    /// The percentage of provinces that are hot
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = value_parser!(u32).range(0..=100))]
    hot: u32,
    /// The percentage of provinces that are cold
    #[arg(long, value_name = "N", default_value_t = 25, value_parser = value_parser!(u32).range(0..=100))]
    cold: u32,
    /// How the zones lie [default: equator if the map wraps north to south]
    #[arg(long)]
    climate: Option<ClimateLayout>,
    /// The province numbers that end the southern cold, southern temperate and hot bands, as in SemiRandom.cfg
    #[arg(long, value_name = "A,B,C", value_parser = bands, hide_short_help = true)]
    bands: Option<Bands>,
}

impl ClimateArgs {
    pub(super) fn climate(&self) -> anyhow::Result<Climate> {
        if self.hot + self.cold > 100 {
            return Err(super::wrong_call(format!(
                "--hot {} and --cold {} come to more than 100; lower one",
                self.hot, self.cold
            )));
        }
        Ok(Climate {
            hot_percent: self.hot,
            cold_percent: self.cold,
            layout: self.climate,
            bands: self.bands,
        })
    }
}

fn bands(text: &str) -> Result<Bands, &'static str> {
    match text
        .split(',')
        .map(|number| number.trim().parse())
        .collect::<Result<Vec<usize>, _>>()
        .as_deref()
    {
        Ok(ends @ &[southern_cold, southern_temperate, hot]) if ends.is_sorted() => Ok(Bands {
            southern_cold,
            southern_temperate,
            hot,
        }),
        _ => Err("give three province numbers in rising order, such as 10,40,90"),
    }
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Scripted provinces")]
pub(super) struct FillArgs {
    /// The percentage of provinces to script
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(0..=100))]
    percent: u32,
    /// How strong guardians are, and how good their loot
    #[arg(long, default_value = "normal", ignore_case = true)]
    strength: Strength,
    /// How many quests [default: one for every four players]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(0..=100))]
    quests: Option<u32>,
    #[command(flatten)]
    climate: ClimateArgs,
    /// Do not let scripts rename provinces
    #[arg(long)]
    no_names: bool,
    /// Leave out the scripts' #xp lines
    #[arg(long)]
    no_xp: bool,
    /// Note in the map which provinces found no script, with their flags
    #[arg(long)]
    pub show_need: bool,
}

impl FillArgs {
    pub(super) fn settings(&self) -> anyhow::Result<FillSettings> {
        let Self {
            percent,
            strength,
            quests,
            no_names,
            no_xp,
            ..
        } = *self;
        Ok(FillSettings {
            percent,
            strength,
            quests,
            climate: self.climate.climate()?,
            names: !no_names,
            experience: !no_xp,
        })
    }
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Players")]
pub(super) struct RosterArgs {
    /// From 2 to 32 [default: the nations named; else 8, or one per 20 provinces of a map]
    #[arg(long, value_name = "N", value_parser = players)]
    players: Option<usize>,
    /// The nations that play, by name or number; each gets a home that suits it
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    nations: Vec<String>,
    /// The era of the nations
    #[arg(long, ignore_case = true)]
    era: Option<Era>,
    /// How many players start at sea
    #[arg(long, value_name = "N")]
    sea_starts: Option<usize>,
    /// How many players start in caves
    #[arg(long, value_name = "N")]
    cave_starts: Option<usize>,
    /// Split the players, in the order of --nations, into this many teams that start side by side
    #[arg(long, value_name = "N")]
    teams: Option<usize>,
    /// The nations that the computer plays, with scripted gods
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    ai: Vec<String>,
    /// The computer's level, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=5))]
    pub ai_level: u8,
}

impl RosterArgs {
    pub(super) fn request(&self) -> RosterRequest {
        RosterRequest {
            players: self.players,
            nations: self.nations.clone(),
            computers: self.ai.clone(),
            era: self.era,
            sea_starts: self.sea_starts.unwrap_or(0),
            cave_starts: self.cave_starts.unwrap_or(0),
            teams: self.teams,
        }
    }
}

fn players(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|count| (2..=32).contains(count))
        .ok_or("a map is for 2 to 32 players")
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
