//! A province's terrain and size.

use super::ground::Ground;
use super::text::TerrainEdit;
use super::{Editor, SAME_PICTURE};
use crate::base::message::{Message, message};
use crate::game::{Crossing, Terrain};
use crate::map::Province;
use crate::mapfile::ProvinceNumber;
use crate::world::PlaneKind;

/// What a province has from its borders.
const OF_BORDERS: Terrain = Terrain::MOUNTAIN.union(Terrain::FRESH_WATER);

impl Editor {
    pub(super) fn is_underground(&self, province: &Province) -> bool {
        match &self.document.world {
            Some(world) => world.planes[province.plane].kind == PlaneKind::Caves,
            None => province.plane > 0 && province.is(Terrain::CAVE),
        }
    }

    /// The terrain that a province would have.
    pub(super) fn with_ground(
        &self,
        province: &Province,
        ground: Ground,
    ) -> Result<Terrain, Message> {
        let mut new = ground.on(province.terrain);
        let changes_element = (new ^ province.terrain).contains(Terrain::SEA);
        if self.is_underground(province) {
            new |= Terrain::CAVE;
        }
        match () {
            () if !changes_element => Ok(new),
            () if !self.has_world() => Err(message!(
                "needs-saved-world",
                "land and sea must be as the picture has them, and only a map with its saved world can be painted again; choose another terrain"
            )),
            () if self.map().is_start_in_any_era(province.number) => Err(message!(
                "start-changes-element",
                "a start must stay on land or at sea, as it is; move the start first"
            )),
            () if self.is_underground(province) => Err(message!(
                "sea-in-caves",
                "the caves have no sea; choose another terrain"
            )),
            () if province.gate.is_some() => Err(message!(
                "gate-in-province",
                "a gate to the caves lies here; choose another province"
            )),
            () => Ok(new - OF_BORDERS),
        }
    }

    pub(super) fn change_ground(
        &mut self,
        number: ProvinceNumber,
        ground: Ground,
    ) -> Result<String, Message> {
        let province = &self.map()[number];
        let (old, new) = (province.terrain, self.with_ground(province, ground)?);
        let called = self.title_of(number);
        self.edit_terrain(&[TerrainEdit::between(number, old, new)])?;
        if (old ^ new).contains(Terrain::SEA) {
            let all = self.map().links.iter().map(|it| it.ends);
            let ends = Vec::from_iter(all.filter(|ends| ends.contains(&number)));
            if self.lay_borders(&ends, Crossing::Open)? {
                self.note("The rivers, roads and mountains on its borders are gone");
            }
        } else if !self.has_world() && (old ^ new).intersects(Terrain::COVER) {
            self.note(SAME_PICTURE);
        }
        self.mark_as_decided(&[number])?;
        Ok(format!("{called} is now {}", new.describe(self.map().game)))
    }
}
