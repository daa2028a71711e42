//! Gradient noise that repeats exactly once across the frame, so it has no seam at any size.

use super::maths::{floor, fold, fraction, lerp, smooth};
use super::row_pair::RowPair;
use crate::base::geometry::{Point, Size};
use crate::base::rng::{Seed, mix};

/// The step from one knot to the next, in numbers with 32 bits after the point, which are quicker to step than floats.
const KNOT: u64 = 1 << 32;
/// How many values are worked out at once.
const LANES: usize = 4;

/// One octave, with values mostly between -1 and 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Noise {
    key: u64,
    columns: usize,
    rows: usize,
    cells_per_pixel: Point,
}

/// A noise, read in rows of evenly spaced values across the frame, which is quickest from south to north.
pub(crate) struct NoiseRows {
    noise: Noise,
    profiles: RowPair<Profile>,
}

#[derive(Clone)]
struct Profile {
    values: Vec<f32>,
    northward_slopes: Vec<f32>,
}

/// A value, and its slopes to the east and the north.
type Knot = [f32; 3];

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
        let x = point.x * self.cells_per_pixel.x;
        let y = point.y * self.cells_per_pixel.y;
        let (column, row) = (floor(x), floor(y));
        let [west, east] = [column, column + 1].map(|it| fold(it, self.columns, true));
        let [south, north] = [self.first_knot(row), self.first_knot(row + 1)];
        let across = x - column as f32;
        blend(
            between(self.knot(south + west), self.knot(south + east), across),
            between(self.knot(north + west), self.knot(north + east), across),
            y - row as f32,
        )
    }

    /// The noise in rows of `count` values.
    pub(crate) fn rows(self, count: usize) -> NoiseRows {
        let blank = Profile {
            values: vec![0.0; count],
            northward_slopes: vec![0.0; count],
        };
        NoiseRows {
            noise: self,
            profiles: RowPair::new(blank),
        }
    }

    fn first_knot(&self, row: i32) -> usize {
        fold(row, self.rows, true) * self.columns
    }

    fn trace(
        &self,
        row: i32,
        Profile {
            values,
            northward_slopes,
        }: &mut Profile,
    ) {
        let (first, count) = (self.first_knot(row), values.len());
        let step = (self.columns as u64 * KNOT) / count as u64;
        let fewest = KNOT / step;
        // What is written beyond the next knot is written over.
        let room = count + fewest as usize + 2 * LANES;
        values.resize(room, 0.0);
        northward_slopes.resize(room, 0.0);
        let (mut west, mut done, mut place) = (self.knot(first), 0, step / 2);
        for column in 1..=self.columns {
            let east = self.knot(first + fold(column as i32, self.columns, true));
            let samples = fewest + u64::from(place + fewest * step < KNOT);
            for sample in (0..samples).step_by(LANES) {
                let start = (place + sample * step) as u32;
                let lanes: [_; LANES] = std::array::from_fn(|lane| {
                    let place = start.wrapping_add((lane as u32).wrapping_mul(step as u32));
                    between(west, east, fraction(place))
                });
                let at = done + sample as usize;
                values[at..at + LANES].copy_from_slice(&lanes.map(|(value, _)| value));
                northward_slopes[at..at + LANES].copy_from_slice(&lanes.map(|(_, slope)| slope));
            }
            (west, done, place) = (east, done + samples as usize, place + samples * step - KNOT);
        }
        values.truncate(count);
        northward_slopes.truncate(count);
    }

    /// Pure gradient noise is zero at every knot, which shows as a grid.
    #[inline]
    fn knot(&self, index: usize) -> Knot {
        let word = mix(self.key ^ index as u64);
        let part = |shift: u32| f32::from((word >> shift) as i16) * (1.0 / 32768.0);
        [part(0) * 0.55, part(16) * 1.7, part(32) * 1.7]
    }
}

impl NoiseRows {
    #[inline]
    pub(crate) fn at(&mut self, y: f32) -> impl Iterator<Item = f32> {
        let noise = &self.noise;
        let (pair, up) =
            (self.profiles).around(y * noise.cells_per_pixel.y, |row, it| noise.trace(row, it));
        let [south, north] = pair
            .each_ref()
            .map(|it| (it.values.iter().copied()).zip(it.northward_slopes.iter().copied()));
        south
            .zip(north)
            .map(move |(below, above)| blend(below, above, up))
    }
}

/// The value and the northward slope between two knots of a row.
#[inline]
fn between(west: Knot, east: Knot, across: f32) -> (f32, f32) {
    let value = blend((west[0], west[1]), (east[0], east[1]), across);
    (value, lerp(west[2], east[2], smooth(across)))
}

/// The value `share` of the way from one value and slope to the next.
#[inline]
fn blend((from, from_slope): (f32, f32), (to, to_slope): (f32, f32), share: f32) -> f32 {
    let (leaving, arriving) = (from + from_slope * share, to + to_slope * (share - 1.0));
    lerp(leaving, arriving, smooth(share))
}

#[cfg(test)]
mod tests {
    use super::{Noise, Point, Seed, Size};

    #[test]
    fn rows_agree_with_points_and_repeat_across_the_frame() {
        for (count, wavelength) in [(301, 17.0), (301, 0.7), (60, 7.5), (7, 400.0)] {
            let noise = Noise::new(Seed(3), Size::new(301, 257), wavelength);
            let mut rows = noise.rows(count);
            let [_, _, row] = [3.5, 25.5, 40.5].map(|y| Vec::from_iter(rows.at(y)));
            assert!(row.len() == count && row.iter().any(|value| value.abs() > 0.1));
            for (index, value) in row.iter().enumerate() {
                let x = (index as f32 + 0.5) * 301.0 / count as f32;
                let next_frame = Point::new(x - 301.0, 40.5 + 257.0);
                assert!((noise.at(next_frame) - value).abs() < 1e-3, "at {x}");
            }
        }
    }
}
