//! Chooses among the user's scripts of one name by when they were saved, as the window does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::read::Reader;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::gan::Script;
use crate::library::identity;

/// A script that is not used, as another of its name was saved later.
pub(crate) struct OlderScript {
    pub older: Arc<Source>,
    pub newer: Arc<Source>,
}

impl OlderScript {
    pub(crate) fn message(&self) -> Message {
        message!(
            "older-script",
            "{older} is not used, as {newer} has the same name and was saved later; delete or rename one",
            older = self.older.name,
            newer = self.newer.name
        )
    }
}

impl Reader<'_> {
    /// Of the scripts that share a file's name, keeps the one that was saved last. Any in a zip counts as older.
    pub(crate) fn keep_newest(self, layers: &mut [Vec<Arc<Source>>]) -> Vec<OlderScript> {
        let saved = |it: &Source| self.files.facts(Path::new(&it.name)).map(|it| it.revision);
        let is_script = |it: &&Arc<Source>| Script::is_script_file(it.file_name());
        let mut namesakes = BTreeMap::<_, Vec<_>>::new();
        for script in layers.iter().flatten().filter(is_script) {
            namesakes.entry(identity(script)).or_default().push(script);
        }
        let mut dropped = Vec::new();
        for scripts in namesakes.into_values().filter(|it| it.len() > 1) {
            let newest = scripts.iter().max_by_key(|it| saved(it));
            let newer = Arc::clone(newest.expect("there are several"));
            // One folder of the settings may lie within another.
            let others = scripts.into_iter().filter(|it| it.name != newer.name);
            dropped.extend(others.map(|it| OlderScript {
                older: it.clone(),
                newer: newer.clone(),
            }));
        }
        let older = BTreeSet::from_iter(dropped.iter().map(|it| &it.older.name));
        for layer in layers {
            layer.retain(|file| !older.contains(&file.name));
        }
        dropped
    }
}
