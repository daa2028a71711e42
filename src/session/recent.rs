//! A small cache of things that are slow to make.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::listener::{Collector, Listener, Notice, Silent};
use crate::base::error::Error;

/// Holds the `MOST` values that were used last.
pub(crate) struct Recent<K, V, const MOST: usize>(Mutex<VecDeque<Entry<K, V>>>);

struct Entry<K, V> {
    key: K,
    value: Arc<V>,
    /// What was told while the value was made is told again each time that it is used.
    notices: Vec<Notice>,
}

impl<K: PartialEq, V, const MOST: usize> Recent<K, V, MOST> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn get(&self, key: &K) -> Option<Arc<V>> {
        let entries = self.entries();
        let found = entries.iter().find(|entry| entry.key == *key);
        found.map(|entry| entry.value.clone())
    }

    pub(crate) fn forget_if(&self, is_stale: impl Fn(&V) -> bool) {
        self.entries().retain(|entry| !is_stale(&entry.value));
    }

    /// Other threads wait meanwhile, so that two requests for one thing make it once.
    pub(crate) fn get_or_make(
        &self,
        key: K,
        listener: &dyn Listener,
        make: impl FnOnce(&dyn Listener) -> Result<V, Error>,
    ) -> Result<Arc<V>, Error> {
        let mut entries = self.entries();
        let place = entries.iter().position(|entry| entry.key == key);
        let (value, notices) = match place.and_then(|place| entries.remove(place)) {
            Some(entry) => (Ok(entry.value), entry.notices),
            None => {
                let collector = Collector::like(listener);
                (make(&collector).map(Arc::new), collector.into_notices())
            }
        };
        notices.iter().for_each(|it| listener.tell(it.clone()));
        let value = value?;
        entries.push_front(Entry {
            key,
            value: value.clone(),
            notices,
        });
        entries.truncate(MOST);
        Ok(value)
    }

    /// Other threads go on meanwhile, so that several things can be made side by side.
    pub(crate) fn get_or_make_unlocked(
        &self,
        key: K,
        make: impl FnOnce() -> Result<V, Error>,
    ) -> Result<Arc<V>, Error> {
        if let Some(value) = self.get(&key) {
            return Ok(value);
        }
        let value = make()?;
        self.get_or_make(key, &Silent, |_| Ok(value))
    }

    /// A panic while something was made leaves the rest sound.
    fn entries(&self) -> MutexGuard<'_, VecDeque<Entry<K, V>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
