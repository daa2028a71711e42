//! `semirandom inspect`

use std::path::PathBuf;

use super::args::Common;
use super::console::{self, Terminal};
use super::option_flags::{ERA, OptionFlags};
use super::output_args::{DisclosureArgs, preview_file};
use crate::base::rng::Seed;
use crate::disk::Guard;
use crate::disk::write::{self, Existing};
use crate::report::inspection::Inspection;
use crate::report::written::WrittenFile;
use crate::session::{Listener, Origin, Output, PreviewFile, Purpose, Request, Session, caveats};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The .map file
    map: PathBuf,
    /// Draw the map, as FILE.png or as FILE.html to explore
    #[arg(long, value_name = "FILE", value_parser = preview_file)]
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

#[derive(serde::Serialize)]
struct Inspected {
    #[serde(flatten)]
    inspection: Inspection,
    outputs: Vec<WrittenFile>,
}

pub(super) fn run(session: &Session, args: &Args) -> anyhow::Result<()> {
    let request = Request {
        settings: args.common.settings(),
        origin: Origin::Open(args.map.clone()),
        seed: Seed(0),
        changes: None,
        later_scripts: Vec::new(),
        output: Output {
            purpose: Purpose::Measure,
            preview: args.preview.clone(),
            ..args.told.output()
        },
    };
    let (reply, disclosure) = (
        session.answer(&request, &Terminal)?,
        request.output.disclosure,
    );
    let games = reply.in_each_era()?;
    let warnings = games
        .iter()
        .filter_map(|(_, fairness)| disclosure.starts().reveal(fairness.warning())?);
    warnings.for_each(|it| Terminal.warn(it));
    let inspection = Inspection::new(
        &reply.document.planes,
        &games,
        &reply.context.tables,
        disclosure.starts(),
    );
    if let Some(file) = &args.preview {
        let mut preview = reply.preview(reply.document.backdrops(disclosure.starts()), disclosure);
        caveats(&preview.planes)
            .into_iter()
            .for_each(|it| Terminal.note(it));
        let (guard, drawn) = (
            Guard::new(&reply.inputs.paths, Terminal.stop()),
            reply.draw(file, &mut preview, disclosure),
        );
        write::file(
            &guard,
            &file.path,
            drawn,
            Existing::KeepIfSame.unless_forced(args.force),
        )?;
        console::note(format_args!("wrote {}", file.path.display()));
    }
    let outputs = Vec::from_iter(args.preview.iter().map(|it| it.written(disclosure)));
    console::report(
        &Inspected {
            inspection,
            outputs,
        },
        |it| it.inspection.text(request.output.detail),
    )
}
