//! Summaries, statistics and previews.
