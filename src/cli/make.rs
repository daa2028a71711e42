//! `semirandom generate` and `semirandom apply`

use std::path::PathBuf;

use super::args::{Common, LibraryArgs};
use super::option_flags::{APPLYING, GENERATING, OptionFlags};
use super::output_args::OutputArgs;
use super::{batch, console, save};
use crate::session::{Origin, Request, Session, seed_or_fresh};

#[derive(clap::Args)]
pub(super) struct MakeArgs<const TOPICS: u16> {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    _flags: OptionFlags<TOPICS>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) type GenerateArgs = MakeArgs<GENERATING>;

#[derive(clap::Args)]
pub(super) struct ApplyArgs {
    /// The .map file; it is never changed
    pub map: PathBuf,
    #[command(flatten)]
    pub make: MakeArgs<APPLYING>,
}

impl<const TOPICS: u16> MakeArgs<TOPICS> {
    pub(super) fn request(&self, origin: Origin) -> Request {
        Request {
            settings: self.library.settings(&self.common),
            origin,
            seed: seed_or_fresh(self.output.seed),
            changes: None,
            later_scripts: Vec::new(),
            output: self.output.output(),
        }
    }

    pub(super) fn run(
        &self,
        session: &Session,
        origin: Origin,
        program: &str,
    ) -> anyhow::Result<()> {
        self.output.start_threads()?;
        let request = self.request(origin);
        match request.output.is_batch() {
            true => batch::run(session, &request, &self.output, program, console::is_json()),
            false => save::run(session, &request),
        }
    }
}
