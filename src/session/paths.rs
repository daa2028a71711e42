//! What a path says by itself, without a look at any file.

use std::path::Path;

use crate::base::source::stem_before;
use crate::document::MapName;

/// Gives `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|it| !it.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

pub(crate) fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into()
}

/// Writes a relative path as a zip, a link and the game's launch options have it on every system.
pub(crate) fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

pub(crate) fn is_map(file_name: &str) -> bool {
    stem_before(file_name, ".map").is_some()
}

/// A map's name is that of its file without `.map`, in any case, or the `.txt` that Notepad may add.
pub(crate) fn map_name(path: &Path) -> MapName {
    let name = name_of(path);
    let stem = stem_before(&name, ".map").or(name.rsplit_once('.').map(|(stem, _)| stem));
    MapName::existing(stem.unwrap_or(&name).into())
}
