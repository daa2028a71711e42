//! Paints one plane of a world as files for the game.

use std::sync::Arc;

use super::{FileContents, MapPicture};
use crate::base::edit::Edit;
use crate::base::geometry::Pixel;
use crate::base::runs::runs;
use crate::game::Game;
use crate::mapfile::MapFile;
use crate::mapfile::picture::Owners;
use crate::mapfile::picture::{Picture, WHITE, encode_tga};
use crate::mapfile::plane_stem;
use crate::options::{PictureFormat, Word};
use crate::paint::{Landscape, Season};
use crate::preview::Backdrop;
use crate::world::{PlaneKind, World};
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
    pub(crate) fn main_name(&self) -> String {
        format!(
            "{}.{}",
            plane_stem(self.name, self.plane),
            self.format.word()
        )
    }

    pub(crate) fn winter_name(&self) -> Option<String> {
        let has_seasons = self.world.planes[self.plane].kind == PlaneKind::Surface;
        (self.has_areas() && has_seasons)
            .then(|| format!("{}_winter.tga", plane_stem(self.name, self.plane)))
    }

    /// Names the files that [`Self::paint`] gives, in their order.
    pub(crate) fn names(&self) -> impl Iterator<Item = String> + use<> {
        std::iter::once(self.main_name()).chain(self.winter_name())
    }

    /// Points a plane's text at its new pictures, whose provinces have new outlines too.
    pub(super) fn text_edits(&self, file: &MapFile, landscape: &Landscape) -> Vec<Edit> {
        let named = MapPicture::needed_by(file).zip(self.names());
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

    /// Gives the files, and the backdrop for a preview if it is wanted.
    pub(crate) fn paint(
        &self,
        landscape: Arc<Landscape>,
        wants_backdrop: bool,
    ) -> (Vec<FileContents>, Option<Backdrop>) {
        let (files, summer) = match (self.format, self.winter_name()) {
            (PictureFormat::D6m, _) => {
                let backdrop =
                    wants_backdrop.then(|| self.backdrop(&landscape, landscape.summer()));
                return (vec![FileContents::Heights(landscape)], backdrop);
            }
            (PictureFormat::Tga, Some(_)) => {
                // The files are encoded one after the other, so that only one file is held beside both paintings.
                let [mut summer, mut winter] = landscape.paint([Season::Summer, Season::Winter]);
                let winter_file = self.tga(&mut winter);
                drop(winter);
                (vec![self.tga(&mut summer), winter_file], summer)
            }
            (PictureFormat::Tga, None) => {
                let mut summer = landscape.summer();
                (vec![self.tga(&mut summer)], summer)
            }
        };
        (
            files,
            wants_backdrop.then(|| self.backdrop(&landscape, summer)),
        )
    }

    pub(crate) fn backdrop(&self, landscape: &Landscape, summer: Picture) -> Backdrop {
        Backdrop::painted(
            summer,
            landscape.owners().clone(),
            &self.centres(),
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
