//! Mountains, hills and mesas.

use std::f32::consts::PI;

use super::canvas::{PEN, SpriteCanvas, xy};
use super::mound::Mound;
use super::sprite::Mix;
use crate::base::geometry::{Point, Size};
use crate::base::rng::{Seed, Stream};
use crate::paint::tools::maths::{ease, left_of, lerp};
use crate::paint::tools::noise::Noise;

fn grain(stream: &mut Stream, wavelength: Point) -> impl Fn(Point) -> f32 + use<> {
    let size = Size::new(256, 256);
    let noise = Noise::stretched(Seed(stream.word()), size, wavelength);
    move |point| noise.at(point + xy(128.0, 128.0))
}

/// A crest that zigzags down from `top`, throwing off lesser ones if it `forks`.
fn spur(
    mound: &mut Mound,
    (top, top_height): (Point, f32),
    course: Point,
    slope: f32,
    forks: bool,
    stream: &mut Stream,
) {
    let steps = if forks { 5 } else { 2 };
    let (mut at, mut height) = (top, top_height);
    let mut side = if stream.percent(50) { 1.0 } else { -1.0 };
    for step in 1..=steps {
        side = -side;
        let across = left_of(course) * side;
        let share = step as f32 / steps as f32;
        let next = top + course * share + across * stream.range(0.02, 0.11);
        let lower = top_height * (1.0 - share) * stream.range(0.92, 1.14);
        mound.raise([at, next], [height, lower], slope);
        (at, height) = (next, lower);
        if forks && step < steps - 1 {
            let branch =
                (course * 0.55 + across * stream.range(0.55, 0.85)) * (0.8 * (1.0 - share));
            spur(mound, (at, height), branch, slope, false, stream);
        }
    }
}

fn massif(canvas: &SpriteCanvas, (radius, height): (f32, f32), stream: &mut Stream) -> Mound {
    let mut mound = Mound::new(canvas, radius * 1.3);
    let top = (xy(stream.range(-0.12, 0.12) * radius, 0.0), height);
    let slope = 1.4 * height / radius;
    // One spur runs towards the viewer and parts the lit side from the shaded.
    for angle in [-0.06 * PI, 0.5 * PI, 1.1 * PI, 1.52 * PI] {
        let course =
            Point::heading(angle + stream.range(-0.2, 0.2)) * (radius * stream.range(0.9, 1.15));
        spur(&mut mound, top, course, slope, true, stream);
    }
    let side = if stream.percent(50) { 1.0 } else { -1.0 };
    let shoulder = (
        xy(side * radius * stream.range(0.35, 0.5), -0.1 * radius),
        height * stream.range(0.6, 0.8),
    );
    for angle in [0.0, PI, 1.5 * PI] {
        let course = Point::heading(angle + stream.range(-0.3, 0.3)) * (radius * 0.62);
        spur(&mut mound, shoulder, course, slope, false, stream);
    }
    let rubble = grain(stream, xy(3.8, 5.0));
    mound.mould(|at, level| {
        if level > 0.0 {
            level * lerp(0.62, 1.0, level / height) + 0.85 * rubble(at) * ease(0.0, 6.0, level)
        } else {
            0.0
        }
    });
    mound
}

pub(super) fn mountain(
    canvas: &mut SpriteCanvas,
    (radius, height): (f32, f32),
    stream: &mut Stream,
) {
    let radius = radius * stream.range(0.88, 1.05);
    let height = height * stream.range(0.84, 1.1);
    canvas.shadow(xy(0.45, -0.06) * radius, xy(1.05, 0.5) * radius);
    let drifts = grain(stream, xy(3.0, 7.0));
    massif(canvas, (radius, height), stream).draw(canvas, height * 0.17, |face| {
        // Leaning the light by side keeps one lit and one shaded flank, whatever the spurs do.
        let side = (4.0 * face.at.x / radius).clamp(-1.0, 1.0);
        let light = ease(-0.1, 1.0, face.light - 0.16 * side);
        let snow = face.height / height + 0.13 * drifts(face.at) + 0.35 * (face.flatness - 0.5);
        let bare = ease(0.72, 0.56, face.flatness + 0.16 * drifts(face.at * 1.7));
        Mix::capped(light, 1.0 - 0.8 * bare).towards(Mix::trim(light), ease(0.56, 0.62, snow))
    });
}

pub(super) fn hill(canvas: &mut SpriteCanvas, (radius, height): (f32, f32), stream: &mut Stream) {
    let radius = radius * stream.range(0.85, 1.05);
    let height = height * stream.range(0.75, 1.0);
    canvas.shadow(xy(0.4, -0.1) * radius, xy(0.95, 0.4) * radius);
    let lean = stream.range(-0.25, 0.25) * radius;
    let shoulder = xy(-lean.signum() * radius * 0.45, -radius * 0.15);
    let shoulder_height = stream.range(0.3, 0.65);
    let folds = grain(stream, xy(7.5, 14.0));
    let dome = |offset: Point, radius: f32| {
        let fall = (1.0 - offset.dot(offset) / (radius * radius)).max(0.0);
        fall * fall * fall
    };
    let mut mound = Mound::new(canvas, radius * 1.4);
    mound.mould(|at, _| {
        let main = dome(at - xy(lean, 0.0), radius * 1.15);
        let level = main + (1.0 - main) * shoulder_height * dome(at - shoulder, radius * 0.75);
        if level == 0.0 {
            return 0.0;
        }
        // The gullies fan out downhill from the top.
        let gully = folds(xy((at.x - lean) * (0.6 + level), at.y)).abs();
        level * (height + 9.0 * (1.0 - level) * (gully - 0.4))
    });
    mound.draw(canvas, height * 0.3, |face| {
        Mix::capped(ease(0.05, 1.0, face.light), ease(0.5, 0.72, face.flatness))
    });
}

pub(super) fn mesa(canvas: &mut SpriteCanvas, (radius, height): (f32, f32), stream: &mut Stream) {
    let (top, height) = (stream.range(0.22, 0.5), height * stream.range(0.7, 1.0));
    canvas.shadow(xy(radius * 0.55, -0.05 * radius), xy(radius, radius * 0.4));
    let gullies = grain(stream, xy(4.0, 4.0));
    let mut mound = Mound::new(canvas, radius * 1.3);
    mound.mould(|at, _| {
        let out = xy(at.x, at.y * 1.25).length() / radius + 0.09 * gullies(at);
        let scree = (1.0 - out / 1.15).max(0.0) / (1.0 - top);
        height * (0.55 * ease(top + 0.13, top, out) + 0.5 * (scree * scree).min(0.9))
    });
    mound.draw(canvas, height * 0.14, |face| {
        let strata = 0.09 * libm::sinf(face.height * 2.1) * (1.0 - face.flatness);
        let light = ease(-0.2, 0.9, face.light) + strata;
        Mix::capped(light, ease(0.55, 0.8, face.flatness))
    });
}

pub(super) fn cave_mouth(
    canvas: &mut SpriteCanvas,
    (radius, height): (f32, f32),
    stream: &mut Stream,
) {
    canvas.shadow(xy(radius * 0.4, 0.0), xy(radius * 1.05, radius * 0.45));
    let mut mound = massif(canvas, (radius, height * stream.range(1.0, 1.3)), stream);
    let ledges = grain(stream, xy(7.0, 7.0));
    // The top is worn down and the front cut back to a cliff.
    mound.mould(|at, level| {
        let worn = level * (1.45 - 0.62 * level / height);
        worn * ease(-9.0, -5.0, at.y + 1.5 * ledges(at) + 0.022 * at.x * at.x)
    });
    mound.draw(canvas, 3.0, |face| {
        Mix::capped(ease(-0.25, 1.0, face.light), ease(0.45, 0.7, face.flatness))
    });
    let (wide, tall) = (stream.range(6.0, 8.5), stream.range(10.0, 13.5));
    let lean = stream.range(-0.25, 0.25);
    let arch: Vec<Point> = (0..=8)
        .map(|index| {
            let unit = Point::heading(index as f32 * PI / 8.0) * stream.range(0.78, 1.1);
            xy(
                unit.x * wide * (1.0 - 0.3 * unit.y) + lean * unit.y * tall,
                unit.y * tall - 3.5,
            )
        })
        .collect();
    canvas.line(&arch[3..], [0.5, 1.3], 0.0, Mix::body(1.0));
    canvas.polygon(&arch, PEN * 0.5, |point| {
        Mix::trim(ease(1.5, -4.5, point.y))
    });
}
