//! What each file that was written is, and who may see it.

use std::path::Path;

use serde::Serialize;

use super::Disclosure;
use crate::document::FileRole;

#[derive(Serialize)]
pub(crate) struct WrittenFile {
    pub path: String,
    role: WrittenRole,
    /// The game's own files count as such, since nobody can play without them.
    for_players: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WrittenRole {
    Map,
    Plane,
    Picture,
    Mod,
    World,
    Preview,
    Gazetteer,
    #[serde(rename = "map-zip")]
    MapZip,
    #[serde(rename = "mod-zip")]
    ModZip,
}

impl WrittenFile {
    pub(crate) fn new(path: &Path, role: WrittenRole) -> Self {
        Self {
            path: path.display().to_string(),
            role,
            for_players: !matches!(role, WrittenRole::World | WrittenRole::Preview),
        }
    }

    pub(crate) fn preview(path: &Path, shown: Disclosure) -> Self {
        Self {
            for_players: shown == Disclosure::NoStarts,
            ..Self::new(path, WrittenRole::Preview)
        }
    }
}

impl From<&FileRole> for WrittenRole {
    fn from(role: &FileRole) -> Self {
        match role {
            FileRole::Plane(0) => Self::Map,
            FileRole::Plane(_) => Self::Plane,
            FileRole::StoredPicture(_) | FileRole::Painting(_) => Self::Picture,
            FileRole::Mod => Self::Mod,
            FileRole::SavedWorld => Self::World,
        }
    }
}
