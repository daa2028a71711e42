//! The two steps of making a map: a draft, which is enough to rank it, and then its document.

use std::sync::Arc;

use super::{Context, FilledMap};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::{Document, MapName, Recipe};
use crate::fairness::{Fairness, Figures};

/// A map that is decided and measured.
pub(crate) struct Draft {
    pub seed: Seed,
    pub filled: FilledMap,
    /// The map's text as it reads back, but without a name or the `#pb` lines, which are most of a map and nothing to its verdict.
    pub abridged: Document,
    pub fairness: Fairness,
}

/// One way of making maps: generating them, or filling one that exists.
pub(crate) trait Maker: Send + Sync {
    fn context(&self) -> &Arc<Context>;

    /// The recipe of every seed's map, but for the seed.
    fn recipe(&self) -> &Recipe;

    /// What the host should know, whatever the seed.
    fn warnings(&self) -> &[Message];

    /// The figures of the starts that new ones replace.
    fn figures_before(&self) -> Option<&Figures> {
        None
    }

    /// Whether the land, its landmarks or the starts may differ from seed to seed.
    fn varies_in_looks(&self) -> bool {
        true
    }

    /// Fails with `ErrorKind::Stopped` if `stop` is requested, whatever else the search gave.
    fn draft(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error>;

    /// Drafts a map that is sure to be painted, so that a spare thread may begin with that.
    fn draft_to_finish(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error> {
        self.draft(seed, stop)
    }

    fn document(&self, draft: &Draft, name: &MapName) -> Document;
}
