//! The table of players: its rows, how a pasted list fills it, and the settings that it stands for.

mod fixes;
mod lines;
mod merging;
pub(super) mod pasting;
mod row;
mod seating;

pub(super) use row::{PlayerRow, find_nation, nation_word};
pub(super) use seating::{era_of, seat, team_among, team_labels};
