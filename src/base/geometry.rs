//! Coordinates on a map that may wrap. As in the game's files, y counts from the bottom (south).

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// Which edges of the map join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wrap {
    Both,
    X,
    Y,
    None,
}

impl Wrap {
    pub(crate) fn x(self) -> bool {
        matches!(self, Self::Both | Self::X)
    }

    pub(crate) fn y(self) -> bool {
        matches!(self, Self::Both | Self::Y)
    }

    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Both => "wraps both ways",
            Self::X => "wraps east to west",
            Self::Y => "wraps north to south",
            Self::None => "does not wrap",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector at an angle.
    pub(crate) fn heading(radians: f32) -> Self {
        Self::new(libm::cosf(radians), libm::sinf(radians))
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Pixels sort in the order in which the game numbers provinces: bottom to top, then left to right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pixel {
    pub y: u32,
    pub x: u32,
}

impl Pixel {
    pub(crate) const fn new(x: u32, y: u32) -> Self {
        Self { y, x }
    }

    pub(crate) fn middle(self) -> Point {
        Point::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }
}

/// A picture's width and height in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Size {
    /// Pixels from west to east.
    pub width: u32,
    /// Pixels from south to north.
    pub height: u32,
}

impl Size {
    pub(crate) const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub(crate) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The surface that a plane lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Frame {
    pub size: Size,
    pub wrap: Wrap,
}

impl Frame {
    /// The shortest way from `from` to `to`, across a seam if that is nearer.
    pub(crate) fn delta(self, from: Point, to: Point) -> Point {
        let shortest = |delta: f32, length: u32, wraps: bool| {
            let length = length as f32;
            // Rounding is slow, and most points are near each other.
            if wraps && delta.abs() > 0.49 * length {
                delta - length * (delta / length).round()
            } else {
                delta
            }
        };
        Point::new(
            shortest(to.x - from.x, self.size.width, self.wrap.x()),
            shortest(to.y - from.y, self.size.height, self.wrap.y()),
        )
    }

    pub(crate) fn middle(self) -> Point {
        Point::new(self.size.width as f32, self.size.height as f32) * 0.5
    }

    pub(crate) fn distance(self, from: Point, to: Point) -> f32 {
        self.delta(from, to).length()
    }

    /// The point as fractions of the width and the height.
    pub(crate) fn relative(self, point: Point) -> Point {
        Point::new(
            point.x / self.size.width as f32,
            point.y / self.size.height as f32,
        )
    }

    /// Where a half turn about the middle takes a point.
    pub(crate) fn turned(self, point: Point) -> Point {
        self.inside(Point::new(self.size.width as f32, self.size.height as f32) - point)
    }

    /// The point, brought back across any seam.
    pub(crate) fn inside(self, point: Point) -> Point {
        let fold = |value: f32, length: u32, wraps: bool| {
            if wraps {
                value.rem_euclid(length as f32)
            } else {
                value
            }
        };
        Point::new(
            fold(point.x, self.size.width, self.wrap.x()),
            fold(point.y, self.size.height, self.wrap.y()),
        )
    }
}

/// One value a pixel, row by row from the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    pub size: Size,
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }

    pub(crate) fn at(&self, pixel: Pixel) -> T {
        self.cells[self.index(pixel)]
    }

    /// `at` runs from 0 to 1 each way, as from [`Frame::relative`].
    pub(crate) fn at_relative(&self, at: Point) -> T {
        let along = |part: f32, length: u32| ((part * length as f32) as u32).min(length - 1);
        self.at(Pixel::new(
            along(at.x, self.size.width),
            along(at.y, self.size.height),
        ))
    }

    pub(crate) fn set(&mut self, pixel: Pixel, value: T) {
        let index = self.index(pixel);
        self.cells[index] = value;
    }

    fn index(&self, pixel: Pixel) -> usize {
        pixel.y as usize * self.size.width as usize + pixel.x as usize
    }

    /// The rows from the bottom to the top.
    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.width.max(1) as usize)
    }

    pub(crate) fn rows_mut(&mut self) -> Vec<&mut [T]> {
        self.cells
            .chunks_exact_mut(self.size.width.max(1) as usize)
            .collect()
    }
}

/// The lower left and upper right of the box round `first` and `rest`.
pub(crate) fn bounds(first: Point, rest: impl IntoIterator<Item = Point>) -> [Point; 2] {
    rest.into_iter().fold([first; 2], |[low, high], at| {
        let low = Point::new(low.x.min(at.x), low.y.min(at.y));
        [low, Point::new(high.x.max(at.x), high.y.max(at.y))]
    })
}

/// The same line within `tolerance`, in fewer points, by Douglas and Peucker's method.
pub(crate) fn simplified(points: &[Point], tolerance: f32) -> Vec<Point> {
    let mut kept = vec![points[0]];
    let (mut from, mut pending) = (0, vec![points.len() - 1]);
    while let Some(&to) = pending.last() {
        let chord = points[to] - points[from];
        let length = chord.length();
        let off_line = |index: usize| {
            let offset = points[index] - points[from];
            if length > 0.0 {
                chord.cross(offset).abs() / length
            } else {
                offset.length()
            }
        };
        let furthest = (from + 1..to)
            .map(|index| (off_line(index), index))
            .max_by(|(a, _), (b, _)| a.total_cmp(b));
        match furthest {
            Some((distance, index)) if distance > tolerance => pending.push(index),
            _ => {
                kept.push(points[to]);
                from = to;
                pending.pop();
            }
        }
    }
    kept
}
