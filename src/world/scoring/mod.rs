//! Measures how far a world is from fair, quickly enough to do so after every change.

mod frontiers;
mod limits;
mod links;
mod on_foot;
mod pressure;
mod scorer;

pub(super) use limits::LayoutLimits;
pub(super) use links::Links;
pub(super) use pressure::Pressure;
pub(super) use scorer::FairnessScorer;
