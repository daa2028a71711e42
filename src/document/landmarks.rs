//! Carries the landmarks of a map's text into its world, from which they are painted.

use super::Document;
use super::places::sections;
use crate::base::landmark::Landmark;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::gan::story::StoryLine;
use crate::mapfile::provenance::is_generated;
use crate::world::ProvinceId;

impl Document {
    /// Gives the world the landmarks that the text now has. It must be done anew after any change.
    pub(crate) fn with_landmarks(mut self) -> Self {
        for plane in 0..self.planes.len() {
            if self.world.is_none() || self.keeps_landmarks(plane) {
                continue;
            }
            let written = self.written_landmarks(plane);
            let provinces = self
                .world
                .iter_mut()
                .flat_map(|it| &mut it.planes[plane].provinces);
            for (index, province) in provinces.enumerate() {
                let own = written.iter().find(|(at, _)| *at == ProvinceId(index));
                province.landmark = own.map(|&(_, kind)| kind);
            }
        }
        self
    }

    /// Landmarks alone are not worth the loss of an author's terrain sheets.
    fn keeps_landmarks(&self, plane: usize) -> bool {
        self.authors_sheets(plane).next().is_some() && !self.needs_painting(plane)
    }

    /// A throne's province is never marked, even if an edit has brought the two together.
    fn written_landmarks(&self, plane: usize) -> Vec<(ProvinceId, Landmark)> {
        let mut all = Vec::new();
        for section in sections(&self.planes, &self.map) {
            let province = &self.map[section.province];
            if section.plane == plane && !province.is_throne() {
                all.extend(
                    section
                        .story_lines(&self.planes)
                        .find_map(|(_, line)| match line? {
                            StoryLine::Landmark(kind) => {
                                Some((ProvinceId::of(province.local), kind))
                            }
                            _ => None,
                        }),
                );
            }
        }
        all.sort_by_key(|&(province, _)| province);
        all
    }

    /// Whether the game gets a painting of ours for a plane.
    fn has_our_painting(&self, plane: usize) -> bool {
        self.planes[plane].is_relief() == Some(false)
            && (self.world.is_some() || is_generated(&self.planes[0]))
    }

    /// Whether the picture that the game gets of a plane has any landmark.
    pub(crate) fn shows_landmarks(&self, plane: usize) -> bool {
        self.has_our_painting(plane)
            && match &self.world {
                Some(world) => world.planes[plane].landmarks().next().is_some(),
                None => !self.written_landmarks(plane).is_empty(),
            }
    }

    /// Warns of each picture that cannot follow the scripts, now that they are no longer those of the map `before`.
    pub(crate) fn outdated_landmarks(&self, before: &Self) -> Vec<Message> {
        let is_outdated = |&plane: &usize| {
            self.has_our_painting(plane)
                && (self.world.is_none() || self.keeps_landmarks(plane))
                && before.shows_landmarks(plane)
                && before.written_landmarks(plane) != self.written_landmarks(plane)
        };
        let warning = |plane| match self.world {
            None => message!(
                "landmarks-outdated",
                "the picture keeps the landmarks that it had, as the map has no saved world; put that file beside it"
            ),
            Some(_) => message!(
                "landmarks-outdated",
                "the picture keeps the landmarks that it had, since painting it anew would lose {sheets}; move those away to have it painted",
                sheets = some_of(self.authors_sheets(plane))
            ),
        };
        let mut warnings = Vec::from_iter((0..self.planes.len()).filter(is_outdated).map(warning));
        warnings.dedup();
        warnings
    }

    /// Whether a picture that the map came with is replaced by a new painting.
    pub(crate) fn is_repainted(&self) -> bool {
        let came_with_picture = |plane: usize| self.pictures[plane].appearance.is_some();
        (0..self.planes.len()).any(|it| came_with_picture(it) && self.needs_painting(it))
    }
}
