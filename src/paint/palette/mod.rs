//! Every colour of the painting.

mod ground;
mod inks;
mod props;

pub(super) use ground::{ground, lingering_snow, water_tint, weathering};
pub(super) use inks::Inks;
pub(super) use props::{SNOW, paints};

use super::tools::colour::{Colour, hex};
use super::tools::maths::ease;
use super::{Canvas, Season};
use crate::base::climate::Biome;
use crate::game::Terrain;
use crate::world::PlaneKind;

/// What decides the colours in one province.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    pub terrain: Terrain,
    pub moisture: f32,
    /// Cold and heat each run from 0 to 1, and at most one is above 0.
    pub cold: f32,
    pub heat: f32,
    pub biome: Option<Biome>,
    pub underground: bool,
    pub snowy: bool,
}

impl Conditions {
    pub(super) fn new(canvas: &Canvas, index: usize, season: Season) -> Self {
        let (province, kind) = (&canvas.plane.provinces[index], canvas.plane.kind);
        let is_warmer = province.terrain.contains(Terrain::WARMER);
        let is_colder = province.terrain.contains(Terrain::COLDER);
        let shift = |is_flagged: bool| if is_flagged { 0.15 } else { 0.0 };
        let temperature = province.temperature + shift(is_warmer) - shift(is_colder);
        // A province that the game treats as an exception to the biome looks like one.
        let biome = canvas.biome().filter(|biome| match biome {
            Biome::Ice => !is_warmer,
            Biome::Desert | Biome::Jungle => !is_colder,
            Biome::Fen => true,
        });
        let temperature = match biome {
            Some(Biome::Ice) => temperature.min(-0.5),
            Some(Biome::Desert | Biome::Jungle) => temperature.max(0.42),
            Some(Biome::Fen) if !is_warmer && !is_colder => temperature.clamp(-0.35, 0.2),
            Some(Biome::Fen) | None => temperature,
        };
        Self {
            biome,
            terrain: province.terrain,
            moisture: province.moisture,
            cold: ease(-0.08, -0.62, temperature),
            heat: ease(0.08, 0.62, temperature),
            underground: kind == PlaneKind::Caves,
            snowy: season == Season::Winter && kind == PlaneKind::Surface,
        }
    }

    /// Whether snow lies on trees, roofs and peaks.
    pub(super) fn is_frozen(self) -> bool {
        self.snowy || self.biome == Some(Biome::Ice)
    }

    /// A crop as it looks here: pale in the cold and golden in the heat.
    pub(super) fn ripened(self, crop: Colour) -> Colour {
        crop.greyed(0.4 * self.cold)
            .glazed(hex(0xfff2e0), 0.7 * self.heat)
    }

    /// A blend of the colours of a cold, a mild and a hot land.
    fn by_climate(self, codes: [u32; 3]) -> Colour {
        let [cold, mild, hot] = codes.map(hex);
        mild.mix(cold, self.cold).mix(hot, self.heat)
    }
}
