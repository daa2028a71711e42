//! Summaries, statistics and previews.

pub(crate) mod catalogue;
pub(crate) mod diagnostics;
pub(crate) mod explanation;
mod figures;
pub(crate) mod gallery;
pub(crate) mod inspection;
mod markup;
pub(crate) mod preview;
pub(crate) mod spoilers;
pub(crate) mod statistics;
pub(crate) mod summary;
