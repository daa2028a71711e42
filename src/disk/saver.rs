//! Takes a session's reply to the disk: where the map goes, and what goes with it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::guard::{Guard, resolved};
use super::leftovers::{self, PictureUsers};
use super::lock::MapLock;
use super::write::{self, Existing, Transaction};
use super::{QUIET_READER, game_folders};
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::document::{Document, DocumentFile, FileContents, FileRole, MapName, Recipe};
use crate::game::Game;
use crate::preview::Backdrop;
use crate::report::summary::Summary;
use crate::session::paths::{folder_of, name_of};
use crate::session::{
    DrawnPreview, Folder, Listener, Origin, PreviewFile, PreviewFormat, Purpose, Reply, Request,
    caveats, discard,
};

pub(crate) struct Saver<'a> {
    pub request: &'a Request,
    pub folder: PathBuf,
    pub guard: Guard,
    pub thumbnails: Thumbnails,
    /// The maps of `folder` that show each picture.
    picture_users: PictureUsers,
}

/// The pictures that are saved for a batch's index page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Thumbnails {
    None,
    /// Every seed looks the same, as the starts are the map's own.
    Shared,
    Each,
}

/// Where one map's files go.
pub(super) struct MapPaths {
    folder: PathBuf,
    pub map: PathBuf,
    pub own_preview: Option<PreviewFile>,
    pub thumbnail: Option<PreviewFile>,
}

impl<'a> Saver<'a> {
    pub(crate) fn new(
        request: &'a Request,
        game: Game,
        inputs: &[PathBuf],
        listener: &dyn Listener,
    ) -> Result<Self, Error> {
        let (output, beside) = (&request.output, request.origin.map().and_then(Path::parent));
        if let Some(name) = request.common_name()
            && let Err(bad) = MapName::new(name.as_str())
        {
            let (cause, proposal) = (bad.cause, bad.proposal);
            listener.warn(message!(
                "bad-name",
                "{name}: {cause}; add {option:name} {proposal}",
                name,
                cause,
                proposal
            ));
        }
        Ok(Self {
            request,
            folder: match &output.folder {
                Folder::Given(folder) => folder.clone(),
                // A page alone is not installed.
                Folder::Game if output.purpose != Purpose::Offer => {
                    game_folders::maps_folder(game, listener)?
                }
                Folder::Game | Folder::Usual => beside.unwrap_or(Path::new("")).into(),
            },
            guard: Guard::new(inputs, listener.stop()),
            thumbnails: Thumbnails::None,
            picture_users: PictureUsers::default(),
        })
    }

    /// Saves a map that is no part of a batch.
    pub(crate) fn save_one(
        request: &'a Request,
        reply: &Reply,
        listener: &dyn Listener,
    ) -> Result<Summary, Error> {
        Self::new(request, reply.document.game(), &reply.inputs, listener)?.save(reply, false)
    }

    pub(super) fn paths(&self, reply: &Reply) -> MapPaths {
        let (request, name) = (self.request, &reply.name);
        let mut folder = self.folder.clone();
        folder.extend(
            request
                .is_nested(reply.document.game())
                .then_some(name.as_str()),
        );
        // A filled map looks as its original does.
        let has_preview = reply.document.world.is_some()
            && !request.output.no_preview
            && request.output.purpose != Purpose::Offer
            && !matches!((&request.origin, &request.changes), (Origin::Fill(_), None));
        let pictured = match self.thumbnails {
            Thumbnails::Each => Some(name.clone()),
            Thumbnails::Shared => request.common_name(),
            Thumbnails::None => None,
        };
        MapPaths {
            map: folder.join(name.plane_file(0)),
            own_preview: has_preview.then(|| PreviewFile {
                path: folder.join(name.preview_file()),
                format: PreviewFormat::Png,
            }),
            thumbnail: pictured.map(|name| PreviewFile {
                path: self.folder.join("thumbnails").join(format!("{name}.png")),
                format: PreviewFormat::Thumbnail,
            }),
            folder,
        }
    }

    /// The summary says where the map would go, but names no files.
    pub(crate) fn summary(&self, reply: &Reply) -> Summary {
        let mut summary = reply.summary(self.request.output.disclosure);
        summary.map = self.paths(reply).map.display().to_string();
        summary
    }

    /// Writes a map and all that goes with it. The first of a batch brings any thumbnail that the others share.
    pub(crate) fn save(&self, reply: &Reply, is_first: bool) -> Result<Summary, Error> {
        let (output, paths, mut summary) =
            (&self.request.output, self.paths(reply), self.summary(reply));
        summary.files.push(summary.map.clone());
        summary.warnings.extend(self.lost_pictures(&reply.document));
        self.guard.allow(&paths.map)?;
        let mut previews = self.previews(&paths, &summary)?;
        let kept = self.is_kept(reply, &paths)?;
        previews.extend(paths.thumbnail.clone().filter(|file| {
            self.thumbnails == Thumbnails::Each
                || is_first && (output.force || !self.is_as_asked(file))
        }));
        // Of a map that is kept, only what is missing is made.
        previews.retain(|file| !(kept && self.is_as_asked(file)));
        let is_due = |file: &DocumentFile| {
            let path = paths.folder.join(&file.name);
            let is_itself = matches!(&file.role, FileRole::StoredPicture(source) if resolved(source) == resolved(&path));
            !(is_itself || kept && path.exists())
        };
        let listed = reply.document.files(&reply.name);
        summary.kept = kept;
        if previews.is_empty() && !listed.iter().any(is_due) {
            return Ok(summary);
        }

        let mut rendered = reply.document.render(&reply.name, !previews.is_empty());
        rendered.files.retain(|(file, _)| is_due(file));
        if output.drawings().next().is_some() {
            summary.warnings.extend(caveats(&rendered.backdrops));
        }
        let drawn = self.draw(reply, rendered.backdrops, &previews);

        // Nothing is on the disk until here, so that a stop while painting leaves nothing behind.
        let _lock = MapLock::take(&paths.map, &self.guard)?;
        if !kept && self.is_kept(reply, &paths)? {
            summary.kept = true;
            return Ok(summary);
        }
        let own_users = PictureUsers::default();
        let users = if paths.folder == self.folder {
            &self.picture_users
        } else {
            write::sweep(&self.guard, &paths.folder, Duration::ZERO);
            &own_users
        };
        let shown = previews
            .iter()
            .filter(|it| it.format != PreviewFormat::Thumbnail);
        let own = rendered
            .files
            .iter()
            .map(|(file, _)| paths.folder.join(&file.name));
        let written = shown
            .map(|it| it.path.clone())
            .chain(own)
            .filter(|it| *it != paths.map);
        summary
            .files
            .extend(written.map(|it| it.display().to_string()));
        summary.files[1..].sort();

        let [mut transaction, mut last] = [(); 2].map(|()| Transaction::new(&self.guard));
        let mut drawn = previews.iter().zip(drawn);
        let add = |(file, contents): (DocumentFile, FileContents)| {
            let path = paths.folder.join(file.name);
            self.add_file(
                &mut last,
                &path,
                contents,
                users.other_than(&reply.name, &path),
            )
        };
        let (first, then) = rayon::join(
            || {
                drawn.try_for_each(|(file, (it, existing))| {
                    transaction.add(&file.path, it, existing)
                })
            },
            || rendered.files.into_iter().try_for_each(add),
        );
        first.and(then).and(transaction.append(last))?;

        if !kept {
            let is_beside = |it: &&PreviewFile| {
                resolved(folder_of(&it.path)) == resolved(&paths.folder.join("."))
            };
            let beside = previews
                .iter()
                .filter(is_beside)
                .map(|it| name_of(&it.path));
            let names = Vec::from_iter(listed.into_iter().map(|it| it.name).chain(beside));
            let mut leftovers = leftovers::of_earlier_map(&paths.folder, reply, &names)?;
            leftovers.retain(|path| {
                users.other_than(&reply.name, path).is_none() && self.guard.allow(path).is_ok()
            });
            for path in leftovers {
                if !output.force {
                    return Err(write::already_there(&path));
                }
                transaction.remove(&path)?;
                let file = path.display();
                summary.warnings.push(message!(
                    "deleted",
                    "{file} is deleted with the map that it belonged to",
                    file
                ));
            }
        }
        transaction.commit().map(|()| summary)
    }

    /// Whether an earlier run of the same batch has made this map. Any other map of its name is an error.
    fn is_kept(&self, reply: &Reply, paths: &MapPaths) -> Result<bool, Error> {
        let output = &self.request.output;
        if output.force || !paths.map.exists() {
            return Ok(false);
        }
        let earlier = QUIET_READER
            .plane(&paths.map)
            .ok()
            .and_then(|it| Recipe::of(&it));
        match earlier
            .zip(reply.document.recipe())
            .filter(|_| output.is_batch())
        {
            Some((earlier, now)) if earlier == now => Ok(true),
            Some((earlier, now)) => Err(Error::of_file(
                &paths.map,
                message!(
                    "made-otherwise",
                    "the file already exists, and was made {how}; add {option:force} to replace it, or choose another name or folder",
                    how = earlier.differences(&now)
                ),
            )),
            None => Err(write::already_there(&paths.map)),
        }
    }

    fn lost_pictures(&self, document: &Document) -> Vec<Message> {
        // Beside its original, a copy lacks nothing that the original has.
        let missing = document
            .missing_pictures()
            .filter(|_| self.request.output.folder != Folder::Usual);
        let mut warnings = Vec::from_iter(missing.map(|(plane, picture)| {
            let name = &picture.name;
            message!(
                "picture-not-copied",
                "its picture {name} is not beside it, so it was not copied; the game needs it",
                name
            )
            .in_file(&document.planes[plane].source.name)
        }));
        let sheets = some_of(document.outdated_sheets());
        warnings.extend((!sheets.is_empty()).then(|| {
            message!(
                "sheets-dropped",
                "the copy is painted anew, so it goes without the terrain pictures {sheets}",
                sheets
            )
        }));
        warnings
    }

    /// What a killed run wrote before its map holds the same bytes as now, so replacing it needs no leave.
    fn existing(&self) -> Existing {
        Existing::KeepIfSame.unless_forced(self.request.output.force)
    }

    /// Adds a file of the map's folder, which never replaces what an `other` map shows.
    fn add_file(
        &self,
        transaction: &mut Transaction,
        path: &Path,
        contents: FileContents,
        other: Option<&str>,
    ) -> Result<(), Error> {
        let existing = other.map_or(self.existing(), |_| Existing::KeepIfSame);
        let added = match contents {
            FileContents::Heights(landscape) => transaction.add(path, &*landscape, existing),
            whole => transaction.add(
                path,
                &whole.into_bytes(|it| QUIET_READER.picture_bytes(it))?[..],
                existing,
            ),
        };
        added.map_err(|error| match other.filter(|_| write::file_in_the_way(&error).is_some()) {
            Some(other) => Error::of_file(path, message!(
                "picture-in-use",
                "the map {other} shows this picture too, and would be spoilt; choose another name or folder, or delete that map",
                other
            )),
            None => error,
        })
    }

    /// Gives the map's own preview, and those that are asked for by name.
    fn previews(&self, paths: &MapPaths, summary: &Summary) -> Result<Vec<PreviewFile>, Error> {
        let output = &self.request.output;
        if let [preview, gazetteer] = Vec::from_iter(output.drawings().map(|it| &it.path))[..]
            && resolved(preview)
                .as_os_str()
                .eq_ignore_ascii_case(resolved(gazetteer))
        {
            let cause = message!(
                "same-file",
                "{option:preview} and {option:gazetteer} name the same file; choose another name for one"
            );
            return Err(Error::of_file(gazetteer, cause));
        }
        let asked = output.drawings().map(|file| match output.is_batch() {
            true => file.with_seed(summary.seed),
            false => file.clone(),
        });
        let mut files = Vec::from_iter(paths.own_preview.clone().into_iter().chain(asked));
        files.dedup_by_key(|file| resolved(&file.path));
        Ok(files)
    }

    /// Whether a preview is there, and tells as much as is asked for.
    fn is_as_asked(&self, file: &PreviewFile) -> bool {
        file.disclosure(QUIET_READER) == Some(file.limited(self.request.output.disclosure))
    }

    /// Gives each preview with what to do if its file is there.
    fn draw(
        &self,
        reply: &Reply,
        planes: Vec<Backdrop>,
        files: &[PreviewFile],
    ) -> Vec<(DrawnPreview, Existing)> {
        let output = &self.request.output;
        let mut preview = reply.preview(planes, output.disclosure.without_spoilers());
        let draw = |file: &PreviewFile| {
            let mut draw = |disclosure| reply.draw(file, &mut preview, disclosure);
            // A preview that we can draw again, byte for byte, holds nothing of the user's.
            let is_ours = output.is_batch()
                && !self.is_as_asked(file)
                && (file.disclosure(QUIET_READER))
                    .is_some_and(|there| write::holds(&file.path, draw(there)));
            (
                draw(output.disclosure),
                self.existing().unless_forced(is_ours),
            )
        };
        let drawn = files.iter().map(draw).collect();
        discard(preview.planes);
        drawn
    }
}
