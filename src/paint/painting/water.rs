//! Seas, rivers and ponds, with the lines that echo the shore.

use super::row::PixelRow;
use super::{Scene, Tints};
use crate::base::geometry::Point;
use crate::paint::tools::colour::Colour;
use crate::paint::tools::maths::{coverage, ease, past_whole, ramp};

/// How far out each ripple lies, at the usual scale, and how strong it is.
const RIPPLES: [(f32, f32); 4] = [(4.0, 1.0), (9.0, 0.75), (15.5, 0.5), (24.0, 0.3)];
/// Tints between the shore and the open sea.
const TERRACES: f32 = 4.0;

/// Breaks the smooth deepening into steps, like the layered tints of a chart.
pub(super) fn cut_terraces(scene: &Scene, row: &mut PixelRow) {
    let (seabed, scale) = (scene.seabed, scene.canvas.scale);
    for pixels in &row.wet {
        let bed = (seabed.depth.stretch(row.y, pixels.clone()).into_iter())
            .zip(seabed.steepness.stretch(row.y, pixels.clone()));
        let surface = row.texture.light[pixels.clone()]
            .iter_mut()
            .zip(&row.inland[pixels.clone()]);
        for ((light, &inland), (depth, steepness)) in surface.zip(bed) {
            let past = past_whole(depth * TERRACES);
            let from_step = past / (steepness * TERRACES + 1e-4);
            let step = 0.075 * (past + 0.5 - coverage(-0.7 * from_step))
                + 0.05 * ramp(1.3, 0.0, (from_step + 0.8).abs());
            *light += step * ramp(-12.0 * scale, -30.0 * scale, inland);
        }
    }
}

pub(super) fn paint(scene: &Scene, tints: &Tints, row: &PixelRow, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    for pixels in &row.wet {
        let waters = tints.water.stretch(row.y, pixels.clone());
        for (x, water) in pixels.clone().zip(waters) {
            let (from_water, offshore) = (row.from_water[x], -row.inland[x] * (1.0 / scale));
            let mut colour = water.lit(row.light[x]);
            if let Some(from_gorge) = row.from_gorge.get(x).filter(|&&it| it < 6.0 * scale) {
                let from_gorge = from_gorge + 1.5 * scale * row.texture.mottle[x];
                let abyss = inks
                    .sea(3.0)
                    .lit(-0.45 * ease(0.0, -5.0 * scale, from_gorge));
                colour = colour
                    .lit(0.2 * ease(3.5 * scale, 0.0, from_gorge))
                    .mix(abyss, 0.9 * coverage(from_gorge));
            }
            if (0.0..27.0).contains(&offshore) {
                colour = inshore(scene, tints, row, x, colour);
            }
            if from_water < -2.6 * scale - 1.0 {
                out[x] = colour;
            } else {
                let at_coast = ramp(-7.0, -1.0, offshore);
                let pen = (0.36 + 0.34 * at_coast) * scale;
                let line = coverage(from_water.abs() - pen) * (0.68 + 0.24 * at_coast);
                let under_bank = colour.lit(-0.13 * ramp(-2.6 * scale, 0.0, from_water));
                out[x] = out[x]
                    .mix(under_bank, coverage(from_water))
                    .mix(inks.shoreline, line);
            }
        }
    }
}

/// Adds the ripples, and in winter the ice.
fn inshore(scene: &Scene, tints: &Tints, row: &PixelRow, x: usize, water: Colour) -> Colour {
    let (scale, mottle) = (scene.canvas.scale, row.texture.mottle[x]);
    let offshore = -row.inland[x] / scale;
    let line = |(distance, strength): (f32, f32)| {
        strength * coverage(((offshore - distance).abs() - 0.42) * scale)
    };
    let ripple = RIPPLES.into_iter().map(line).sum::<f32>() * ease(-1.2, 0.4, mottle);
    let colour = water.under(tints.inks.ripple * ripple);
    let Some(ice) = tints.inks.ice else {
        return colour;
    };
    let cloud = scene.clouds.at(Point::new(x as f32 + 0.5, row.y));
    let shelf = (offshore - 8.0 - 8.0 * cloud - 2.2 * mottle) * scale;
    colour.under(
        ice * (coverage(shelf) * ease(0.0, 2.5, offshore) * (0.8 + 0.2 * ramp(-3.0, -1.0, shelf))),
    )
}
