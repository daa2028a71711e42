//! All that the server keeps, and what a handler gets with each question of the page.

use std::path::PathBuf;

use crate::base::error::Error;
use crate::session::{Listener, Reader, Reply, Request, Session};

pub(super) struct ServerState {
    pub session: Session,
    /// What a shown command calls the program.
    pub program: String,
    /// The map that the program was started with.
    pub given_map: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub(super) struct Backend<'a> {
    pub state: &'a ServerState,
    /// Gathers the warnings for the answer, and stops the work if the page no longer waits for it.
    pub listener: &'a dyn Listener,
}

impl<'a> Backend<'a> {
    pub(super) fn answer(self, request: &Request) -> Result<Reply, Error> {
        self.state.session.answer(request, self.listener)
    }

    pub(super) fn reader(self) -> Reader<'a> {
        self.state.session.reader(self.listener)
    }
}
