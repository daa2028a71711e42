//! Paints farmland: crops, furrows and hedges.

use super::{Scene, Tints};
use crate::base::geometry::{Point, bounds};
use crate::paint::tools::colour::Colour;
use crate::paint::tools::maths::{coverage, direction, left_of, zigzag};
use crate::paint::tools::stroke::RowWindow;

pub(super) fn paint(scene: &Scene, tints: &Tints, window: &RowWindow, out: &mut [Colour]) {
    let (scale, inks) = (scene.canvas.scale, &tints.inks);
    // Furrows any closer would shimmer.
    let furrow = (3.3 * scale).max(2.8);
    for plot in &tints.cover.scenery.plots {
        let corners = plot.corners;
        let [low, high] = bounds(corners[0], corners);
        let margin = Point::new(1.0, 1.0) * (scale + 1.0);
        let (columns, rows) = window.clip(low - margin, high + margin);
        if rows.is_empty() {
            continue;
        }
        let inward: [Point; 4] =
            std::array::from_fn(|side| left_of(direction(corners[(side + 1) % 4] - corners[side])));
        let place = plot.crop * inks.crops.len() as f32;
        let crop = tints.all_conditions[plot.province]
            .ripened(inks.crops[place as usize])
            .lit(0.08 * (place.fract() - 0.5));
        for y in rows {
            let row = &mut out[(y - window.rows.start) * window.columns..];
            for x in columns.clone() {
                let at = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                let depths: [f32; 4] =
                    std::array::from_fn(|side| (at - corners[side]).dot(inward[side]));
                let depth = depths.into_iter().fold(f32::MAX, f32::min);
                if depth > -scale - 0.5 {
                    let ridge = if plot.furrowed {
                        0.17 * (zigzag(depths[0] / furrow) - 0.55)
                    } else {
                        0.0
                    };
                    let hedge = inks.hedge * coverage((depth - 0.15).abs() - 0.3 * scale);
                    row[x] = row[x]
                        .under(crop.lit(ridge) * coverage(-depth))
                        .under(hedge);
                }
            }
        }
    }
}
