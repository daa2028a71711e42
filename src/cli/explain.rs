//! `semirandom explain`

use std::path::PathBuf;

use super::args::{Common, LibraryArgs};
use super::console::{self, READER, Terminal};
use super::option_flags::{CLIMATE, ERA, OptionFlags};
use crate::base::error::Error;
use crate::base::message::message;
use crate::make::{BaseMap, chosen_era};
use crate::players::RequestedPlayers;
use crate::report::explanation::Explanation;
use crate::session::{Listener, Origin, Purpose, Request};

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
    let request = Request::new(
        args.library.settings(&args.common),
        Origin::Fill(args.map.clone()),
        Purpose::Measure,
    );
    let (settings, options) = (&request.settings, args.common.options());
    let (planes, game) = READER.planes(&args.map, options.game)?;
    let (document, tables) = (
        READER.document(planes, game, &request)?,
        READER.tables(settings, game)?,
    );
    let (era, doubt) = chosen_era(
        &document.map,
        &RequestedPlayers::new(options, &tables)?,
        &tables,
    )?;
    doubt.into_iter().for_each(|it| Terminal.warn(it));
    // On a result of ours, the starts that we placed count, but our scripts are not the author's.
    let seated = document.map.in_era(era, &tables);
    let mut map = BaseMap::new(document, options)?.document.map;
    map.find_throne_sites(&tables);
    map.warnings.iter().for_each(console::warn);
    map.starts = seated.starts;
    map.starts
        .retain(|start| start.province.index() < map.provinces.len());
    let province = map.get(args.province.into()).ok_or_else(|| {
        let cause = message!(
            "no-such-province",
            "there is no province {number}; give {option:province} from 1 to {last}",
            number = args.province,
            last = map.provinces.len()
        );
        Error::of_file(&args.map, cause)
    })?;
    let library = READER.library(settings, &tables)?;
    let explanation = Explanation::new(&map, province, &library, options, &tables);
    console::report(&explanation, |it| it.text())
}
