//! The paper on which a sprite is drawn. The origin is the sprite's foot, and lengths are at the usual scale.

use super::sprite::{Mix, Pigment, Sprite};
use crate::base::geometry::Point;
use crate::paint::tools::maths::{between, coverage, direction, ease, floor, lerp};

/// The width of an outline.
pub(crate) const PEN: f32 = 0.75;

pub(super) const fn xy(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

pub(crate) struct SpriteCanvas<T = Mix> {
    pub scale: f32,
    pub width: usize,
    pub height: usize,
    foot: [i32; 2],
    texels: Vec<T>,
}

/// How far a motif's drawing and shadow may reach: sideways, down and up.
pub(crate) fn margins((half_width, height): (f32, f32)) -> [f32; 3] {
    [
        half_width * 1.4 + 7.0,
        half_width * 0.7 + 7.0,
        height * 1.25 + 11.0,
    ]
}

impl<T: Pigment> SpriteCanvas<T> {
    pub(crate) fn new(extent: (f32, f32), scale: f32) -> Self {
        let [side, below, above] = margins(extent).map(|length| (length * scale) as usize + 1);
        Self {
            scale,
            width: 2 * side,
            height: below + above,
            foot: [side as i32, below as i32],
            texels: vec![T::default(); 2 * side * (below + above)],
        }
    }

    pub(crate) fn finish(self) -> Sprite<T> {
        Sprite::new(&self.texels, self.width, self.foot)
    }

    /// The point at a position in pixels from the canvas's lower left corner.
    pub(super) fn point(&self, x: f32, y: f32) -> Point {
        xy(x - self.foot[0] as f32, y - self.foot[1] as f32) * (1.0 / self.scale)
    }

    pub(super) fn lay(&mut self, x: usize, y: usize, mix: T) {
        let texel = &mut self.texels[y * self.width + x];
        *texel = texel.faded(1.0 - mix.opacity()).plus(mix);
    }

    /// Lays a mix over every pixel within `reach` of the box round `points`.
    pub(crate) fn wash(&mut self, points: &[Point], reach: f32, mix: impl Fn(Point) -> T) {
        let span = |axis: fn(&Point) -> f32, foot: i32, count: usize| {
            let low = points.iter().map(axis).fold(f32::MAX, f32::min) - reach;
            let high = points.iter().map(axis).fold(f32::MIN, f32::max) + reach;
            let pixel = |value: f32| floor(value * self.scale) + foot;
            (pixel(low) - 1).max(0) as usize..(pixel(high) + 2).clamp(0, count as i32) as usize
        };
        let columns = span(|point| point.x, self.foot[0], self.width);
        for y in span(|point| point.y, self.foot[1], self.height) {
            for x in columns.clone() {
                self.lay(x, y, mix(self.point(x as f32 + 0.5, y as f32 + 0.5)));
            }
        }
    }

    /// Fills the shape with the given signed distance, and inks a line `pen` wide round it.
    pub(super) fn shape(
        &mut self,
        (points, reach): (&[Point], f32),
        pen: f32,
        distance: impl Fn(Point) -> f32,
        mix: impl Fn(Point) -> T,
    ) {
        let scale = self.scale;
        self.wash(points, reach + pen, |point| {
            let distance = distance(point);
            let inner = coverage(distance * scale);
            let outer = coverage((distance - pen) * scale);
            let ink = T::INK.faded(outer - inner);
            if inner > 0.0 {
                ink.plus(mix(point).faded(inner))
            } else {
                ink
            }
        });
    }

    /// The mix is given the position within the oval, from -1 to 1 each way.
    pub(crate) fn oval(&mut self, middle: Point, radii: Point, pen: f32, mix: impl Fn(Point) -> T) {
        let within = |point| in_oval(point, middle, radii);
        let distance = |point: Point| {
            let unit = within(point);
            let outward = direction(unit + xy(1e-4, 0.0));
            (unit.length() - 1.0) / xy(outward.x / radii.x, outward.y / radii.y).length()
        };
        let corners = [middle - radii, middle + radii];
        self.shape((&corners, 0.0), pen, distance, |point| mix(within(point)));
    }

    pub(crate) fn polygon(&mut self, corners: &[Point], pen: f32, mix: impl Fn(Point) -> T) {
        let distance = |point: Point| {
            let (mut least, mut inside) = (f32::MAX, false);
            for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                least = least.min(nearest(point, a, b).0);
                inside ^= (a.y > point.y) != (b.y > point.y)
                    && ((b - a).cross(point - a) > 0.0) == (b.y > a.y);
            }
            if inside { -least } else { least }
        };
        self.shape((corners, 0.0), pen, distance, mix);
    }

    /// A line whose half-width runs from `radii[0]` to `radii[1]`.
    pub(crate) fn line(&mut self, points: &[Point], radii: [f32; 2], pen: f32, mix: T) {
        let pieces = (points.len() - 1) as f32;
        let distance = |point: Point| {
            let from_piece = |(index, ends): (usize, &[Point])| {
                let (distance, share) = nearest(point, ends[0], ends[1]);
                distance - lerp(radii[0], radii[1], (index as f32 + share) / pieces)
            };
            points
                .windows(2)
                .enumerate()
                .map(from_piece)
                .fold(f32::MAX, f32::min)
        };
        self.shape((points, radii[0].max(radii[1])), pen, distance, |_| mix);
    }

    /// A soft patch on the ground.
    pub(super) fn shadow(&mut self, middle: Point, radii: Point) {
        self.wash(&[middle - radii, middle + radii], 0.0, |point| {
            let unit = in_oval(point, middle, radii);
            T::SHADOW.faded(ease(1.0, 0.25, unit.length()))
        });
    }
}

/// The distance from a segment, and the share of the way along it to the nearest point.
pub(super) fn nearest(point: Point, from: Point, to: Point) -> (f32, f32) {
    let span = to - from;
    let share = ((point - from).dot(span) / span.dot(span).max(1e-6)).clamp(0.0, 1.0);
    ((point - from - span * share).length(), share)
}

/// A curve that leaves `from` and reaches `to` heading by way of `pull`.
pub(super) fn arc(from: Point, pull: Point, to: Point) -> [Point; 6] {
    std::array::from_fn(|index| {
        let share = index as f32 / 5.0;
        between(between(from, pull, share), between(pull, to, share), share)
    })
}

/// How lit a point of a ball is, from 0 to 1, given its position from -1 to 1 each way.
pub(super) fn ball_light(unit: Point) -> f32 {
    0.52 + 0.56 * unit.dot(xy(-0.62, 0.78))
}

/// Where a point lies once an oval is made the unit circle.
pub(crate) fn in_oval(point: Point, middle: Point, radii: Point) -> Point {
    let offset = point - middle;
    xy(offset.x / radii.x, offset.y / radii.y)
}
