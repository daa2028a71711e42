//! Knows the inputs of a request, which no write and no deletion may touch.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use crate::base::error::Error;
use crate::base::message::message;
use crate::base::stop::Stop;

/// The default guards nothing. It is for `check --fix` and the script editor, whose job is to change their input.
#[derive(Default)]
pub(crate) struct Guard {
    /// Each path is [`resolved`].
    inputs: BTreeSet<PathBuf>,
    /// Ends a write before any file has its name.
    pub(super) stop: Stop,
}

impl Guard {
    pub(crate) fn new(inputs: &[PathBuf], stop: Stop) -> Self {
        let inputs = inputs.iter().map(|path| resolved(path)).collect();
        Self { inputs, stop }
    }

    pub(super) fn allow(&self, path: &Path) -> Result<(), Error> {
        if !self.inputs.contains(&resolved(path)) {
            return Ok(());
        }
        let cause = message!(
            "is-input",
            "this is part of the input, which is never changed; choose another name or folder"
        );
        Err(Error::of_file(path, cause))
    }
}

/// Gives one spelling for every way to a file, though it or its folders are yet to be made.
pub(super) fn resolved(path: &Path) -> PathBuf {
    let step = |mut so_far: PathBuf, part: Component| {
        if part == Component::ParentDir {
            so_far.pop();
        } else {
            so_far.push(part);
        }
        so_far.canonicalize().unwrap_or(so_far)
    };
    path.canonicalize().unwrap_or_else(|_| {
        let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        whole.components().fold(PathBuf::new(), step)
    })
}
