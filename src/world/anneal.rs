//! The rule by which every search here keeps or undoes a change, and orderings by a score.

use crate::base::rng::Stream;

/// The worst setback that this step may keep: usually less than `heat`, now and then several times more.
pub(super) fn allowance(heat: f32, random: &mut Stream) -> f32 {
    -heat * libm::logf(1.0 - random.unit())
}

/// The heat at a step of a search that cools evenly.
pub(super) fn cooling([first, last]: [f32; 2], step: usize, steps: usize) -> f32 {
    first + (last - first) * (step as f32 / steps as f32).min(1.0)
}

/// The indices from the lowest key to the highest; equal keys keep their order.
pub(super) fn sorted_by(
    indices: impl IntoIterator<Item = usize>,
    mut key: impl FnMut(usize) -> f32,
) -> Vec<usize> {
    let mut keyed: Vec<_> = indices
        .into_iter()
        .map(|index| (key(index), index))
        .collect();
    keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// The first index with the lowest key.
pub(super) fn lowest(
    indices: impl IntoIterator<Item = usize>,
    mut key: impl FnMut(usize) -> f32,
) -> Option<usize> {
    let keyed = indices.into_iter().map(|index| (key(index), index));
    keyed
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, index)| index)
}
