//! Seas, rivers and ponds, with the lines that echo the shore.

use super::band::Row;
use super::{Look, Scene};
use crate::geometry::Point;
use crate::paint::seabed::Seabed;
use crate::paint::tools::colour::Colour;
use crate::paint::tools::maths::{coverage, ease, floor, ramp};

/// How far out each ripple lies, at the usual scale, and how strong it is.
const RIPPLES: [(f32, f32); 4] = [(4.0, 1.0), (9.0, 0.75), (15.5, 0.5), (24.0, 0.3)];

pub(super) fn paint(scene: &Scene, look: &Look, row: &Row, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &look.inks);

    for (x, (pixel, &from_water)) in out.iter_mut().zip(&row.from_water).enumerate() {
        if from_water > scale + 1.0 {
            continue;
        }
        let offshore = -row.inland[x] / scale;
        let at = Point::new(x as f32 + 0.5, row.y);
        let bank = 0.13 * ramp(-2.6 * scale, 0.0, from_water);
        let terrace = if offshore > 12.0 {
            terrace(&scene.seabed, at) * ease(12.0, 30.0, offshore)
        } else {
            0.0
        };
        let mut colour = look.water.at(at).lit(row.texture.light[x] + terrace - bank);
        let from_gorge = row.from_gorge[x] + 1.5 * scale * row.texture.mottle[x];
        if from_gorge < 4.0 * scale {
            let abyss = inks
                .sea(3.0)
                .lit(-0.45 * ease(0.0, -5.0 * scale, from_gorge));
            colour = colour
                .lit(0.2 * ease(3.5 * scale, 0.0, from_gorge))
                .mix(abyss, 0.9 * coverage(from_gorge));
        }
        if (0.0..27.0).contains(&offshore) {
            for (distance, strength) in RIPPLES {
                let line = coverage(((offshore - distance).abs() - 0.42) * scale);
                colour = colour.under(
                    inks.ripple * (line * strength * ease(-1.2, 0.4, row.texture.mottle[x])),
                );
            }
            let shelf =
                (offshore - 8.0 - 8.0 * scene.clouds.at(at) - 2.2 * row.texture.mottle[x]) * scale;
            let ice =
                coverage(shelf) * ease(0.0, 2.5, offshore) * (0.8 + 0.2 * ramp(-3.0, -1.0, shelf));
            colour = colour.under(inks.ice * ice);
        }
        let at_coast = ramp(-7.0, -1.0, offshore);
        let pen = (0.36 + 0.34 * at_coast) * scale;
        let line = coverage(from_water.abs() - pen) * (0.68 + 0.24 * at_coast);
        *pixel = pixel
            .mix(colour, coverage(from_water))
            .mix(inks.shoreline, line);
    }
}

/// Breaks the smooth deepening into steps, like the layered tints of a chart.
fn terrace(seabed: &Seabed, at: Point) -> f32 {
    const STEPS: f32 = 4.0;
    let level = seabed.depth.at(at) * STEPS;
    let past = level - floor(level + 0.5) as f32;
    let pixels = past / (seabed.steepness.at(at) * STEPS + 1e-4);
    0.075 * (past + 0.5 - coverage(-0.7 * pixels)) + 0.05 * ramp(1.3, 0.0, (pixels + 0.8).abs())
}
