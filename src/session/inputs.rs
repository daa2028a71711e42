//! The files that a request has read or named.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::{FileFacts, Files};

/// Saving must leave these files alone, and what was made from them is stale once one changes.
pub(crate) struct Inputs {
    pub paths: Vec<PathBuf>,
    facts: Vec<Option<FileFacts>>,
}

impl Inputs {
    pub(super) fn new(paths: Vec<PathBuf>, files: &dyn Files) -> Arc<Self> {
        let facts = paths.iter().map(|path| files.facts(path)).collect();
        Arc::new(Self { paths, facts })
    }

    pub(super) fn have_changed(&self, files: &dyn Files) -> bool {
        let now = self.paths.iter().map(|path| files.facts(path));
        !now.eq(self.facts.iter().copied())
    }
}
