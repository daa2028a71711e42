//! The territories, coloured as countries are in an atlas: a band inside each border, so that the terrain still shows.

use rayon::prelude::*;

use super::Preview;
use super::draw::{Rows, mix, tint};
use super::start_marker::StartMarker;
use crate::base::geometry::Grid;
use crate::base::runs::runs;
use crate::mapfile::picture::Rgb;

/// A straight and a slanting step between pixels, in the units of [`depths`].
const STRAIGHT: u8 = 2;
const SLANTING: u8 = 3;
/// How much of the colour covers the picture, in 255ths.
const AT_BORDER: u32 = 235;
const INLAND: u32 = 22;

/// Land that several reach at once is left plain.
pub(super) fn colour(rows: &mut Rows, preview: &Preview, plane: usize, markers: &[StartMarker]) {
    let backdrop = &preview.planes[plane];
    if markers.len() < 2 || !backdrop.has_true_areas() {
        return;
    }
    let sole_holder = |province| match StartMarker::holding(markers, preview, province)[..] {
        [only] => Some(only),
        _ => None,
    };
    // Owner 0 is no province.
    let mut holders = vec![None];
    holders.extend(preview.map.planes[plane].numbers().map(sole_holder));
    let sole = Vec::from_iter(holders.iter().map(|it| it.map_or(0, |it| it.row.number)));
    let owners = &backdrop.owners;
    let band = (backdrop.spacing * 0.14).clamp(5.0, 60.0) as u32 * u32::from(STRAIGHT);
    let inset = band / 5;
    let region = |owner| sole.get(usize::from(owner)).map_or(0, |&it| it as u16);
    let depths = depths(owners, region);
    let covers: [u8; 256] = std::array::from_fn(|depth| {
        // The band begins a little inside the border, so that a river or a wall on it still shows.
        let left = (depth as u32)
            .checked_sub(inset)
            .map_or(0, |it| band.saturating_sub(it));
        (INLAND + (AT_BORDER - INLAND) * left * left / (band * band)) as u8
    });
    let width = owners.size.width as usize;
    let paint = |(y, row): (usize, &mut &mut [Rgb])| {
        let depths = &depths[y * width..][..width];
        for (owner, run) in runs(&owners.cells[y * width..][..width]) {
            let Some(Some(only)) = holders.get(usize::from(owner)) else {
                continue;
            };
            for (pixels, depths) in row[run.clone()].chunks_mut(16).zip(depths[run].chunks(16)) {
                if u32::from(depths.iter().fold(u8::MAX, |least, &it| least.min(it)))
                    >= inset + band
                {
                    tint(pixels, only.colour, INLAND as u8);
                    continue;
                }
                for (pixel, &depth) in pixels.iter_mut().zip(depths) {
                    *pixel = mix(*pixel, only.colour, covers[usize::from(depth)]);
                }
            }
        }
    };
    rows.par_iter_mut().enumerate().for_each(paint);
}

/// How far each pixel lies from the border of its region. The picture's edge is no border.
fn depths(owners: &Grid<u16>, region: impl Fn(u16) -> u16) -> Vec<u8> {
    let width = owners.size.width as usize;
    let mut depths = vec![u8::MAX; owners.cells.len()];
    let rising = Vec::from_iter((0..u8::MAX).step_by(STRAIGHT.into()));
    let falling = Vec::from_iter(rising.iter().rev().copied());
    let (mut regions, mut regions_below) = (vec![0; width], vec![0; width]);
    for (y, row) in owners.rows().enumerate() {
        runs(row).for_each(|(owner, run)| regions[run].fill(region(owner)));
        let (lower, depths) = depths.split_at_mut(y * width);
        for (_, run) in runs(&regions).skip(1) {
            let (west, east) = depths[..width].split_at_mut(run.start);
            let (length, reach) = (west.len(), west.len().min(falling.len()));
            lessen(
                &mut west[length - reach..],
                &falling[falling.len() - reach..],
                0,
            );
            lessen(east, &rising, 0);
        }
        if let Some(below) = lower.rchunks_exact_mut(width).next() {
            let sides = regions.iter().zip(&regions_below);
            for ((depth, below), (own, other)) in depths.iter_mut().zip(below).zip(sides) {
                (*depth, *below) = if own == other {
                    (*depth, *below)
                } else {
                    (0, 0)
                };
            }
        }
        std::mem::swap(&mut regions, &mut regions_below);
    }
    sweep(depths.chunks_exact_mut(width));
    sweep(depths.chunks_exact_mut(width).rev());
    depths
}

/// Carries the depths on from each row to the next.
fn sweep<'a>(rows: impl Iterator<Item = &'a mut [u8]>) {
    rows.reduce(|last, row| {
        lessen(row, last, STRAIGHT);
        lessen(row, &last[1..], SLANTING);
        lessen(&mut row[1..], last, SLANTING);
        row
    });
}

fn lessen(depths: &mut [u8], from: &[u8], step: u8) {
    for (depth, from) in depths.iter_mut().zip(from) {
        *depth = from.saturating_add(step).min(*depth);
    }
}

#[cfg(test)]
mod tests {
    use super::{Grid, depths};
    use crate::base::geometry::Size;

    #[test]
    fn depth_grows_away_from_a_border_in_every_direction() {
        let mut owners = Grid::filled(Size::new(7, 5), 1);
        owners.cells[2 * 7 + 3] = 2;
        let (beside, level) = ([5, 3, 2, 0, 2, 3, 5], [4, 2, 0, 0, 0, 2, 4]);
        assert_eq!(
            depths(&owners, |it| it)[7..28],
            [beside, level, beside].concat()
        );
        assert_eq!(depths(&owners, |_| 1), [u8::MAX; 35]);
    }
}
