//! From options, a library and a seed to files in memory.

mod apply;
pub(crate) mod base_map;
pub(crate) mod block;
mod context;
mod convert;
mod era;
pub(crate) mod filled;
mod generate;
mod god_orders;
pub(crate) mod lacking;
mod losses;
pub(crate) mod maker;
pub(crate) mod miniature;
mod new_thrones;
pub(crate) mod news;
mod old_starts;
mod pictures;
mod place_names;
pub(crate) mod recorded;
mod roster_changes;
mod shapes;
mod start_lines;
#[cfg(test)]
mod tests;
pub(crate) mod world_text;

pub(crate) use apply::Applier;
pub(crate) use base_map::{BaseMap, game_of};
pub(crate) use context::Context;
pub(crate) use era::chosen_era;
pub(crate) use filled::FilledMap;
pub(crate) use generate::Generator;
pub use maker::OutputFile;
pub(crate) use maker::{Draft, Maker, PendingFile, Product};
pub(crate) use pictures::Pictures;
pub(crate) use shapes::USUAL as USUAL_SHAPE;
