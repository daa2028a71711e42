//! Where the maps of a request go on the disk.

use std::path::{Path, PathBuf};

use super::game_folders;
use super::guard::Guard;
use super::leftovers::PictureUsers;
use crate::base::error::Error;
use crate::base::message::message;
use crate::document::MapName;
use crate::game::Game;
use crate::report::summary::Summary;
use crate::session::{
    Folder, Listener, Origin, PreviewFile, PreviewFormat, Purpose, Reply, Request, installed,
};

pub(crate) struct Saver<'a> {
    pub request: &'a Request,
    pub folder: PathBuf,
    pub guard: Guard,
    pub thumbnails: Thumbnails,
    /// The maps of `folder` that show each picture.
    pub(super) picture_users: PictureUsers,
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
    pub folder: PathBuf,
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

    /// Zips stay out of the game's folders, all of which it may upload.
    pub(super) fn zip_folder(&self) -> &Path {
        match self.request.output.folder {
            Folder::Game => Path::new(""),
            _ => &self.folder,
        }
    }

    /// Where the mod of a map's stories goes, whether or not it has one. Unless it is installed, it lies `beside` the map.
    pub(super) fn mod_path(&self, reply: &Reply, beside: &Path) -> Result<PathBuf, Error> {
        let (game, file) = (reply.document.game(), reply.name.stories_file());
        Ok(match self.request.output.folder {
            Folder::Game => game_folders::mods_folder(game)?.join(installed::mod_path(game, file)),
            _ => beside.join(file),
        })
    }

    pub(super) fn paths(&self, reply: &Reply) -> MapPaths {
        let (request, name) = (self.request, &reply.name);
        let folder = match request.is_nested(reply.document.game()) {
            true => self.folder.join(name.as_str()),
            false => self.folder.clone(),
        };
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
}
