//! A small cache of things that are slow to make.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cli::console;

/// Holds the `MOST` that were used last.
pub(super) struct Recent<K, V, const MOST: usize>(Mutex<VecDeque<Entry<K, V>>>);

struct Entry<K, V> {
    key: K,
    value: Arc<V>,
    /// They were given while it was made, and are given again each time that it is used.
    warnings: Vec<String>,
}

impl<K: PartialEq, V, const MOST: usize> Recent<K, V, MOST> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(super) fn get(&self, key: &K) -> Option<Arc<V>> {
        let entries = self.entries();
        entries
            .iter()
            .find(|it| it.key == *key)
            .map(|it| it.value.clone())
    }

    /// Others wait meanwhile, so that two requests for one thing make it once.
    pub(super) fn get_or_make(
        &self,
        key: K,
        make: impl FnOnce() -> anyhow::Result<V>,
    ) -> anyhow::Result<Arc<V>> {
        let mut entries = self.entries();
        let place = entries.iter().position(|it| it.key == key);
        let entry = match place.and_then(|it| entries.remove(it)) {
            Some(entry) => entry,
            None => {
                let (value, warnings) = console::gathering(make);
                Entry {
                    key,
                    value: Arc::new(value?),
                    warnings,
                }
            }
        };
        entry.warnings.iter().for_each(console::warn);
        let value = entry.value.clone();
        entries.push_front(entry);
        entries.truncate(MOST);
        Ok(value)
    }

    /// A panic while something was made leaves the rest sound.
    fn entries(&self) -> MutexGuard<'_, VecDeque<Entry<K, V>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
