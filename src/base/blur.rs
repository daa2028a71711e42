//! The mean over a square round each cell of a grid.

use std::ops::{Add, Mul, Sub};

use rayon::prelude::*;

pub(crate) trait Blend:
    Copy + Default + Send + Sync + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self>
{
}

impl<T> Blend for T where
    T: Copy + Default + Send + Sync + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>
{
}

/// `row` and `column` say which one stands for an index that may lie beyond the edge; `None` counts as zero.
pub(crate) fn box_blur<T: Blend>(
    cells: &[T],
    width: usize,
    radius: i32,
    row: impl Fn(i32) -> Option<usize> + Sync,
    column: impl Fn(i32) -> Option<usize> + Sync,
) -> Vec<T> {
    let weight = 1.0 / (2 * radius + 1) as f32;
    let mut blurred = vec![T::default(); cells.len()];
    let rows = blurred.par_chunks_mut(width.max(1)).with_min_len(32);
    rows.enumerate().for_each(|(y, out)| {
        let mut sums = vec![T::default(); width];
        for near in (-radius..=radius).filter_map(|offset| row(y as i32 + offset)) {
            for (sum, &value) in sums.iter_mut().zip(&cells[near * width..][..width]) {
                *sum = *sum + value;
            }
        }
        let at = |x: i32| column(x).map_or(T::default(), |x| sums[x]);
        let mut total = (-radius..=radius).fold(T::default(), |total, x| total + at(x));
        for (x, cell) in (0..).zip(out) {
            *cell = total * (weight * weight);
            total = total + (at(x + radius + 1) - at(x - radius));
        }
    });
    blurred
}
