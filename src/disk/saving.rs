//! Writes one map with all that goes with it.

use std::path::PathBuf;
use std::time::Duration;

use super::QUIET_READER;
use super::guard::resolved;
use super::leftovers::{self, PictureUsers};
use super::lock::MapLock;
use super::saver::{MapPaths, Saver, Thumbnails};
use super::write::{self, Existing, Transaction};
use super::zips::PlacedZips;
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::document::{DocumentFile, FileContents, FileRole, Recipe};
use crate::preview::Backdrop;
use crate::report::Disclosure;
use crate::report::sheet_summary::SheetSummary;
use crate::report::summary::Summary;
use crate::report::written::{WrittenFile, WrittenRole};
use crate::session::paths::{folder_of, name_of};
use crate::session::{
    Collector, DrawnPreview, Folder, Listener, Output, PreviewFile, PreviewFormat, Reply, Request,
    caveats, discard,
};

struct Saving<'a> {
    saver: &'a Saver<'a>,
    output: &'a Output,
    reply: &'a Reply,
    paths: MapPaths,
    /// `None` if the map has no mod, and the game's folder of mods is not known.
    mod_path: Option<PathBuf>,
    /// The maps of this map's folder that show each picture.
    users: &'a PictureUsers,
    summary: Summary,
    /// The main `.map` is first, even if it was kept.
    written: Vec<WrittenFile>,
}

/// Saves a map that is no part of a batch.
pub(crate) fn save(
    request: &Request,
    reply: &Reply,
    listener: &dyn Listener,
) -> Result<Summary, Error> {
    Saver::new(
        request,
        reply.document.game(),
        &reply.inputs.paths,
        listener,
    )?
    .save(reply, false)
}

impl Saver<'_> {
    /// The first map of a batch brings any thumbnail that the others share.
    pub(crate) fn save(&self, reply: &Reply, is_first: bool) -> Result<Summary, Error> {
        let (paths, of_own_folder) = (self.paths(reply), PictureUsers::default());
        let is_nested = paths.folder != self.folder;
        let mod_path = match self.mod_path(reply, &paths.folder) {
            Err(error) if reply.document.stories.is_some() => return Err(error),
            found => found.ok(),
        };
        let mut saving = Saving {
            mod_path,
            saver: self,
            output: &self.request.output,
            reply,
            written: vec![WrittenFile::new(&paths.map, WrittenRole::Map)],
            paths,
            users: if is_nested {
                &of_own_folder
            } else {
                &self.picture_users
            },
            summary: self.summary(reply),
        };
        saving.summary.warnings.extend(saving.lost_pictures());
        saving.write(is_first)?;
        saving.summary.set_files(saving.written);
        Ok(saving.summary)
    }
}

impl Saving<'_> {
    fn write(&mut self, is_first: bool) -> Result<(), Error> {
        let (reply, guard) = (self.reply, &self.saver.guard);
        guard.allow(&self.paths.map)?;
        self.summary.kept = self.is_kept()?;
        let previews = self.previews_due(is_first)?;
        let listed = reply.document.files(&reply.name);
        let zips = self.zips_due()?;
        if previews.is_empty() && !listed.iter().any(|it| self.is_due(it)) {
            self.written.extend(zips.written());
            return zips.write(guard, self.existing());
        }
        let starts = (!previews.is_empty()).then(|| self.output.disclosure.starts());
        let mut rendered = reply.document.render(&reply.name, starts);
        self.summary.sheets = SheetSummary::of(&reply.document, &rendered.files);
        rendered.files.retain(|(file, _)| self.is_due(file));
        if self.output.drawings().next().is_some() {
            self.summary.warnings.extend(caveats(&rendered.backdrops));
        }
        let drawn = self.draw(rendered.backdrops, &previews);

        // Nothing is on the disk until here, so that a stop while painting leaves nothing behind.
        let _lock = MapLock::take(&self.paths.map, guard)?;
        if !self.summary.kept && self.is_kept()? {
            // Another run has written it meanwhile.
            self.summary.kept = true;
            return Ok(());
        }
        if self.paths.folder != self.saver.folder {
            write::sweep(guard, &self.paths.folder, Duration::ZERO);
        }
        self.list(&previews, &rendered.files);
        self.written.extend(zips.written());
        let [mut transaction, mut last] = [(); 2].map(|()| Transaction::new(guard));
        zips.add_to(&mut transaction, self.existing())?;
        let add_preview = |(file, (drawn, existing)): (&PreviewFile, _)| {
            transaction.add(&file.path, drawn, existing)
        };
        let add_file = |(file, contents)| self.add_file(&mut last, file, contents);
        let add_files = || rendered.files.into_iter().try_for_each(add_file);
        // Waking the pool costs more than most maps of a batch take to write.
        let (first, then) = match previews.is_empty() {
            true => (Ok(()), add_files()),
            false => rayon::join(
                || previews.iter().zip(drawn).try_for_each(add_preview),
                add_files,
            ),
        };
        first.and(then).and(transaction.append(last))?;
        if !self.summary.kept {
            self.remove_leftovers(&mut transaction, listed, &previews)?;
        }
        transaction.commit()
    }

    /// Whether an earlier run of the same batch has made this map. Any other map of its name is an error.
    fn is_kept(&self) -> Result<bool, Error> {
        let map = &self.paths.map;
        if self.output.force || !map.exists() {
            return Ok(false);
        }
        let earlier = QUIET_READER.plane(map).ok().and_then(|it| Recipe::of(&it));
        let how = match earlier.zip(self.reply.document.recipe()) {
            Some((earlier, now)) if self.output.is_batch() && earlier == now => return Ok(true),
            Some((earlier, now)) if self.output.is_batch() => earlier.differences(&now),
            _ => return Err(write::already_there(map)),
        };
        let cause = message!(
            "made-otherwise",
            "the file already exists, and was made {how}; add {option:force} to replace it, or choose another name or folder",
            how
        );
        Err(Error::of_file(map, cause))
    }

    fn path_of(&self, file: &DocumentFile) -> PathBuf {
        let own = self.mod_path.clone().filter(|_| file.role == FileRole::Mod);
        own.unwrap_or_else(|| self.paths.folder.join(&file.name))
    }

    /// Of a map that is kept, only what is missing is written.
    fn is_due(&self, file: &DocumentFile) -> bool {
        let path = self.path_of(file);
        match &file.role {
            FileRole::StoredPicture(source) if resolved(source) == resolved(&path) => false,
            _ => !(self.summary.kept && path.exists()),
        }
    }

    /// Gives the map's own preview, those that are asked for by name, and its thumbnail.
    fn previews_due(&self, is_first: bool) -> Result<Vec<PreviewFile>, Error> {
        let output = self.output;
        let spelling = |file: &PreviewFile| resolved(&file.path).into_os_string();
        if let (Some(preview), Some(gazetteer)) = (&output.preview, &output.gazetteer)
            && spelling(preview).eq_ignore_ascii_case(spelling(gazetteer))
        {
            let cause = message!(
                "same-file",
                "{option:preview} and {option:gazetteer} name the same file; choose another name for one"
            );
            return Err(Error::of_file(&gazetteer.path, cause));
        }
        let mut files = Vec::from_iter(self.paths.own_preview.clone());
        files.extend(output.drawings().map(|file| match output.is_batch() {
            true => file.with_seed(self.summary.seed),
            false => file.clone(),
        }));
        files.dedup_by_key(|file| spelling(file));
        files.extend(self.paths.thumbnail.clone().filter(|file| {
            self.saver.thumbnails == Thumbnails::Each
                || is_first && (output.force || !self.is_as_asked(file))
        }));
        files.retain(|file| !(self.summary.kept && self.is_as_asked(file)));
        Ok(files)
    }

    fn zips_due(&mut self) -> Result<PlacedZips, Error> {
        let (reply, audiences, folder) = (self.reply, &self.output.zips, self.saver.zip_folder());
        let mut due = PlacedZips::default();
        if !audiences.is_empty() {
            let heard = Collector::default();
            due = PlacedZips::new(reply, audiences, &self.paths.folder, folder, &heard)?;
            (self.summary.warnings).extend(heard.into_notices().into_iter().map(|it| it.message));
        }
        if self.summary.kept {
            due.skip_finished();
        } else if self.paths.map.exists() {
            self.summary
                .warnings
                .extend(due.outdated(&reply.name, folder));
        }
        Ok(due)
    }

    /// Whether a preview is there, and tells as much as is asked for.
    fn is_as_asked(&self, file: &PreviewFile) -> bool {
        file.disclosure(QUIET_READER) == Some(file.limited(self.output.disclosure))
    }

    /// Gives each preview with what to do if its file is there.
    fn draw(&self, planes: Vec<Backdrop>, files: &[PreviewFile]) -> Vec<(DrawnPreview, Existing)> {
        if files.is_empty() {
            return Vec::new();
        }
        let asked = self.output.disclosure;
        let mut preview = self.reply.preview(planes, asked.without_spoilers());
        let draw = |file: &PreviewFile| {
            let as_it_was = |there: Disclosure| {
                let planes = self.reply.document.backdrops(there.starts());
                (self.reply).draw(file, &mut self.reply.preview(planes, there), there)
            };
            // A preview that we can draw again, byte for byte, holds nothing of the user's.
            let is_outdated = self.output.is_batch() && !self.is_as_asked(file);
            let there = is_outdated.then(|| file.disclosure(QUIET_READER)).flatten();
            let is_ours = there.is_some_and(|there| write::holds(&file.path, as_it_was(there)));
            (
                self.reply.draw(file, &mut preview, asked),
                self.existing().unless_forced(is_ours),
            )
        };
        let drawn = files.iter().map(draw).collect();
        discard(preview.planes);
        drawn
    }

    /// What a killed run wrote before its map holds the same bytes as now, so it is not in the way.
    fn existing(&self) -> Existing {
        Existing::KeepIfSame.unless_forced(self.output.force)
    }

    fn list(&mut self, previews: &[PreviewFile], files: &[(DocumentFile, FileContents)]) {
        for (file, _) in files.iter().filter(|(it, _)| it.role != FileRole::Plane(0)) {
            (self.written).push(WrittenFile::new(&self.path_of(file), (&file.role).into()));
        }
        let listed = previews
            .iter()
            .filter(|it| it.format != PreviewFormat::Thumbnail);
        (self.written).extend(listed.map(|it| it.written(self.output.disclosure)));
    }

    /// A file never replaces a picture that another map shows.
    fn add_file(
        &self,
        transaction: &mut Transaction,
        file: DocumentFile,
        contents: FileContents,
    ) -> Result<(), Error> {
        let path = &self.path_of(&file);
        let other = self.users.other_than(&self.reply.name, path);
        let existing = other.map_or(self.existing(), |_| Existing::KeepIfSame);
        let added = match contents {
            FileContents::Heights(landscape) => transaction.add(path, &*landscape, existing),
            whole => {
                let bytes = whole.into_bytes(|it| QUIET_READER.picture_bytes(it))?;
                transaction.add(path, &bytes[..], existing)
            }
        };
        match (added, other) {
            (Err(error), Some(other)) if write::file_in_the_way(&error).is_some() => {
                let cause = message!(
                    "picture-in-use",
                    "the map {other} shows this picture too, and would be spoilt; choose another name or folder, or delete that map",
                    other
                );
                Err(Error::of_file(path, cause))
            }
            (added, _) => added,
        }
    }

    fn remove_leftovers(
        &mut self,
        transaction: &mut Transaction,
        files: Vec<DocumentFile>,
        previews: &[PreviewFile],
    ) -> Result<(), Error> {
        let (folder, guard) = (&self.paths.folder, &self.saver.guard);
        let here = resolved(&folder.join("."));
        let is_beside = |file: &&PreviewFile| resolved(folder_of(&file.path)) == here;
        let mut names = Vec::from_iter(files.into_iter().map(|it| it.name));
        names.extend(
            previews
                .iter()
                .filter(is_beside)
                .map(|it| name_of(&it.path)),
        );
        let earlier_mod = (self.mod_path.clone())
            .filter(|it| self.reply.document.stories.is_none() && leftovers::is_our_mod(it));
        for path in leftovers::of_earlier_map(folder, self.reply, &names)?
            .into_iter()
            .chain(earlier_mod)
        {
            if self.users.other_than(&self.reply.name, &path).is_some()
                || guard.allow(&path).is_err()
            {
                continue;
            }
            if !self.output.force {
                return Err(write::already_there(&path));
            }
            transaction.remove(&path)?;
            let warning = message!(
                "deleted",
                "{file} is deleted with the map that it belonged to",
                file = path.display()
            );
            self.summary.warnings.push(warning);
        }
        Ok(())
    }

    fn lost_pictures(&self) -> Vec<Message> {
        let document = &self.reply.document;
        // A map that is filled was warned of when it was read, and a copy beside its original lacks nothing new.
        let is_told = self.saver.request.changes.is_some() && self.output.folder != Folder::Usual;
        let mut warnings = Vec::from_iter(document.missing_picture_warnings().filter(|_| is_told));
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
}
