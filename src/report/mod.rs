//! Summaries, statistics and a batch's index.

pub(crate) mod character;
pub(crate) mod command_line;
pub(crate) mod diagnostics;
mod disclosure;
pub(crate) mod explanation;
mod figures;
pub(crate) mod gallery;
mod game_settings;
pub(crate) mod gazetteer;
pub(crate) mod inspection;
mod layout;
pub(crate) mod listing;
pub(crate) mod lookup;
pub(crate) mod sample_roll;
pub(crate) mod sheet_summary;
mod shortfalls;
pub(crate) mod spoilers;
pub(crate) mod spread;
mod starts;
pub(crate) mod statistics;
mod story_summary;
pub(crate) mod summary;
mod team_leaders;
mod unplaced;
pub(crate) mod weighing;
pub(crate) mod written;

pub(crate) use disclosure::Disclosure;
pub(crate) use starts::Detail;
