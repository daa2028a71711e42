//! Lights the ground and draws the lines that cross it.

use super::band::{FRONTIER_REACH, WAY_REACH};
use super::row::PixelRow;
use super::{Scene, Tints};
use crate::paint::tools::colour::Colour;
use crate::paint::tools::maths::{coverage, ease};
use crate::paint::tools::stretches::{below, stretches};

pub(super) fn paint(scene: &Scene, tints: &Tints, row: &PixelRow, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    let mottle = &row.texture.mottle;
    for &(x, lee) in &row.lees {
        out[x] = out[x].glazed(inks.dune_shade, lee);
    }
    for pixels in tints.cover.frost.stretches_over(row.y, -0.2) {
        for (x, frost) in pixels.clone().zip(tints.cover.frost.stretch(row.y, pixels)) {
            out[x] = out[x].under(inks.old_snow * ease(-0.03, 0.07, frost + 0.12 * mottle[x]));
        }
    }
    let (shore, per_scale) = (-1.0..9.0 * scale, 1.0 / scale);
    let banks = stretches(&row.from_water, |it| (it >= shore.start) & (it < shore.end));
    let is_ashore = |&x: &usize| shore.contains(&row.from_water[x]);
    for x in banks.into_iter().flatten().filter(is_ashore) {
        let (inland, from_water) = (row.inland[x] * per_scale, row.from_water[x] * per_scale);
        let damp = 0.7 * ease(7.0, 0.0, from_water) * ease(4.0, 14.0, inland);
        // Pale banks let a river show in grey, even on ground as dark as its water.
        let pale = ease(4.6, 2.6, row.from_open_water[x] * per_scale);
        out[x] = out[x]
            .glazed(inks.bank, damp)
            .under(inks.frontier_halo * pale)
            .under(inks.beach * ease(7.0, 1.5, inland + 2.0 * mottle[x]));
    }
    for (pixel, &light) in out.iter_mut().zip(&row.light) {
        *pixel = pixel.lit(light);
    }
}

pub(super) fn paint_lines(scene: &Scene, tints: &Tints, row: &PixelRow, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    let (band, way) = (FRONTIER_REACH * scale, WAY_REACH * scale);
    let is_dry = |&(x, _): &(usize, f32)| row.from_water[x] > 0.0;
    below(&row.from_frontier, band).for_each(|(x, distance)| {
        let glaze = ease(band, 0.0, distance);
        let ink = row.from_frontier_ink.get(x).map_or(0.0, |&it| coverage(it));
        out[x] = if row.from_water[x] > 0.0 {
            let pale = inks.frontier_halo * ease(0.68 * band, 0.36 * band, distance);
            let thread = 0.3 * coverage(distance - 0.5 * scale);
            out[x]
                .glazed(inks.frontier_band, 0.55 * glaze)
                .under(pale)
                .under(inks.frontier * ink.max(thread))
        } else {
            // The water is darkened beside the line, so that the line shows in the palest shallows.
            let offshore = ease(0.0, -3.0, row.inland[x]);
            out[x]
                .lit(-0.13 * glaze * offshore)
                .under(inks.sea_frontier * (ink * offshore))
        };
    });
    for (x, distance) in below(&row.from_road, way).filter(is_dry) {
        let side = inks.road_side * coverage(distance - 0.95 * scale);
        out[x] = out[x].under(side).under(inks.road * coverage(distance));
    }
}

/// Walls and trails are drawn over the mountains, which alone do not tell a range that is closed from one that is not.
pub(super) fn paint_crossings(scene: &Scene, tints: &Tints, row: &PixelRow, out: &mut [Colour]) {
    let (inks, edge) = (&tints.inks, 1.1 * scene.canvas.scale);
    for (x, distance) in below(&row.from_wall, edge + 0.5) {
        out[x] = out[x]
            .under(inks.trail * (0.75 * coverage(distance - edge)))
            .under(inks.wall * coverage(distance));
    }
    for (x, distance) in below(&row.from_trail, edge + 0.5) {
        let trail = inks.trail.mix(
            inks.trail_dot,
            row.from_trail_dot.get(x).map_or(0.0, |&it| coverage(it)),
        );
        out[x] = out[x]
            .under(inks.wall * coverage(distance - edge))
            .under(trail * coverage(distance));
    }
}
