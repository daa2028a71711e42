//! How fair a map is. `table` defines the figures, and every search, report and preview reads it.

mod distances;
mod figure_scorer;
mod hazards;
mod homelands;
mod measured;
mod measures;
mod penalty;
mod reach;
mod row;
mod scorecard;
mod start_view;
mod subject;
mod surroundings;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use distances::StartDistances;
pub(crate) use figure_scorer::FigureScorer;
pub(crate) use homelands::{Homelands, Lack};
pub(crate) use measured::{Fairness, StartFigures};
pub(crate) use measures::Measure;
pub(crate) use penalty::{Band, ROUNDING, ROUNDING_F32, ratio, ratio_miss};
pub(crate) use reach::{Reach, StartSet, each_bit};
pub(crate) use row::Column;
pub(crate) use scorecard::{Scorecard, StartRow};
pub(crate) use start_view::StartView;
pub(crate) use surroundings::{StartKind, within};
pub(crate) use table::Figure;
pub use table::Figures;
pub use targets::Miss;
pub(crate) use targets::Targets;
