//! The user's files as they were at one moment, so that a map can be made again though they have changed.

use std::sync::Arc;

use crate::base::source::Source;

/// It stands for all the files that some settings name. A map's own files are not among them.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Snapshot {
    /// The files of each folder or pack of the library.
    pub layers: Vec<Vec<Arc<Source>>>,
    pub mods: Vec<Arc<Source>>,
    pub game_data: Option<Vec<Arc<Source>>>,
    pub shape: Option<Vec<u8>>,
}
