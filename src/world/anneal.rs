//! The rule by which every search here keeps or undoes a change.

use crate::base::rng::Stream;

/// The worst setback that this step may keep: usually less than the heat, which falls evenly, and now and then far more.
pub(super) fn allowed_setback(
    [first, last]: [f32; 2],
    step: usize,
    steps: usize,
    random: &mut Stream,
) -> f32 {
    let heat = first + (last - first) * (step as f32 / steps as f32).min(1.0);
    -heat * libm::logf(1.0 - random.unit())
}
