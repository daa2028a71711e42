//! The files that a request has read or named.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::{FileFacts, Files};

/// Saving must leave these files alone, and what was made from them is stale once one changes.
pub(crate) struct Inputs {
    pub paths: Vec<PathBuf>,
    /// How many of the first `paths` a snapshot stands for, so that their changes do not matter.
    unwatched: usize,
    facts: Vec<Option<FileFacts>>,
}

impl Inputs {
    pub(super) fn new(paths: Vec<PathBuf>, unwatched: usize, files: &dyn Files) -> Arc<Self> {
        let facts = paths[unwatched..]
            .iter()
            .map(|path| files.facts(path))
            .collect();
        Arc::new(Self {
            paths,
            unwatched,
            facts,
        })
    }

    pub(super) fn have_changed(&self, files: &dyn Files) -> bool {
        let now = self.paths[self.unwatched..]
            .iter()
            .map(|path| files.facts(path));
        !now.eq(self.facts.iter().copied())
    }
}
