//! `semirandom generate`

use std::path::Path;

use super::args::{Common, FillArgs, LibraryArgs, RosterArgs};
use super::delivery::{Delivery, Thumbnails};
use super::output_args::OutputArgs;
use super::{console, install, load, wrong_call};
use crate::base::geometry::{Size, Wrap};
use crate::game::Game;
use crate::pipeline::{Context, Generator, Image};
use crate::populate::Roster;
use crate::world::WorldSettings;

const USUAL_PLAYERS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    roster: RosterArgs,
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    fill: FillArgs,
    #[command(flatten)]
    output: OutputArgs,
    /// Do not write NAME_preview.png
    #[arg(long, help_heading = "Output")]
    no_preview: bool,
    #[command(flatten)]
    library: LibraryArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "World")]
pub(super) struct WorldArgs {
    /// From 10 to 40; fairness is promised from 15 up
    #[arg(long, value_name = "N", default_value_t = 16)]
    provinces_per_player: u32,
    /// Which edges of the map join
    #[arg(long, default_value = "both", ignore_case = true)]
    wrap: Wrap,
    /// The percentage of provinces that are sea [default: 8 to 18]
    #[arg(long, value_name = "PERCENT")]
    sea: Option<u32>,
    /// How many places to mark for thrones [default: one a player]
    #[arg(long, value_name = "N")]
    thrones: Option<u32>,
    /// How many neighbours every capital has
    #[arg(long, value_name = "N", default_value_t = 5)]
    ring: u32,
    /// Add a cave plane (Dominions 6); a cave nation brings one anyway
    #[arg(long)]
    caves: bool,
    /// The picture's size in pixels [default: about 24,000 a province]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// The picture's format [default: d6m in Dominions 6; earlier games have only tga]
    #[arg(long, ignore_case = true)]
    image: Option<Image>,
}

fn size(text: &str) -> Result<Size, &'static str> {
    let read = |(width, height): (&str, &str)| {
        Some(Size {
            width: width.trim().parse().ok()?,
            height: height.trim().parse().ok()?,
        })
    };
    text.split_once(['x', 'X', '×'])
        .and_then(read)
        .ok_or("give the width and the height, such as 2000x1500")
}

pub(super) fn generator(
    context: Context,
    roster: &RosterArgs,
    world: &WorldArgs,
) -> anyhow::Result<Generator> {
    let game = context.game();
    let roster = roster
        .request()
        .resolve(&context.tables, USUAL_PLAYERS)
        .map_err(wrong_call)?;
    warn_of_eras(&roster);
    let image = match world.image {
        Some(Image::D6m) if game < Game::Dom6 => {
            return Err(wrong_call(format!(
                "--image d6m needs --game 6: {game} reads only tga"
            )));
        }
        given => given.unwrap_or(Image::usual_for(game)),
    };
    let WorldArgs {
        provinces_per_player,
        wrap,
        sea,
        thrones,
        ring,
        caves,
        size,
        ..
    } = *world;
    let settings = WorldSettings {
        provinces_per_player,
        wrap,
        sea_percent: sea,
        thrones,
        ring,
        caves,
        size,
        ..WorldSettings::new(game, 0)
    };
    Generator::new(context, settings, roster, image).map_err(wrong_call)
}

pub(super) fn warn_of_eras(roster: &Roster) {
    if roster.mixes_eras() {
        console::warn(
            "the nations are of different eras, which cannot meet in one game without a mod",
        );
    }
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (game, output) = (args.common.game.unwrap_or_default(), &args.output);
    output.start_threads()?;
    let context = load::context(
        &args.common,
        &args.library,
        &args.fill,
        args.roster.ai_level,
        game,
    )?;
    let maker = generator(context, &args.roster, &args.world)?;
    let folder = output.folder(game, Path::new(""))?;
    let delivery = Delivery {
        maker: &maker,
        args: output,
        json: args.common.json,
        folder,
        nested: !output.install || install::nests(game),
        name: output.name.clone(),
        own_preview: !args.no_preview,
        thumbnails: if args.no_preview {
            Thumbnails::None
        } else {
            Thumbnails::Each
        },
        companions: Vec::new(),
        inputs: Vec::new(),
        figures_before: None,
    };
    delivery.run()
}
