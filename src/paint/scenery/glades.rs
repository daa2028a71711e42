//! Gives each forest clearings of its own shape and size.

use std::f32::consts::TAU;

use super::province::{Glade, ProvinceScenery};
use crate::base::geometry::Point;
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::{lerp, ramp};

/// A strip that wanders away from a province's centre. Lengths are at the usual scale.
#[derive(Clone, Copy)]
struct Arm {
    /// The strip's direction, in turns from the clearing's own.
    turn: f32,
    /// How far from the centre the strip starts and ends.
    reach: [f32; 2],
    /// Half the strip's width at its start and its end.
    radii: [f32; 2],
}

const fn arm(turn: f32, reach: [f32; 2], radii: [f32; 2]) -> Arm {
    Arm { turn, reach, radii }
}

const CLEARING_SHAPES: [&[Arm]; 7] = [
    // Deep woods, with no more than the room for armies.
    &[],
    // A long, narrow lane.
    &[
        arm(0.0, [0.0, 56.0], [15.0, 7.0]),
        arm(0.5, [0.0, 48.0], [15.0, 7.0]),
    ],
    // A broad meadow to one side.
    &[arm(0.0, [6.0, 30.0], [22.0, 21.0])],
    // A crescent.
    &[
        arm(0.0, [0.0, 46.0], [18.0, 7.0]),
        arm(0.3, [0.0, 46.0], [18.0, 7.0]),
    ],
    // Three fingers.
    &[
        arm(0.0, [0.0, 46.0], [14.0, 8.0]),
        arm(0.36, [0.0, 34.0], [14.0, 9.0]),
        arm(0.66, [0.0, 42.0], [13.0, 7.0]),
    ],
    // A neck that opens into a second glade.
    &[arm(0.0, [0.0, 48.0], [7.0, 17.0])],
    // Separate glades.
    &[
        arm(0.0, [44.0, 54.0], [13.0, 10.0]),
        arm(0.42, [46.0, 52.0], [10.0, 12.0]),
    ],
];

pub(super) fn open(scenery: &mut ProvinceScenery) -> Vec<Glade> {
    const STEP: f32 = 6.0;
    let (canvas, stream) = (scenery.space.canvas, &mut scenery.stream);
    let centre = canvas.centre(scenery.index);
    // A small forest, or one that roads have cut up, has few trees to spare.
    let mut places =
        canvas.spread_over(scenery.index, Point::new(16.0, 16.0) * canvas.scale, stream);
    places.retain(|&foot| scenery.space.fits(Motif::Broadleaf, foot));
    let room = lerp(0.45, 1.05, ramp(18.0, 50.0, places.len() as f32));
    let facing = stream.unit();
    let size = room * stream.range(0.85, 1.15) * canvas.scale;
    let mut glades = Vec::new();
    for &Arm { turn, reach, radii } in CLEARING_SHAPES[stream.below(CLEARING_SHAPES.len())] {
        let steps = ((reach[1] - reach[0]) / STEP).ceil();
        let bend = stream.range(-0.11, 0.11);
        glades.extend((0..=steps as usize).map(|step| {
            let share = step as f32 / steps;
            let way = Point::heading(TAU * (facing + turn + bend * share));
            Glade {
                middle: centre + way * (lerp(reach[0], reach[1], share) * size),
                radius: lerp(radii[0], radii[1], share) * size,
            }
        }));
    }
    glades
}
