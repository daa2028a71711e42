//! The rule by which every search here keeps or undoes a change, and orderings by a score.

use crate::base::rng::Stream;

/// The worst setback that this step may keep: usually less than the heat, which falls evenly, and now and then far more.
pub(super) fn allowance(
    [first, last]: [f32; 2],
    step: usize,
    steps: usize,
    random: &mut Stream,
) -> f32 {
    let heat = first + (last - first) * (step as f32 / steps as f32).min(1.0);
    -heat * libm::logf(1.0 - random.unit())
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

/// A term of a score that counts only where something holds.
pub(super) fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}
