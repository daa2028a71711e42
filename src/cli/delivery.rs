//! Takes a drafted map to the disk: where it goes, what goes with it, and what is said about it.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::output_args::{OutputArgs, PreviewFile, caveats};
use super::read;
use super::write::{self, Existing, Transaction};
use crate::base::rng::Seed;
use crate::fairness::Figures;
use crate::mapfile::{MAX_PLANES, plane_stem, provenance};
use crate::pipeline::{Draft, Maker, MapName};
use crate::preview::Preview;
use crate::report::spoilers;
use crate::report::summary::Summary;

const THUMBNAIL_WIDTH: u32 = 480;

/// A picture of the input map that goes along with the result.
pub(super) struct Companion {
    pub name: String,
    pub source: PathBuf,
}

pub(super) struct Delivery<'a> {
    pub maker: &'a dyn Maker,
    pub args: &'a OutputArgs,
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
    /// Never replaced, even with `--force`.
    pub inputs: Vec<PathBuf>,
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

    /// Writes a map and all that goes with it. `first` tells that it is the first of a batch.
    pub(super) fn deliver(&self, draft: &Draft, first: bool) -> anyhow::Result<Summary> {
        let paths = self.paths(draft.seed);
        let mut summary = Summary::new(draft, &paths.name, self.maker, self.args.spoilers);
        summary.map = paths.map.display().to_string();
        summary.files.push(summary.map.clone());
        summary.figures_before.clone_from(&self.figures_before);
        if paths.map.exists() && !self.args.force {
            self.refuse_inputs(&paths.map)?;
            summary.kept = self.args.is_batch() && self.is_ours(&paths.map, draft.seed);
            if !summary.kept {
                return Err(write::already_there(&paths.map));
            }
            // Previews that the earlier run was not asked for are still to be made.
            let asked = self.asked_preview(draft.seed).map(|file| file.path);
            if [&paths.own_preview, &paths.thumbnail, &asked]
                .into_iter()
                .flatten()
                .all(|path| path.exists())
            {
                return Ok(summary);
            }
        }
        let stale = self.stale_planes(&paths, draft.filled.map.planes.len())?;
        if self.nested {
            write::sweep(&paths.folder, std::time::Duration::ZERO);
        }
        // What a killed run wrote before its map holds the same bytes as now, so it needs no --force.
        let existing = Existing::KeepIfSame.unless_forced(self.args.force);
        let mut transaction = Transaction::default();
        for companion in self
            .companions
            .iter()
            .filter(|_| first || self.nested || !self.args.is_batch())
        {
            let path = paths.folder.join(&companion.name);
            if !is_same_file(&path, &companion.source) {
                transaction.add(&path, &read::picture_bytes(&companion.source)?, existing)?;
                summary.files.push(path.display().to_string());
            }
        }
        for (path, bytes) in self.render(draft, &paths, first, &mut summary) {
            self.refuse_inputs(&path)?;
            let is_thumbnail = Some(&path) == paths.thumbnail.as_ref();
            transaction.add(&path, &bytes, existing)?;
            summary
                .files
                .extend((path != paths.map && !is_thumbnail).then(|| path.display().to_string()));
        }
        transaction.commit()?;
        stale.iter().try_for_each(std::fs::remove_file)?;
        summary.files[1..].sort();
        Ok(summary)
    }

    /// Previews first, and the main map last.
    fn render(
        &self,
        draft: &Draft,
        paths: &MapPaths,
        first: bool,
        summary: &mut Summary,
    ) -> Vec<(PathBuf, Vec<u8>)> {
        let asked = self.asked_preview(draft.seed);
        let thumbnail = paths
            .thumbnail
            .clone()
            .filter(|path| self.thumbnails == Thumbnails::Each || first && !path.exists());
        let product = self.maker.finish(
            draft,
            &paths.name,
            self.own_preview || asked.is_some() || thumbnail.is_some(),
        );
        let mut files = Vec::new();
        if let Some(planes) = product.backdrops {
            summary
                .warnings
                .extend(caveats(&planes).into_iter().filter(|_| asked.is_some()));
            let spoilers = summary.spoilers.as_deref().map(spoilers::for_preview);
            let (map, fairness) = (&draft.filled.map, &draft.filled.fairness);
            let preview = Preview {
                title: paths.name.as_str(),
                map,
                tables: &self.maker.context().tables,
                fairness,
                planes,
                spoilers: spoilers.as_ref(),
            };
            files.extend(paths.own_preview.clone().map(|path| (path, preview.png())));
            files.extend(asked.map(|file| (file.path.clone(), file.render(&preview))));
            files.extend(thumbnail.map(|path| (path, preview.thumbnail(THUMBNAIL_WIDTH))));
        }
        files.extend(
            product
                .files
                .into_iter()
                .map(|file| (paths.folder.join(file.name), file.bytes)),
        );
        files
    }

    fn asked_preview(&self, seed: Seed) -> Option<PreviewFile> {
        let file = self.args.preview.as_ref()?;
        Some(if self.args.is_batch() {
            file.with_seed(seed)
        } else {
            file.clone()
        })
    }

    /// Whether an earlier run with these settings made this file.
    fn is_ours(&self, map: &Path, seed: Seed) -> bool {
        let ours = provenance::full_recipe(self.maker.context().game(), seed, self.maker.recipe());
        recipe_in(map).is_some_and(|theirs| theirs == ours)
    }

    /// Planes of an earlier map of this name, which the game would load with the new one.
    fn stale_planes(&self, paths: &MapPaths, planes: usize) -> anyhow::Result<Vec<PathBuf>> {
        let later = (planes..MAX_PLANES).map(|index| {
            paths
                .folder
                .join(plane_stem(paths.name.as_str(), index) + ".map")
        });
        let stale: Vec<_> = later.filter(|path| path.exists()).collect();
        match stale
            .iter()
            .find(|path| !self.args.force || recipe_in(path).is_none())
        {
            Some(path) => bail!(
                "{}: the game would take this for a plane of the new map; move it, or choose another name",
                path.display()
            ),
            None => {
                // A generated plane's picture is ours as well, and named after it.
                let generated = stale
                    .iter()
                    .filter(|path| recipe_in(path).is_some_and(|it| it.contains(", generate ")));
                let pictures: Vec<_> = generated
                    .flat_map(|path| ["d6m", "tga"].map(|end| path.with_extension(end)))
                    .collect();
                Ok(stale
                    .into_iter()
                    .chain(pictures.into_iter().filter(|path| path.exists()))
                    .collect())
            }
        }
    }

    fn refuse_inputs(&self, path: &Path) -> anyhow::Result<()> {
        if self.inputs.iter().any(|input| is_same_file(input, path)) {
            bail!(
                "{}: this is part of the input, which is never changed; choose another name or folder",
                path.display()
            );
        }
        Ok(())
    }
}

fn recipe_in(map: &Path) -> Option<String> {
    let source = read::source_within(map, "a map", crate::mapfile::MAX_MAP_BYTES).ok()?;
    provenance::recipe_of(&source.text).map(str::to_owned)
}

pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    other
        .canonicalize()
        .is_ok_and(|other| one.canonicalize().is_ok_and(|one| one == other))
}
