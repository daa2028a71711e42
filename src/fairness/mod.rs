//! How fair a map is. `table` defines the figures, and every search, report and preview reads it.

mod distances;
mod measured;
mod measures;
mod reach;
mod row;
mod table;
mod targets;
#[cfg(test)]
mod tests;

pub(crate) use distances::StartDistances;
pub(crate) use measured::{Fairness, StartFigures};
pub(crate) use measures::{Measure, total_worth, within_two_steps, worth};
pub(crate) use reach::{Reach, StartSet, each_bit};
pub(crate) use row::{Column, ratio};
pub(crate) use table::Figure;
pub use table::Figures;
pub use targets::Miss;
pub(crate) use targets::Targets;
