//! `semirandom apply`

use std::path::{Path, PathBuf};

use super::args::{Common, LibraryArgs};
use super::call::Call;
use super::companions::Companions;
use super::delivery::{Delivery, Thumbnails};
use super::guard::Guard;
use super::leftovers::PictureUsers;
use super::option_flags::{APPLYING, OptionFlags};
use super::output_args::OutputArgs;
use super::{batch, console, discard, load, read, whole_map};
use crate::document::Document;
use crate::make::{Applier, Maker};
use crate::options::Title;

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

/// A map that is ready to be filled.
pub(super) struct Filling {
    applier: Applier,
    /// Its saved world, which holds for every copy, as filling changes no terrain or border.
    world: Option<PathBuf>,
}

pub(super) fn run(args: &Args, call: &Call) -> anyhow::Result<()> {
    args.output.start_threads()?;
    let maker = maker(args)?;
    batch::one_or_many(&delivery(args, call, &maker)?)?;
    discard(maker);
    Ok(())
}

pub(super) fn maker(args: &Args) -> anyhow::Result<Filling> {
    let output = &args.output;
    let (planes, game) = read::map_to_copy(&args.map, args.common.options().game)?;
    let read_base = || -> anyhow::Result<_> {
        let mut document = Document::new(planes, game);
        let world = whole_map::add_world(&mut document);
        let base = whole_map::base(document, args.common.options())?;
        let warn = |cause| console::warn(format_args!("{cause:#}; the copy goes without it"));
        Ok((base, world.map_err(warn).unwrap_or_default()))
    };
    let (base, context) = console::join(read_base, || {
        load::context(&args.common, &args.library, game)
    });
    let ((base, world), mut context) = (base?, context?);
    let by_name = output.to.name.as_ref().map(|name| Title(name.to_string()));
    context.options.title = context.options.title.or(by_name);
    let mut maker = Applier::new(base, context)?;
    if output.asks_for_drawing() {
        maker.pictures = read::pictures(maker.planes())?;
    } else if output.is_batch() && (output.index_only || !output.to.no_preview) {
        // The index page can do without a picture that cannot be read.
        maker.pictures = read::pictures(maker.planes()).unwrap_or_default();
    }
    Ok(Filling {
        applier: maker,
        world,
    })
}

pub(super) fn delivery<'a>(
    args: &'a Args,
    call: &'a Call,
    filling: &'a Filling,
) -> anyhow::Result<Delivery<'a>> {
    let maker = &filling.applier;
    let (game, output) = (maker.context().game(), &args.output);
    let folder = output.folder(game, args.map.parent().unwrap_or(Path::new("")))?;
    let mut companions = Companions::of(maker.planes().iter().enumerate());
    companions.world.clone_from(&filling.world);
    if output.to.is_given() {
        companions.missing.iter().for_each(console::warn);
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
        thumbnails: if output.to.no_preview {
            Thumbnails::None
        } else if maker.seats_players() {
            Thumbnails::Each
        } else {
            Thumbnails::Shared
        },
        guard: Guard::new(&args.common, Some(&args.library), maker.planes()),
        companions,
        picture_users: PictureUsers::default(),
        figures_before: maker.before.clone(),
    })
}
