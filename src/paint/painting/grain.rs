//! The paper's grain.

use std::sync::LazyLock;

use crate::base::geometry::Size;
use crate::base::rng::Seed;
use crate::paint::tools::noise::Noise;

/// The paper's grain is faint and fine enough to repeat, and to be cut at a seam, unseen.
pub(super) const GRAIN_TILE: usize = 251;

pub(super) static GRAIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let side = GRAIN_TILE as u32;
    let mut rows = Noise::new(Seed(1), Size::new(side, side), 2.7).rows(GRAIN_TILE);
    let mut grain = Vec::new();
    (0..GRAIN_TILE).for_each(|y| grain.extend(rows.at(y as f32)));
    grain
});
