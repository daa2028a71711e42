//! Finds what would go wrong in play, in files that can be read.

pub(crate) mod codes;
mod findings;
pub(crate) mod list;
pub(crate) mod map;
mod names;
pub(crate) mod script;

pub(crate) use findings::Findings;
