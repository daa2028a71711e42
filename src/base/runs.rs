//! The stretches of a row in which one value repeats.

use std::ops::Range;

/// The number of cells that are compared at once, which is several times as quick as one by one.
const BLOCK: usize = 16;

/// Each value with the places that it holds, from left to right.
pub(crate) fn runs<T: Copy + Eq>(row: &[T]) -> impl Iterator<Item = (T, Range<usize>)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, value) = (end, *row.get(end)?);
        let is_even = |block: &&[T; BLOCK]| block.iter().fold(true, |all, &it| all & (it == value));
        end += BLOCK * row[end..].as_chunks().0.iter().take_while(is_even).count();
        end += row[end..].iter().take_while(|&&it| it == value).count();
        Some((value, start..end))
    })
}

#[cfg(test)]
mod tests {
    use super::runs;

    #[test]
    fn runs_may_be_shorter_or_longer_than_a_block() {
        let row = [vec![7], vec![3; 32], vec![7; 37]].concat();
        assert_eq!(
            Vec::from_iter(runs(&row)),
            [(7, 0..1), (3, 1..33), (7, 33..70)]
        );
        assert_eq!(runs::<u16>(&[]).count(), 0);
    }
}
