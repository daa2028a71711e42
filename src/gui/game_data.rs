//! Keeps the game's full tables, as `library use-data` does.

use std::path::PathBuf;

use serde::Deserialize;

use super::state::Backend;
use crate::base::error::Error;
use crate::disk::{home, kept_data};

#[derive(Deserialize)]
pub(super) struct KeepRequest {
    /// The mod inspector's zip or folder.
    path: PathBuf,
}

/// Answers with a sentence on what is known now.
pub(super) fn keep(backend: Backend, asked: KeepRequest) -> Result<String, Error> {
    Ok(kept_data::keep(&home::whole(&asked.path)?, None, backend.reader())?.sentence())
}
