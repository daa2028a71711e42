//! Values that change slowly, kept on a coarse lattice and enlarged a row at a time.

use rayon::prelude::*;

use std::ops::Range;

use super::maths::{floor, fold, split_fixed};
use super::noise::Noise;
use super::stroke::{Stroke, Window};
use crate::base::blur::{Blend, box_blur};
use crate::base::geometry::{Frame, Point};

/// Cells that fit the frame exactly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    frame: Frame,
    columns: usize,
    rows: usize,
    cell: Point,
}

impl Lattice {
    pub(crate) fn new(frame: Frame, cell: f32) -> Self {
        let (width, height) = (frame.size.width as f32, frame.size.height as f32);
        let (columns, rows) = ((width / cell).ceil(), (height / cell).ceil());
        Self {
            frame,
            columns: columns as usize,
            rows: rows as usize,
            cell: Point::new(width / columns, height / rows),
        }
    }

    /// A field from each cell's index and middle.
    pub(crate) fn field<T: Copy + Default + Send>(
        self,
        value: impl Fn(usize, Point) -> T + Sync,
    ) -> Field<T> {
        self.by_rows(|row, out| {
            let y = (row as f32 + 0.5) * self.cell.y;
            for (column, cell) in out.iter_mut().enumerate() {
                let middle = Point::new((column as f32 + 0.5) * self.cell.x, y);
                *cell = value(row * self.columns + column, middle);
            }
        })
    }

    /// The sum of weighted octaves, each passed through `shape`.
    pub(crate) fn noise(
        self,
        octaves: &[(Noise, f32)],
        shape: impl Fn(f32) -> f32 + Sync,
    ) -> Field {
        self.by_rows(|row, out| {
            for (noise, weight) in octaves {
                let octave = noise.row((row as f32 + 0.5) * self.cell.y, out.len());
                for (sum, value) in out.iter_mut().zip(&octave) {
                    *sum += shape(*value) * weight;
                }
            }
        })
    }

    /// The distance to the nearest stroke, or `reach` if that is less.
    pub(crate) fn distance(self, strokes: &[Stroke], reach: f32) -> Field {
        const ROWS: usize = 32;
        let mut cells = vec![reach; self.columns * self.rows];
        let chunks = cells.par_chunks_mut(self.columns * ROWS);
        chunks.enumerate().for_each(|(index, out)| {
            let window = Window {
                columns: self.columns,
                rows: index * ROWS..index * ROWS + out.len() / self.columns,
                cell: self.cell,
            };
            let mut rows: Vec<_> = out.chunks_exact_mut(self.columns).collect();
            window.lower_to_distance(strokes, self.frame, reach, &mut rows);
        });
        Field {
            lattice: self,
            cells,
        }
    }

    fn by_rows<T: Copy + Default + Send>(self, fill: impl Fn(usize, &mut [T]) + Sync) -> Field<T> {
        let mut cells = vec![T::default(); self.columns * self.rows];
        let rows = cells.par_chunks_mut(self.columns).with_min_len(16);
        rows.enumerate().for_each(|(row, out)| fill(row, out));
        Field {
            lattice: self,
            cells,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field<T = f32> {
    lattice: Lattice,
    cells: Vec<T>,
}

impl<T> std::ops::Index<usize> for Field<T> {
    type Output = T;
    fn index(&self, cell: usize) -> &T {
        &self.cells[cell]
    }
}

impl<T: Blend> Field<T> {
    #[inline]
    fn line(&self, row: i32) -> &[T] {
        let Lattice { columns, rows, .. } = self.lattice;
        &self.cells[fold(row, rows, self.lattice.frame.wrap.y()) * columns..][..columns]
    }

    #[inline]
    fn column(&self, column: i32) -> usize {
        fold(column, self.lattice.columns, self.lattice.frame.wrap.x())
    }

    #[inline]
    pub(crate) fn at(&self, point: Point) -> T {
        let (column, across) = split(point.x / self.lattice.cell.x);
        let (row, up) = split(point.y / self.lattice.cell.y);
        let (west, east) = (self.column(column), self.column(column + 1));
        let along = |line: &[T]| line[west] + (line[east] - line[west]) * across;
        let (south, north) = (along(self.line(row)), along(self.line(row + 1)));
        south + (north - south) * up
    }

    /// One value for each pixel of the row at height `y`.
    pub(crate) fn row(&self, y: f32) -> Vec<T> {
        self.stretch(y, 0..self.lattice.frame.size.width as usize)
            .collect()
    }

    /// One value for each of some pixels of the row at height `y`.
    pub(crate) fn stretch(&self, y: f32, pixels: Range<usize>) -> impl Iterator<Item = T> + use<T> {
        let (row, up) = split(y / self.lattice.cell.y);
        let (south, north) = (self.line(row), self.line(row + 1));
        // Counted from the cell before the first.
        let step = ((self.lattice.columns as u64) << 32) / u64::from(self.lattice.frame.size.width);
        let place = move |x: usize| split_fixed(x as u64 * step + step / 2 + (1 << 31));
        let first = place(pixels.start).0;
        let knots: Vec<T> = (first..place(pixels.end).0 + 2)
            .map(|knot| self.column(knot as i32 - 1))
            .map(|column| south[column] + (north[column] - south[column]) * up)
            .collect();
        pixels.map(move |x| {
            let (knot, across) = place(x);
            let (west, east) = (knots[knot - first], knots[knot - first + 1]);
            west + (east - west) * across
        })
    }

    /// Close to a Gaussian blur that fades out `reach` pixels away.
    pub(crate) fn blurred(&self, reach: f32) -> Self {
        let radius = (reach / self.lattice.cell.x / 2.0).round().max(1.0) as i32;
        self.box_blurred(radius).box_blurred(radius)
    }

    fn box_blurred(&self, radius: i32) -> Self {
        let (frame, columns, rows) = (self.lattice.frame, self.lattice.columns, self.lattice.rows);
        let row = |y| Some(fold(y, rows, frame.wrap.y()));
        let cells = box_blur(&self.cells, columns, radius, row, |x| Some(self.column(x)));
        Self { cells, ..*self }
    }
}

impl Field {
    /// How steeply the field rises along `towards`, per pixel.
    pub(crate) fn slope(&self, towards: Point) -> Self {
        let cell = self.lattice.cell;
        let (east, north) = (towards.x / cell.x / 2.0, towards.y / cell.y / 2.0);
        self.lattice.by_rows(|row, out| {
            let [below, level, above] = [-1, 0, 1].map(|offset| self.line(row as i32 + offset));
            for (x, slope) in out.iter_mut().enumerate() {
                let across = level[self.column(x as i32 + 1)] - level[self.column(x as i32 - 1)];
                *slope = across * east + (above[x] - below[x]) * north;
            }
        })
    }
}

/// The cell whose middle lies at or before a position, and how far on towards the next it is.
#[inline]
fn split(position: f32) -> (i32, f32) {
    let cell = floor(position - 0.5);
    (cell, position - 0.5 - cell as f32)
}
