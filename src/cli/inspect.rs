//! `semirandom inspect`

use std::path::PathBuf;

use super::args::Common;
use super::disclosure::DisclosureArgs;
use super::guard::Guard;
use super::option_flags::{ERA, OptionFlags};
use super::preview_file::{PreviewFile, caveats};
use super::write::{self, Existing};
use super::{console, load, read, whole_map};
use crate::document::fairness_of;
use crate::map::Map;
use crate::preview::{Backdrop, Preview};
use crate::report::inspection::Inspection;
use crate::report::spoilers;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file
    map: PathBuf,
    /// Draw the map, as FILE.png or as FILE.html to explore
    #[arg(long, value_name = "FILE", value_parser = PreviewFile::new)]
    preview: Option<PreviewFile>,
    #[command(flatten)]
    told: DisclosureArgs,
    /// Replace the preview if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let disclosure = args.told.disclosure();
    let view = disclosure.starts();
    let document = whole_map::judged(&args.map, &args.common)?;
    let (map, planes) = (document.map()?, document.planes);
    let tables = load::tables(&args.common, map.game)?;
    map.warnings.iter().for_each(console::warn);
    let maps = match map.eras(&tables) {
        eras if eras.is_empty() || args.common.options().era.is_some() => {
            vec![whole_map::in_chosen_era(&map, &args.common, &tables)?]
        }
        eras => {
            console::note(
                "the map has starts for several eras; --era chooses one, and a preview shows the first",
            );
            eras.into_iter()
                .map(|era| map.in_era(Some(era), &tables))
                .collect()
        }
    };
    let measured = |map: Map| {
        let fairness = fairness_of(&planes, &map, &tables);
        view.reveal(fairness.warning())
            .iter()
            .flatten()
            .for_each(console::warn_of);
        (map, fairness)
    };
    let games: Vec<_> = maps.into_iter().map(measured).collect();
    let inspection = Inspection::new(&planes, &games, &tables, view);
    let (map, fairness) = &games[0];
    if let Some(file) = &args.preview {
        let pictures = read::pictures(&planes)?.into_iter().enumerate();
        let backdrops: Vec<_> = pictures
            .map(|(index, picture)| Backdrop::loaded(map, index, &planes[index], picture))
            .collect();
        caveats(&backdrops).iter().for_each(console::note);
        let spoilers = disclosure
            .has_spoilers()
            .then(|| spoilers::of_map(&planes, map, &tables));
        let preview = Preview {
            title: inspection.title(),
            map,
            tables: &tables,
            fairness,
            planes: backdrops,
            spoilers: spoilers.as_ref(),
            starts: view,
        };
        write::file(
            &Guard::new(&args.common, None, &planes),
            &file.path,
            file.draw(&preview, &[]),
            Existing::KeepIfSame.unless_forced(args.force),
        )?;
        console::note(format_args!("wrote {}", file.path.display()));
    }
    console::report(args.common.json, &inspection, |it| {
        it.text(args.told.detail())
    })
}
