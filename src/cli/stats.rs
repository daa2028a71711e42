//! `semirandom stats`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::args::{Common, LibraryArgs, how_many, seed_range};
use super::console::{self, Terminal};
use super::option_flags::{GENERATING, OptionFlags};
use crate::base::rng::Seed;
use crate::report::statistics::Statistics;
use crate::session::{Origin, Purpose, Request, Session};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The map to fill [default: generated worlds]
    map: Option<PathBuf>,
    /// The seeds to try, both ends included
    #[arg(long, value_name = "A..B", value_parser = seed_range, conflicts_with_all = ["seed", "count"])]
    seeds: Option<RangeInclusive<u64>>,
    /// How many seeds to try
    #[arg(long, short_alias = 'n', value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The first of the seeds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<GENERATING>,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(session: &Session, args: &Args) -> anyhow::Result<()> {
    let origin = args.map.clone().map_or(Origin::Generate, Origin::Fill);
    let request = Request::new(
        args.library.settings(&args.common),
        origin,
        Purpose::Measure,
    );
    let batch = session.batch(&request, &Terminal)?;
    batch.warn();
    let seeds = args
        .seeds
        .clone()
        .unwrap_or(args.seed..=args.seed.saturating_add(args.count - 1));
    let mut statistics = Statistics::new(batch.maker().context());
    batch.each("Counting", seeds.clone().map(Seed), Ok, |draft| {
        statistics.count(&draft);
        anyhow::Ok(())
    })?;
    batch.end(how_many(&seeds))?;
    console::report(&statistics.report(), |it| it.text())
}
