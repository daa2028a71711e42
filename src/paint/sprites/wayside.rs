//! Small things that stand where a road ends.

use super::canvas::{PEN, SpriteCanvas, xy};
use super::sprite::Mix;
use crate::base::rng::Stream;

pub(super) fn tent(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let (half, height) = (stream.range(5.0, 6.2), stream.range(7.5, 9.0));
    canvas.shadow(xy(2.8, 0.3), xy(half + 3.0, 2.8));
    let cloth = [
        xy(-half, 0.0),
        xy(0.0, -1.0),
        xy(half, 0.0),
        xy(0.7 * half, 0.5 * height),
        xy(0.0, height),
        xy(-0.7 * half, 0.5 * height),
    ];
    canvas.polygon(&cloth, PEN * 0.85, |point| {
        if (point.y - 0.5 * height).abs() < 0.7 {
            Mix::trim(1.0)
        } else {
            Mix::body(0.7 - 0.09 * point.x)
        }
    });
    canvas.polygon(&[xy(-1.5, -0.7), xy(1.3, -0.7), xy(0.0, 3.4)], 0.0, |_| {
        Mix::trim(0.0)
    });
}

pub(super) fn well(canvas: &mut SpriteCanvas) {
    canvas.shadow(xy(2.0, 0.0), xy(6.0, 2.6));
    canvas.oval(xy(0.0, 1.2), xy(3.4, 2.4), PEN * 0.85, |unit| {
        Mix::trim(0.55 - 0.4 * unit.x)
    });
    canvas.oval(xy(0.0, 2.0), xy(2.2, 1.0), 0.0, |_| Mix::INK);
    for x in [-2.8, 2.8] {
        canvas.line(&[xy(x, 2.0), xy(x, 6.5)], [0.5; 2], 0.0, Mix::INK);
    }
    let roof = [xy(-4.0, 6.2), xy(4.0, 6.2), xy(2.6, 8.6), xy(-2.6, 8.6)];
    canvas.polygon(&roof, PEN * 0.8, |_| Mix::cap(0.7));
}

pub(super) fn signpost(canvas: &mut SpriteCanvas) {
    canvas.shadow(xy(2.0, 0.0), xy(4.0, 1.4));
    let post = [xy(0.0, 0.0), xy(0.0, 10.5)];
    canvas.line(&post, [0.55; 2], PEN * 0.6, Mix::body(0.1));
    for (way, y) in [(1.0, 8.6), (-1.0, 5.4)] {
        let board = [
            (-1.4, -0.9),
            (3.6, -0.9),
            (5.0, 0.0),
            (3.6, 0.9),
            (-1.4, 0.9),
        ];
        canvas.polygon(&board.map(|(x, up)| xy(way * x, y + up)), PEN * 0.7, |_| {
            Mix::body(0.9)
        });
    }
}

pub(super) fn standing_stone(canvas: &mut SpriteCanvas, stream: &mut Stream) {
    let (height, lean) = (stream.range(7.0, 10.5), stream.range(-0.8, 0.8));
    canvas.shadow(xy(2.6, 0.0), xy(5.0, 1.8));
    let stone = [
        xy(-2.1, 0.0),
        xy(2.1, 0.0),
        xy(lean + 1.6, height - 1.2),
        xy(lean - 0.2, height),
        xy(lean - 1.7, height - 1.0),
    ];
    canvas.polygon(&stone, PEN * 0.85, |point| Mix::body(0.6 - 0.22 * point.x));
}
