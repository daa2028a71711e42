//! The two steps of making a map: drafting, which decides and measures it, and finishing.

use super::{Context, Error, FilledMap, MapName};
use crate::base::rng::Seed;
use crate::mapfile::picture::encode_d6m;
use crate::paint::{Canvas, Landscape};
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
    /// If it was generated.
    pub world: Option<World>,
    /// One for each plane of the world, if they were made ahead.
    pub canvases: Vec<Canvas>,
}

/// A file whose bytes may be yet to be worked out, so that this can be done while a preview is compressed.
pub(crate) struct PendingFile {
    pub name: String,
    pub(super) contents: Contents,
}

pub(super) enum Contents {
    Bytes(Vec<u8>),
    Heights(Box<Landscape>),
    World(Box<World>),
}

impl PendingFile {
    pub(super) fn of_world(world: &World, map: &MapName) -> Self {
        Self {
            name: World::file_name(map.as_str()),
            contents: Contents::World(Box::new(world.clone())),
        }
    }

    pub(crate) fn finished(self) -> OutputFile {
        let bytes = match self.contents {
            Contents::Bytes(bytes) => bytes,
            Contents::Heights(landscape) => encode_d6m(landscape.relief()),
            Contents::World(world) => world.save(),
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

pub(crate) struct Product {
    /// Pictures first and the main map last, which is the order that keeps a half-written set from being played.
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
    fn warnings(&self) -> Vec<String>;

    fn draft(&self, seed: Seed) -> Result<Draft, Error>;

    /// The same draft, for one that is sure to be finished. A spare thread may begin with that.
    fn draft_to_finish(&self, seed: Seed) -> Result<Draft, Error> {
        self.draft(seed)
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product;

    /// The first plane, as cheaply as will do for a thumbnail.
    fn miniature(&self, draft: &Draft) -> Backdrop;
}
