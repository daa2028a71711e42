//! What a change does to a mirrored map.

use super::{Editor, Note};
use crate::base::message::Message;
use crate::game::Terrain;
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::{self, TWINS};
use crate::populate::Mirror;

impl Editor {
    /// The province, and then its twin if the map is mirrored.
    pub(super) fn sides(&self, number: ProvinceNumber) -> Vec<ProvinceNumber> {
        let twin = Mirror::of(self.map()).map(|it| it.twin(number));
        [number].into_iter().chain(twin).collect()
    }

    /// A later filling must not take a map for mirrored when its sides have come to differ.
    pub(super) fn break_mirror(&mut self, before: &Map) -> Result<(), Message> {
        let map = self.map();
        let lie = |map: &Map, it: &Province| {
            let terrain = it.terrain - Terrain::NO_START - Terrain::NO_THRONE;
            (terrain, it.is_throne(), map.is_start(it.number))
        };
        let is_same = before
            .provinces
            .iter()
            .zip(&map.provinces)
            .all(|(old, new)| lie(before, old) == lie(map, new))
            && before
                .links
                .iter()
                .zip(&map.links)
                .all(|(old, new)| old.border == new.border);
        if is_same || map.provinces.iter().all(|it| it.twin.is_none()) {
            return Ok(());
        }
        self.forget_twins()
    }

    pub(super) fn forget_twins(&mut self) -> Result<(), Message> {
        self.notes.push(Note::Plain(
            "The two sides no longer mirror each other".into(),
        ));
        let planes = self.document.world.iter_mut().flat_map(|it| &mut it.planes);
        planes
            .flat_map(|it| &mut it.provinces)
            .for_each(|it| it.twin = None);
        self.rewrite(|_, _, file| Vec::from_iter(provenance::without_note(file, TWINS)))
    }
}
