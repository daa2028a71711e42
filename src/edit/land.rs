//! A province's terrain and size.

use super::ground::Ground;
use super::text::TerrainEdit;
use super::{Editor, Note, SAME_PICTURE};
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
        let refusal = match () {
            () if !changes_element => return Ok(new),
            () if self.document.world.is_none() => {
                message!(
                    "needs-saved-world",
                    "land and sea must be as the picture has them, and only a map with its saved world can be painted again; choose another terrain"
                )
            }
            () if self.map().is_start_in_any_era(province.number) => {
                message!(
                    "start-changes-element",
                    "a start must stay on land or at sea, as it is; move the start first"
                )
            }
            () if self.is_underground(province) => message!(
                "sea-in-caves",
                "the caves have no sea; choose another terrain"
            ),
            () if province.gate.is_some() => {
                message!(
                    "gate-in-province",
                    "a gate to the caves lies here; choose another province"
                )
            }
            () => return Ok(new - OF_BORDERS),
        };
        Err(refusal)
    }

    pub(super) fn change_ground(
        &mut self,
        number: ProvinceNumber,
        ground: Ground,
    ) -> Result<String, Message> {
        let province = &self.map()[number];
        let (old, new, called) = (
            province.terrain,
            self.with_ground(province, ground)?,
            self.called(number),
        );
        self.edit_terrain(&[TerrainEdit::between(number, old, new)])?;
        if (old ^ new).contains(Terrain::SEA) {
            let links = self
                .map()
                .links
                .iter()
                .filter(|it| it.ends.contains(&number));
            let ends = Vec::from_iter(links.map(|it| it.ends));
            if self.lay_borders(&ends, Crossing::Open)? {
                self.notes.push(Note::Plain(
                    "The rivers, roads and mountains on its borders are gone".into(),
                ));
            }
        } else if self.document.world.is_none() && (old ^ new).intersects(Terrain::COVER) {
            self.notes.push(Note::Plain(SAME_PICTURE.into()));
        }
        self.keep(&[number])?;
        Ok(format!("{called} is now {}", new.describe(self.map().game)))
    }
}
