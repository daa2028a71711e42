//! The territories, coloured as countries are in an atlas: a band inside each border, so that the terrain still shows.

use rayon::prelude::*;

use super::Preview;
use super::draw::mix;
use super::start_marker::StartMarker;
use crate::base::geometry::Grid;
use crate::mapfile::picture::{Picture, Rgb};

/// A straight and a slanting step between pixels, in the units of [`depths`].
const STRAIGHT: u8 = 2;
const SLANTING: u8 = 3;
/// How much of the colour covers the picture, in 255ths.
const AT_BORDER: u32 = 235;
const INLAND: u32 = 22;
const STRIPE: u32 = 120;

/// Land that several reach at once is striped in their colours.
pub(super) fn colour(
    picture: &mut Picture,
    preview: &Preview,
    plane: usize,
    markers: &[StartMarker],
) {
    let backdrop = &preview.planes[plane];
    if markers.len() < 2 || !backdrop.has_true_areas() {
        return;
    }
    // By owner, of which 0 is no province.
    let mut holders = vec![Vec::new()];
    let provinces = preview.map.planes[plane].numbers();
    holders.extend(provinces.map(|it| StartMarker::holding(markers, preview, it)));
    let sole = |held: &Vec<&StartMarker>| match held[..] {
        [only] => only.row.number,
        _ => 0,
    };
    let sole = Vec::from_iter(holders.iter().map(sole));
    let owners = &backdrop.owners;
    let depths = depths(owners, |owner| {
        sole.get(usize::from(owner)).copied().unwrap_or(0)
    });
    let band = (backdrop.spacing * 0.16).clamp(5.0, 60.0) as u32 * u32::from(STRAIGHT);
    let period = (backdrop.spacing * 0.14).clamp(8.0, 60.0) as usize;
    let width = picture.size.width as usize;
    let paint = |(y, row): (usize, &mut [Rgb])| {
        for (x, pixel) in row.iter_mut().enumerate() {
            let at = y * width + x;
            let (marker, cover) = match holders
                .get(usize::from(owners.cells[at]))
                .map(Vec::as_slice)
            {
                None | Some([]) => continue,
                Some([only]) => {
                    let left = band.saturating_sub(depths[at].into());
                    (
                        only,
                        INLAND + (AT_BORDER - INLAND) * left * left / (band * band),
                    )
                }
                Some(tied) if (x + y) % period < period / 4 => {
                    (&tied[(x + y) / period % tied.len()], STRIPE)
                }
                Some(_) => continue,
            };
            *pixel = mix(*pixel, marker.colour, cover as u8);
        }
    };
    picture
        .cells
        .par_chunks_mut(width)
        .enumerate()
        .for_each(paint);
}

/// How far each pixel lies from the border of its region. The picture's edge is no border.
fn depths(owners: &Grid<u16>, region: impl Fn(u16) -> usize) -> Vec<u8> {
    let (width, cells) = (owners.size.width as usize, &owners.cells);
    let mut depths = vec![u8::MAX; cells.len()];
    for (y, row) in owners.rows().enumerate() {
        for (x, &owner) in row.iter().enumerate() {
            let at = y * width + x;
            for (is_there, back) in [(x > 0, 1), (y > 0, width)] {
                if is_there
                    && cells[at - back] != owner
                    && region(cells[at - back]) != region(owner)
                {
                    (depths[at], depths[at - back]) = (0, 0);
                }
            }
        }
    }
    // Once from each corner, by turning the picture round in between.
    for _ in 0..2 {
        let mut below = vec![u8::MAX; width + 2];
        for row in depths.chunks_exact_mut(width) {
            let mut left = u8::MAX;
            for (depth, under) in row.iter_mut().zip(below.windows(3)) {
                let straight = left.min(under[1]).saturating_add(STRAIGHT);
                let slanting = under[0].min(under[2]).saturating_add(SLANTING);
                left = straight.min(slanting).min(*depth);
                *depth = left;
            }
            below[1..=width].copy_from_slice(row);
        }
        depths.reverse();
    }
    depths
}
