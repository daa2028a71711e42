//! `semirandom pack`

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::{Common, LibraryArgs};
use super::console::{self, READER, Terminal};
use super::option_flags::{ERA, OptionFlags};
use super::output_args::AudienceArgs;
use super::wrong_call;
use crate::base::message::message;
use crate::base::words::{counted, joined};
use crate::disk::Guard;
use crate::disk::write::Existing;
use crate::disk::zips::PlacedZips;
use crate::document::MapName;
use crate::game::Game;
use crate::report::written::WrittenFile;
use crate::session::paths::{folder_of, map_name};
use crate::session::{Audience, Listener, Origin, Purpose, Request, Session};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file; it is never changed
    map: PathBuf,
    #[command(flatten)]
    audiences: AudienceArgs,
    /// The folder to write to, or the zip's own name [default: the current folder]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The map's name in the zip: letters, digits and _ [default: its own]
    #[arg(long, value_parser = MapName::new)]
    name: Option<MapName>,
    /// Replace zips that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
    #[command(flatten)]
    library: LibraryArgs,
}

#[derive(Serialize)]
struct Packed {
    /// What the game's files are called in the zips.
    name: String,
    game: Game,
    files: Vec<String>,
    outputs: Vec<WrittenFile>,
}

pub(super) fn run(session: &Session, args: &Args) -> anyhow::Result<()> {
    let (audiences, output) = (
        args.audiences.chosen(),
        args.output.as_deref().unwrap_or(Path::new("")),
    );
    let names_zip = READER.is_pack(output);
    if names_zip && audiences.len() > 1 {
        return Err(wrong_call(
            "-o names one zip, and --for asks for several; give -o a folder",
        ));
    }
    let settings = args.library.settings(&args.common);
    let mut request = Request::new(settings, Origin::Open(args.map.clone()), Purpose::Measure);
    request.output.name = Some(args.name.clone().unwrap_or_else(|| map_name(&args.map)));
    request.output.zips = audiences.clone();
    let reply = session.answer(&request, &Terminal)?;
    let mut zips = PlacedZips::new(&reply, &audiences, folder_of(&args.map), output, &Terminal)?;
    if names_zip {
        zips.rename(output);
    }
    let faults = READER.map_faults(&args.map, &reply.document.planes, &reply.context.tables);
    if let count @ 1.. = faults.iter().filter(|it| it.is_error()).count() {
        let errors = counted(count, "error");
        let cause = message!(
            "packed-with-errors",
            "the map has {errors}, which {command:check} lists; the game may not load it",
            errors
        );
        Terminal.warn(cause.in_file(args.map.display()));
    }
    let guard = Guard::new(&reply.inputs.paths, Terminal.stop());
    zips.write(&guard, Existing::KeepIfSame.unless_forced(args.force))?;

    let packed = Packed {
        name: reply.name.to_send().to_string(),
        game: reply.document.game(),
        files: zips.written().map(|it| it.path).collect(),
        outputs: zips.written().collect(),
    };
    console::report(&packed, |it| {
        let steps = joined(audiences.iter().copied().map(Audience::next_step), "\n");
        format!("Wrote {}\n\n{steps}\n", it.files.join("\n      "))
    })
}
