//! Paints one plane of a world as files for the game.

use std::sync::Arc;

use rayon::prelude::*;

use super::{FileContents, MapPicture};
use crate::base::edit::Edit;
use crate::base::geometry::Pixel;
use crate::base::landmark::Landmark;
use crate::base::runs::runs;
use crate::fairness::StartView;
use crate::game::Game;
use crate::mapfile::MapFile;
use crate::mapfile::picture::Owners;
use crate::mapfile::picture::{Picture, Season, Variant, WHITE, encode_tga};
use crate::mapfile::plane_stem;
use crate::options::{PictureFormat, Word};
use crate::paint::{Landscape, Paintings};
use crate::preview::Backdrop;
use crate::world::{PlaneKind, ProvinceId, World};
use std::fmt::Write;

/// The `#pb` lines of a new world go below this line once it is painted.
pub(crate) const AREAS_HEADING: &str = "\n-- Areas\n";

pub(crate) struct PlanePainter<'a> {
    pub world: &'a World,
    pub plane: usize,
    pub format: PictureFormat,
    /// The map's name.
    pub name: &'a str,
}

impl PictureFormat {
    pub(crate) fn usual_for(game: Game) -> Self {
        if game.paints_maps() {
            Self::D6m
        } else {
            Self::Tga
        }
    }
}

impl PlanePainter<'_> {
    fn name_of(&self, variant: Variant) -> String {
        let stem = plane_stem(self.name, self.plane);
        format!("{stem}{}.{}", variant.suffix(), self.format.word())
    }

    pub(crate) fn main_name(&self) -> String {
        self.name_of(Variant::MAIN)
    }

    pub(crate) fn winter_name(&self) -> Option<String> {
        let is_winter = |it: &Variant| it.sheet.is_none() && it.season == Season::Winter;
        self.variants().find(is_winter).map(|it| self.name_of(it))
    }

    fn variants(&self) -> impl Iterator<Item = Variant> + use<> {
        let has_winter =
            self.has_areas() && self.world.planes[self.plane].kind == PlaneKind::Surface;
        let has_sheets = self.has_areas() && self.world.sheets;
        Variant::all().filter(move |it| {
            (it.season == Season::Summer || has_winter) && (it.sheet.is_none() || has_sheets)
        })
    }

    /// Names the files that [`Self::paint`] gives, in their order.
    pub(crate) fn names(&self) -> impl Iterator<Item = String> {
        self.variants().map(|it| self.name_of(it))
    }

    /// Points a plane's text at its new pictures, whose provinces have new outlines too.
    pub(super) fn text_edits(&self, file: &MapFile, landscape: &Landscape) -> Vec<Edit> {
        let named = MapPicture::needed_by(file)
            .zip(std::iter::once(self.main_name()).chain(self.winter_name()));
        let mut edits =
            Vec::from_iter(named.filter_map(|(picture, name)| picture.renamed(file, name)));
        let first = file.first("pb").map(|it| file.without(&it).span.start);
        let heading = || Some(file.source.text.find(AREAS_HEADING)? + AREAS_HEADING.len());
        edits.extend(
            first
                .or_else(heading)
                .map(|at| Edit::insert(at, area_runs(landscape.owners()))),
        );
        edits.extend(file.named("pb").map(|it| file.without(&it)));
        edits
    }

    /// Whether the map must give the provinces' areas.
    pub(crate) fn has_areas(&self) -> bool {
        self.world.game.has_areas() && self.format == PictureFormat::Tga
    }

    pub(crate) fn centres(&self) -> Vec<Pixel> {
        self.world.planes[self.plane]
            .provinces
            .iter()
            .map(|province| province.centre)
            .collect()
    }

    /// A preview shows landmarks only where the game's picture does, and never while the starts are hidden.
    fn landmarks(&self, starts: StartView) -> Vec<(ProvinceId, Landmark)> {
        let are_shown = self.format == PictureFormat::Tga && !starts.is_hidden();
        let all = self.world.planes[self.plane].landmarks();
        all.filter(|_| are_shown).collect()
    }

    /// Gives the files, and the backdrop if a `preview` is wanted.
    pub(crate) fn paint(
        &self,
        landscape: Arc<Landscape>,
        preview: Option<StartView>,
    ) -> (Vec<FileContents>, Option<Backdrop>) {
        if self.format == PictureFormat::D6m {
            let backdrop = preview.map(|starts| self.backdrop(&landscape, starts));
            return (vec![FileContents::Heights(landscape)], backdrop);
        }
        let landmarks = self.landmarks(StartView::Shown);
        let mut painted = landscape.paint(&landmarks, &Vec::from_iter(self.variants()));
        // Each picture goes as soon as it is encoded, so that few are held twice.
        let others = painted
            .pictures
            .par_drain(1..)
            .map(|mut it| self.tga(&mut it));
        let mut files = Vec::from_par_iter(others);
        files.insert(0, self.tga(&mut painted.pictures[0]));
        let backdrop = preview.map(|starts| match self.landmarks(starts) == landmarks {
            true => self.backdrop_of(&landscape, painted),
            false => self.backdrop(&landscape, starts),
        });
        (files, backdrop)
    }

    pub(super) fn backdrop(&self, landscape: &Landscape, starts: StartView) -> Backdrop {
        let painted = landscape.paint(&self.landmarks(starts), &[Variant::MAIN]);
        self.backdrop_of(landscape, painted)
    }

    fn backdrop_of(&self, landscape: &Landscape, mut painted: Paintings) -> Backdrop {
        Backdrop::painted(
            painted.pictures.swap_remove(0),
            landscape.owners().clone(),
            &self.centres(),
            [painted.landmarks, painted.trails].concat(),
            self.format,
            landscape.look(),
        )
    }

    /// The white centres go in for the game, and come out again for the preview.
    fn tga(&self, picture: &mut Picture) -> FileContents {
        let covered = Vec::from_iter(
            self.centres()
                .into_iter()
                .map(|centre| (centre, picture.at(centre))),
        );
        covered
            .iter()
            .for_each(|&(centre, _)| picture.set(centre, WHITE));
        let bytes = encode_tga(picture);
        covered
            .iter()
            .for_each(|&(centre, colour)| picture.set(centre, colour));
        FileContents::Bytes(bytes)
    }
}

fn area_runs(owners: &Owners) -> String {
    let mut text = String::new();
    for (y, row) in owners.rows().enumerate() {
        for (owner, run) in runs(row) {
            let _ = writeln!(text, "#pb {} {y} {} {owner}", run.start, run.len());
        }
    }
    text
}
