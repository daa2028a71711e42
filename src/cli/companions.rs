//! The files beside a map that belong to it, and that a copy gets under its own name.

use std::path::{Path, PathBuf};

use super::read;
use crate::base::tokens::is_quote;
use crate::document::{MapName, MapPicture, PictureRole};
use crate::make::{OutputFile, PendingFile};
use crate::mapfile::MapFile;
use crate::mapfile::picture::PICTURE_COMMANDS;

#[derive(Default)]
pub(super) struct Companions {
    pictures: Vec<FoundPicture>,
    /// The game finds a plane's picture by the main one's name, so either all are renamed or none.
    lacks_main_picture: bool,
    /// The saved world, if it goes along unchanged.
    pub world: Option<PathBuf>,
    /// A warning for each picture that the map names in vain.
    pub missing: Vec<String>,
}

struct FoundPicture {
    plane: usize,
    picture: MapPicture,
    path: PathBuf,
}

/// A file that goes along with a copy of a map.
pub(super) struct Companion<'a> {
    pub name: String,
    pub source: &'a Path,
}

impl Companions {
    /// Each plane comes with its index.
    pub(super) fn of<'a>(planes: impl IntoIterator<Item = (usize, &'a MapFile)>) -> Self {
        let mut all = Self::default();
        for (plane, file) in planes {
            for picture in MapPicture::all_of(file) {
                match (read::picture_path(file, &picture.name), &picture.role) {
                    (Some(path), _) => all.pictures.push(FoundPicture {
                        plane,
                        picture,
                        path,
                    }),
                    // The game has scenery of its own.
                    (None, PictureRole::Sheet(_) | PictureRole::Scenery) => {}
                    (None, role) => {
                        all.lacks_main_picture |= *role == PictureRole::Main;
                        all.missing.push(format!(
                            "{}: its picture {} is not beside it, so it was not copied; the game needs it",
                            file.source.name, picture.name
                        ));
                    }
                }
            }
        }
        all
    }

    fn new_name(&self, found: &FoundPicture, copy: &MapName) -> Option<String> {
        let name = copy.picture_file(found.plane, &found.picture);
        name.filter(|_| !self.lacks_main_picture)
    }

    /// Each once, under the name that it has beside the map called `copy`.
    pub(super) fn for_copy(&self, copy: &MapName) -> Vec<Companion<'_>> {
        let mut all: Vec<Companion> = Vec::new();
        for found in &self.pictures {
            let name = (self.new_name(found, copy)).unwrap_or(found.picture.name.clone());
            if all.iter().all(|it| !it.name.eq_ignore_ascii_case(&name)) {
                let source = &found.path;
                all.push(Companion { name, source });
            }
        }
        all.extend(self.world.iter().map(|source| Companion {
            name: copy.world_file(),
            source,
        }));
        all
    }

    /// Makes a plane of the `copy` name its own pictures. Any other file stays as it is.
    pub(super) fn named_in(&self, file: PendingFile, copy: &MapName) -> PendingFile {
        let of_plane = (self.pictures.iter()).filter(|it| copy.plane_file(it.plane) == file.name);
        let renamed = of_plane.filter_map(|it| Some((&it.picture, self.new_name(it, copy)?)));
        let renamed = Vec::from_iter(renamed);
        if renamed.is_empty() {
            return file;
        }
        let OutputFile { name, bytes } = file.finished();
        let plane = MapFile::read(name.clone(), bytes);
        let edits =
            (renamed.into_iter()).filter_map(|(picture, name)| picture.renamed(&plane, name));
        let bytes = plane.edited(edits.collect());
        OutputFile { name, bytes }.into()
    }

    /// The terrain pictures, which only a map's author can paint again.
    pub(super) fn sheets(&self) -> impl Iterator<Item = &str> {
        let is_named = |path: &Path| {
            let mut all = self.pictures.iter();
            all.any(|it| it.path == path && it.picture.role == PictureRole::Winter)
        };
        let is_sheet = move |it: &&FoundPicture| {
            matches!(it.picture.role, PictureRole::Sheet(_)) && !is_named(&it.path)
        };
        (self.pictures.iter().filter(is_sheet)).map(|it| it.picture.name.as_str())
    }
}

/// Every file that the game could load with a plane, in whatever folder, and whether or not it is there.
pub(super) fn all_paths(plane: &MapFile) -> Vec<PathBuf> {
    let folder = read::folder_of(Path::new(&plane.source.name));
    // A second line of the same command may be the one that the game follows.
    let repeated = PICTURE_COMMANDS.into_iter().flat_map(|it| plane.named(it));
    let repeated = repeated.map(|line| line.text().trim_matches(is_quote).to_owned());
    let names = MapPicture::all_of(plane).into_iter().map(|it| it.name);
    let paths = |name: String| {
        let written = folder.join(name.replace('\\', "/"));
        let found = read::find(read::folder_of(&written), &read::name_of(&written));
        found.into_iter().chain([written])
    };
    names.chain(repeated).flat_map(paths).collect()
}
