//! An edited map, measured, painted and written.

use std::collections::BTreeSet;

use super::Editor;
use super::sections::{Place, Section};
use crate::base::edit::Edit;
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::{Seed, mix};
use crate::base::source::Span;
use crate::base::stop::Stop;
use crate::document::{MapName, MapPicture, fairness_of, targets_of};
use crate::fairness::{Fairness, Targets};
use crate::game::Terrain;
use crate::gan::ScriptLine;
use crate::make::filled::Standing;
use crate::make::maker::PlaneTexts;
use crate::make::miniature::miniature;
use crate::make::world_text::area_runs;
use crate::make::{Context, Draft, FilledMap, Maker, Pictures, Product};
use crate::map::Garrison;
use crate::mapfile::{MapFile, provenance};
use crate::options::PictureFormat;
use crate::paint::Landscape;
use crate::populate::Plan;
use crate::preview::Backdrop;

impl Editor {
    /// The map as it stands, under the seed that it was made with.
    pub(crate) fn current(&self) -> Draft {
        Draft {
            seed: provenance::seed_in(self.recipe()).unwrap_or(Seed(0)),
            filled: FilledMap {
                map: self.map().clone(),
                seats: Vec::new(),
                plan: Plan::default(),
                standing: Some(self.standing()),
                remarked: BTreeSet::new(),
                likeness: None,
                notes: Vec::new(),
            },
            fairness: self.fairness(),
            world: self.world.clone(),
            landscapes: Vec::new(),
        }
    }

    pub(crate) fn fairness(&self) -> Fairness {
        fairness_of(self.planes(), self.map(), &self.context.tables)
    }

    pub(super) fn targets(&self) -> Targets {
        targets_of(&self.planes()[0])
    }

    /// It changes when a plane must be painted again.
    pub(crate) fn painting(&self, plane: usize) -> u64 {
        let unseen = Terrain::THRONE | Terrain::NO_THRONE | Terrain::START | Terrain::NO_START;
        let marks =
            self.world
                .iter()
                .map(|it| &it.planes[plane])
                .flat_map(|plane| {
                    let terrain = plane
                        .provinces
                        .iter()
                        .map(|it| (it.terrain - unseen).bits());
                    terrain.chain(
                        plane.edges.iter().map(|it| {
                            u64::from(it.border.bits()) << 1 | u64::from(it.flow.is_some())
                        }),
                    )
                });
        marks.fold(0, |all, it| mix(all ^ it))
    }

    /// Otherwise the plane keeps the picture that it came with.
    pub(crate) fn is_repainted(&self, plane: usize) -> bool {
        self.painting(plane) != self.painted[plane]
    }

    fn pictures_of<'a>(&'a self, plane: usize, name: &'a str) -> Option<Pictures<'a>> {
        let named = self.planes()[plane]
            .picture_name("imagefile")
            .unwrap_or_default();
        let is_tga = named.to_ascii_lowercase().ends_with(".tga");
        Some(Pictures {
            world: self.world.as_ref()?,
            plane,
            format: if is_tga {
                PictureFormat::Tga
            } else {
                PictureFormat::usual_for(self.map().game)
            },
            name,
        })
    }

    pub(crate) fn backdrop(&self, plane: usize) -> Backdrop {
        match self.pictures_of(plane, "") {
            Some(pictures) => {
                let landscape = Landscape::of(pictures.world, plane);
                pictures.backdrop(&landscape, landscape.summer())
            }
            None => {
                let picture = self.pictures.get(plane).cloned().flatten();
                Backdrop::loaded(self.map(), plane, &self.planes()[plane], picture)
            }
        }
    }

    fn standing(&self) -> Vec<Standing> {
        let mut garrisons = Garrison::of_map(self.planes(), self.map(), &self.context.tables);
        let mut all = Vec::new();
        for place in self.places() {
            let (script, Place(sections)) = (self.script_of(&place), &place);
            let part = |(index, section): (usize, &Section)| Standing {
                province: section.province,
                label: section.label.clone(),
                description: script.and_then(|it| it.plain_description()).map(Into::into),
                is_quest: index == 0 && script.is_some_and(|it| it.header.quest),
                lines: section
                    .commands(self.planes())
                    .filter_map(|it| ScriptLine::written(it.name, it.args()))
                    .collect(),
                garrison: garrisons.remove(&section.province).unwrap_or_default(),
            };
            all.extend(sections.iter().enumerate().map(part));
        }
        all.sort_by_key(|it| it.province);
        all
    }
}

/// Points a plane at its new pictures, whose provinces have new outlines too.
fn repainted(file: &MapFile, pictures: &Pictures, landscape: &Landscape) -> Vec<Edit> {
    let names = [Some(pictures.main_name()), pictures.winter_name()];
    let naming = MapPicture::needed_by(file)
        .zip(names)
        .filter_map(|(picture, name)| picture.renamed(file, name?));
    let mut edits = Vec::from_iter(naming);
    if let Some(first) = file.first("pb") {
        let start = file.without(&first).span.start;
        edits.push(Edit {
            span: Span::new(start, start),
            text: area_runs(landscape.owners()),
        });
        edits.extend(file.named("pb").map(|it| file.without(&it)));
    }
    edits
}

impl Maker for Editor {
    fn context(&self) -> &Context {
        &self.context
    }

    fn recipe(&self) -> &str {
        self.base.recipe.as_deref().unwrap_or_default()
    }

    fn warnings(&self) -> Vec<Message> {
        self.base.warnings.clone()
    }

    fn draft(&self, _: Seed, stop: &Stop) -> Result<Draft, Error> {
        stop.check().map(|()| self.current())
    }

    fn finish(&self, _: &Draft, name: &MapName, wants_backdrops: bool) -> Product {
        let (mut files, mut texts, mut backdrops) = (Vec::new(), Vec::new(), Vec::new());
        let stem = name.picture_stem();
        for (plane, file) in self.planes().iter().enumerate() {
            let pictures = self
                .pictures_of(plane, &stem)
                .filter(|_| self.is_repainted(plane));
            let edits = if let Some(pictures) = pictures {
                let landscape = Landscape::of(pictures.world, plane);
                let edits = repainted(file, &pictures, &landscape);
                let (painted, backdrop) = pictures.paint(landscape.into(), wants_backdrops);
                files.extend(painted);
                backdrops.extend(backdrop);
                edits
            } else {
                backdrops.extend(wants_backdrops.then(|| self.backdrop(plane)));
                Vec::new()
            };
            texts.push(file.edited(edits));
        }
        files.extend(PlaneTexts(texts).files(name));
        Product {
            files,
            backdrops: wants_backdrops.then_some(backdrops),
        }
    }

    fn miniature(&self, _: &Draft) -> Backdrop {
        self.world
            .as_ref()
            .map_or_else(|| self.backdrop(0), miniature)
    }
}
