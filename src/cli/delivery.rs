//! Takes a drafted map to the disk: where it goes, what goes with it, and what is said about it.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;

use super::args::seed_or_fresh;
use super::call::Call;
use super::companions::{self, Companion};
use super::disclosure::Disclosure;
use super::guard::{Guard, resolved};
use super::output_args::OutputArgs;
use super::preview_file::{Drawn, Format, PreviewFile, caveats};
use super::rerun::{self, recipe_in};
use super::write::{self, Contents, Existing, Transaction};
use super::{discard, read};
use crate::base::rng::Seed;
use crate::fairness::{Figures, StartView};
use crate::mapfile::{MAX_PLANES, plane_stem, provenance};
use crate::pipeline::{Draft, Maker, MapName, OutputFile, PendingFile};
use crate::preview::{Backdrop, Preview};
use crate::report::summary::Summary;
use crate::report::{spoilers, stories};
use crate::world::World;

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
    pub companions: Vec<Companion>,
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
}

impl MapPaths {
    fn plane(&self, index: usize) -> PathBuf {
        self.folder
            .join(plane_stem(self.name.as_str(), index) + ".map")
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
            map: folder.join(format!("{name}.map")),
            own_preview: self
                .own_preview
                .then(|| folder.join(format!("{name}_preview.png"))),
            thumbnail: thumbnail
                .filter(|_| batch)
                .map(|name| self.folder.join("thumbnails").join(format!("{name}.png"))),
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
        self.deliver(&self.maker.draft_to_finish(seed)?, false)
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
        for path in self.stale_planes(&paths, draft.filled.map.planes.len())? {
            transaction.remove(&path)?;
            summary.warnings.push(format!(
                "{} is deleted with the map that it belonged to",
                path.display()
            ));
        }
        if self.nested {
            write::sweep(&self.guard, &paths.folder, std::time::Duration::ZERO);
        }
        if first || self.nested || !self.args.is_batch() {
            self.add_companions(&mut transaction, &paths, &mut summary)?;
        }
        if !summary.kept || !self.is_complete(draft, &paths) {
            self.add_own(&mut transaction, draft, &paths, first, &mut summary)?;
        }
        transaction.commit()?;
        summary.files[1..].sort();
        Ok(summary)
    }

    /// What a killed run wrote before its map holds the same bytes as now, so it needs no `--force`.
    fn existing(&self) -> Existing {
        Existing::KeepIfSame.unless_forced(self.args.to.force)
    }

    fn add_companions(
        &self,
        transaction: &mut Transaction,
        paths: &MapPaths,
        summary: &mut Summary,
    ) -> anyhow::Result<()> {
        for Companion { name, source } in &self.companions {
            let path = paths.folder.join(name);
            let is_there = resolved(&paths.folder.join(".")) == resolved(read::folder_of(source))
                || resolved(&path) == resolved(source);
            if !is_there {
                transaction.add(&path, &read::picture_bytes(source)?, self.existing())?;
                let is_news = !summary.kept || !path.exists();
                summary
                    .files
                    .extend(is_news.then(|| path.display().to_string()));
            }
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
            && (draft.world.is_none()
                || paths
                    .folder
                    .join(World::file_name(paths.name.as_str()))
                    .exists())
            && paths.thumbnail_file().iter().all(is_as_asked)
            && self.previews(paths, draft.seed).iter().all(is_as_asked)
    }

    /// Previews first, and the main map last. Of a map that is kept, only what is missing.
    fn add_own<'a>(
        &'a self,
        transaction: &mut Transaction<'a>,
        draft: &Draft,
        paths: &MapPaths,
        first: bool,
        summary: &mut Summary,
    ) -> anyhow::Result<()> {
        let (asked, kept) = (self.args.to.told.disclosure(), summary.kept);
        let mut previews = self.previews(paths, draft.seed);
        previews.extend(paths.thumbnail_file().filter(|file| {
            self.thumbnails == Thumbnails::Each
                || first && (self.args.to.force || !file.is_as(asked))
        }));
        let product = self.maker.finish(draft, &paths.name, !previews.is_empty());
        let planes = product.backdrops.unwrap_or_default();
        if self.args.asks_for_drawing() {
            summary.warnings.extend(caveats(&planes));
        }
        previews.retain(|file| !(kept && file.is_as(asked)));
        let path_of = |it: &PendingFile| paths.folder.join(&it.name);
        let saved = draft.world.as_ref().map(|world| OutputFile {
            name: World::file_name(paths.name.as_str()),
            bytes: world.save(),
        });
        let mut files = Vec::from_iter(saved.map(Into::into).into_iter().chain(product.files));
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
            || (files.into_iter()).try_for_each(|it| last.add(&path_of(&it), it, self.existing())),
        );
        first.and(then).and(transaction.append(last))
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
            fairness: &draft.filled.fairness,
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

    /// Planes of an earlier map of this name, which the game would load with the new one; and their own pictures.
    fn stale_planes(&self, paths: &MapPaths, planes: usize) -> anyhow::Result<Vec<PathBuf>> {
        let later = (planes..MAX_PLANES).map(|index| paths.plane(index));
        let mut stale = Vec::new();
        for path in later.filter(|path| path.exists()) {
            let Some(recipe) = recipe_in(&path).filter(|_| self.args.to.force) else {
                bail!(
                    "{}: the game would take this for a plane of the new map; move it, or choose another name",
                    path.display()
                );
            };
            if recipe.contains(", generate ") {
                // The picture that we made with it, unless it names another now, or another map needs it.
                let plane = read::plane(&path)?;
                let pictures = companions::named(&plane).map(|name| path.with_file_name(name));
                stale.extend(pictures.filter(|it| {
                    it.with_extension("map") == path && !companions::is_shared(it, &path)
                }));
            }
            stale.push(path);
        }
        Ok(stale)
    }
}
