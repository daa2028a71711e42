//! Finds what would go wrong in play, in files that can be read.

pub(crate) mod files;
mod findings;
pub(crate) mod fix;
pub(crate) mod list;
pub(crate) mod map;
mod names;
#[cfg(test)]
mod real_data_tests;
pub(crate) mod script;
mod spelling;

pub(crate) use findings::Findings;
