//! Pictures at another size.

use rayon::prelude::*;

use crate::base::geometry::{Grid, Pixel, Size};
use crate::mapfile::picture::{Owners, Picture};

/// The old pixels that make up one new pixel, along one axis.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

/// A tent filter: bilinear when enlarging, and an average when shrinking.
fn taps(from: u32, to: u32) -> Vec<Taps> {
    let step = from as f32 / to as f32;
    let reach = (step * 0.75).max(1.0);
    let taps_of = |index: u32| {
        let middle = ((index as f32 + 0.5) * step - 0.5).clamp(0.0, (from - 1) as f32);
        let first = (middle - reach).ceil().max(0.0) as usize;
        let last = ((middle + reach) as usize).min(from as usize - 1);
        let weight = |at: usize| (reach - (at as f32 - middle).abs()).max(0.0);
        let total: f32 = (first..=last).map(weight).sum();
        Taps {
            first,
            weights: (first..=last).map(|at| weight(at) / total).collect(),
        }
    };
    (0..to).map(taps_of).collect()
}

pub(crate) fn resize(picture: &Picture, size: Size) -> Picture {
    let (across, up) = (
        taps(picture.size.width, size.width),
        taps(picture.size.height, size.height),
    );
    let mut resized = Grid::filled(size, [0; 3]);
    let rows = resized.cells.par_chunks_mut(size.width as usize);
    rows.zip(&up).for_each(|(row, up)| {
        let mut merged = vec![[0.0f32; 3]; picture.size.width as usize];
        for (old, weight) in picture.rows().skip(up.first).zip(&up.weights) {
            for (sum, &value) in merged.as_flattened_mut().iter_mut().zip(old.as_flattened()) {
                *sum += f32::from(value) * weight;
            }
        }
        for (pixel, across) in row.iter_mut().zip(&across) {
            let mut sum = [0.5; 3];
            for (colour, weight) in merged[across.first..].iter().zip(&across.weights) {
                sum = std::array::from_fn(|channel| sum[channel] + colour[channel] * weight);
            }
            *pixel = sum.map(|channel| channel as u8);
        }
    });
    resized
}

pub(crate) fn resize_owners(owners: &Owners, size: Size) -> Owners {
    let nearest = |from: u32, to: u32| -> Vec<u32> {
        let old = |at: u64| ((2 * at + 1) * u64::from(from) / (2 * u64::from(to))) as u32;
        (0..u64::from(to)).map(old).collect()
    };
    let columns = nearest(owners.size.width, size.width);
    let mut cells = Vec::with_capacity(size.area());
    for y in nearest(owners.size.height, size.height) {
        cells.extend(columns.iter().map(|&x| owners.at(Pixel { y, x })));
    }
    Grid { size, cells }
}
