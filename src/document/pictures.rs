//! The pictures that a plane's text names, and what is known of them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::base::edit::Edit;
use crate::base::geometry::Pixel;
use crate::base::landmark::Landmark;
use crate::base::source::stem_before;
use crate::base::tokens::is_quote;
use crate::mapfile::MapFile;
use crate::mapfile::picture::{Decoded, PICTURE_COMMANDS, variant_endings};
use crate::paint::Landscape;
use crate::world::ProvinceId;

const BATTLE_SCENERY: [&str; 2] = ["skybox", "batmap"];

#[derive(Clone, Default)]
pub(crate) struct PlanePictures {
    pub stored: Vec<StoredPicture>,
    /// The main picture, if it was read for a preview.
    pub decoded: Option<Arc<Decoded>>,
    /// The provinces' centres, if they were read from a `.d6m`.
    pub centres: Option<Vec<Pixel>>,
    /// The state of the world that the stored pictures show. A new world has none.
    pub appearance: Option<u64>,
    /// The landmarks in the stored pictures, if those are a painting of ours.
    pub landmarks: Option<Vec<(ProvinceId, Landmark)>>,
    /// A new world's, if a spare thread has made it ahead.
    pub landscape: Option<Arc<Landscape>>,
}

#[derive(Clone)]
pub(crate) struct StoredPicture {
    pub picture: MapPicture,
    /// `None` if it is not beside the map.
    pub path: Option<PathBuf>,
}

/// A file that the game loads with a plane.
#[derive(Clone, Debug)]
pub(crate) struct MapPicture {
    /// The name as the map has it, which may be with a folder.
    pub name: String,
    pub role: PictureRole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureRole {
    Main,
    Winter,
    /// Dominions 6 looks for a sheet by the main picture's name and this ending, and does without if there is none.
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
        variant_endings().filter_map(move |ending| {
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
