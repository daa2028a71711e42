//! `semirandom explain`

use std::path::PathBuf;

use anyhow::Context;

use super::args::{Common, LibraryArgs};
use super::option_flags::{CLIMATE, OptionFlags};
use super::{console, load, read};
use crate::map::Map;
use crate::mapfile::provenance;
use crate::report::explanation::Explanation;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file
    map: PathBuf,
    /// The province's number, counted over all planes as the game shows it
    #[arg(long, value_name = "P")]
    province: u32,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<CLIMATE>,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (planes, game) = read::map(&args.map, args.common.options().game)?;
    // On a result of ours, the starts that we placed count, but our scripts are not the author's.
    let starts = Map::read(&planes, game)?.starts;
    let planes = planes
        .into_iter()
        .map(provenance::unstamped)
        .collect::<Result<Vec<_>, _>>()?;
    let mut map = Map::read(&planes, game)?;
    map.starts = starts
        .into_iter()
        .filter(|start| map.get(start.province.0.into()).is_some())
        .collect();
    let province = map.get(args.province.into()).with_context(|| {
        format!(
            "{}: there is no province {}; give --province from 1 to {}",
            args.map.display(),
            args.province,
            map.provinces.len()
        )
    })?;
    let library = load::sound_library(
        &args.common,
        &args.library,
        &load::tables(&args.common, game)?,
    )?;
    let explanation = Explanation::new(&map, province, &library, args.common.options());
    console::report(args.common.json, &explanation, |it| it.text())
}
