//! Tells whether a map is the same after a half turn, so that scripts must lie in pairs.

use crate::game::Terrain;
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;

/// Proof that every province of a map has a sound twin, and every start and throne too.
#[derive(Clone, Copy)]
pub(crate) struct Mirror<'a>(&'a Map);

impl<'a> Mirror<'a> {
    pub(crate) fn of(map: &'a Map) -> Option<Self> {
        // The marks for starts do not matter once the starts are known.
        let ground = |it: &Province| it.terrain.difference(Terrain::NO_START | Terrain::START);
        let has_twin = |province: &Province| {
            province.twin.map(|it| &map[it]).is_some_and(|twin| {
                twin.number != province.number
                    && twin.twin == Some(province.number)
                    && ground(twin) == ground(province)
                    && twin.is_throne() == province.is_throne()
                    && map.is_start(twin.number) == map.is_start(province.number)
            })
        };
        map.playable().all(has_twin).then_some(Self(map))
    }

    pub(crate) fn twin(self, province: ProvinceNumber) -> ProvinceNumber {
        self.0[province].twin.unwrap_or(province)
    }

    /// The one of a pair that stands for both.
    pub(super) fn first(self, province: ProvinceNumber) -> ProvinceNumber {
        province.min(self.twin(province))
    }
}
