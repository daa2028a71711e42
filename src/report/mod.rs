//! Summaries, statistics and previews.

pub(crate) mod gallery;
mod markup;
pub(crate) mod preview;
