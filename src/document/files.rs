//! The files that belong to a map. Each is named after it, and is replaced with it.

use super::MapName;
use crate::base::edit::Edit;
use crate::base::rng::hash;
use crate::base::source::stem_before;
use crate::base::tokens::is_quote;
use crate::mapfile::picture::{PICTURE_COMMANDS, sheet_endings};
use crate::mapfile::{MapFile, plane_stem};

const BATTLE_SCENERY: [&str; 2] = ["skybox", "batmap"];

/// A file that the game loads with a plane.
#[derive(Clone, Debug)]
pub(crate) struct MapPicture {
    /// As the map has it, which may be with a folder.
    pub name: String,
    pub role: PictureRole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureRole {
    Main,
    Winter,
    /// Dominions 6 looks for it by the main picture's name and this ending, and does without if there is none.
    Sheet(String),
    /// A battle's sky or ground, which any number of maps may share.
    Scenery,
}

impl MapPicture {
    /// The pictures that a plane cannot be played without.
    pub(crate) fn needed_by(plane: &MapFile) -> impl Iterator<Item = Self> {
        let roles = [PictureRole::Main, PictureRole::Winter];
        let named = PICTURE_COMMANDS.into_iter().zip(roles);
        named.filter_map(|(command, role)| {
            let name = plane.picture_name(command)?.into();
            Some(Self { name, role })
        })
    }

    /// Every file that the game would load with a plane if it were there, the needed ones first.
    pub(crate) fn all_of(plane: &MapFile) -> Vec<Self> {
        let main = plane.picture_name("imagefile").unwrap_or_default();
        let scenery = plane
            .commands()
            .filter(|command| BATTLE_SCENERY.iter().any(|name| command.is(name)))
            .map(|command| Self {
                name: command.text().trim_matches(is_quote).into(),
                role: PictureRole::Scenery,
            });
        let needed = Self::needed_by(plane);
        needed.chain(Self::sheets_of(main)).chain(scenery).collect()
    }

    /// The seasons and terrains of the main picture called `main`.
    pub(crate) fn sheets_of(main: &str) -> impl Iterator<Item = Self> {
        let stem = stem_before(main, ".tga");
        sheet_endings().filter_map(move |ending| {
            Some(Self {
                name: format!("{}{ending}", stem?),
                role: PictureRole::Sheet(ending),
            })
        })
    }

    /// Makes the plane's line for this picture name another file, and keeps any comment.
    pub(crate) fn renamed(&self, plane: &MapFile, name: String) -> Option<Edit> {
        let [main, winter] = PICTURE_COMMANDS;
        let command = plane.first(match self.role {
            PictureRole::Main => main,
            PictureRole::Winter => winter,
            PictureRole::Sheet(_) | PictureRole::Scenery => return None,
        })?;
        let span = command.text_span();
        Some(Edit { span, text: name })
    }
}

impl MapName {
    pub(crate) fn plane_file(&self, plane: usize) -> String {
        plane_stem(self.as_str(), plane) + ".map"
    }

    pub(crate) fn world_file(&self) -> String {
        format!("{self}.world.json")
    }

    pub(crate) fn preview_file(&self) -> String {
        format!("{self}_preview.png")
    }

    /// What this map calls a picture of one of its planes. `None` for one that is no single map's.
    pub(crate) fn picture_file(&self, plane: usize, picture: &MapPicture) -> Option<String> {
        let stem = plane_stem(&self.picture_stem(), plane);
        let extension = (picture.name.rsplit_once('.'))
            .map(|(_, extension)| format!(".{}", extension.to_ascii_lowercase()))
            .unwrap_or_default();
        match &picture.role {
            PictureRole::Main => Some(stem + &extension),
            PictureRole::Winter => Some(stem + "_winter" + &extension),
            PictureRole::Sheet(ending) => Some(stem + ending),
            PictureRole::Scenery => None,
        }
    }

    /// A copy is named after the user's own file, which may hold what a picture's name must not.
    pub(crate) fn picture_stem(&self) -> String {
        let name = self.as_str();
        match Self::new(name) {
            Ok(_) => name.into(),
            // Two names may be mended to the same one.
            Err(bad) => format!("{}_{:04x}", bad.proposal, hash(name.as_bytes()) & 0xFFFF),
        }
    }
}
