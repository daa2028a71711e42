//! Gradient noise that repeats exactly once across the frame, so it has no seam at any size.

use super::maths::{floor, fold, lerp, split_fixed};
use crate::base::geometry::{Point, Size};
use crate::base::rng::{Seed, mix};

/// One octave, with values mostly between -1 and 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise {
    key: u64,
    columns: usize,
    rows: usize,
    cells_per_pixel: Point,
}

/// A height between two rows of knots.
#[derive(Clone, Copy)]
struct Line {
    south: usize,
    north: usize,
    up: f32,
}

impl Noise {
    pub(crate) fn new(seed: Seed, size: Size, wavelength: f32) -> Self {
        Self::stretched(seed, size, Point::new(wavelength, wavelength))
    }

    pub(crate) fn stretched(seed: Seed, size: Size, wavelength: Point) -> Self {
        let (width, height) = (size.width as f32, size.height as f32);
        let columns = (width / wavelength.x).round().max(1.0);
        let rows = (height / wavelength.y).round().max(1.0);
        Self {
            key: mix(seed.0),
            columns: columns as usize,
            rows: rows as usize,
            cells_per_pixel: Point::new(columns / width, rows / height),
        }
    }

    pub(crate) fn at(&self, point: Point) -> f32 {
        let line = self.line(point.y);
        let x = point.x * self.cells_per_pixel.x;
        let column = floor(x);
        let crossing = |column: i32| self.crossing(line, fold(column, self.columns, true));
        blend(crossing(column), crossing(column + 1), x - column as f32)
    }

    /// `count` evenly spaced values from one side of the frame to the other.
    pub(crate) fn row(&self, y: f32, count: usize) -> Vec<f32> {
        let line = self.line(y);
        let mut crossings = Vec::with_capacity(self.columns + 1);
        crossings.extend((0..self.columns).map(|column| self.crossing(line, column)));
        crossings.push(crossings[0]);
        let step = ((self.columns as u64) << 32) / count as u64;
        (0..count)
            .map(|index| {
                let (west, across) = split_fixed(index as u64 * step + step / 2);
                blend(crossings[west], crossings[west + 1], across)
            })
            .collect()
    }

    fn line(&self, y: f32) -> Line {
        let y = y * self.cells_per_pixel.y;
        let row = floor(y);
        let first_knot = |row: i32| fold(row, self.rows, true) * self.columns;
        Line {
            south: first_knot(row),
            north: first_knot(row + 1),
            up: y - row as f32,
        }
    }

    /// The value and the eastward slope where a line crosses a column of knots.
    #[inline(always)]
    fn crossing(&self, Line { south, north, up }: Line, column: usize) -> (f32, f32) {
        let (below, above) = (self.knot(south + column), self.knot(north + column));
        let share = up * up * (3.0 - 2.0 * up);
        (
            lerp(
                below[0] + below[2] * up,
                above[0] + above[2] * (up - 1.0),
                share,
            ),
            lerp(below[1], above[1], share),
        )
    }

    /// A value and two slopes. Pure gradient noise is zero at every knot, which shows as a grid.
    #[inline]
    fn knot(&self, index: usize) -> [f32; 3] {
        let word = mix(self.key ^ index as u64);
        let part = |shift: u32| f32::from((word >> shift) as i16) * (1.0 / 32768.0);
        [part(0) * 0.55, part(16) * 1.7, part(32) * 1.7]
    }
}

#[inline]
fn blend(west: (f32, f32), east: (f32, f32), across: f32) -> f32 {
    lerp(
        west.0 + west.1 * across,
        east.0 + east.1 * (across - 1.0),
        across * across * (3.0 - 2.0 * across),
    )
}

#[cfg(test)]
mod tests {
    use super::{Noise, Point, Seed, Size};

    #[test]
    fn rows_agree_with_points_and_repeat_across_the_frame() {
        let size = Size::new(301, 257);
        let noise = Noise::new(Seed(3), size, 17.0);
        let row = noise.row(40.5, 301);
        assert!(row.iter().any(|value| value.abs() > 0.3));
        for (x, value) in row.iter().enumerate() {
            let next_frame = Point::new(x as f32 + 0.5 - 301.0, 40.5 + 257.0);
            assert!((noise.at(next_frame) - value).abs() < 1e-3, "at {x}");
        }
    }
}
