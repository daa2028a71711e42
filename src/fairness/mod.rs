//! How fair a map is. `table` defines the figures, and every search, report and preview reads it.

mod advice;
mod contestants;
mod distances;
mod figure_scorer;
mod first_year;
mod homelands;
mod kept_reach;
mod lineup;
mod measured;
mod measured_map;
mod measures;
mod open_ground;
mod penalty;
mod reach;
mod row;
mod scorecard;
mod start_view;
mod start_warnings;
mod surroundings;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use contestants::{Contestants, StartsByKind, uneven};
pub(crate) use distances::StartDistances;
pub(crate) use figure_scorer::FigureScorer;
pub(crate) use homelands::{HomelandLack, Homelands};
pub(crate) use kept_reach::{KeptReach, Shares, Way};
pub(crate) use lineup::Lineup;
pub(crate) use measured::{Fairness, StartFigures};
pub(crate) use measures::Measure;
pub(crate) use open_ground::OpenGround;
pub(crate) use penalty::{Interval, ROUNDING, ROUNDING_F32, range_miss, ratio, ratio_miss};
pub(crate) use reach::{Reach, StartSet, StartValues, each_bit};
pub(crate) use row::Strictness;
pub(crate) use scorecard::{Scorecard, StartRow};
pub(crate) use start_view::StartView;
pub(crate) use surroundings::{StartKind, within};
pub(crate) use table::Figure;
pub use table::Figures;
pub use targets::Miss;
pub(crate) use targets::{Limits, Targets};
