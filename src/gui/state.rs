//! All that the server keeps, and what a handler gets with each question of the page.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::error::{Error, ErrorKind};
use crate::base::message::{message, text};
use crate::disk::Disk;
use crate::disk::window_files::{self, SnapshotId};
use crate::session::{Listener, Reader, Recent, Reply, Request, Session, Silent, Snapshot};

pub(crate) struct ServerState {
    pub session: Session,
    /// What a shown command calls the program.
    pub program: String,
    /// The map that the program was started with.
    pub given_map: Option<PathBuf>,
    snapshots: Recent<SnapshotId, Snapshot, 16>,
    /// The answers for finished candidates, by their questions, so that a reload need not make them again.
    pub cards: Recent<String, serde_json::Value, 500>,
}

#[derive(Clone, Copy)]
pub(crate) struct Backend<'a> {
    pub state: &'a ServerState,
    /// Gathers the warnings for the answer, and stops the work if the page no longer waits for it.
    pub listener: &'a dyn Listener,
}

impl ServerState {
    pub(super) fn new(program: &str, given_map: Option<PathBuf>) -> Self {
        Self {
            session: Session::new(Disk),
            program: program.into(),
            given_map,
            snapshots: Recent::new(),
            cards: Recent::new(),
        }
    }
}

impl<'a> Backend<'a> {
    pub(super) fn answer(self, request: &Request) -> Result<Arc<Reply>, Error> {
        self.state.session.answer_and_keep(request, self.listener)
    }

    pub(super) fn reader(self) -> Reader<'a> {
        self.state.session.reader(self.listener)
    }

    /// For reading whose warnings the page has had already.
    pub(super) fn quiet(self) -> Self {
        Self {
            listener: &Silent,
            ..self
        }
    }

    /// Where nothing can be written, the snapshot still lasts as long as the program runs.
    pub(super) fn keep(self, snapshot: Snapshot) -> Result<SnapshotId, Error> {
        let id = window_files::keep_snapshot(&snapshot).unwrap_or_else(|error| {
            self.listener.warn(error.message.reworded(|cause| {
                text!(
                    "{cause}. Without it, save the map before you close semirandom",
                    cause
                )
            }));
            SnapshotId::of(&snapshot)
        });
        self.state
            .snapshots
            .get_or_make(id, &Silent, |_| Ok(snapshot))?;
        Ok(id)
    }

    /// Warns if it is gone.
    pub(super) fn snapshot(self, id: SnapshotId) -> Option<Arc<Snapshot>> {
        let gone = message!(
            "snapshot-gone",
            "the copy of your scripts and mods that this map was made from is gone, so it is made from your files as they are now, and may differ"
        );
        let read =
            |_: &dyn Listener| window_files::snapshot(id).ok_or(Error::new(ErrorKind::File, gone));
        // If it is gone from the disk, it may still be at hand.
        let _ = window_files::mark_as_used(id);
        let found = self.state.snapshots.get_or_make(id, &Silent, read);
        found
            .map_err(|error| self.listener.warn(*error.message))
            .ok()
    }
}
