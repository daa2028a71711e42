//! The mean over a square round each cell of a grid.

use std::ops::{Add, Mul, Sub};

use rayon::prelude::*;

/// The height of a band is fixed, so that the rounding cannot depend on the number of threads.
const BAND_ROWS: usize = 64;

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
    blurred: &mut [T],
    width: usize,
    radius: i32,
    row: impl Fn(i32) -> Option<usize> + Sync,
    column: impl Fn(i32) -> Option<usize> + Sync,
) {
    let weight = 1.0 / (2 * radius + 1) as f32;
    let bands = blurred.par_chunks_mut(width.max(1) * BAND_ROWS);
    bands.enumerate().for_each(|(band, out)| {
        let add = |sums: &mut [T], y: i32, sign: f32| {
            let near = row(y).map_or(&[][..], |near| &cells[near * width..][..width]);
            sums.iter_mut()
                .zip(near)
                .for_each(|(sum, &value)| *sum = *sum + value * sign);
        };
        let (first, reach) = ((band * BAND_ROWS) as i32, radius as usize);
        // The sums have room on both sides for what lies beyond the edges.
        let mut sums = vec![T::default(); width + 2 * reach + 1];
        (first - radius..first + radius).for_each(|y| add(&mut sums[reach..], y, 1.0));
        for (y, out) in (first..).zip(out.chunks_exact_mut(width)) {
            add(&mut sums[reach..], y + radius, 1.0);
            for at in (0..reach).chain(reach + width..sums.len()) {
                sums[at] = column(at as i32 - radius).map_or(T::default(), |x| sums[reach + x]);
            }
            let mut total = sums[..=2 * reach]
                .iter()
                .fold(T::default(), |total, &it| total + it);
            for (cell, (&gone, &come)) in
                out.iter_mut().zip(sums.iter().zip(&sums[2 * reach + 1..]))
            {
                *cell = total * (weight * weight);
                total = total + (come - gone);
            }
            add(&mut sums[reach..], y - radius, -1.0);
        }
    });
}
