//! Ice adrift at sea.

use std::f32::consts::TAU;

use super::canvas::{PEN, SpriteCanvas, xy};
use super::sprite::Mix;
use crate::base::geometry::Point;
use crate::base::rng::Stream;

/// A flat, broken slab, with its edge showing on the near side.
pub(super) fn floe(
    canvas: &mut SpriteCanvas,
    (half_width, height): (f32, f32),
    stream: &mut Stream,
) {
    let (corners, size) = (5 + stream.below(3), stream.range(0.6, 1.1));
    let outline: Vec<Point> = (0..corners)
        .map(|corner| {
            let turn = (corner as f32 + stream.range(-0.3, 0.3)) / corners as f32;
            let unit = Point::heading(TAU * turn) * (size * stream.range(0.75, 1.1));
            xy(unit.x * half_width, unit.y * height)
        })
        .collect();
    canvas.shadow(xy(0.0, -0.5), xy(half_width, height) * (1.4 * size));
    canvas.polygon(&outline, PEN * 0.6, |_| Mix::body(0.4));
    let lift = xy(0.0, 0.6 + 0.1 * half_width);
    let top: Vec<Point> = outline.iter().map(|&corner| corner + lift).collect();
    canvas.polygon(&top, 0.0, |point| {
        Mix::cap(0.84 + 0.012 * (point.y - point.x))
    });
}
