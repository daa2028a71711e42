//! All that the server keeps. But for how it was started, that is only caches.

use std::path::PathBuf;
use std::sync::Arc;

use super::job::{AnyMaker, Job};
use super::opened::{Opened, Origin};
use super::recent::Recent;
use super::settings::Stamp;

pub(super) struct Workshop {
    /// What a shown command calls the program.
    pub program: String,
    pub given_map: Option<PathBuf>,
    makers: Recent<(Job, Vec<Stamp>), AnyMaker, 2>,
    opened: Recent<(Origin, Vec<Stamp>), Opened, 2>,
}

impl Workshop {
    pub(super) fn new(program: &str, given_map: Option<PathBuf>) -> Self {
        Self {
            program: program.into(),
            given_map,
            makers: Recent::new(),
            opened: Recent::new(),
        }
    }

    /// `words` are the job's, for a batch.
    pub(super) fn maker(&self, job: &Job, words: &[String]) -> anyhow::Result<Arc<AnyMaker>> {
        let key = (job.clone(), job.settings.stamps(job.map.as_deref())?);
        self.makers.get_or_make(key, || AnyMaker::new(words))
    }

    pub(super) fn opened(&self, origin: &Origin) -> anyhow::Result<Arc<Opened>> {
        let job = &origin.job;
        let key = (origin.clone(), job.settings.stamps(job.map.as_deref())?);
        self.opened.get_or_make(key, || Opened::new(origin))
    }
}
