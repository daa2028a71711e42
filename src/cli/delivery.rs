//! Takes a drafted map to the disk: where it goes, what goes with it, and what is said about it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};

use super::args::seed_or_fresh;
use super::call::Call;
use super::companions::{Companion, Companions};
use super::disclosure::Disclosure;
use super::guard::{Guard, resolved};
use super::leftovers::{self, NewMap, PictureUsers};
use super::output_args::OutputArgs;
use super::preview_file::{Drawn, Format, PreviewFile, caveats};
use super::write::{self, AlreadyThere, Contents, Existing, MapLock, Transaction};
use super::{discard, read, rerun};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::document::MapName;
use crate::fairness::{Figures, StartView};
use crate::make::{Draft, Maker, OutputFile, PendingFile};
use crate::mapfile::provenance;
use crate::preview::{Backdrop, Preview};
use crate::report::summary::Summary;
use crate::report::{spoilers, stories};

pub(super) struct Delivery<'a> {
    pub maker: &'a dyn Maker,
    pub args: &'a OutputArgs,
    pub call: &'a Call,
    pub json: bool,
    pub folder: PathBuf,
    /// Whether each map gets a folder of its own inside `folder`.
    pub nested: bool,
    /// `None` names each map after its seed.
    pub name: Option<MapName>,
    /// Whether to write `NAME_preview.png`.
    pub own_preview: bool,
    pub thumbnails: Thumbnails,
    pub companions: Companions,
    /// Those of `folder`.
    pub picture_users: PictureUsers,
    pub guard: Guard,
    pub figures_before: Option<Figures>,
}

/// The pictures on a batch's index page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Thumbnails {
    None,
    /// Every seed looks the same, as the starts are the map's own.
    Shared,
    Each,
}

/// Where one map's files go.
pub(super) struct MapPaths {
    pub name: MapName,
    pub folder: PathBuf,
    pub map: PathBuf,
    pub own_preview: Option<PathBuf>,
    pub thumbnail: Option<PathBuf>,
    /// Those of a folder that is the map's own.
    picture_users: Option<PictureUsers>,
}

impl MapPaths {
    fn plane(&self, index: usize) -> PathBuf {
        self.folder.join(self.name.plane_file(index))
    }

    fn thumbnail_file(&self) -> Option<PreviewFile> {
        let (path, format) = (self.thumbnail.clone()?, Format::Thumbnail);
        Some(PreviewFile { path, format })
    }
}

impl Contents for PendingFile {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        self.encode_into(out)
    }
}

impl Delivery<'_> {
    pub(super) fn paths(&self, seed: Seed) -> MapPaths {
        let batch = self.args.is_batch();
        let name = match &self.name {
            Some(name) if batch => name.with_seed(seed),
            Some(name) => name.clone(),
            None => MapName::world(seed),
        };
        let folder = if self.nested {
            self.folder.join(name.as_str())
        } else {
            self.folder.clone()
        };
        let thumbnail = match self.thumbnails {
            Thumbnails::Each => Some(&name),
            Thumbnails::Shared => self.name.as_ref(),
            Thumbnails::None => None,
        };
        MapPaths {
            map: folder.join(name.plane_file(0)),
            own_preview: self.own_preview.then(|| folder.join(name.preview_file())),
            thumbnail: thumbnail
                .filter(|_| batch)
                .map(|name| self.folder.join("thumbnails").join(format!("{name}.png"))),
            picture_users: self.nested.then(PictureUsers::default),
            name,
            folder,
        }
    }

    /// With no file written yet.
    pub(super) fn summary(&self, draft: &Draft) -> Summary {
        let paths = self.paths(draft.seed);
        let asked = self.args.to.told.disclosure();
        let mut summary = Summary::new(
            draft,
            &paths.name,
            self.maker,
            asked.has_spoilers(),
            asked.starts(),
        );
        summary.map = paths.map.display().to_string();
        summary.figures_before.clone_from(&self.figures_before);
        summary
    }

    /// For a run that is no batch.
    pub(super) fn deliver_one(&self) -> anyhow::Result<Summary> {
        let seed = seed_or_fresh(self.args.seed);
        self.deliver(
            &self.maker.draft_to_finish(seed, &Default::default())?,
            false,
        )
    }

    /// Writes a map and all that goes with it. `first` tells that it is the first of a batch.
    pub(super) fn deliver(&self, draft: &Draft, first: bool) -> anyhow::Result<Summary> {
        let (paths, mut summary) = (self.paths(draft.seed), self.summary(draft));
        summary.files.push(summary.map.clone());
        self.guard.allow(&paths.map)?;
        if let (Some(preview), Some(gazetteer)) = (&self.args.to.preview, &self.args.gazetteer)
            && resolved(&preview.path)
                .as_os_str()
                .eq_ignore_ascii_case(resolved(&gazetteer.path))
        {
            bail!(
                "{}: --preview and --gazetteer name the same file; choose another name for one",
                gazetteer.path.display()
            );
        }
        let _lock = MapLock::take(&paths.map)?;
        if paths.map.exists() && !self.args.to.force {
            if !self.args.is_batch() {
                return Err(write::already_there(&paths.map));
            }
            let game = self.maker.context().game();
            let recipe = provenance::full_recipe(game, draft.seed, self.maker.recipe());
            rerun::insist_on(&recipe, &paths.map)?;
            summary.kept = true;
        }
        let mut transaction = Transaction::new(&self.guard);
        if self.nested {
            write::sweep(&self.guard, &paths.folder, Duration::ZERO);
        }
        let mut names = self.add_companions(&mut transaction, &paths, &mut summary)?;
        if !summary.kept || !self.is_complete(draft, &paths) {
            names.extend(self.add_own(&mut transaction, draft, &paths, first, &mut summary)?);
        }
        if !summary.kept {
            let new = NewMap {
                game: summary.game,
                planes: draft.filled.map.planes.len(),
                files: names,
            };
            self.remove_leftovers(&mut transaction, &paths, &new, &mut summary)?;
        }
        transaction.commit()?;
        summary.files[1..].sort();
        Ok(summary)
    }

    /// What a killed run wrote before its map holds the same bytes as now, so it needs no `--force`.
    fn existing(&self) -> Existing {
        Existing::KeepIfSame.unless_forced(self.args.to.force)
    }

    /// The map beside this one that needs a file too.
    fn other_user<'a>(&'a self, paths: &'a MapPaths, file: &Path) -> Option<&'a str> {
        let users = paths.picture_users.as_ref().unwrap_or(&self.picture_users);
        users.other_than(&paths.name, file)
    }

    /// Adds a file of the map's folder, which never replaces what another map shows.
    fn add_file(
        &self,
        transaction: &mut Transaction,
        paths: &MapPaths,
        path: &Path,
        contents: impl Contents,
    ) -> anyhow::Result<()> {
        let Some(other) = self.other_user(paths, path) else {
            return transaction.add(path, contents, self.existing());
        };
        let added = transaction.add(path, contents, Existing::KeepIfSame);
        added.map_err(|cause| match cause.is::<AlreadyThere>() {
            true => anyhow!(
                "{}: the map {other} shows this picture too, and would be spoilt; choose another name or folder, or delete that map",
                path.display()
            ),
            false => cause,
        })
    }

    /// Gives their names.
    fn add_companions(
        &self,
        transaction: &mut Transaction,
        paths: &MapPaths,
        summary: &mut Summary,
    ) -> anyhow::Result<Vec<String>> {
        let mut names = Vec::new();
        for Companion { name, source } in self.companions.for_copy(&paths.name) {
            let path = paths.folder.join(&name);
            if resolved(&path) != resolved(source) && !(summary.kept && path.exists()) {
                self.add_file(transaction, paths, &path, &read::picture_bytes(source)?)?;
                summary.files.push(path.display().to_string());
            }
            names.push(name);
        }
        Ok(names)
    }

    fn remove_leftovers(
        &self,
        transaction: &mut Transaction,
        paths: &MapPaths,
        new: &NewMap,
        summary: &mut Summary,
    ) -> anyhow::Result<()> {
        let leftovers = leftovers::of_earlier_map(&paths.folder, &paths.name, new)?;
        let is_needed = |path: &&PathBuf| {
            self.other_user(paths, path).is_some() || self.guard.allow(path).is_err()
        };
        for path in leftovers.iter().filter(|path| !is_needed(path)) {
            ensure!(self.args.to.force, write::already_there(path));
            transaction.remove(path)?;
            summary.warnings.push(message!(
                "file-deleted",
                "{file} is deleted with the map that it belonged to",
                file = path.display()
            ));
        }
        Ok(())
    }

    /// Whether an earlier run left all that this one would make, so that nothing need be painted.
    fn is_complete(&self, draft: &Draft, paths: &MapPaths) -> bool {
        let is_whole = |plane: PathBuf| match draft.world {
            Some(_) => rerun::has_pictures(&plane),
            None => plane.exists(),
        };
        let is_as_asked = |file: &PreviewFile| file.is_as(self.args.to.told.disclosure());
        (0..draft.filled.map.planes.len()).all(|index| is_whole(paths.plane(index)))
            && (draft.world.is_none() || paths.folder.join(paths.name.world_file()).exists())
            && paths.thumbnail_file().iter().all(is_as_asked)
            && self.previews(paths, draft.seed).iter().all(is_as_asked)
    }

    /// Previews first, and the main map last. Of a map that is kept, only what is missing.
    ///
    /// Gives the names of those in the map's folder.
    fn add_own<'a>(
        &'a self,
        transaction: &mut Transaction<'a>,
        draft: &Draft,
        paths: &MapPaths,
        first: bool,
        summary: &mut Summary,
    ) -> anyhow::Result<Vec<String>> {
        let (asked, kept) = (self.args.to.told.disclosure(), summary.kept);
        let mut previews = self.previews(paths, draft.seed);
        previews.extend(paths.thumbnail_file().filter(|file| {
            self.thumbnails == Thumbnails::Each
                || first && (self.args.to.force || !file.is_as(asked))
        }));
        let product = self.maker.finish(draft, &paths.name, !previews.is_empty());
        let planes = product.backdrops.unwrap_or_default();
        if self.args.asks_for_drawing() {
            summary.warnings.extend(
                caveats(&planes)
                    .into_iter()
                    .map(|it| message!("preview", "{it}", it)),
            );
        }
        previews.retain(|file| !(kept && file.is_as(asked)));
        let path_of = |it: &PendingFile| paths.folder.join(&it.name);
        let saved = draft.world.as_ref().map(|world| OutputFile {
            name: paths.name.world_file(),
            bytes: world.save(),
        });
        let made = (product.files.into_iter()).map(|it| self.companions.named_in(it, &paths.name));
        let mut files = Vec::from_iter(saved.map(Into::into).into_iter().chain(made));
        let mut names = Vec::from_iter(files.iter().map(|it| it.name.clone()));
        let is_beside = |it: &&PreviewFile| {
            resolved(read::folder_of(&it.path)) == resolved(&paths.folder.join("."))
        };
        names.extend(
            previews
                .iter()
                .filter(is_beside)
                .map(|it| read::name_of(&it.path)),
        );
        files.retain(|it| !kept || !path_of(it).exists());
        let shown = previews.iter().filter(|it| it.format != Format::Thumbnail);
        let own = files.iter().map(path_of).filter(|it| *it != paths.map);
        summary.files.extend(
            shown
                .map(|it| it.path.clone())
                .chain(own)
                .map(|it| it.display().to_string()),
        );
        let drawn = self.draw(draft, paths, planes, &previews);
        let mut last = Transaction::new(&self.guard);
        let (first, then) = rayon::join(
            || {
                let mut all = previews.iter().zip(drawn);
                all.try_for_each(|(file, (it, existing))| transaction.add(&file.path, it, existing))
            },
            || {
                (files.into_iter())
                    .try_for_each(|it| self.add_file(&mut last, paths, &path_of(&it), it))
            },
        );
        first.and(then).and(transaction.append(last))?;
        Ok(names)
    }

    /// Each with what to do if its file is there.
    fn draw(
        &self,
        draft: &Draft,
        paths: &MapPaths,
        planes: Vec<Backdrop>,
        files: &[PreviewFile],
    ) -> Vec<(Drawn, Existing)> {
        if files.is_empty() {
            return Vec::new();
        }
        let (asked, tables) = (self.args.to.told.disclosure(), &self.maker.context().tables);
        let spoilers = spoilers::for_preview(&spoilers::reveal(&draft.filled, tables));
        let places = match self.args.gazetteer {
            Some(_) => stories::places(&draft.filled.plan, tables),
            None => Vec::new(),
        };
        let mut preview = self.preview(draft, paths, planes);
        let draw = |file: &PreviewFile| {
            let mut draw = |disclosure: Disclosure| {
                preview.spoilers = disclosure.has_spoilers().then_some(&spoilers);
                preview.starts = disclosure.starts();
                file.draw(&preview, &places)
            };
            // A preview that we can draw again, byte for byte, holds nothing of the user's.
            let is_ours = self.args.is_batch()
                && !file.is_as(asked)
                && file
                    .disclosure()
                    .is_some_and(|there| write::holds(&file.path, draw(there)));
            (draw(asked), self.existing().unless_forced(is_ours))
        };
        let drawn = files.iter().map(draw).collect();
        discard(preview.planes);
        drawn
    }

    pub(super) fn preview<'a>(
        &'a self,
        draft: &'a Draft,
        paths: &'a MapPaths,
        planes: Vec<Backdrop>,
    ) -> Preview<'a> {
        Preview {
            title: paths.name.as_str(),
            map: &draft.filled.map,
            tables: &self.maker.context().tables,
            fairness: &draft.fairness,
            planes,
            spoilers: None,
            starts: StartView::Hidden,
        }
    }

    /// The map's own, and those that `--preview` and `--gazetteer` ask for.
    fn previews(&self, paths: &MapPaths, seed: Seed) -> Vec<PreviewFile> {
        let format = Format::Png;
        let own = paths
            .own_preview
            .clone()
            .map(|path| PreviewFile { path, format });
        let asked = self
            .args
            .to
            .preview
            .iter()
            .chain(&self.args.gazetteer)
            .map(|file| {
                if self.args.is_batch() {
                    file.with_seed(seed)
                } else {
                    file.clone()
                }
            });
        let mut files = Vec::from_iter(own.into_iter().chain(asked));
        files.dedup_by_key(|file| resolved(&file.path));
        files
    }
}
