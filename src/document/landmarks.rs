//! Carries the landmarks of a map's text into its world, from which they are painted.

use super::places::sections;
use super::{Document, Making};
use crate::base::landmark::Landmark;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::{is_edited, is_generated};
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
                let id = ProvinceId::of(province.local);
                all.extend(section.landmark(&self.planes).map(|kind| (id, kind)));
            }
        }
        all.sort_by_key(|&(province, _)| province);
        all
    }

    /// The landmarks that the players will see on the map.
    pub(crate) fn painted_landmarks(&self) -> Vec<(ProvinceNumber, Landmark)> {
        let of_plane = |plane: usize| {
            let first = self.map.planes[plane].offset as usize;
            let written = self.written_landmarks(plane).into_iter();
            written.map(move |(id, kind)| (ProvinceNumber::from_index(first + id.0), kind))
        };
        let painted = (0..self.planes.len()).filter(|&it| self.shows_landmarks(it));
        painted.flat_map(of_plane).collect()
    }

    /// Whether the game gets a painting of ours for a plane.
    fn has_our_painting(&self, plane: usize) -> bool {
        self.planes[plane].is_relief() == Some(false)
            && (self.world.is_some() || is_generated(&self.planes[0]))
    }

    /// Notes which landmarks the stored pictures show. Without a world, only the text as it was opened can tell.
    pub(crate) fn remember_landmarks(&mut self) {
        for plane in 0..self.planes.len() {
            let shown = || match &self.world {
                Some(world) => world.planes[plane].landmarks().collect(),
                None => self.written_landmarks(plane),
            };
            self.pictures[plane].landmarks = self.has_our_painting(plane).then(shown);
        }
    }

    /// Whether the picture that the game gets of a plane may have any landmark.
    pub(crate) fn shows_landmarks(&self, plane: usize) -> bool {
        let main = &self.planes[0];
        self.has_our_painting(plane)
            && match &self.world {
                Some(world) => world.planes[plane].landmarks().next().is_some(),
                // A changed copy may have lost the lines of landmarks that its picture still has.
                None => {
                    !self.written_landmarks(plane).is_empty()
                        || is_edited(main)
                        || self.recipe().is_none_or(|it| it.making == Making::Filled)
                }
            }
    }

    /// Says where new landmarks have replaced a picture that the map came with, or where the picture could not follow them.
    pub(crate) fn landmark_warnings(&self) -> Vec<Message> {
        let warning = |plane: usize| {
            let shown = self.pictures[plane].landmarks.as_ref()?;
            Some(match self.world {
                _ if *shown == self.written_landmarks(plane) => return None,
                _ if self.needs_painting(plane) => message!(
                    "painted-anew",
                    "the copy is painted anew, with its own landmarks; if you have painted over the picture and want to keep that, move the map's saved world away"
                ),
                _ if shown.is_empty() => return None,
                None => message!(
                    "landmarks-outdated",
                    "the picture keeps the landmarks that it had, as the map has no saved world; put that file beside it"
                ),
                Some(_) => message!(
                    "landmarks-outdated",
                    "the picture keeps the landmarks that it had, since painting it anew would lose {sheets}; move those away to have it painted",
                    sheets = some_of(self.authors_sheets(plane))
                ),
            })
        };
        let mut warnings = Vec::from_iter((0..self.planes.len()).filter_map(warning));
        warnings.dedup();
        warnings
    }
}
