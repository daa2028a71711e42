//! Why a folder of game data cannot be used.

use crate::base::diagnostic::Diagnostic;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GameDataError {
    #[error("the game data has no {0}; give --game-data the mod inspector's gamedata folder")]
    Missing(&'static str),
    #[error(transparent)]
    Bad(Box<Diagnostic>),
}

impl From<Diagnostic> for GameDataError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Bad(Box::new(diagnostic))
    }
}
