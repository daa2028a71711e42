//! The kinds of file that the page asks the user for.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::source::stem_before;
use crate::disk::QUIET_READER;
use crate::library::Library;
use crate::session::paths::{is_map, name_of};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wanted {
    Map,
    Mod,
    /// A sketch or a shape file.
    Sketch,
    Script,
    Settings,
    /// A sign-up list.
    List,
    /// A folder or a zip.
    Pack,
    /// The mod inspector's folder or zip.
    Inspector,
    Folder,
}

impl Wanted {
    pub(super) fn admits(self, file: &Path) -> bool {
        let name = name_of(file);
        let ends_in = |ending| stem_before(&name, ending).is_some();
        match self {
            Self::Map => {
                is_map(&name) && QUIET_READER.main_plane(file).is_none_or(|it| !it.exists())
            }
            Self::Mod => ends_in(".dm"),
            Self::Sketch => ends_in(".png") || ends_in(".toml"),
            Self::Settings => ends_in(".toml") || ends_in(".cfg"),
            Self::List => [".txt", ".csv", ".tsv"].into_iter().any(ends_in),
            Self::Script => Library::wants(&name),
            Self::Pack | Self::Inspector => QUIET_READER.is_pack(file),
            Self::Folder => false,
        }
    }
}
