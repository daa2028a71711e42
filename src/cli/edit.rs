//! `semirandom edit`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, anyhow};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::args::{Common, LibraryArgs};
use super::call::Call;
use super::companions::Companions;
use super::delivery::{Delivery, Thumbnails};
use super::guard::Guard;
use super::leftovers::PictureUsers;
use super::option_flags::{ERA, OptionFlags};
use super::output_args::{Destination, OutputArgs};
use super::{batch, load, read, whole_map, wrong_call};
use crate::base::message::message;
use crate::base::words::some_of;
use crate::document::{Document, WrongWorld};
use crate::edit::{Change, ChangeKind, Editor};
use crate::make::Maker;
use crate::report::summary::Summary;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file; it is never changed
    map: PathBuf,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
    #[command(flatten)]
    changes: ChangeFlags,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    library: LibraryArgs,
}

/// Each with its value, in the order typed.
struct ChangeFlags(Vec<(ChangeKind, String)>);

/// Not the flag's own name, under which an option of `generate` would be looked for.
fn id(kind: ChangeKind) -> String {
    format!("change-{}", kind.flag())
}

impl clap::Args for ChangeFlags {
    fn augment_args(command: Command) -> Command {
        command.args(ChangeKind::ALL.map(|kind| {
            let usage = kind.usage();
            let flag = Arg::new(id(kind))
                .long(usage.flag)
                .action(ArgAction::Append)
                .help_heading("Changes, made in the order given");
            match usage.example {
                "" => flag.num_args(0).default_missing_value("").help(usage.help),
                example => flag
                    .value_name(usage.placeholder)
                    .help(format!("{}, as in {example}", usage.help)),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ChangeFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for kind in ChangeKind::ALL {
            let places = matches.indices_of(&id(kind)).into_iter().flatten();
            let values = matches.get_many::<String>(&id(kind)).into_iter().flatten();
            given.extend(
                places
                    .zip(values)
                    .map(|(place, value)| (place, (kind, value.clone()))),
            );
        }
        given.sort_by_key(|it| it.0);
        Ok(Self(given.into_iter().map(|it| it.1).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

pub(super) fn run(args: &Args, call: &Call) -> anyhow::Result<()> {
    batch::tell(&deliver(args, call)?, &args.to, args.common.json)
}

/// The map and its saved world, with no change made yet.
pub(super) fn open(args: &Args) -> anyhow::Result<Editor> {
    let (planes, game) = read::map_to_copy(&args.map, args.common.options().game)?;
    let mut document = Document::new(planes, game);
    whole_map::add_world(&mut document).map_err(|cause| match cause.is::<WrongWorld>() {
        true => anyhow!(
            "{cause:#}. Put the right file there, or move it away to change the map's text alone"
        ),
        false => cause,
    })?;
    let context = load::context(&args.common, &args.library, game)?;
    let centres = match document.world {
        Some(_) => Vec::new(),
        None => whole_map::centres(&document.planes),
    };
    Ok(Editor::open(document, &centres, context)?)
}

fn changes(args: &Args) -> anyhow::Result<Vec<Change>> {
    let mut given = args.changes.0.clone();
    if given.is_empty() {
        return Err(wrong_call(
            "say what to change, as in --terrain 17=forest; `semirandom edit --help` lists all that can be",
        ));
    }
    // As in `apply`, the name stands for the title too.
    if given.iter().all(|it| it.0 != ChangeKind::Title) {
        given.extend(
            args.to
                .name
                .iter()
                .map(|it| (ChangeKind::Title, it.to_string())),
        );
    }
    let read = given.iter().map(|(kind, value)| Change::read(*kind, value));
    Ok(read.collect::<Result<_, _>>()?)
}

/// Makes the changes, and writes the copy.
pub(super) fn deliver(args: &Args, call: &Call) -> anyhow::Result<Summary> {
    let (changes, mut editor) = (changes(args)?, open(args)?);
    let before = editor.fairness().figures;
    let done = changes
        .iter()
        .map(|it| {
            editor
                .change(it, &Default::default())
                .with_context(|| it.words().join(" "))
        })
        .collect::<Result<Vec<_>, _>>()?;
    if args.to.preview.is_some() && !editor.has_world() {
        editor.pictures = Arc::new(read::pictures(editor.planes())?);
    }
    let output = OutputArgs {
        to: args.to.clone(),
        ..OutputArgs::default()
    };
    let game = editor.context().game();
    let planes = editor.planes().iter().enumerate();
    let (repainted, kept): (Vec<_>, Vec<_>) =
        planes.partition(|&(plane, _)| editor.is_repainted(plane));
    let companions = Companions::of(kept);
    let delivery = Delivery {
        maker: &editor,
        args: &output,
        call,
        json: args.common.json,
        folder: output.folder(game, args.map.parent().unwrap_or(Path::new("")))?,
        nested: args.to.install && game.nests_maps(),
        name: Some(args.to.name_of_copy(&args.map)),
        own_preview: editor.has_world() && !args.to.no_preview,
        thumbnails: Thumbnails::None,
        guard: Guard::new(&args.common, Some(&args.library), editor.planes()),
        companions,
        picture_users: PictureUsers::default(),
        figures_before: Some(before),
    };
    let mut summary = delivery.deliver(&editor.current(), false)?;
    summary.changes = done;
    if args.to.is_given() {
        summary.warnings.extend(
            delivery
                .companions
                .missing
                .iter()
                .map(|it| message!("picture-missing", "{it}", it)),
        );
    }
    let outdated = some_of(Companions::of(repainted).sheets());
    summary.warnings.extend((!outdated.is_empty()).then(|| {
        message!(
            "pictures-outdated",
            "the copy is painted anew, so it goes without the terrain pictures {outdated}",
            outdated
        )
    }));
    Ok(summary)
}
