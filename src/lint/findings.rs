//! What a check found, and what it could not tell.

use std::collections::BTreeSet;

use crate::base::diagnostic::Diagnostic;
use crate::game::Game;

#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    /// The units, items and sites that only the game's full tables could confirm, each once.
    pub unverified: BTreeSet<String>,
    /// The games against whose tables something was checked.
    pub games: BTreeSet<Game>,
}

impl Findings {
    pub(crate) fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.diagnostics.extend(other.diagnostics);
        self.unverified.extend(other.unverified);
        self.games.extend(other.games);
    }

    pub(super) fn push(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}
