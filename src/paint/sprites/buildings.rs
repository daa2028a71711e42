//! Scenery that was built. None of it looks like a landmark.

use std::f32::consts::PI;

use super::canvas::{PEN, SpriteCanvas, arc, xy};
use super::sprite::{Mix, Pigment};
use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::paint::tools::maths::{ease, left_of};

pub(super) fn cottage(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let size = 1.1;
    let (length, wall, gable) = (stream.range(4.5, 6.5), stream.range(2.8, 3.6), 2.3);
    let facing = if stream.percent(60) { 1.0 } else { -1.0 };
    let at = |x: f32, y: f32| xy(facing * (x - length / 2.0), y) * size;
    let ridge = wall + 3.0;
    canvas.shadow(xy(2.8, 0.3) * size, xy(7.0, 2.8) * size);
    let front = [
        at(-gable, 0.3),
        at(gable, -0.4),
        at(gable, wall),
        at(0.0, ridge),
        at(-gable, wall),
    ];
    let side = [
        at(gable, -0.4),
        at(gable + length, 0.6),
        at(gable + length, wall + 0.6),
        at(gable, wall),
    ];
    let roof = [
        at(gable + 0.3, wall - 0.4),
        at(gable + length + 0.5, wall + 0.4),
        at(length, ridge + 0.7),
        at(0.0, ridge),
    ];
    for face in [&front[..], &side, &roof] {
        canvas.polygon(face, PEN * 0.85, |_| Mix::INK);
    }
    canvas.polygon(&front, 0.0, |_| Mix::trim(0.65 + 0.35 * facing));
    canvas.polygon(&side, 0.0, |_| Mix::trim(0.55 - 0.4 * facing));
    canvas.polygon(&roof, 0.0, |_| Mix::cap(0.65 - 0.25 * facing));
    let door = [at(0.0, 0.4), at(0.0, 1.7)];
    canvas.line(&door, [0.55 * size; 2], 0.0, Mix::INK);
    for share in [0.3, 0.7] {
        let window = at(gable + length * share, 0.5 * wall + share - 0.3);
        canvas.oval(window, xy(0.35, 0.45) * size, 0.0, |_| Mix::INK);
    }
}

/// `turn` runs from 0 to 1 through half a circle.
pub(super) fn bridge(canvas: &mut SpriteCanvas, turn: f32) {
    let along = Point::heading(turn * PI);
    let across = left_of(along) * if along.x < 0.0 { -1.0 } else { 1.0 };
    let rail = |side: f32, lift: f32| {
        let end = |way: f32| along * (11.0 * way) + across * (5.6 * side);
        arc(end(-1.0), across * (1.4 * side) + xy(0.0, lift), end(1.0))
    };
    let deck = |lift: f32| {
        let back = rail(-1.0, lift).into_iter().rev();
        Vec::from_iter(rail(1.0, lift).into_iter().chain(back))
    };
    let shadow = Vec::from_iter(deck(-1.0).into_iter().map(|point| point + xy(1.6, -1.8)));
    canvas.polygon(&shadow, 0.0, |_| Mix::SHADOW);
    canvas.polygon(&deck(3.5), 0.0, |point| {
        Mix::capped(0.95 - 0.005 * point.dot(point), 0.4)
    });
    for side in [1.0, -1.0] {
        canvas.line(&rail(side, 3.5), [0.75, 0.75], PEN * 0.9, Mix::trim(0.5));
    }
}

/// A stone arch over steps, with light inside.
pub(super) fn gate(canvas: &mut SpriteCanvas) {
    const STONES: usize = 7;
    canvas.shadow(xy(0.0, 6.0), xy(26.0, 20.0));
    for (half, y) in [(14.0, -3.0), (12.0, -0.8)] {
        let step = [
            xy(-half, y),
            xy(half, y),
            xy(half - 0.8, y + 2.4),
            xy(0.8 - half, y + 2.4),
        ];
        canvas.polygon(&step, PEN, |point| {
            Mix::capped(0.35 + 0.25 * (point.y - y), 0.5)
        });
    }
    let round = |share: f32, radius: f32| xy(0.0, 13.0) + Point::heading(share * PI) * radius;
    let mut opening: Vec<Point> = (0..=8)
        .map(|index| round(index as f32 / 8.0, 7.0))
        .collect();
    opening.extend([xy(-7.0, 1.5), xy(7.0, 1.5)]);
    canvas.polygon(&opening, 0.0, |point| {
        Mix::trim(ease(12.0, 1.0, xy(point.x * 1.5, point.y - 5.0).length()))
    });
    for side in [-1.0, 1.0] {
        for y in [1.5, 7.2] {
            let block = [
                xy(6.6 * side, y),
                xy(10.8 * side, y),
                xy(10.8 * side, y + 5.6),
                xy(6.6 * side, y + 5.6),
            ];
            canvas.polygon(&block, PEN * 0.8, |_| Mix::body(0.65 - 0.25 * side));
        }
    }
    for stone in 0..STONES {
        let [from, to] = [stone, stone + 1].map(|joint| joint as f32 / STONES as f32);
        let outer = if stone == STONES / 2 { 13.0 } else { 11.2 };
        let wedge = [
            round(from, 6.6),
            round(from, outer),
            round(to, outer),
            round(to, 6.6),
        ];
        canvas.polygon(&wedge, PEN * 0.8, |point| {
            Mix::capped(0.45 + 0.55 * from, ease(19.0, 22.0, point.y))
        });
    }
}
