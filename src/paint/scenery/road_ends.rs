//! Builds what a road leads to: a hamlet, an inn, a camp or a ring of stones.

use super::province::ProvinceScenery;
use crate::base::climate::Biome;
use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::paint::lines::Waypoint;
use crate::paint::sprites::Motif::{self, Cottage, Inn, Signpost, StandingStone, Tent, Well};
use crate::paint::tools::maths::left_of;

/// The first motif of each group stands at the head of the road.
const HAMLET: &[Motif] = &[Cottage, Cottage, Cottage, Well, Cottage];
const COACHING_INN: &[Motif] = &[Inn, Well, Signpost];
const VILLAGE: &[Motif] = &[Inn, Cottage, Cottage, Cottage, Signpost];
const CAMP: &[Motif] = &[Tent, Tent, Well, Tent];
const STONES: &[Motif] = &[StandingStone; 5];

/// The places round the yard: how far on along the road, and how far to its left, at the usual scale.
const PLOTS: [(f32, f32); 5] = [
    (10.0, 0.0),
    (4.0, 12.0),
    (4.0, -12.0),
    (-6.0, 13.0),
    (-6.0, -13.0),
];
/// Other scenery keeps about this far from the yard.
const YARD_CLEARANCE: f32 = 29.0;

pub(super) fn build(scenery: &mut ProvinceScenery, end: &Waypoint) {
    let (space, canvas) = (scenery.space, scenery.space.canvas);
    let choices: &[&[Motif]] = match canvas.terrains[scenery.index] {
        cover if cover.is_sea() || cover == TerrainKind::Wall => return,
        _ if scenery.conditions.underground => &[STONES],
        TerrainKind::Farm => &[VILLAGE, HAMLET],
        TerrainKind::Waste => &[CAMP],
        _ if scenery.conditions.biome == Some(Biome::Desert) => &[CAMP, COACHING_INN],
        TerrainKind::Highland | TerrainKind::Swamp => &[HAMLET, COACHING_INN, STONES],
        _ => &[HAMLET, COACHING_INN, VILLAGE],
    };
    let motifs = choices[scenery.stream.below(choices.len())];
    // The road may have come across a seam, while the rest of the province is laid out round its centre.
    let centre = canvas.centre(scenery.index);
    let yard = centre + canvas.plane.frame.delta(centre, end.at);
    for (place, (&motif, (on, left))) in motifs.iter().zip(PLOTS).enumerate() {
        let offset = end.along * on + left_of(end.along) * left;
        let (_, height) = motif.extent();
        // The ground is seen at a slant, with the middle of each thing over its plot.
        let offset = Point::new(1.15 * offset.x, 0.95 * offset.y - 0.32 * height);
        let foot = yard + offset * canvas.scale;
        let is_dry_and_own = canvas.index_at(foot) == scenery.index && space.to_pond(foot) > 2.0;
        if place == 0 || is_dry_and_own {
            scenery.place(motif, foot);
        }
    }
    scenery
        .taken
        .push((yard - Point::new(0.0, 4.0 * canvas.scale), YARD_CLEARANCE));
}
