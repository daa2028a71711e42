//! Finds what would go wrong in play, in files that can be read.

pub(crate) mod files;
mod findings;
pub(crate) mod fix;
pub(crate) mod list;
pub(crate) mod map;
mod names;
mod no_effect;
pub(crate) mod own_scripts;
pub(crate) mod script;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use findings::Findings;
