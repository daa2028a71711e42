//! Makes a new world, or fills a map, and gives it as a document.

mod apply;
mod base_map;
pub(crate) mod block;
mod context;
mod era;
mod filled;
mod generate;
mod god_orders;
pub(crate) mod lacking;
mod losses;
mod maker;
mod new_thrones;
pub(crate) mod news;
mod old_starts;
mod place_names;
pub(crate) mod recorded;
mod roster_changes;
mod shapes;
mod start_lines;
#[cfg(test)]
mod tests;
mod world_text;

pub(crate) use apply::Applier;
pub(crate) use base_map::{BaseMap, uniques_of};
pub(crate) use context::Context;
pub(crate) use era::{chosen_era, era_to_show};
pub(crate) use filled::FilledMap;
pub(crate) use generate::Generator;
pub(crate) use maker::{Draft, Maker};
pub(crate) use shapes::USUAL as USUAL_SHAPE;
