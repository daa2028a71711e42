//! `semirandom apply`

use std::path::{Path, PathBuf};

use super::args::{Common, LibraryArgs};
use super::call::Call;
use super::delivery::{Delivery, Thumbnails};
use super::guard::Guard;
use super::option_flags::{APPLYING, OptionFlags};
use super::output_args::OutputArgs;
use super::{batch, companions, console, discard, load, read, whole_map};
use crate::options::Title;
use crate::pipeline::{Applier, Maker};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file; it is never changed
    map: PathBuf,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<APPLYING>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args, call: &Call) -> anyhow::Result<()> {
    args.output.start_threads()?;
    let maker = maker(args)?;
    batch::one_or_many(&delivery(args, call, &maker)?)?;
    discard(maker);
    Ok(())
}

pub(super) fn maker(args: &Args) -> anyhow::Result<Applier> {
    let output = &args.output;
    let (planes, game) = read::map_to_copy(&args.map, args.common.options().game)?;
    let (base, context) = console::join(
        || whole_map::base(planes, game),
        || load::context(&args.common, &args.library, game),
    );
    let (base, mut context) = (base?, context?);
    let by_name = output.to.name.as_ref().map(|name| Title(name.to_string()));
    context.options.title = context.options.title.or(by_name);
    let mut maker = Applier::new(base, context)?;
    if output.asks_for_drawing() {
        maker.pictures = read::pictures(maker.planes())?;
    } else if output.is_batch() {
        // The index page can do without a picture that cannot be read.
        maker.pictures = read::pictures(maker.planes()).unwrap_or_default();
    }
    Ok(maker)
}

pub(super) fn delivery<'a>(
    args: &'a Args,
    call: &'a Call,
    maker: &'a Applier,
) -> anyhow::Result<Delivery<'a>> {
    let (game, output) = (maker.context().game(), &args.output);
    let folder = output.folder(game, args.map.parent().unwrap_or(Path::new("")))?;
    let (companions, missing) = companions::of(maker.planes());
    if output.to.is_given() {
        missing.iter().for_each(console::warn);
    }
    Ok(Delivery {
        maker,
        args: output,
        call,
        json: args.common.json,
        folder,
        nested: output.to.install && game.nests_maps(),
        name: Some(output.to.name_of_copy(&args.map)),
        own_preview: false,
        thumbnails: if maker.seats_players() {
            Thumbnails::Each
        } else {
            Thumbnails::Shared
        },
        guard: Guard::new(&args.common, Some(&args.library), maker.planes()),
        companions,
        figures_before: maker.before.clone(),
    })
}
