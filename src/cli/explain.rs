//! `semirandom explain`

use std::path::PathBuf;

use anyhow::Context;

use super::args::{Common, LibraryArgs};
use super::option_flags::{CLIMATE, ERA, OptionFlags};
use super::{console, load, read, whole_map};
use crate::document::Document;
use crate::map::Map;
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
    _flags: OptionFlags<{ CLIMATE | ERA }>,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (planes, game) = read::map(&args.map, args.common.options().game)?;
    let tables = load::tables(&args.common, game)?;
    // On a result of ours, the starts that we placed count, but our scripts are not the author's.
    let seated = whole_map::in_chosen_era(&Map::read(&planes, game)?, &args.common, &tables)?;
    let mut map = whole_map::base(Document::new(planes, game), args.common.options())?.map;
    map.find_throne_sites(&tables);
    map.warnings.iter().for_each(console::warn);
    map.starts = seated.starts;
    map.starts
        .retain(|start| start.province.index() < map.provinces.len());
    let province = map.get(args.province.into()).with_context(|| {
        format!(
            "{}: there is no province {}; give --province from 1 to {}",
            args.map.display(),
            args.province,
            map.provinces.len()
        )
    })?;
    let library = load::sound_library(&args.common, &args.library, &tables)?;
    let explanation = Explanation::new(&map, province, &library, args.common.options());
    console::report(args.common.json, &explanation, |it| it.text())
}
