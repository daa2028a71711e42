//! Every colour of the painting.

mod ground;
mod props;

pub(super) use ground::{Inks, ground, water_tint, weathering};
pub(super) use props::paints;

use super::Season;
use super::tools::colour::{Colour, hex};
use super::tools::maths::ease;
use crate::game::Terrain;
use crate::world::{PlaneKind, Province};

/// What decides the colours in one province.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub terrain: Terrain,
    pub moisture: f32,
    /// Each from 0 to 1; at most one is above 0.
    pub cold: f32,
    pub heat: f32,
    pub underground: bool,
    pub snowy: bool,
}

impl Setting {
    pub(super) fn new(province: &Province, kind: PlaneKind, season: Season) -> Self {
        let flag = |bit: Terrain| {
            if province.terrain.contains(bit) {
                0.15
            } else {
                0.0
            }
        };
        let temperature = province.temperature + flag(Terrain::WARMER) - flag(Terrain::COLDER);
        Self {
            terrain: province.terrain,
            moisture: province.moisture,
            cold: ease(-0.08, -0.62, temperature),
            heat: ease(0.08, 0.62, temperature),
            underground: kind == PlaneKind::Caves,
            snowy: season == Season::Winter && kind == PlaneKind::Surface,
        }
    }

    /// A crop as it looks here: pale in the cold and golden in the heat.
    pub(super) fn ripened(self, crop: Colour) -> Colour {
        crop.greyed(0.4 * self.cold)
            .glazed(hex(0xfff2e0), 0.7 * self.heat)
    }

    /// From the colours of a cold, a mild and a hot land.
    fn by_climate(self, codes: [u32; 3]) -> Colour {
        let [cold, mild, hot] = codes.map(hex);
        mild.mix(cold, self.cold).mix(hot, self.heat)
    }
}
