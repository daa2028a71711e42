//! All that a map is filled from.

use std::sync::Arc;

use crate::game::Tables;
use crate::gan::{Resources, Script};
use crate::options::Options;

#[derive(Clone, Copy)]
pub(crate) struct Supplies<'a> {
    /// Province scripts and quests, in any game.
    pub scripts: &'a [Arc<Script>],
    pub gods: &'a [Arc<Script>],
    pub resources: &'a Resources,
    pub tables: &'a Tables,
    pub options: &'a Options,
}
