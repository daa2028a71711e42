//! Opens a map with the files beside it as a document.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::FileKind;
use super::inputs::Inputs;
use super::paths::{folder_of, map_name, name_of};
use super::read::Reader;
use super::request::{Origin, Purpose, Request};
use super::settings::Settings;
use crate::base::error::{Error, ErrorKind};
use crate::base::geometry::Pixel;
use crate::base::message::{message, text};
use crate::base::tokens::is_quote;
use crate::document::{Document, MapPicture, PictureRole, StoredPicture, game_of};
use crate::game::Game;
use crate::mapfile::picture::{self, Decoded, PICTURE_COMMANDS};
use crate::mapfile::provenance::stories::without_mod;
use crate::mapfile::{MAX_MAP_BYTES, MAX_PLANES, MapFile, main_stem};
use crate::world::World;

/// The largest picture allowed, at four bytes a pixel, with room for its header.
const MAX_PICTURE_BYTES: u64 = 520 << 20;
const MAX_WORLD_BYTES: u64 = 64 << 20;

impl Reader<'_> {
    /// If `path` is named as a further plane, gives the main file of its map, which may be missing.
    pub(crate) fn main_plane(self, path: &Path) -> Option<PathBuf> {
        let main = format!("{}.map", main_stem(&name_of(path))?);
        let found = self.find(folder_of(path), &main);
        Some(found.unwrap_or_else(|| path.with_file_name(main)))
    }

    pub(crate) fn plane(self, path: &Path) -> Result<MapFile, Error> {
        let bytes = self.bytes(path, "a map", MAX_MAP_BYTES)?;
        Ok(MapFile::read(path.display().to_string(), bytes))
    }

    /// Gives the main file, then the further planes beside it; and the map's game, unless that is `given`.
    pub(crate) fn planes(
        self,
        path: &Path,
        given: Option<Game>,
    ) -> Result<(Vec<MapFile>, Game), Error> {
        if let Some(main) = self
            .main_plane(path)
            .filter(|_| self.is(FileKind::File, path))
        {
            let remedy = match self.is(FileKind::File, &main) {
                true => "give that file",
                false => "put that file beside it, or rename this one if it is a whole map",
            };
            let main = name_of(&main);
            let cause = message!(
                "not-a-main-plane",
                "this is a plane of {main}; {remedy}",
                main,
                remedy
            );
            return Err(Error::of_file(path, cause));
        }
        let name = map_name(path);
        let further =
            (1..MAX_PLANES).map_while(|it| self.find(folder_of(path), &name.plane_file(it)));
        let paths = std::iter::once(path.to_owned()).chain(further);
        let planes: Vec<_> = paths
            .map(|path| self.plane(&path))
            .collect::<Result<_, _>>()?;
        let (game, doubt) = game_of(&planes, given).map_err(Error::of_map)?;
        doubt.into_iter().for_each(|it| self.listener.warn(it));
        Ok((planes, game))
    }

    /// Reads as much of what lies beside the `planes` as the request will need.
    pub(crate) fn document(
        self,
        planes: Vec<MapFile>,
        game: Game,
        request: &Request,
    ) -> Result<Document, Error> {
        let (output, is_edited) = (&request.output, request.changes.is_some());
        let is_copied = output.purpose != Purpose::Measure;
        for plane in planes.iter().filter(|_| is_copied) {
            if let Some(how) = plane.risky_saving() {
                self.listener.note(message!(
                    "saved-anew",
                    "{file} was saved {how}, which the game may not read; the result is plain UTF-8 with LF",
                    file = plane.source.name,
                    how
                ));
            }
        }
        let mut document = Document::read(planes.into_iter().map(without_mod).collect(), game)?;
        if is_copied {
            (document.damaged_stories().into_iter()).for_each(|it| self.listener.warn(it));
        }
        // A picture without the landmarks can be painted only from the world.
        let is_repainted = output.zips.iter().any(|it| it.has_picture())
            || output.drawings().next().is_some()
                && (0..document.planes.len())
                    .any(|it| document.hides_landmarks(it, output.disclosure.starts()));
        if is_copied || is_repainted || !document.states_targets() {
            match self.add_world(&mut document) {
                Ok(()) => {}
                Err(error) if is_edited => return Err(error.reworded(|cause| {
                    text!("{cause}. Put the right file there, or move it away to change the map's text alone", cause)
                })),
                Err(error) => self.listener.warn(error.message.reworded(|cause| match is_copied {
                    true => text!("{cause}; the copy goes without it", cause),
                    false => text!("{cause}; the map is judged without it", cause),
                })),
            }
        }
        if is_copied {
            document.remember_landmarks();
        }
        // Climates matter only where scripts are placed, and a world's provinces are numbered from the south.
        let places_scripts = is_edited || matches!(request.origin, Origin::Fill(_));
        let needs_centres = places_scripts && document.world.is_none();
        // No zip may hold a picture that cannot be read.
        let is_required = output.drawings().next().is_some() || !output.zips.is_empty();
        let is_drawn =
            (is_required || output.has_thumbnails()) && !(is_edited && document.world.is_some());
        let main_file = PathBuf::from(&document.planes[0].source.name);
        let beside = self.finder(folder_of(&main_file));
        for (plane, pictures) in document.planes.iter().zip(&mut document.pictures) {
            pictures.stored = stored_pictures(plane, &beside);
            let has_centres = needs_centres && plane.is_relief() == Some(true);
            let main = pictures
                .stored
                .iter()
                .find(|it| it.picture.role == PictureRole::Main);
            let path = main
                .and_then(|it| it.path.as_ref())
                .filter(|_| is_drawn || has_centres);
            match path.map(|it| self.decoded(it)) {
                Some(Ok(decoded)) => {
                    pictures.centres = centres(&decoded).filter(|_| has_centres);
                    pictures.decoded = is_drawn.then(|| Arc::new(decoded));
                }
                Some(Err(error)) if is_drawn && is_required => return Err(error),
                Some(Err(error)) if is_drawn => self.listener.warn(*error.message),
                _ => {}
            }
        }
        document.place_by_centres();
        Ok(document)
    }

    fn saved_world(self, main: &MapFile) -> Option<PathBuf> {
        let map = Path::new(&main.source.name);
        self.find(folder_of(map), &map_name(map).world_file())
    }

    fn add_world(self, document: &mut Document) -> Result<(), Error> {
        let Some(path) = self.saved_world(&document.planes[0]) else {
            return Ok(());
        };
        let source = self.text(&path, "a saved world", MAX_WORLD_BYTES)?;
        let world = World::load(&source.text);
        let adopted = world.and_then(|world| document.adopt(world));
        adopted.map_err(|cause| Error::new(ErrorKind::SavedWorld, cause.in_file(path.display())))
    }

    pub(crate) fn picture_bytes(self, path: &Path) -> Result<Vec<u8>, Error> {
        self.bytes(path, "a picture", MAX_PICTURE_BYTES)
    }

    fn decoded(self, path: &Path) -> Result<Decoded, Error> {
        picture::decode(&self.picture_bytes(path)?).map_err(|cause| Error::of_file(path, cause))
    }

    /// Gives the files that the settings name, and those of a map in whatever folder, whether or not they are there.
    pub(super) fn inputs(self, settings: &Settings, planes: &[MapFile]) -> Arc<Inputs> {
        let mut paths = self.named_files(settings);
        let unwatched = settings.snapshot.as_ref().map_or(0, |_| paths.len());
        paths.extend(planes.first().and_then(|main| self.saved_world(main)));
        for plane in planes {
            let own = Path::new(&plane.source.name);
            let beside = self.finder(folder_of(own));
            // A second line of the same command may be the one that the game follows.
            let repeated = PICTURE_COMMANDS.into_iter().flat_map(|it| plane.named(it));
            let repeated = repeated.map(|line| line.text().trim_matches(is_quote).to_owned());
            for name in MapPicture::all_of(plane)
                .into_iter()
                .map(|it| it.name)
                .chain(repeated)
            {
                let written = folder_of(own).join(name.replace('\\', "/"));
                paths.extend(match folder_of(&written) {
                    folder if folder == folder_of(own) => beside(&name_of(&written)),
                    folder => self.find(folder, &name_of(&written)),
                });
                paths.push(written);
            }
            paths.push(own.into());
        }
        Inputs::new(paths, unwatched, self.files)
    }
}

fn centres(picture: &Decoded) -> Option<Vec<Pixel>> {
    match picture {
        Decoded::Relief(relief) => Some(relief.centres.iter().map(|it| it.at).collect()),
        Decoded::Picture(_) => None,
    }
}

fn stored_pictures(
    plane: &MapFile,
    beside: impl Fn(&str) -> Option<PathBuf>,
) -> Vec<StoredPicture> {
    let stored = |picture: MapPicture| {
        // A name with a folder in it is never followed.
        let name = &picture.name;
        let is_plain = !name.contains(['/', '\\', ':']) && !name.starts_with('.');
        let path = is_plain.then(|| beside(name)).flatten();
        StoredPicture { picture, path }
    };
    MapPicture::all_of(plane).into_iter().map(stored).collect()
}
