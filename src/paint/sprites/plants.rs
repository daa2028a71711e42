//! Grass, reeds and weed, and the marks on open water.

use super::canvas::{PEN, SpriteCanvas, arc, xy};
use super::sprite::{Mix, Pigment};
use crate::base::geometry::Point;
use crate::base::rng::Stream;

/// One blade of a clump, `fan` places from its middle.
fn blade(fan: f32, tip: Point) -> [Point; 6] {
    let root = xy(fan * 1.1, 0.0);
    arc(root, root + xy(0.0, tip.y * 0.6), tip)
}

pub(super) fn tuft(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let blades = 3 + stream.below(2);
    for index in 0..blades {
        let fan = index as f32 - (blades - 1) as f32 / 2.0;
        let tip = xy(
            fan * 2.1 + stream.range(-0.3, 0.7),
            stream.range(3.2, 4.8) - fan.abs() * 0.9,
        );
        canvas.line(&blade(fan, tip), [0.42, 0.1], 0.0, Mix::body(0.0));
    }
}

pub(super) fn reeds(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let waterline = [xy(-4.6, -0.5), xy(5.0, -0.5)];
    canvas.line(&waterline, [0.35, 0.35], 0.0, Mix::INK.faded(0.6));
    let stems = 4 + stream.below(3);
    for stem in 0..stems {
        let fan = stem as f32 - (stems - 1) as f32 / 2.0;
        let tip = xy(
            fan * 2.0 + stream.range(-0.4, 0.9),
            stream.range(6.5, 10.0) - fan.abs() * 1.5,
        );
        let stalk = blade(fan, tip);
        let light = if stem % 2 == 0 { 0.0 } else { 0.9 };
        canvas.line(&stalk, [0.52, 0.18], 0.0, Mix::body(light));
        if fan.abs() < 1.2 && stream.percent(65) {
            canvas.line(&stalk[4..], [0.8, 0.7], 0.0, Mix::trim(0.3));
        }
    }
}

pub(super) fn cactus(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let height = stream.range(6.5, 9.0);
    canvas.shadow(xy(2.6, 0.0), xy(4.0, 1.4));
    for side in [-1.0, 1.0] {
        let fork = height * stream.range(0.3, 0.5);
        let arm = arc(
            xy(0.0, fork),
            xy(side * 3.2, fork - 0.4),
            xy(side * 2.8, fork + 3.0),
        );
        canvas.line(&arm, [0.6, 0.6], PEN * 0.6, Mix::body(0.55 - 0.3 * side));
    }
    let stem = [xy(0.0, 0.5), xy(0.0, height)];
    canvas.line(&stem, [0.9, 0.85], PEN * 0.6, Mix::body(0.7));
}

pub(super) fn kelp(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    canvas.shadow(xy(0.5, 0.5), xy(6.0, 3.0));
    for root in [-2.0, 2.0, 0.0f32] {
        let height = stream.range(13.0, 19.0) - root.abs() * 2.2;
        let phase = stream.range(0.0, 6.0);
        let light = stream.range(0.0, 0.6) + 0.4 - 0.2 * root.abs();
        let stalk: [Point; 10] = std::array::from_fn(|index| {
            let share = index as f32 / 9.0;
            let sway = libm::sinf(phase + share * 8.0) * (0.4 + 1.2 * share);
            xy(
                root * (0.4 + 1.5 * share) + sway + 1.5 * share * share,
                height * share,
            )
        });
        canvas.line(&stalk[..4], [0.35, 1.15], 0.0, Mix::body(light * 0.5));
        canvas.line(&stalk[3..], [1.15, 0.3], 0.0, Mix::body(light));
    }
}

pub(super) fn wave(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let (crests, length) = (2 + stream.below(2), stream.range(5.0, 6.5));
    let start = -length * (crests as f32 - 1.0) / 2.0;
    for crest in 0..crests {
        let top = xy(start + crest as f32 * length, 2.2);
        for side in [-0.5, 0.5] {
            let outermost = crest == if side < 0.0 { 0 } else { crests - 1 };
            let (reach, tail) = if outermost { (1.6, 0.05) } else { (1.0, 0.4) };
            let trough = |share: f32| xy(top.x + side * length * share, 0.0);
            let flank = arc(top, trough(0.4), trough(reach));
            canvas.line(&flank, [0.45, tail], 0.0, Mix::body(1.0));
        }
    }
}
