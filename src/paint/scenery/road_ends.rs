//! Builds the hamlet that a road leads to.

use super::province::ProvinceScenery;
use crate::base::geometry::Point;
use crate::paint::lines::Waypoint;
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::left_of;

/// The places round the yard: how far on along the road, and how far to its left, at the usual scale.
const PLOTS: [(f32, f32); 4] = [(10.0, 0.0), (4.0, 12.0), (4.0, -12.0), (-6.0, 13.0)];
/// Other scenery keeps about this far from the yard.
const YARD_CLEARANCE: f32 = 29.0;

/// Keeps other scenery away from where a road ends, and gives that yard.
pub(super) fn take_yard(scenery: &mut ProvinceScenery, end: &Waypoint) -> Point {
    let canvas = scenery.space.canvas;
    // The road may have come across a seam, while the rest of the province is laid out round its centre.
    let centre = canvas.centre(scenery.index);
    let yard = centre + canvas.plane.frame.delta(centre, end.at);
    (scenery.taken).push((yard - Point::new(0.0, 4.0 * canvas.scale), YARD_CLEARANCE));
    yard
}

pub(super) fn build(scenery: &mut ProvinceScenery, end: &Waypoint) {
    let (space, canvas) = (scenery.space, scenery.space.canvas);
    if canvas.terrains[scenery.index].is_sea() || scenery.conditions.underground {
        return;
    }
    let yard = take_yard(scenery, end);
    let (_, height) = Motif::Cottage.extent();
    let count = 3 + scenery.stream.below(2);
    for (place, (on, left)) in PLOTS.into_iter().take(count).enumerate() {
        let offset = end.along * on + left_of(end.along) * left;
        // The ground is seen at a slant, with the middle of each cottage over its plot.
        let offset = Point::new(1.15 * offset.x, 0.95 * offset.y - 0.32 * height);
        let foot = yard + offset * canvas.scale;
        let is_dry_and_own = canvas.index_at(foot) == scenery.index && space.to_pond(foot) > 2.0;
        if place == 0 || is_dry_and_own {
            scenery.place(Motif::Cottage, foot);
        }
    }
}
