//! Makes a new world, or fills a map, and gives it as a document.

mod apply;
mod base_map;
pub(crate) mod block;
mod context;
pub(crate) mod description;
mod era;
mod filled;
mod garrisons;
mod generate;
mod god_lines;
mod maker;
pub(crate) mod missing_files;
mod new_thrones;
mod old_starts;
mod place_names;
pub(crate) mod recorded;
mod roster_changes;
pub(crate) mod scenario;
mod shapes;
mod side_effects;
mod start_lines;
#[cfg(test)]
mod tests;
mod world_text;

pub(crate) use apply::Applier;
pub(crate) use base_map::{BaseMap, uniques_of};
pub(crate) use context::Context;
pub(crate) use era::{chosen_era, era_to_show};
pub(crate) use filled::FilledMap;
pub(crate) use generate::{Generator, USUAL_PLAYERS};
pub(crate) use maker::{Draft, Maker};
pub(crate) use shapes::USUAL as USUAL_SHAPE;
