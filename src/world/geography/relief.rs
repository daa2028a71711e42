//! Heights of provinces and corners.

use super::builder::{WorldBuilder, with_ranks};
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::Terrain;
use crate::world::Plane;
use crate::world::choose::{sorted_by, when};

/// The part of the sea that is deep, where there is open water enough.
const DEEP_PART: f32 = 0.25;

/// Land rises from the shore, with hills on top; the sea deepens away from it.
pub(super) fn raise(builder: &mut WorldBuilder, random: &mut Stream) {
    let hills = builder.plane.sample_field(4.2, random);
    let from_sea = Reach::from(&builder.touching, &builder.seas()).steps;
    let lands = sorted_by(builder.lands(), |province| {
        let lowland_capital = when(builder.reach.steps[province] == 0, 0.5);
        3.0 * builder.height_field.hills(builder.centre(province))
            + 0.35 * builder.plane.provinces[province].elevation.min(2.0)
            + 0.55 * f32::from(from_sea[province].min(4))
            + 0.6 * hills[province]
            - lowland_capital
    });
    for (province, rank) in with_ranks(lands) {
        builder.plane.provinces[province].elevation =
            0.05 + 0.35 * rank + 0.55 * rank * rank * rank;
    }
    let wet_part = |province: usize| {
        let neighbours = builder.touching.neighbours(province);
        let wet = neighbours.clone().filter(|&other| builder.is_sea(other));
        wet.count() as f32 / neighbours.len() as f32
    };
    let openness: Vec<f32> = (0..builder.len()).map(wet_part).collect();
    let seas = sorted_by(builder.seas(), |province| {
        let shallow_capital = when(builder.reach.steps[province] == 0, 9.0);
        0.1 * builder.plane.provinces[province].elevation - openness[province] + shallow_capital
    });
    for (province, rank) in with_ranks(seas) {
        let deep = rank < DEEP_PART && openness[province] > 0.35;
        let province = &mut builder.plane.provinces[province];
        province.terrain.set(Terrain::DEEP, deep);
        province.elevation = if deep { rank - 0.95 } else { 0.3 * rank - 0.4 };
    }
    builder.copy_to_twins();
    level_corners(builder.plane);
}

/// The cave plane: low floors between high walls, damp in places.
pub(super) fn shape_caves(builder: &mut WorldBuilder, random: &mut Stream) {
    let [plane] = builder.below else { return };
    let floors = plane.sample_field(5.0, random);
    let damp = plane.sample_field(4.0, random);
    for (index, province) in plane.provinces.iter_mut().enumerate() {
        let wall = province.terrain.contains(Terrain::CAVE_WALL);
        province.elevation = if wall { 0.8 } else { 0.2 } + 0.06 * floors[index].clamp(-2.0, 2.0);
        province.moisture = (0.5 + 0.2 * damp[index]).clamp(0.0, 1.0);
    }
    level_corners(plane);
}

/// A corner lies at the mean height of its provinces, or on the shore if they are land and sea.
fn level_corners(plane: &mut Plane) {
    for (around, corner) in plane.provinces_at_corners().iter().zip(&mut plane.corners) {
        let heights = Vec::from_iter(around.iter().map(|&it| plane.provinces[it].elevation));
        let shore = heights.iter().any(|&it| (it < 0.0) != (heights[0] < 0.0));
        corner.elevation = if shore {
            0.0
        } else {
            heights.iter().sum::<f32>() / heights.len() as f32
        };
    }
}
