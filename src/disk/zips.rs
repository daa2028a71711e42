//! Writes a map's zips.

use std::path::{Path, PathBuf};

use super::guard::{Guard, resolved};
use super::write::{Existing, Transaction, holds};
use super::{Disk, game_folders};
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::document::MapName;
use crate::report::written::{WrittenFile, WrittenRole};
use crate::session::{Audience, Listener, Reader, Reply, Silent, Zip};

/// Zips that are made, and where they go.
#[derive(Default)]
pub(crate) struct PlacedZips(Vec<(PathBuf, Zip)>);

impl PlacedZips {
    /// `home` is the folder of the map's own files.
    pub(crate) fn new(
        reply: &Reply,
        audiences: &[Audience],
        home: &Path,
        folder: &Path,
        listener: &dyn Listener,
    ) -> Result<Self, Error> {
        let reader = Reader {
            files: &Disk,
            listener,
        };
        let game = reply.document.game();
        let installed =
            game_folders::maps_folder(game, &Silent).map(|it| it.join(reply.name.as_str()));
        // The game writes an item's id where it was uploaded from, which need not be where it was made.
        let folders = [resolved(home)].into_iter().chain(installed);
        let home = folders.min_by_key(|it| !it.join(game.workshop_id_file()).exists());
        let zips = reply.zips(&reply.name, audiences, home.as_deref(), reader)?;
        Ok(Self(
            zips.into_iter()
                .map(|it| (folder.join(&it.file.name), it))
                .collect(),
        ))
    }

    /// Gives the map's zip this `path`, and any of its mod the same with `_stories`.
    pub(crate) fn rename(&mut self, path: &Path) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        for (own, zip) in &mut self.0 {
            *own = match zip.role {
                WrittenRole::ModZip => path.with_file_name(format!("{stem}_stories.zip")),
                _ => path.into(),
            };
        }
    }

    /// Leaves out each zip that is there already, with these very bytes.
    pub(super) fn skip_finished(&mut self) {
        self.0
            .retain(|(path, zip)| !holds(path, &zip.file.bytes[..]));
    }

    pub(crate) fn written(&self) -> impl Iterator<Item = WrittenFile> {
        self.0
            .iter()
            .map(|(path, zip)| WrittenFile::new(path, zip.role))
    }

    pub(super) fn add_to(
        &self,
        transaction: &mut Transaction,
        existing: Existing,
    ) -> Result<(), Error> {
        (self.0.iter())
            .try_for_each(|(path, zip)| transaction.add(path, &zip.file.bytes[..], existing))
    }

    pub(crate) fn write(&self, guard: &Guard, existing: Existing) -> Result<(), Error> {
        let mut transaction = Transaction::new(guard);
        self.add_to(&mut transaction, existing)?;
        transaction.commit()
    }

    /// Warns of the other zips of a map that is being replaced, which a host could send by mistake.
    pub(super) fn outdated(&self, name: &MapName, folder: &Path) -> Vec<Message> {
        let all = Audience::ALL
            .into_iter()
            .flat_map(|it| it.zip_names(name, true));
        let all = all.map(|it| folder.join(it));
        let others = all.filter(|path| path.is_file() && self.0.iter().all(|(own, _)| own != path));
        let warning = |path: PathBuf| {
            let cause = message!(
                "zip-outdated",
                "this may hold the map that was replaced; pack the new one, or delete it"
            );
            cause.in_file(path.display())
        };
        others.map(warning).collect()
    }
}
