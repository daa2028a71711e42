//! Summaries, statistics and previews.

pub(crate) mod diagnostics;
pub(crate) mod explanation;
mod figures;
pub(crate) mod gallery;
pub(crate) mod inspection;
pub(crate) mod listing;
pub(crate) mod markup;

pub(crate) mod spoilers;
pub(crate) mod statistics;
pub(crate) mod summary;
