//! Knows the inputs of a command, which no write and no deletion may touch.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use anyhow::ensure;

use super::args::{Common, LibraryArgs};
use super::{companions, load, whole_map};
use crate::mapfile::MapFile;

pub(super) struct Guard {
    /// Each is [`resolved`].
    inputs: BTreeSet<PathBuf>,
}

impl Guard {
    /// For `check --fix` and the window's script editor alone, whose job is to change their input.
    pub(super) const OPEN: Self = Self {
        inputs: BTreeSet::new(),
    };

    /// Guards all that the flags and the map name, whether or not the command reads it.
    pub(super) fn new(common: &Common, library: Option<&LibraryArgs>, planes: &[MapFile]) -> Self {
        let maps = planes.iter().map(|plane| PathBuf::from(&plane.source.name));
        let world = maps
            .clone()
            .next()
            .and_then(|main| whole_map::saved_world(&main));
        let inputs = maps
            .chain(world)
            .chain(planes.iter().flat_map(companions::all_paths))
            .chain(load::named_files(common, library));
        Self {
            inputs: inputs.map(|path| resolved(&path)).collect(),
        }
    }

    pub(super) fn allow(&self, path: &Path) -> anyhow::Result<()> {
        ensure!(
            !self.inputs.contains(&resolved(path)),
            "{}: this is part of the input, which is never changed; choose another name or folder",
            path.display()
        );
        Ok(())
    }
}

/// One spelling for every way to a file, though it or its folders are yet to be made.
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
