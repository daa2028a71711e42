//! Lights the ground and draws the lines that cross it.

use super::band::{FRONTIER_REACH, WAY_REACH};
use super::row::Row;
use super::texture::Texture;
use super::{Scene, Tints};
use crate::paint::tools::colour::Colour;
use crate::paint::tools::maths::{coverage, ease};

pub(super) fn paint(scene: &Scene, tints: &Tints, row: &Row, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    let Texture {
        light,
        mottle,
        lee,
        frost,
    } = &row.texture;
    let [light, mottle, lee, frost, inland, from_water] =
        [light, mottle, lee, frost, &row.inland, &row.from_water]
            .map(|values| &values[..out.len()]);
    for (x, pixel) in out.iter_mut().enumerate() {
        let mut colour = *pixel;
        if from_water[x] < -1.0 {
            continue;
        }
        if lee[x] > 0.0 {
            colour = colour.glazed(inks.dune_shade, lee[x]);
        }
        if frost[x] > -0.2 {
            colour = colour.under(inks.old_snow * ease(-0.03, 0.07, frost[x] + 0.12 * mottle[x]));
        }
        if from_water[x] < 9.0 * scale {
            let (inland, from_water) = (inland[x] / scale, from_water[x] / scale);
            colour = colour
                .glazed(
                    inks.bank,
                    0.7 * ease(7.0, 0.0, from_water) * ease(4.0, 14.0, inland),
                )
                .under(inks.beach * ease(7.0, 1.5, inland + 2.0 * mottle[x]));
        }
        *pixel = colour.lit(light[x]);
    }
}

pub(super) fn paint_lines(scene: &Scene, tints: &Tints, row: &Row, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    let (band, way) = (FRONTIER_REACH * scale, WAY_REACH * scale);
    let nearest = (row.from_frontier.iter().zip(&row.from_road)).zip(&row.from_trail);
    let near_a_line = nearest
        .map(|((&frontier, &road), &trail)| (frontier < band) | (road < way) | (trail < way));
    for ((x, pixel), _) in out
        .iter_mut()
        .enumerate()
        .zip(near_a_line)
        .filter(|&(_, near)| near)
    {
        if row.from_frontier[x] < band {
            let (glaze, ink) = (
                ease(band, 0.0, row.from_frontier[x]),
                coverage(row.from_frontier_ink[x]),
            );
            *pixel = if row.from_water[x] > 0.0 {
                let pale =
                    inks.frontier_halo * ease(0.68 * band, 0.36 * band, row.from_frontier[x]);
                let thread = 0.3 * coverage(row.from_frontier[x] - 0.5 * scale);
                pixel
                    .glazed(inks.frontier_band, 0.55 * glaze)
                    .under(pale)
                    .under(inks.frontier * ink.max(thread))
            } else {
                // Darkened beside the line, so that it shows in the palest shallows.
                let offshore = ease(0.0, -3.0, row.inland[x]);
                pixel
                    .lit(-0.13 * glaze * offshore)
                    .under(inks.sea_frontier * (ink * offshore))
            };
        }
        if row.from_trail[x] < way && row.from_water[x] > 0.0 {
            let worn = inks.road * (0.8 * ease(0.5 * way, -0.6 * way, row.from_trail[x]));
            *pixel = pixel.under(worn);
        }
        if row.from_road[x] < way && row.from_water[x] > 0.0 {
            let side = inks.road_side * coverage(row.from_road[x] - 0.95 * scale);
            *pixel = pixel
                .under(side)
                .under(inks.road * coverage(row.from_road[x]));
        }
    }
}

/// Drawn over the mountains, since only these dots tell a pass from a wall.
pub(super) fn dot_trails(tints: &Tints, row: &Row, out: &mut [Colour]) {
    for (pixel, &distance) in out.iter_mut().zip(&row.from_trail_dot) {
        if distance < 0.5 {
            *pixel = pixel.under(tints.inks.trail * coverage(distance));
        }
    }
}
