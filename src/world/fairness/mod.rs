//! Measures how far a world is from fair, quickly enough to do so after every change.

mod graph;
mod reach;
mod referee;
mod targets;

pub(super) use graph::Graph;
pub(super) use reach::{FAR, Reach};
pub(super) use referee::Referee;
pub(super) use targets::{Targets, excess, worth};
