//! Everything that decides a map but for its seed and the user's files.
//!
//! `table` has one field for each option. The flags, the settings file, the API and the recipe in a map follow from it.

mod access;
mod given;
mod groups;
mod nation_list;
mod preset;
mod recorded;
mod row;
mod scenario;
mod shape;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod thrones;
mod values;

pub(crate) use given::Given;
pub(crate) use groups::{OPTION_GROUPS, group_heading};
pub(crate) use nation_list::NationList;
pub(crate) use recorded::split_recipe;
pub use row::OptionError;
pub(crate) use row::{MAX_PLAYERS, OptionRow, PLAYERS, Topics, within};
pub(crate) use scenario::{CapitalName, CapitalNames, Description};
pub(crate) use shape::{FileName, MOST_SEA, ShapeName};
pub use table::Options;
pub(crate) use teams::Teams;
pub(crate) use thrones::{MOST_THRONE_POINTS, Thrones};
pub(crate) use values::{
    BorderStyle, Form, Independents, PictureFormat, Preset, Strength, TargetChoice, ThroneLayout,
    Title, Word,
};
