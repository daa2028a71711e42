//! The lie of land and sea: what a shape file or a sketch asks for, and one world's rendering of it.

mod file;
mod lie;
mod parts;
mod sketch;
mod sketched;
mod steps;
mod survey;

pub(crate) use file::Shape;
pub(super) use file::{Between, MOST_COVER, Rule};
pub(super) use lie::Lie;
pub(super) use survey::Survey;
