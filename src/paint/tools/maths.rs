//! Small curves and vector helpers.

use crate::base::geometry::{Frame, Point};

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A line that is 0 at `from` and 1 at `to`. `to` may be the smaller.
#[inline]
pub(crate) fn ramp(from: f32, to: f32, value: f32) -> f32 {
    ((value - from) * (1.0 / (to - from))).clamp(0.0, 1.0)
}

/// A [`ramp`] that is level at both ends.
#[inline]
pub(crate) fn ease(from: f32, to: f32, value: f32) -> f32 {
    smooth(ramp(from, to, value))
}

/// An [`ease`] for a value that is known to lie from 0 to 1.
#[inline]
pub(crate) fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// How much of a pixel lies inside a shape whose signed distance is `distance`.
#[inline]
pub(crate) fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// Rounds down without the library call that `floor` costs on older processors.
#[inline]
pub(crate) fn floor(value: f32) -> i32 {
    let cut = value as i32;
    cut - i32::from(cut as f32 > value)
}

/// A number that, once added, pushes the fraction out of a float and leaves the whole number in its low bits.
const ROUNDER: f32 = 12_582_912.0;

/// The nearest whole number to one within four million of zero. Unlike a cast, it is done for several at once.
#[inline]
pub(crate) fn whole(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// How far a value lies beyond the nearest whole number, from -0.5 to 0.5.
#[inline]
pub(crate) fn past_whole(value: f32) -> f32 {
    value - whole(value) as f32
}

/// The number from 0 to 1 that has these bits after the point.
#[inline]
pub(crate) fn fraction(bits: u32) -> f32 {
    (bits >> 8) as i32 as f32 * (1.0 / 16_777_216.0)
}

/// Runs from 0 at whole numbers to 1 halfway between them.
#[inline]
pub(crate) fn zigzag(value: f32) -> f32 {
    2.0 * past_whole(value).abs()
}

pub(crate) fn direction(vector: Point) -> Point {
    vector * (1.0 / vector.length().max(1e-6))
}

/// A quarter turn anticlockwise.
pub(crate) fn left_of(vector: Point) -> Point {
    Point::new(-vector.y, vector.x)
}

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    from + (to - from) * share
}

/// The point `share` of the way along a cubic Bézier curve.
pub(crate) fn bezier([a, b, c, d]: [Point; 4], share: f32) -> Point {
    let middle = between(b, c, share);
    let first = between(between(a, b, share), middle, share);
    let second = between(middle, between(c, d, share), share);
    between(first, second, share)
}

/// Every place where something within `reach` of `at` shows: once, or more often beside a seam.
pub(crate) fn appearances(frame: Frame, at: Point, reach: f32) -> impl Iterator<Item = Point> {
    let along = move |value: f32, length: u32, wraps: bool| {
        let length = length as f32;
        [0.0, -length, length]
            .into_iter()
            .take(if wraps { 3 } else { 1 })
            .map(move |shift| value + shift)
            .filter(move |value| (-reach..length + reach).contains(value))
    };
    let at = frame.inside(at);
    along(at.y, frame.size.height, frame.wrap.y()).flat_map(move |y| {
        along(at.x, frame.size.width, frame.wrap.x()).map(move |x| Point::new(x, y))
    })
}

/// An index brought into `0..count`: round a seam, or held at a side.
#[inline]
pub(crate) fn fold(index: i32, count: usize, wraps: bool) -> usize {
    if (index as usize) < count {
        index as usize
    } else if wraps {
        index.rem_euclid(count as i32) as usize
    } else {
        index.clamp(0, count as i32 - 1) as usize
    }
}
