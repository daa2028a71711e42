//! Shapes that a province makes with its neighbours.

use super::{Map, Province};
use crate::game::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Island,
    Lake,
    Volcano,
    Peninsula,
    Valley,
    Coast,
    Lost,
}

impl Map {
    /// Land that the `MNT` flag holds for. Before Dominions 5 the border-mountain bit is only scenery.
    pub(crate) fn is_mountain(&self, province: &Province) -> bool {
        let border_counts = self.game.has_highlands();
        !province.is(Terrain::CAVE)
            && (province.is(Terrain::HIGHLAND) || border_counts && province.is(Terrain::MOUNTAIN))
    }

    pub(crate) fn has_pattern(&self, province: &Province, pattern: Pattern) -> bool {
        let neighbours = || province.touching.iter().map(|&number| &self[number]);
        let lands = || neighbours().filter(|other| !other.is(Terrain::SEA));
        let land_count = lands().count();
        let mountains = lands().filter(|other| self.is_mountain(other)).count();
        let seas = province.touching.len() - land_count;
        let on_land = !province.is(Terrain::SEA);
        match pattern {
            Pattern::Island => on_land && seas > 0 && land_count == 0,
            Pattern::Lake => !on_land && land_count > 0 && seas == 0,
            Pattern::Coast => on_land && seas > 0,
            Pattern::Peninsula => on_land && seas > 0 && land_count == 1,
            Pattern::Valley => {
                on_land
                    && !self.is_mountain(province)
                    && land_count >= 2
                    && mountains * 2 >= land_count
            }
            Pattern::Volcano => on_land && self.is_mountain(province) && mountains == 0,
            Pattern::Lost => province.walkable.len() <= 1,
        }
    }
}
