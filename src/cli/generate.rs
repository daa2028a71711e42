//! `semirandom generate`

use std::path::Path;

use super::args::{Common, LibraryArgs};
use super::call::Call;
use super::companions::Companions;
use super::delivery::{Delivery, Thumbnails};
use super::guard::Guard;
use super::leftovers::PictureUsers;
use super::option_flags::{GENERATING, OptionFlags};
use super::output_args::OutputArgs;
use super::{batch, discard, load};
use crate::make::Generator;
use crate::paint::draw_ahead;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<GENERATING>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args, call: &Call) -> anyhow::Result<()> {
    args.output.start_threads()?;
    if !args.output.to.no_preview && !args.output.index_only {
        draw_ahead(args.common.options());
    }
    let maker = maker(args)?;
    batch::one_or_many(&delivery(args, call, &maker)?)?;
    discard(maker);
    Ok(())
}

pub(super) fn maker(args: &Args) -> anyhow::Result<Generator> {
    let context = load::context(&args.common, &args.library, args.common.game())?;
    Ok(Generator::new(context)?)
}

pub(super) fn delivery<'a>(
    args: &'a Args,
    call: &'a Call,
    maker: &'a Generator,
) -> anyhow::Result<Delivery<'a>> {
    let (game, output) = (args.common.game(), &args.output);
    let folder = output.folder(game, Path::new(""))?;
    Ok(Delivery {
        maker,
        args: output,
        call,
        json: args.common.json,
        folder,
        nested: !output.to.install || game.nests_maps(),
        name: output.to.name.clone(),
        own_preview: !args.output.to.no_preview,
        thumbnails: if args.output.to.no_preview {
            Thumbnails::None
        } else {
            Thumbnails::Each
        },
        companions: Companions::default(),
        picture_users: PictureUsers::default(),
        guard: Guard::new(&args.common, Some(&args.library), &[]),
        figures_before: None,
    })
}
