//! Stones, and what grows in caves.

use std::f32::consts::{FRAC_PI_2, PI};

use super::canvas::{PEN, SpriteCanvas, arc, ball_light, xy};
use super::sprite::{Mix, Pigment};
use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::paint::tools::maths::{ease, left_of};

pub(super) fn boulder(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let beside = xy(stream.range(-4.5, 4.5), -1.4);
    for (foot, size) in [
        (xy(0.0, 0.0), stream.range(2.6, 4.4)),
        (beside, stream.range(1.2, 2.2)),
    ] {
        let corners: [Point; 6] = std::array::from_fn(|index| {
            let unit =
                Point::heading(-0.2 + index as f32 * (PI + 0.4) / 5.0) * stream.range(0.8, 1.1);
            foot + xy(unit.x * size, unit.y * size * 1.05)
        });
        canvas.shadow(foot + xy(size * 0.6, -0.3), xy(size * 1.6, size * 0.7));
        canvas.polygon(&corners, PEN * 0.7, |point| {
            let unit = (point - foot) * (1.0 / size);
            Mix::capped(
                0.2 + 0.7 * ease(0.25, -0.1, unit.x - 0.35 * unit.y),
                ease(0.3, 0.6, unit.y),
            )
        });
    }
}

pub(super) fn stalagmite(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let tall = stream.range(10.0, 19.0);
    canvas.shadow(xy(1.5, -0.5), xy(8.0, 3.4));
    for (foot, share) in [
        (xy(0.0, 0.5), 1.0),
        (xy(-3.6, -0.8), 0.5),
        (xy(3.3, -1.4), 0.42),
    ] {
        let height = tall * share * stream.range(0.8, 1.1);
        let half = 1.3 + height * 0.12;
        let outline = [
            (-1.0, 0.0),
            (0.0, -0.06),
            (1.0, 0.0),
            (0.5, 0.35),
            (0.12, 1.0),
            (-0.12, 1.0),
            (-0.55, 0.4),
        ]
        .map(|(x, y)| foot + xy(x * half, y * height));
        canvas.polygon(&outline, PEN * 0.8, |point| {
            let offset = point - foot;
            Mix::body(0.05 + 0.6 * ease(0.8, -0.8, offset.x) + 0.35 * offset.y / height)
        });
    }
}

pub(super) fn crystal(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let tall = stream.range(9.0, 19.0);
    canvas.shadow(xy(0.0, 3.0), xy(15.0, 11.0));
    for (lean, share) in [
        (0.5, 0.72),
        (-0.55, 0.66),
        (0.0, 1.0),
        (1.05, 0.42),
        (-1.0, 0.38),
    ] {
        let axis = Point::heading(FRAC_PI_2 + lean + stream.range(-0.18, 0.18));
        let (length, foot) = (tall * share * stream.range(0.8, 1.1), xy(-lean * 2.0, 0.0));
        let side = left_of(axis) * (0.9 + length * 0.085);
        let shoulder = foot + axis * (length * 0.76);
        let prism = [
            foot + side * 0.6,
            shoulder + side,
            foot + axis * length,
            shoulder - side,
            foot - side * 0.6,
        ];
        canvas.polygon(&prism, PEN * 0.7, |point| {
            let across = (point - foot).dot(left_of(axis));
            let up = (point - foot).dot(axis) / length;
            let lit = ease(-0.4, 0.4, across);
            Mix::body(0.55 * lit + 0.45 * up).towards(Mix::trim(1.0), lit * ease(0.65, 0.85, up))
        });
    }
}

pub(super) fn fungus(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let radius = stream.range(3.8, 7.2);
    let top = xy(stream.range(-1.5, 1.5), stream.range(5.5, 10.5));
    let dome = radius * stream.range(0.6, 0.95);
    canvas.shadow(xy(0.0, 2.0), xy(radius + 6.0, 7.0));
    canvas.line(
        &arc(xy(0.0, 0.0), xy(-top.x, top.y / 2.0), top),
        [radius * 0.22, radius * 0.16],
        PEN * 0.7,
        Mix::trim(0.5),
    );
    let mut cap: Vec<Point> = (0..=10)
        .map(|index| Point::heading(index as f32 * PI / 10.0))
        .map(|unit| top + xy(unit.x * radius, unit.y * dome))
        .collect();
    cap.extend([top + xy(-0.5 * radius, -0.9), top + xy(0.5 * radius, -0.9)]);
    canvas.polygon(&cap, PEN, |point| {
        Mix::body(ball_light(
            (point - top - xy(0.0, dome * 0.4)) * (1.3 / radius),
        ))
    });
    for (x, y) in [(-0.5, 0.35), (0.05, 0.68), (0.45, 0.25)] {
        let spot = top + xy(x * radius, (y + stream.range(-0.1, 0.1)) * dome);
        canvas.oval(spot, xy(0.14, 0.11) * radius, 0.0, |_| {
            Mix::trim(1.0).faded(0.85)
        });
    }
}
