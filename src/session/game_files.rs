//! The files that the game loads of a map: as they would be saved, or as they lie on the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::files::FileKind;
use super::installed::{self, MAPS, MODS};
use super::paths::{folder_of, map_name, name_of, with_slashes};
use super::read::Reader;
use super::reply::{MapState, Reply};
use crate::base::error::Error;
use crate::base::message::message;
use crate::document::{Document, FileRole, MapName, OutputFile};
use crate::game::{Game, MAX_MOD_BYTES};
use crate::mapfile::MAX_MAP_BYTES;

pub(crate) struct GameFiles {
    pub name: MapName,
    pub game: Game,
    /// The pictures and planes, with the main `.map` last.
    pub of_map: Vec<OutputFile>,
    pub stories: Option<OutputFile>,
}

impl GameFiles {
    /// The other files follow by name, so that a map packs alike wherever it comes from.
    pub(super) fn main_first(&self) -> Vec<&OutputFile> {
        let mut files = Vec::from_iter(self.of_map.iter().rev());
        files[1..].sort_by_key(|it| &it.name);
        files
    }

    /// Gives each file with its path in the game's folder of data.
    pub(crate) fn as_installed(&self) -> impl Iterator<Item = (String, &[u8])> {
        let folder = Path::new(MAPS).join(installed::map_folder(self.game, &self.name));
        let of_map = self.main_first().into_iter();
        let of_map = of_map.map(move |it| (folder.join(&it.name), it));
        let mod_path = |name| Path::new(MODS).join(installed::mod_path(self.game, name));
        let stories = self.stories.iter().map(move |it| (mod_path(&it.name), it));
        (of_map.chain(stories)).map(|(path, file)| (with_slashes(&path), &file.bytes[..]))
    }
}

impl Reply {
    /// A preview or a saved world is none of them, and would show the starts.
    pub(crate) fn game_files(&self, name: &MapName, reader: Reader) -> Result<GameFiles, Error> {
        let renamed = match &self.state {
            MapState::Made(prepared, draft) => &Document {
                stories: self.document.stories.clone(),
                world: self.document.world.clone(),
                ..prepared.maker.document(draft, name)
            },
            MapState::Opened | MapState::Edited(..) => &self.document,
        };
        let (mut of_map, mut stories) = (Vec::new(), None);
        for (file, contents) in renamed.render(name, None).files {
            let (name, bytes) = (
                file.name,
                contents.into_bytes(|it| reader.picture_bytes(it))?,
            );
            match file.role {
                FileRole::SavedWorld => {}
                FileRole::Mod => stories = Some(OutputFile { name, bytes }),
                FileRole::StoredPicture(_) | FileRole::Painting(_) | FileRole::Plane(_) => {
                    of_map.push(OutputFile { name, bytes })
                }
            }
        }
        let (name, game) = (name.clone(), self.document.game());
        Ok(GameFiles {
            name,
            game,
            of_map,
            stories,
        })
    }

    /// The files of an opened map, byte for byte. A mod of stories that is not found is made anew.
    pub(crate) fn stored_files(&self, reader: Reader) -> Result<GameFiles, Error> {
        let planes = self
            .document
            .planes
            .iter()
            .map(|it| Path::new(&it.source.name));
        let name = map_name(Path::new(&self.document.planes[0].source.name));
        let pictures = self.document.pictures.iter().flat_map(|it| &it.stored);
        let pictures = BTreeMap::from_iter(pictures.filter_map(|it| {
            let path = it.path.as_ref()?;
            Some((name_of(path), path))
        }));
        let mut of_map = Vec::new();
        for (name, path) in pictures {
            of_map.push(OutputFile {
                name,
                bytes: reader.picture_bytes(path)?,
            });
        }
        for (plane, path) in planes.enumerate().rev() {
            let bytes = reader.bytes(path, "a map", MAX_MAP_BYTES)?;
            of_map.push(OutputFile {
                name: name.plane_file(plane),
                bytes,
            });
        }
        let mod_bytes = match (self.stored_mod(reader), &self.document.stories) {
            (Some(path), _) => Some(reader.bytes(&path, "a mod", MAX_MOD_BYTES)?),
            (None, Some(stories)) => {
                reader.listener.warn(message!(
                    "mod-made-anew",
                    "the map has stories, but no {file} is beside it, so the mod is made anew",
                    file = name.stories_file()
                ));
                Some(stories.mod_text(&name).into_bytes())
            }
            (None, None) => None,
        };
        let stories = mod_bytes.map(|bytes| OutputFile {
            name: name.stories_file(),
            bytes,
        });
        Ok(GameFiles {
            name,
            game: self.document.game(),
            of_map,
            stories,
        })
    }

    /// Gives the files under a `name`. Those of an opened map stay as they are, unless they must be renamed.
    pub(super) fn files_to_send(&self, name: &MapName, reader: Reader) -> Result<GameFiles, Error> {
        let MapState::Opened = self.state else {
            return self.game_files(name, reader);
        };
        let (stored, planes) = (self.stored_files(reader)?, &self.document.planes);
        let mut pictures = self.document.pictures.iter().flat_map(|it| &it.stored);
        let due = self.document.files(name).into_iter();
        let due = due.filter(|it| !matches!(it.role, FileRole::SavedWorld | FileRole::Mod));
        let stored_names = stored.of_map.iter().map(|it| it.name.clone());
        let are_named_alike = BTreeSet::from_iter(stored_names) == due.map(|it| it.name).collect()
            && pictures.all(|it| {
                it.path
                    .as_ref()
                    .is_none_or(|path| name_of(path) == it.picture.name)
            });
        let how = planes.iter().find_map(|it| it.risky_saving());
        if are_named_alike && how.is_none() {
            return Ok(stored);
        }
        let warn = |message| reader.listener.warn(message);
        how.into_iter().for_each(|how| warn(message!(
            "saved-anew",
            "the map was saved {how}, which the game may not read; in the zip it is plain UTF-8 with LF",
            how
        )));
        if stored.name == *name && !are_named_alike {
            warn(message!(
                "pictures-renamed",
                "in the zip the pictures are named after the map; host the game with the zip's files too"
            ));
        }
        let unchanged = self
            .document
            .stories
            .iter()
            .map(|it| it.mod_text(&stored.name));
        if stored
            .stories
            .iter()
            .zip(unchanged)
            .any(|(file, text)| file.bytes != text.as_bytes())
        {
            warn(message!(
                "mod-made-anew",
                "the mod is made anew for the zip, without any change of yours to {file}",
                file = stored.name.stories_file()
            ));
        }
        self.game_files(name, reader)
    }

    /// The main file of the map that this one was read from.
    pub(super) fn source(&self) -> Option<&Path> {
        let path = Path::new(&self.document.planes[0].source.name);
        self.inputs
            .paths
            .iter()
            .any(|it| it == path)
            .then_some(path)
    }

    /// Finds an opened map's mod of stories beside it or, if the map is installed, among the game's mods.
    pub(super) fn stored_mod(&self, reader: Reader) -> Option<PathBuf> {
        let map = self
            .source()
            .filter(|_| matches!(self.state, MapState::Opened))?;
        let (name, game, beside) = (map_name(map), self.document.game(), folder_of(map));
        let mut among_mods = beside.join("..");
        among_mods.extend(installed::map_folder(game, &name).iter().map(|_| ".."));
        among_mods.push(MODS);
        among_mods.push(installed::mod_path(game, name.stories_file()));
        let paths = [beside.join(name.stories_file()), among_mods];
        let is_there =
            |it: &PathBuf| self.document.stories.is_some() && reader.is(FileKind::File, it);
        paths.into_iter().find(is_there)
    }
}
