//! The one list of a map's files. Each is named after the map, and is replaced with it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::pictures::{MapPicture, PictureRole, StoredPicture};
use super::{Document, MapName};
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::fairness::StartView;
use crate::mapfile::picture::encode_d6m;
use crate::paint::Landscape;
use crate::preview::Backdrop;

/// A file to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutputFile {
    /// Its name, without any folder.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

pub(crate) struct DocumentFile {
    pub name: String,
    pub role: FileRole,
}

#[derive(PartialEq)]
pub(crate) enum FileRole {
    /// A picture that goes along unchanged, from this path.
    StoredPicture(PathBuf),
    SavedWorld,
    /// The mod that tells the stories.
    Mod,
    /// A picture that we paint of this plane.
    Painting(usize),
    Plane(usize),
}

/// The bytes may be yet to be read or worked out, so that this can be done while a preview is compressed.
pub(crate) enum FileContents {
    Bytes(Vec<u8>),
    Heights(Arc<Landscape>),
    CopyOf(PathBuf),
}

pub(crate) struct RenderedFiles {
    pub files: Vec<(DocumentFile, FileContents)>,
    /// There is one for each plane, if they were asked for.
    pub backdrops: Vec<Backdrop>,
}

struct RenderedPlane {
    text: Vec<u8>,
    paintings: std::vec::IntoIter<FileContents>,
}

impl OutputFile {
    /// Its path and its bytes. The `folder` is empty, or ends in `/`.
    pub(crate) fn within(&self, folder: &str) -> (String, &[u8]) {
        (format!("{folder}{}", self.name), &self.bytes)
    }
}

impl FileContents {
    pub(crate) fn into_bytes(
        self,
        read: impl Fn(&Path) -> Result<Vec<u8>, Error>,
    ) -> Result<Vec<u8>, Error> {
        match self {
            Self::Bytes(bytes) => Ok(bytes),
            Self::Heights(landscape) => Ok(encode_d6m(&landscape.relief())),
            Self::CopyOf(path) => read(&path),
        }
    }
}

impl Document {
    /// Lists the files of this map if it is called `name`. The main `.map` is last, so that a half-written set cannot be played.
    pub(crate) fn files(&self, name: &MapName) -> Vec<DocumentFile> {
        let mut files: Vec<DocumentFile> = Vec::new();
        let mut add = |name: String, role| {
            if files.iter().all(|it| !it.name.eq_ignore_ascii_case(&name)) {
                files.push(DocumentFile { name, role });
            }
        };
        for (plane, StoredPicture { picture, path }) in self.kept_pictures() {
            let own = self
                .new_name(name, plane, picture)
                .unwrap_or(picture.name.clone());
            path.iter()
                .for_each(|it| add(own.clone(), FileRole::StoredPicture(it.clone())));
        }
        if self.world.is_some() {
            add(name.world_file(), FileRole::SavedWorld);
        }
        if self.stories.is_some() {
            add(name.stories_file(), FileRole::Mod);
        }
        let (planes, stem) = (0..self.planes.len(), name.picture_stem());
        for plane in planes.clone().filter(|&plane| self.needs_painting(plane)) {
            let names = self
                .painter(plane, &stem)
                .into_iter()
                .flat_map(|it| Vec::from_iter(it.names()));
            names.for_each(|own| add(own, FileRole::Painting(plane)));
        }
        planes
            .rev()
            .for_each(|plane| add(name.plane_file(plane), FileRole::Plane(plane)));
        files
    }

    /// Paints what must be painted, and gives each of the [`Self::files`] with its contents, and backdrops for a `preview`.
    pub(crate) fn render(&self, name: &MapName, preview: Option<StartView>) -> RenderedFiles {
        let stem = name.picture_stem();
        let render = |plane: usize| {
            let file = &self.planes[plane];
            let edited =
                |edits: Vec<_>| file.edited([edits, self.story_edits(plane, name)].concat());
            let Some(painter) = self
                .painter(plane, &stem)
                .filter(|_| self.needs_painting(plane))
            else {
                let stored = self.pictures[plane]
                    .stored
                    .iter()
                    .filter(|it| it.path.is_some());
                let renamed = stored.filter_map(|it| {
                    it.picture
                        .renamed(file, self.new_name(name, plane, &it.picture)?)
                });
                let backdrop = preview.map(|starts| self.backdrop(plane, starts));
                let (text, paintings) = (edited(renamed.collect()), Vec::new().into_iter());
                return (RenderedPlane { text, paintings }, backdrop);
            };
            let landscape = self.landscape(&painter);
            let text = edited(painter.text_edits(file, &landscape));
            let (paintings, backdrop) = painter.paint(landscape, preview);
            let paintings = paintings.into_iter();
            (RenderedPlane { text, paintings }, backdrop)
        };
        let (mut planes, backdrops): (Vec<_>, Vec<_>) =
            (0..self.planes.len()).into_par_iter().map(render).unzip();
        let with_contents = |file: DocumentFile| {
            let contents = match file.role {
                FileRole::StoredPicture(ref path) => FileContents::CopyOf(path.clone()),
                FileRole::SavedWorld => FileContents::Bytes(self.world.as_ref()?.save()),
                FileRole::Mod => {
                    FileContents::Bytes(self.stories.as_ref()?.mod_text(name).into_bytes())
                }
                FileRole::Painting(plane) => planes[plane].paintings.next()?,
                FileRole::Plane(plane) => {
                    FileContents::Bytes(std::mem::take(&mut planes[plane].text))
                }
            };
            Some((file, contents))
        };
        RenderedFiles {
            files: self
                .files(name)
                .into_iter()
                .filter_map(with_contents)
                .collect(),
            backdrops: backdrops.into_iter().flatten().collect(),
        }
    }

    /// Gives the stored pictures of the planes that are not painted anew, each with its plane.
    fn kept_pictures(&self) -> impl Iterator<Item = (usize, &StoredPicture)> {
        let kept = (0..self.planes.len()).filter(|&plane| !self.needs_painting(plane));
        kept.flat_map(|plane| {
            self.pictures[plane]
                .stored
                .iter()
                .map(move |it| (plane, it))
        })
    }

    /// The game finds a plane's picture by the main one's name, so either all are renamed or none.
    fn new_name(&self, name: &MapName, plane: usize, picture: &MapPicture) -> Option<String> {
        let mut missing = self.missing_pictures();
        let lacks_main = missing.any(|(_, it)| it.role == PictureRole::Main);
        name.picture_file(plane, picture).filter(|_| !lacks_main)
    }

    /// Gives the pictures that the game needs and the map names in vain, each with its plane.
    pub(crate) fn missing_pictures(&self) -> impl Iterator<Item = (usize, &MapPicture)> {
        let absent = self.kept_pictures().filter(|(_, it)| it.path.is_none());
        let pictures = absent.map(|(plane, it)| (plane, &it.picture));
        pictures.filter(|(_, it)| matches!(it.role, PictureRole::Main | PictureRole::Winter))
    }

    pub(crate) fn missing_picture_warnings(&self) -> impl Iterator<Item = Message> {
        self.missing_pictures()
            .map(|(plane, MapPicture { name, .. })| {
                let warning = message!(
                    "picture-not-copied",
                    "its picture {name} is not beside it, so it was not copied; the game needs it",
                    name
                );
                warning.in_file(&self.planes[plane].source.name)
            })
    }

    /// The game has skies and grounds of its own, so only the map's author can tell whether one is missing.
    pub(crate) fn missing_scenery_warnings(&self) -> impl Iterator<Item = Message> {
        let absent = self.kept_pictures().filter(|(_, it)| it.path.is_none());
        let scenery = absent.filter(|(_, it)| it.picture.role == PictureRole::Scenery);
        let names = BTreeSet::from_iter(scenery.map(|(_, it)| &it.picture.name));
        names.into_iter().map(|name| {
            message!(
                "scenery-not-copied",
                "the battles' picture {name} is not beside the map, so it is left out; put it there unless it is the game's own",
                name
            )
        })
    }

    /// Names the terrain pictures that a repainted plane goes without.
    pub(crate) fn outdated_sheets(&self) -> impl Iterator<Item = &str> {
        let repainted = (0..self.planes.len()).filter(|&plane| self.needs_painting(plane));
        repainted.flat_map(|plane| self.authors_sheets(plane))
    }

    /// Names the terrain pictures of a plane that only the map's author can paint.
    pub(super) fn authors_sheets(&self, plane: usize) -> impl Iterator<Item = &str> {
        let are_ours = self.world.as_ref().is_some_and(|it| it.sheets);
        let stored = &self.pictures[plane].stored;
        let winter = stored
            .iter()
            .find(|it| it.picture.role == PictureRole::Winter);
        let is_authors = move |it: &&StoredPicture| {
            matches!(it.picture.role, PictureRole::Sheet(_))
                && !are_ours
                && it.path.is_some()
                && winter.is_none_or(|winter| winter.path != it.path)
        };
        (stored.iter().filter(is_authors)).map(|it| it.picture.name.as_str())
    }
}
