//! The pictures of one plane of a world, as files for the game.

use std::sync::Arc;

use super::maker::{Contents, OutputFile, PendingFile};
use crate::base::geometry::Pixel;
use crate::game::Game;
use crate::mapfile::picture::{Picture, WHITE, encode_tga};
use crate::mapfile::plane_stem;
use crate::options::{PictureFormat, Word};
use crate::paint::{Landscape, Season};
use crate::preview::Backdrop;
use crate::world::{PlaneKind, World};

pub(crate) struct Pictures<'a> {
    pub world: &'a World,
    pub plane: usize,
    pub format: PictureFormat,
    /// The map's.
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

impl Pictures<'_> {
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

    /// The files, and the backdrop for a preview if it is wanted.
    pub(crate) fn paint(
        &self,
        landscape: Arc<Landscape>,
        wants_backdrop: bool,
    ) -> (Vec<PendingFile>, Option<Backdrop>) {
        let name = self.main_name();
        let (files, summer) = match (self.format, self.winter_name()) {
            (PictureFormat::D6m, _) => {
                let backdrop =
                    wants_backdrop.then(|| self.backdrop(&landscape, landscape.summer()));
                let contents = Contents::Heights(landscape);
                return (vec![PendingFile { name, contents }], backdrop);
            }
            (PictureFormat::Tga, Some(winter_name)) => {
                // One after the other, so that only one file is held beside both paintings.
                let [mut summer, mut winter] = landscape.paint([Season::Summer, Season::Winter]);
                let winter_file = self.tga(winter_name, &mut winter);
                drop(winter);
                (vec![self.tga(name, &mut summer), winter_file], summer)
            }
            (PictureFormat::Tga, None) => {
                let mut summer = landscape.summer();
                (vec![self.tga(name, &mut summer)], summer)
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
    fn tga(&self, name: String, picture: &mut Picture) -> PendingFile {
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
        OutputFile { name, bytes }.into()
    }
}
