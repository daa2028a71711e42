//! The two steps of making a map: drafting, which decides and measures it, and finishing.

use std::io::{self, Write};
use std::sync::Arc;

use super::{Context, FilledMap};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::{Document, MapName};
use crate::fairness::Fairness;
use crate::game::{Era, Tables};
use crate::mapfile::MapFile;
use crate::mapfile::picture::{encode_d6m, write_d6m};
use crate::paint::Landscape;
use crate::preview::Backdrop;
use crate::world::World;

/// A file to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputFile {
    /// Its name, without any folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// A map that is decided and measured, but not yet painted or written. That is enough to rank it.
pub(crate) struct Draft {
    pub seed: Seed,
    pub filled: FilledMap,
    /// Of the text that will be written, read back.
    pub fairness: Fairness,
    /// If it was generated.
    pub world: Option<World>,
    /// One for each plane of the world, if they were made ahead.
    pub landscapes: Vec<Arc<Landscape>>,
}

/// A file whose bytes may be yet to be worked out, so that this can be done while a preview is compressed.
pub(crate) struct PendingFile {
    pub name: String,
    pub(crate) contents: Contents,
}

pub(crate) enum Contents {
    Bytes(Vec<u8>),
    Heights(Arc<Landscape>),
}

impl PendingFile {
    pub(crate) fn encode_into(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.contents {
            Contents::Bytes(bytes) => out.write_all(bytes),
            Contents::Heights(landscape) => write_d6m(&landscape.relief(), out),
        }
    }

    pub(crate) fn finished(self) -> OutputFile {
        let bytes = match self.contents {
            Contents::Bytes(bytes) => bytes,
            Contents::Heights(landscape) => encode_d6m(&landscape.relief()),
        };
        OutputFile {
            name: self.name,
            bytes,
        }
    }
}

impl From<OutputFile> for PendingFile {
    fn from(OutputFile { name, bytes }: OutputFile) -> Self {
        let contents = Contents::Bytes(bytes);
        Self { name, contents }
    }
}

/// The bytes of each plane's `.map` file, the main one first.
pub(crate) struct PlaneTexts(pub Vec<Vec<u8>>);

impl PlaneTexts {
    /// The main file comes last.
    pub(crate) fn files(self, name: &MapName) -> impl Iterator<Item = PendingFile> {
        let planes = self.0.into_iter().enumerate().rev();
        planes.map(|(plane, bytes)| {
            let name = name.plane_file(plane);
            OutputFile { name, bytes }.into()
        })
    }

    /// Judges them as `inspect` will judge the files.
    pub(crate) fn fairness(self, era: Option<Era>, tables: &Tables) -> Result<Fairness, Error> {
        let read = |bytes| MapFile::read("the new map", bytes);
        let document = Document::new(self.0.into_iter().map(read).collect(), tables.game());
        document.fairness(era, tables).map_err(Error::of_map)
    }
}

pub(crate) struct Product {
    /// Those for the game: pictures first and the main map last, which is the order that keeps a half-written set from being played.
    pub files: Vec<PendingFile>,
    /// One for each plane, if they were asked for.
    pub backdrops: Option<Vec<Backdrop>>,
}

/// One way of making maps: generating them, or filling one that exists.
pub(crate) trait Maker: Sync {
    fn context(&self) -> &Context;

    /// The settings that, with the seed and the version, make the same bytes again.
    fn recipe(&self) -> &str;

    /// What the host should know, whatever the seed.
    fn warnings(&self) -> Vec<Message>;

    /// Fails with `ErrorKind::Stopped` if `stop` is requested, whatever else the search gave.
    fn draft(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error>;

    /// The same draft, for one that is sure to be finished. A spare thread may begin with that.
    fn draft_to_finish(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error> {
        self.draft(seed, stop)
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product;

    /// The first plane, as cheaply as will do for a thumbnail.
    fn miniature(&self, draft: &Draft) -> Backdrop;
}
