//! The paper's grain.

use crate::base::geometry::Size;
use crate::base::rng::Seed;
use crate::paint::tools::noise::Noise;

/// The paper's grain is faint and fine enough to repeat, and to be cut at a seam, unseen.
pub(super) const GRAIN_TILE: usize = 251;

pub(super) fn grain(seed: Seed) -> Vec<f32> {
    let side = GRAIN_TILE as u32;
    let noise = Noise::new(seed, Size::new(side, side), 2.7);
    (0..GRAIN_TILE)
        .flat_map(|y| noise.row(y as f32, GRAIN_TILE))
        .collect()
}
