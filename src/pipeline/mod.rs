//! From options, a library and a seed to files in memory.

mod apply;
mod base_map;
mod block;
mod cast;
mod context;
mod convert;
mod edit;
mod era;
mod error;
mod filled;
mod generate;
mod god_orders;
mod lacking;
mod losses;
mod maker;
mod miniature;
mod new_thrones;
mod news;
mod old_starts;
mod pictures;
mod place_names;
mod recorded;
mod regions;
mod shapes;
mod start_lines;
#[cfg(test)]
mod tests;
mod world_text;

pub(crate) use apply::Applier;
pub(crate) use base_map::{BaseMap, game_of};
pub(crate) use context::Context;
pub(crate) use edit::{Change, ChangeKind, Choices, Done, Editor};
pub(crate) use era::chosen_era;
pub use error::{Error, ErrorKind};
pub(crate) use filled::FilledMap;
pub(crate) use generate::Generator;
pub use maker::OutputFile;
pub(crate) use maker::{Draft, Maker, PendingFile, Product};
pub(crate) use pictures::Pictures;
pub(crate) use shapes::USUAL as USUAL_SHAPE;
