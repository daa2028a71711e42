//! Measures how far a world is from fair, quickly enough to do so after every change.

mod aims;
mod graph;
mod reach;
mod scorer;

pub(super) use aims::{Aims, excess, worth};
pub(super) use graph::Graph;
pub(super) use reach::{FAR, Reach};
pub(super) use scorer::FairnessScorer;
