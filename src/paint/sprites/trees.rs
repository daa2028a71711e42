//! Trees.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::canvas::{PEN, SpriteCanvas, arc, ball_light, in_oval, xy};
use super::sprite::{Mix, Pigment};
use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::paint::tools::maths::{between, ease};

fn trunk(canvas: &mut SpriteCanvas, top: Point, radii: [f32; 2], pen: f32, light: f32) {
    canvas.line(&[xy(0.0, 0.0), top], radii, pen, Mix::trim(light));
}

/// Round masses of leaves within one outline, drawn from the back to the front.
fn crown(canvas: &mut SpriteCanvas, middle: Point, radii: Point, lobes: &[(Point, Point)]) {
    for &(at, size) in lobes {
        canvas.oval(at, size, PEN, |_| Mix::INK);
    }
    for &(at, size) in lobes {
        let whole = ball_light(in_oval(at, middle, radii));
        canvas.oval(at, size, 0.0, |unit| {
            let light = 0.75 * ball_light(unit) + 0.62 * whole - 0.18;
            Mix::capped(light, ease(-0.1, 0.35, unit.y - 0.25 * unit.x))
        });
    }
}

fn round_crown(
    canvas: &mut SpriteCanvas,
    middle: Point,
    radii: Point,
    count: usize,
    stream: &mut Stream,
) {
    let turn = stream.range(0.0, TAU);
    let size = radii.x.min(radii.y);
    let mut lobes: Vec<(Point, Point)> = (0..count)
        .map(|index| {
            let unit = Point::heading(turn + TAU * index as f32 / count as f32);
            let radius = size * stream.range(0.33, 0.5);
            let offset = xy(
                unit.x * (radii.x - size * 0.36),
                unit.y * (radii.y - size * 0.42),
            ) * stream.range(0.85, 1.1);
            (middle + offset, xy(radius, radius))
        })
        .collect();
    lobes.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
    lobes.push((middle + xy(-0.12 * size, 0.1 * size), radii * 0.56));
    crown(canvas, middle, radii, &lobes);
}

pub(super) fn broadleaf(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radius = stream.range(4.9, 6.8);
    let radii = xy(radius, radius * stream.range(0.85, 1.05));
    let middle = xy(stream.range(-0.5, 0.5), radii.y + 2.6);
    canvas.shadow(xy(2.8, 0.3), xy(radius + 2.0, 3.6));
    trunk(canvas, middle, [0.8, 0.5], PEN * 0.5, 0.3);
    round_crown(canvas, middle, radii, 7 + stream.below(2), stream);
}

pub(super) fn kapok(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radii = xy(stream.range(7.5, 9.0), stream.range(4.6, 5.6));
    let middle = xy(stream.range(-1.0, 1.0), stream.range(13.0, 16.0));
    canvas.shadow(xy(3.5, 0.3), xy(10.0, 4.0));
    trunk(canvas, middle, [1.3, 0.7], PEN * 0.5, 0.9);
    round_crown(canvas, middle, radii, 11, stream);
}

pub(super) fn bush(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radius = stream.range(2.4, 3.6);
    canvas.shadow(xy(1.8, 0.0), xy(radius + 1.8, 2.2));
    let (middle, radii) = (xy(0.0, radius * 0.75), xy(radius, radius * 0.8));
    round_crown(canvas, middle, radii, 5, stream);
}

pub(super) fn poplar(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radii = xy(stream.range(1.9, 2.5), stream.range(5.0, 6.8));
    canvas.shadow(xy(3.0, 0.2), xy(5.0, 1.9));
    trunk(canvas, xy(0.0, 3.0), [0.6, 0.6], 0.0, 0.1);
    canvas.oval(xy(0.0, radii.y + 1.3), radii, PEN * 0.8, |unit| {
        Mix::capped(0.45 - 0.5 * unit.x + 0.15 * unit.y, ease(0.1, -0.5, unit.x))
    });
}

pub(super) fn conifer(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    const TIERS: usize = 4;
    let height = stream.range(13.5, 20.0);
    let (spread, lean) = (height * stream.range(0.24, 0.29), stream.range(-0.04, 0.04));
    canvas.shadow(xy(2.8, 0.4), xy(spread + 2.6, 3.0));
    trunk(canvas, xy(0.0, 4.0), [0.7, 0.7], PEN * 0.4, 0.1);
    let tiers: [[Point; 4]; TIERS] = std::array::from_fn(|tier| {
        let share = tier as f32 / TIERS as f32;
        let (hem, half) = (2.4 + (height - 3.6) * share, spread * (1.0 - 0.82 * share));
        let tip = (hem + height * 0.45).min(height);
        [
            xy(lean * tip, tip),
            xy(lean * hem - half * stream.range(0.9, 1.1), hem),
            xy(lean * hem, hem - 0.7),
            xy(lean * hem + half * stream.range(0.9, 1.1), hem),
        ]
    });
    for tier in &tiers {
        canvas.polygon(tier, PEN * 0.9, |_| Mix::INK);
    }
    for tier in &tiers {
        let (axis, half) = (tier[2], tier[3].x - tier[2].x);
        canvas.polygon(tier, 0.0, |point| {
            let (across, up) = ((point.x - axis.x) / half, (point.y - axis.y) / height);
            let light = 0.2 + 0.75 * ease(0.35, -0.45, across) - 1.1 * up + 0.22 * axis.y / height;
            Mix::capped(light, ease(0.04, 0.11, up - 0.05 * across))
        });
    }
}

pub(super) fn palm(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let top = xy(stream.range(-2.8, 2.8), stream.range(10.0, 14.0));
    canvas.shadow(xy(3.0, 0.3), xy(6.0, 2.6));
    let trunk = arc(xy(0.0, 0.0), xy(-0.2 * top.x, 6.0), top);
    canvas.line(&trunk, [0.75, 0.5], PEN * 0.6, Mix::trim(0.9));
    let fronds = [-0.35, 3.5, 0.3, 2.85, 0.95, 2.15].map(|angle| {
        let reach = Point::heading(angle + stream.range(-0.15, 0.15)) * stream.range(5.6, 7.0);
        let tip = top + reach - xy(0.0, 2.2);
        arc(top, top + reach * 0.6 + xy(0.0, 1.6), tip)
    });
    for frond in &fronds {
        canvas.line(frond, [1.25, 0.3], PEN * 0.7, Mix::INK);
    }
    for frond in &fronds {
        let light = ball_light((frond[5] - top) * 0.17) + 0.2;
        let mix = Mix::capped(light, ease(0.4, 0.8, light));
        canvas.line(frond, [1.25, 0.3], 0.0, mix);
    }
}

pub(super) fn acacia(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let (half, top) = (stream.range(5.0, 7.0), stream.range(7.0, 9.0));
    canvas.shadow(xy(3.0, 0.0), xy(half + 1.5, 2.4));
    for side in [-0.5, 0.45] {
        let bough = arc(xy(0.0, 0.0), xy(0.0, top * 0.5), xy(side * half, top));
        canvas.line(&bough, [0.7, 0.4], 0.0, Mix::trim(0.0));
    }
    let lobes = [(-0.45, 0.0), (0.45, -0.2), (0.0, 1.1)].map(|(x, y)| {
        (
            xy(x * half, top + y + stream.range(-0.4, 0.4)),
            xy(half * 0.58, 1.5),
        )
    });
    crown(canvas, xy(0.0, top), xy(half, 2.5), &lobes);
}

/// A limb that forks `forks` more times.
fn limb(
    canvas: &mut SpriteCanvas,
    from: Point,
    (angle, length): (f32, f32),
    forks: u32,
    stream: &mut Stream,
) {
    let to = from + Point::heading(angle) * length;
    let radius = 0.2 + 0.24 * forks as f32;
    let bark = Mix::trim(0.7 - 0.3 * forks as f32);
    canvas.line(&[from, to], [radius + 0.12, radius - 0.08], 0.0, bark);
    if forks > 0 {
        for (turn, start) in [(0.75, 0.7), (-0.75, 0.85), (0.0, 1.0)] {
            let course = (
                angle + turn + stream.range(-0.25, 0.25),
                length * stream.range(0.6, 0.85),
            );
            limb(canvas, between(from, to, start), course, forks - 1, stream);
        }
    }
}

/// A broadleaf in winter: branches in a haze of frosted twigs.
pub(super) fn bare(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radius = stream.range(4.9, 6.6);
    canvas.shadow(xy(2.8, 0.3), xy(radius + 1.0, 3.0));
    canvas.oval(
        xy(0.0, radius + 3.0),
        xy(radius, radius * 0.95),
        0.0,
        |unit| Mix::capped(ball_light(unit), ease(0.2, 0.8, unit.y - 0.4 * unit.x)).faded(0.86),
    );
    limb(canvas, xy(0.0, 0.0), (FRAC_PI_2, radius), 2, stream);
}

pub(super) fn dead(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let top = xy(stream.range(-2.5, 2.5), stream.range(9.0, 13.0));
    let trunk = arc(xy(0.0, 0.0), xy(-top.x, top.y * 0.5), top);
    canvas.shadow(xy(2.5, 0.0), xy(4.5, 1.6));
    canvas.line(&trunk, [1.15, 0.25], 0.0, Mix::trim(0.2));
    for (joint, side) in [(2, 1.0), (3, -1.0), (4, 0.7)] {
        let reach = xy(side * stream.range(3.0, 5.0), stream.range(2.0, 4.5));
        let root = trunk[joint];
        let branch = arc(root, root + xy(reach.x * 0.9, 0.3), root + reach);
        canvas.line(&branch, [0.6, 0.15], 0.0, Mix::trim(0.3));
    }
}
