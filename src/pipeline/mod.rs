//! From a library, a map or a world's settings, and a seed to files in memory.

mod apply;
mod base_map;
mod block;
mod context;
mod filled;
mod generate;
mod map_name;
mod place_names;
mod targets;
mod world_text;

pub(crate) use apply::{Applier, StartPolicy};

pub(crate) use base_map::BaseMap;
pub(crate) use context::{Context, Filter, WorkshopSettings};
pub(crate) use filled::FilledMap;
pub(crate) use generate::{Generator, Image};
pub(crate) use map_name::{MapName, plane_stem};
pub(crate) use targets::{Miss, Targets};

use crate::base::rng::Seed;
use crate::preview::Backdrop;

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
    world: Option<generate::NamedWorld>,
}

pub(crate) struct Product {
    /// Pictures first and the main map last, which is the order that keeps a half-written set from being played.
    pub files: Vec<OutputFile>,
    /// One for each plane, if they were asked for.
    pub backdrops: Option<Vec<Backdrop>>,
}

/// One way of making maps: generating them, or filling one that exists.
pub(crate) trait Maker: Sync {
    fn context(&self) -> &Context;

    /// The settings that, with the seed and the version, make the same bytes again.
    fn recipe(&self) -> String;

    fn draft(&self, seed: Seed) -> anyhow::Result<Draft>;

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product;
}
