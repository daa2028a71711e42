//! While a mirrored world is laid out, its provinces are numbered in pairs of twins.

/// A province alone, or with its twin.
pub(super) fn with_twin(province: usize, is_mirrored: bool) -> impl Iterator<Item = usize> + Clone {
    [province]
        .into_iter()
        .chain(is_mirrored.then_some(twin(province)))
}

pub(super) fn twin(province: usize) -> usize {
    province ^ 1
}

/// How many provinces, starts or borders each choice stands for.
pub(super) fn per_choice(is_mirrored: bool) -> usize {
    1 + usize::from(is_mirrored)
}
