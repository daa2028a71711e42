//! What a change does to a mirrored map.

use super::Editor;
use super::borders::have_same_borders;
use crate::base::message::Message;
use crate::game::Terrain;
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::{self, TWINS};
use crate::populate::Mirror;

impl Editor {
    /// The province, and then its twin if the map is mirrored.
    pub(super) fn with_twin(&self, number: ProvinceNumber) -> Vec<ProvinceNumber> {
        let twin = Mirror::of(self.map()).map(|it| it.twin(number));
        [number].into_iter().chain(twin).collect()
    }

    /// A later filling must not take a map for mirrored when its sides have come to differ.
    pub(super) fn break_mirror(&mut self, before: &Map) -> Result<(), Message> {
        let map = self.map();
        let features = |map: &Map, it: &Province| {
            let terrain = it.terrain - Terrain::NO_START - Terrain::NO_THRONE;
            (terrain, it.is_throne(), map.is_start(it.number))
        };
        let mut pairs = before.provinces.iter().zip(&map.provinces);
        let is_same = pairs.all(|(old, new)| features(before, old) == features(map, new))
            && have_same_borders(&before.links, &map.links);
        if is_same || map.provinces.iter().all(|it| it.twin.is_none()) {
            return Ok(());
        }
        self.forget_twins()
    }

    pub(super) fn forget_twins(&mut self) -> Result<(), Message> {
        self.note("The two sides no longer mirror each other");
        let planes = self.document.world.iter_mut().flat_map(|it| &mut it.planes);
        for province in planes.flat_map(|it| &mut it.provinces) {
            province.twin = None;
        }
        self.rewrite(|_, _, file| Vec::from_iter(provenance::without_note(file, TWINS)))
    }
}
