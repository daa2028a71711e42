//! The flags that say which maps to write and where.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::args::seed_range;
use super::disclosure::DisclosureArgs;
use super::preview_file::PreviewFile;
use super::{console, install, read};
use crate::document::MapName;
use crate::game::Game;

/// Where one map goes, and what is told of it.
#[derive(clap::Args, Clone, Default)]
pub(super) struct Destination {
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// The map's name: letters, digits and _
    #[arg(long, value_parser = MapName::new)]
    pub name: Option<MapName>,
    /// Write into the game's own maps folder
    #[arg(long, conflicts_with = "output")]
    pub install: bool,
    /// Replace files that exist
    #[arg(long)]
    pub force: bool,
    /// Also draw the map, as FILE.png or as FILE.html to explore
    #[arg(long, value_name = "FILE", value_parser = PreviewFile::new)]
    pub preview: Option<PreviewFile>,
    /// Do not write a world's NAME_preview.png, or a batch's thumbnails
    #[arg(long)]
    pub no_preview: bool,
    #[command(flatten)]
    pub told: DisclosureArgs,
}

#[derive(clap::Args, Clone, Default)]
pub(super) struct OutputArgs {
    /// The random seed; the same seed and settings give the same map [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub to: Destination,
    /// Also write a traveller's guide for the players: the places and their stories, without troops, loot or starts
    #[arg(long, value_name = "FILE.html", value_parser = PreviewFile::gazetteer)]
    pub gazetteer: Option<PreviewFile>,
    /// Make a map for each of these seeds, both ends included
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with_all = ["seed", "count"], group = "batch")]
    pub seeds: Option<RangeInclusive<u64>>,
    /// Make this many maps, counting on from --seed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), group = "batch")]
    pub count: Option<u64>,
    /// Write only the K fairest of the batch
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..), requires = "batch")]
    pub best: Option<u32>,
    /// Write only the index page, with the command that makes each map
    #[arg(
        long,
        requires = "batch",
        conflicts_with_all = ["preview", "gazetteer"]
    )]
    pub index_only: bool,
    /// How many cores to use [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

impl Destination {
    /// The given name, or else one after the `original`.
    pub(super) fn name_of_copy(&self, original: &Path) -> MapName {
        self.name.clone().unwrap_or_else(|| {
            let name = read::map_name(original).of_copy();
            if let Err(bad) = MapName::new(name.as_str()) {
                console::warn(format_args!(
                    "{name}: {}; add --name {}",
                    bad.cause, bad.proposal
                ));
            }
            name
        })
    }

    /// Otherwise a copy lies beside its original.
    pub(super) fn is_given(&self) -> bool {
        self.install || self.output.is_some()
    }
}

impl OutputArgs {
    /// The game's maps folder with `--install`, else `-o`, else `usual`. A page alone is not installed.
    pub(super) fn folder(&self, game: Game, usual: &Path) -> anyhow::Result<PathBuf> {
        if self.to.install && !self.index_only {
            install::maps_folder(game)
        } else {
            Ok(self.to.output.as_deref().unwrap_or(usual).to_owned())
        }
    }

    /// It must come before any parallel work, which would otherwise take every core.
    pub(super) fn start_threads(&self) -> anyhow::Result<()> {
        if let Some(jobs) = self.jobs {
            let built = rayon::ThreadPoolBuilder::new()
                .num_threads(jobs.into())
                .build_global();
            // An error without a cause means that a host program has set up the pool already, and that one serves.
            if let Some(cause) = built.as_ref().err().and_then(std::error::Error::source) {
                anyhow::bail!("{jobs} threads cannot be started: {cause}; lower --jobs");
            }
        }
        Ok(())
    }

    pub(super) fn asks_for_drawing(&self) -> bool {
        self.to.preview.is_some() || self.gazetteer.is_some()
    }

    pub(super) fn is_batch(&self) -> bool {
        self.seeds.is_some() || self.count.is_some()
    }
}
