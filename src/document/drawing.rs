//! Draws a document's planes, from its world or from its stored pictures.

use std::sync::Arc;

use super::miniature::miniature;
use super::{Document, PlanePainter};
use crate::base::rng::mix;
use crate::game::Terrain;
use crate::options::PictureFormat;
use crate::paint::Landscape;
use crate::preview::Backdrop;
use crate::world::Edge;

impl Document {
    /// Gives a number that changes when a plane of the world comes to look different.
    pub(crate) fn appearance(&self, plane: usize) -> u64 {
        let unseen = Terrain::THRONE | Terrain::NO_THRONE | Terrain::START | Terrain::NO_START;
        let of_edge =
            |edge: &Edge| u64::from(edge.border.bits()) << 1 | u64::from(edge.flow.is_some());
        let marks = self.world.iter().flat_map(|world| {
            let drawn = &world.planes[plane];
            let terrain = drawn
                .provinces
                .iter()
                .map(|it| (it.terrain - unseen).bits());
            terrain.chain(drawn.edges.iter().map(of_edge))
        });
        marks.fold(0, |all, mark| mix(all ^ mark))
    }

    /// Any other plane keeps the pictures that it came with.
    pub(super) fn needs_painting(&self, plane: usize) -> bool {
        self.world.is_some() && self.pictures[plane].appearance != Some(self.appearance(plane))
    }

    /// `stem` is what the names of the map's pictures begin with.
    pub(super) fn painter<'a>(&'a self, plane: usize, stem: &'a str) -> Option<PlanePainter<'a>> {
        let named = self.planes[plane]
            .picture_name("imagefile")
            .unwrap_or_default();
        Some(PlanePainter {
            world: self.world.as_ref()?,
            plane,
            format: match named.to_ascii_lowercase().ends_with(".tga") {
                true => PictureFormat::Tga,
                false => PictureFormat::usual_for(self.game()),
            },
            name: stem,
        })
    }

    pub(super) fn landscape(&self, painter: &PlanePainter) -> Arc<Landscape> {
        let ready = self.pictures[painter.plane].landscape.clone();
        ready.unwrap_or_else(|| Landscape::of(painter.world, painter.plane).into())
    }

    /// A stored picture that was read comes first, since its owner may have painted over ours.
    pub(crate) fn backdrop(&self, plane: usize) -> Backdrop {
        let stored = self.pictures[plane].decoded.as_deref();
        match self
            .painter(plane, "")
            .filter(|_| stored.is_none() || self.needs_painting(plane))
        {
            Some(painter) => {
                let landscape = self.landscape(&painter);
                painter.backdrop(&landscape, landscape.summer())
            }
            None => Backdrop::loaded(&self.map, plane, &self.planes[plane], stored.cloned()),
        }
    }

    pub(crate) fn backdrops(&self) -> Vec<Backdrop> {
        (0..self.planes.len())
            .map(|plane| self.backdrop(plane))
            .collect()
    }

    /// Draws the first plane as cheaply as will do for a thumbnail.
    pub(crate) fn miniature(&self) -> Backdrop {
        match self.world.as_ref().filter(|_| self.needs_painting(0)) {
            Some(world) => miniature(world),
            None => self.backdrop(0),
        }
    }
}
