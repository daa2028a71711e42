//! Draws a document's planes, from its world or from its stored pictures.

use std::sync::Arc;

use super::miniature::miniature;
use super::{Document, PlanePainter};
use crate::base::message::{Text, text};
use crate::base::rng::mix;
use crate::fairness::StartView;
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
        let shows_landmarks = self.shows_landmarks(plane);
        let marks = self.world.iter().flat_map(|world| {
            let drawn = &world.planes[plane];
            let terrain = drawn
                .provinces
                .iter()
                .map(|it| (it.terrain - unseen).bits());
            let landmarks = drawn.landmarks().filter(move |_| shows_landmarks);
            let landmarks = landmarks.flat_map(|(province, kind)| [province.0 as u64, kind as u64]);
            terrain
                .chain(drawn.edges.iter().map(of_edge))
                .chain(landmarks)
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

    /// Whether a preview must differ from the game's picture. No landmark lies beside a start, so their gaps would show the starts.
    pub(crate) fn hides_landmarks(&self, plane: usize, starts: StartView) -> bool {
        starts.is_hidden() && self.shows_landmarks(plane)
    }

    /// A stored picture that was read comes first, since its owner may have painted over ours.
    pub(crate) fn backdrop(&self, plane: usize, starts: StartView) -> Backdrop {
        let stored = self.pictures[plane].decoded.as_deref();
        let stored = stored.filter(|_| !self.hides_landmarks(plane, starts));
        match self
            .painter(plane, "")
            .filter(|_| stored.is_none() || self.needs_painting(plane))
        {
            Some(painter) => painter.backdrop(&self.landscape(&painter), starts),
            None => Backdrop::loaded(&self.map, plane, &self.planes[plane], stored.cloned()),
        }
    }

    pub(crate) fn backdrops(&self, starts: StartView) -> Vec<Backdrop> {
        (0..self.planes.len())
            .map(|plane| self.backdrop(plane, starts))
            .collect()
    }

    /// Gives the planes without a sign of the starts, and as we paint them where the game has only a `.d6m`.
    pub(crate) fn backdrops_for_players(&self) -> Vec<Backdrop> {
        let draw = |plane: usize| {
            let is_relief = self.planes[plane].is_relief() == Some(true);
            match self.painter(plane, "").filter(|_| is_relief) {
                Some(painter) => painter.backdrop(&self.landscape(&painter), StartView::Hidden),
                None => self.backdrop(plane, StartView::Hidden),
            }
        };
        (0..self.planes.len()).map(draw).collect()
    }

    /// Draws the planes up to the last with a start, as cheaply as will do for a thumbnail.
    pub(crate) fn miniatures(&self, starts: StartView) -> Vec<Backdrop> {
        let last = self
            .map
            .starts
            .iter()
            .map(|it| self.map[it.province].plane)
            .max();
        let draw = |plane| match self.world.as_ref().filter(|_| self.needs_painting(plane)) {
            Some(world) => miniature(world, plane),
            None => self.backdrop(plane, starts),
        };
        (0..=starts.reveal(last).flatten().unwrap_or(0))
            .map(draw)
            .collect()
    }

    /// Tells a host that the players will not see what the preview shows, where that is so.
    pub(crate) fn painting_note(&self) -> Option<Text> {
        let is_left_to_game = self.world.is_some() && self.planes[0].is_relief() == Some(true);
        is_left_to_game.then(|| {
            text!("the game will paint this world in its own way, without landmarks; for our painting, generate it with {option:image} tga")
        })
    }
}
