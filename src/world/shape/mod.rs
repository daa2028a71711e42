//! The outline of land and sea: what a shape file or a sketch asks for, and one world's rendering of it.

mod file;
mod height_field;
mod land_plan;
mod parts;
mod sketch;
mod sketched;
mod steps;

pub(crate) use file::Shape;
pub(super) use file::{Between, MOST_COVER, SeaRule};
pub(super) use height_field::HeightField;
pub(super) use land_plan::LandPlan;
pub(crate) use sketch::SKETCH_COLOURS;
