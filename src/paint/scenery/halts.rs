//! Builds what a road leads to: a hamlet, an inn, a camp or a ring of stones.

use super::garden::Garden;
use crate::base::climate::Biome;
use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::paint::lines::Waypoint;
use crate::paint::sprites::Motif::{self, Cottage, Inn, Menhir, Signpost, Tent, Well};
use crate::paint::tools::maths::left_of;

/// The first of each stands at the head of the road.
const HAMLET: &[Motif] = &[Cottage, Cottage, Cottage, Well, Cottage];
const COACHING_INN: &[Motif] = &[Inn, Well, Signpost];
const VILLAGE: &[Motif] = &[Inn, Cottage, Cottage, Cottage, Signpost];
const CAMP: &[Motif] = &[Tent, Tent, Well, Tent];
const STONES: &[Motif] = &[Menhir; 5];

/// Round the yard: how far on along the road, and how far to its left, at the usual scale.
const PLOTS: [(f32, f32); 5] = [
    (10.0, 0.0),
    (4.0, 12.0),
    (4.0, -12.0),
    (-6.0, 13.0),
    (-6.0, -13.0),
];
/// Other scenery keeps about this far from the yard.
const GROUNDS: f32 = 29.0;

pub(super) fn build(garden: &mut Garden, end: &Waypoint) {
    let (space, canvas) = (garden.space, garden.space.canvas);
    let choices: &[&[Motif]] = match canvas.covers[garden.index] {
        cover if cover.is_sea() || cover == TerrainKind::Wall => return,
        _ if garden.setting.underground => &[STONES],
        TerrainKind::Farm => &[VILLAGE, HAMLET],
        TerrainKind::Waste => &[CAMP],
        _ if garden.setting.biome == Some(Biome::Desert) => &[CAMP, COACHING_INN],
        TerrainKind::Highland | TerrainKind::Swamp => &[HAMLET, COACHING_INN, STONES],
        _ => &[HAMLET, COACHING_INN, VILLAGE],
    };
    let motifs = choices[garden.stream.below(choices.len())];
    // The road may have come across a seam, while the rest of the garden is laid out round the centre.
    let centre = canvas.plane.provinces[garden.index].centre.middle();
    let yard = centre + canvas.plane.frame.delta(centre, end.at);
    for (place, (&motif, (on, left))) in motifs.iter().zip(PLOTS).enumerate() {
        let offset = end.along * on + left_of(end.along) * left;
        // Seen at a slant, with the middle of each thing over its plot.
        let offset = Point::new(1.15 * offset.x, 0.95 * offset.y - 0.32 * motif.extent().1);
        let foot = yard + offset * canvas.scale;
        let is_dry_and_own = canvas.index_at(foot) == garden.index && space.to_pond(foot) > 2.0;
        if place == 0 || is_dry_and_own {
            garden.place(motif, foot);
        }
    }
    garden
        .taken
        .push((yard - Point::new(0.0, 4.0 * canvas.scale), GROUNDS));
}
