//! Chooses among numbered things by a score.

/// The indices from the lowest key to the highest; equal keys keep their order.
pub(super) fn sorted_by(
    indices: impl IntoIterator<Item = usize>,
    mut key: impl FnMut(usize) -> f32,
) -> Vec<usize> {
    let mut keyed: Vec<_> = indices
        .into_iter()
        .map(|index| (key(index), index))
        .collect();
    keyed.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    keyed.into_iter().map(|(_, index)| index).collect()
}

/// The first index with the lowest key.
pub(super) fn lowest(
    indices: impl IntoIterator<Item = usize>,
    mut key: impl FnMut(usize) -> f32,
) -> Option<usize> {
    let keyed = indices.into_iter().map(|index| (key(index), index));
    keyed
        .min_by(|(a, _), (b, _)| a.total_cmp(b))
        .map(|(_, index)| index)
}

/// A term of a score that counts only where something holds.
pub(super) fn when(holds: bool, amount: f32) -> f32 {
    if holds { amount } else { 0.0 }
}
