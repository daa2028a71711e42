//! Lets one thread end another's search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Ends work that is going on in another thread. Its clones all share one state.
///
/// A search looks at it every few steps, and the work then fails with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Asks the work to end. This cannot be taken back.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work has been asked to end.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// What a signal sets to request the stop.
    #[cfg(all(unix, feature = "cli"))]
    pub(crate) fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }

    /// The `steps` of a search, cut short once a stop is requested.
    pub(crate) fn interrupt<I: IntoIterator>(&self, steps: I) -> impl Iterator<Item = I::Item> {
        steps.into_iter().take_while(|_| !self.is_requested())
    }
}
