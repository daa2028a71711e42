//! `semirandom stats`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::args::{Common, LibraryArgs, seed_range};
use super::option_flags::{GENERATING, OptionFlags};
use super::passed_over::PassedOver;
use super::workers::{how_many, in_order, progress};
use super::{console, load, whole_map};
use crate::base::rng::Seed;
use crate::make::{Applier, Generator, Maker};
use crate::report::statistics::Statistics;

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
    /// The first of them
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<GENERATING>,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let context = |game| load::context(&args.common, &args.library, game);
    let maker: Box<dyn Maker> = match &args.map {
        Some(path) => {
            let document = whole_map::judged(path, &args.common)?;
            let game = document.game;
            let base = whole_map::base(document, args.common.options())?;
            Box::new(Applier::for_trials(base, context(game)?)?)
        }
        None => Box::new(Generator::new(context(args.common.game())?)?),
    };
    maker.warnings().iter().for_each(console::warn_of);
    let seeds = args
        .seeds
        .clone()
        .unwrap_or(args.seed..=args.seed.saturating_add(args.count - 1));
    let bar = progress(how_many(&seeds), "Counting");
    let mut statistics = Statistics::new(maker.context());
    let (total, passed) = (how_many(&seeds), PassedOver::default());
    in_order(
        seeds.map(Seed),
        |seed| passed.draft(&*maker, seed),
        |draft| {
            bar.inc(1);
            draft.iter().for_each(|it| statistics.count(it));
            Ok(())
        },
    )?;
    bar.finish_and_clear();
    passed.tell(total)?;
    let report = statistics.report();
    console::report(args.common.json, &report, |it| it.text())
}
