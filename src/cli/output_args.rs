//! The flags that say which maps to write and where.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::seed_range;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::disk::home;
use crate::document::MapName;
use crate::report::{Detail, Disclosure};
use crate::session::{Audience, Folder, Output, PreviewFile, PreviewFormat, Purpose};

#[derive(clap::Args)]
pub(super) struct DisclosureArgs {
    /// Reveal what guards which province
    #[arg(long)]
    spoilers: bool,
    /// Show no start in the summary or any preview, for a host who also plays
    // Starts and their neighbours are never scripted, so spoilers would show them as gaps.
    #[arg(long, conflicts_with = "spoilers")]
    hide_starts: bool,
    /// List every fairness figure under the verdict
    #[arg(long)]
    verbose: bool,
}

#[derive(clap::Args)]
pub(super) struct AudienceArgs {
    /// Whom the zip is for; with several, each gets its own [default: server]
    #[arg(long = "for", id = "for", value_name = "WHOM", value_delimiter = ',', ignore_case = true,
        value_parser = PossibleValuesParser::new(Audience::ALL.map(Audience::word)).try_map(|word| Audience::named(&word).ok_or("no such zip")))]
    named: Vec<Audience>,
}

impl AudienceArgs {
    pub(super) fn chosen(&self) -> Vec<Audience> {
        match self.named[..] {
            [] => vec![Audience::Server],
            _ => Audience::ALL
                .into_iter()
                .filter(|it| self.named.contains(it))
                .collect(),
        }
    }
}

/// Where one map goes, and what is told of it.
#[derive(clap::Args)]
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
    #[arg(long, value_name = "FILE", value_parser = preview_file)]
    pub preview: Option<PreviewFile>,
    /// Do not write a world's NAME_preview.png, or a batch's thumbnails
    #[arg(long)]
    pub no_preview: bool,
    /// Also zip the map, as `pack` does
    #[arg(long)]
    zip: bool,
    #[command(flatten)]
    audiences: AudienceArgs,
    #[command(flatten)]
    pub told: DisclosureArgs,
}

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// The random seed; the same seed and settings give the same map [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub to: Destination,
    /// Also write a traveller's guide for the players: the places and their stories, without troops, loot or starts
    #[arg(long, value_name = "FILE.html", value_parser = gazetteer_file)]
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

impl DisclosureArgs {
    pub(super) fn output(&self) -> Output {
        Output {
            disclosure: match (self.hide_starts, self.spoilers) {
                (true, _) => Disclosure::NoStarts,
                (false, true) => Disclosure::Spoilers,
                (false, false) => Disclosure::Starts,
            },
            detail: if self.verbose {
                Detail::Verbose
            } else {
                Detail::Plain
            },
            ..Output::default()
        }
    }
}

impl Destination {
    pub(super) fn output(&self) -> Output {
        Output {
            name: self.name.clone(),
            folder: match &self.output {
                _ if self.install => Folder::Game,
                Some(folder) => Folder::Given(folder.clone()),
                None => Folder::Usual,
            },
            force: self.force,
            preview: self.preview.clone(),
            no_preview: self.no_preview,
            zips: match self.zip || !self.audiences.named.is_empty() {
                true => self.audiences.chosen(),
                false => Vec::new(),
            },
            ..self.told.output()
        }
    }
}

impl OutputArgs {
    pub(super) fn output(&self) -> Output {
        Output {
            purpose: match self.seeds.is_some() || self.count.is_some() {
                _ if self.index_only => Purpose::Offer,
                true => Purpose::SaveInBatch,
                false => Purpose::Save,
            },
            gazetteer: self.gazetteer.clone(),
            ..self.to.output()
        }
    }

    /// This must come before any parallel work, which would otherwise take every core.
    pub(super) fn start_threads(&self) -> anyhow::Result<()> {
        if let Some(jobs) = self.jobs {
            let built = rayon::ThreadPoolBuilder::new()
                .num_threads(jobs.into())
                .build_global();
            // An error without a cause means that a host program has set up the pool already, and that one serves.
            if let Some(cause) = built.as_ref().err().and_then(std::error::Error::source) {
                let cause = message!(
                    "no-threads",
                    "{jobs} threads cannot be started: {cause}; lower {option:jobs}",
                    jobs,
                    cause
                );
                return Err(Error::new(ErrorKind::File, cause).into());
            }
        }
        Ok(())
    }
}

pub(super) fn preview_file(text: &str) -> anyhow::Result<PreviewFile> {
    let path = home::expanded(text.into())?;
    let format = PreviewFormat::of(&path).context("the name must end in .png or .html")?;
    Ok(PreviewFile { path, format })
}

fn gazetteer_file(text: &str) -> anyhow::Result<PreviewFile> {
    let (path, format) = (home::expanded(text.into())?, PreviewFormat::Gazetteer);
    match PreviewFormat::of(&path) {
        Some(PreviewFormat::Page) => Ok(PreviewFile { path, format }),
        _ => bail!("the name must end in .html"),
    }
}
