//! Each page holds one answer open, so that it and the server each know when the other has gone.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::Body;
use futures_util::stream;
use tokio::sync::watch;
use tokio::time::timeout;

/// Time enough for a reload.
const GRACE: Duration = Duration::from_secs(6);
/// Time enough for a browser to start.
const FIRST_GRACE: Duration = Duration::from_secs(180);

/// A browser that has shown nothing by now may never do so.
const PATIENCE: Duration = Duration::from_secs(30);

/// Counts the open pages.
#[derive(Clone)]
pub(super) struct Presence(watch::Sender<usize>);

struct Visit(Presence);

impl Presence {
    pub(super) fn new() -> Self {
        Self(watch::Sender::new(0))
    }

    /// Gives an answer that never ends, and is dropped when the page closes its connection.
    pub(super) fn held(&self) -> Body {
        self.0.send_modify(|pages| *pages += 1);
        let visit = Visit(self.clone());
        Body::from_stream(stream::once(async move {
            let _visit = visit;
            std::future::pending::<Result<String, Infallible>>().await
        }))
    }

    pub(super) async fn unless_visited(self, complain: impl FnOnce()) {
        if timeout(PATIENCE, self.0.subscribe().changed())
            .await
            .is_err()
        {
            complain();
        }
    }

    /// Waits until no page has been there for a while.
    pub(super) async fn deserted(&self) {
        let mut pages = self.0.subscribe();
        let mut grace = FIRST_GRACE;
        while *pages.borrow_and_update() > 0 || timeout(grace, pages.changed()).await.is_ok() {
            grace = GRACE;
            let _ = pages.wait_for(|&count| count == 0).await;
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.0.0.send_modify(|pages| *pages -= 1);
    }
}
