//! Values that change slowly, kept on a coarse lattice and enlarged a row at a time.

use rayon::prelude::*;

use std::ops::Range;

use super::maths::{floor, fold};
use super::noise::Noise;
use super::row_pair::RowPair;
use super::stretches::stretches;
use super::stroke::{RowWindow, Stroke};
use crate::base::blur::{Blend, box_blur};
use crate::base::geometry::{Frame, Point};

/// How many rows one thread takes at a time.
const ROWS: usize = 32;
/// How many pixels are worked out at once.
const LANES: usize = 6;
/// A pixel, in numbers with 32 bits after the point.
const PIXEL: i64 = 1 << 32;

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

    /// The sum of weighted octaves.
    pub(crate) fn noise(self, octaves: &[(Noise, f32)]) -> Field {
        self.shaped_noise(octaves, |value| value)
    }

    /// The sum of weighted octaves, each passed through `shape`.
    pub(crate) fn shaped_noise(
        self,
        octaves: &[(Noise, f32)],
        shape: impl Fn(f32) -> f32 + Sync,
    ) -> Field {
        self.by_bands(0.0, |rows, out| {
            // Fresh memory that is read before it is written costs the system twice.
            out.fill(0.0);
            for &(noise, weight) in octaves {
                let mut noise = noise.rows(self.columns);
                for (row, out) in rows.clone().zip(out.chunks_exact_mut(self.columns)) {
                    let y = (row as f32 + 0.5) * self.cell.y;
                    for (sum, value) in out.iter_mut().zip(noise.at(y)) {
                        *sum += shape(value) * weight;
                    }
                }
            }
        })
    }

    /// The distance to the nearest stroke, or `reach` if that is less.
    pub(crate) fn distance(self, strokes: &[Stroke], reach: f32) -> Field {
        self.by_bands(reach, |rows, out| {
            let window = RowWindow {
                columns: self.columns,
                rows,
                cell: self.cell,
            };
            let mut rows: Vec<_> = out.chunks_exact_mut(self.columns).collect();
            window.lower_to_distance(strokes, self.frame, reach, &mut rows);
        })
    }

    fn by_rows<T: Copy + Default + Send>(self, fill: impl Fn(usize, &mut [T]) + Sync) -> Field<T> {
        self.by_bands(T::default(), |rows, out| {
            rows.zip(out.chunks_exact_mut(self.columns))
                .for_each(|(row, out)| fill(row, out));
        })
    }

    fn by_bands<T: Copy + Send>(
        self,
        blank: T,
        fill: impl Fn(Range<usize>, &mut [T]) + Sync,
    ) -> Field<T> {
        let mut cells = vec![blank; self.columns * self.rows];
        let bands = cells.par_chunks_mut(self.columns * ROWS).enumerate();
        bands.for_each(|(index, out)| {
            fill(index * ROWS..index * ROWS + out.len() / self.columns, out)
        });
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

impl<T: Copy> Field<T> {
    #[inline]
    fn line(&self, row: i32) -> &[T] {
        let Lattice { columns, rows, .. } = self.lattice;
        &self.cells[fold(row, rows, self.lattice.frame.wrap.y()) * columns..][..columns]
    }

    #[inline]
    fn column(&self, column: i32) -> usize {
        fold(column, self.lattice.columns, self.lattice.frame.wrap.x())
    }
}

/// A small index for each cell.
impl Field<u16> {
    #[inline]
    pub(crate) fn index_in(&self, cell: usize) -> usize {
        usize::from(self[cell])
    }

    /// The index in the cell that a point lies in.
    #[inline]
    pub(crate) fn around(&self, point: Point) -> usize {
        let cell = self.lattice.cell;
        usize::from(self.line(floor(point.y / cell.y))[self.column(floor(point.x / cell.x))])
    }

    /// The value that each cell's index picks, blurred over `reach` pixels.
    pub(crate) fn spread<T: Blend>(&self, values: &[T], reach: f32) -> Field<T> {
        let picked = self.lattice.field(|cell, _| values[self.index_in(cell)]);
        picked.blurred(reach)
    }
}

impl<T: Blend> Field<T> {
    #[inline]
    pub(crate) fn at(&self, point: Point) -> T {
        let (column, across) = split(point.x / self.lattice.cell.x);
        let (row, up) = split(point.y / self.lattice.cell.y);
        let (west, east) = (self.column(column), self.column(column + 1));
        let along = |line: &[T]| line[west] + (line[east] - line[west]) * across;
        let (south, north) = (along(self.line(row)), along(self.line(row + 1)));
        south + (north - south) * up
    }

    /// One value for each of some pixels of the row at height `y`.
    pub(crate) fn stretch(&self, y: f32, pixels: Range<usize>) -> Vec<T> {
        let (row, up) = split(y / self.lattice.cell.y);
        let (south, north, mut values) = (self.line(row), self.line(row + 1), Vec::new());
        let value = |column: usize| south[column] + (north[column] - south[column]) * up;
        self.enlarge(value, pixels, &mut values);
        values
    }

    pub(crate) fn rows(&self) -> FieldRows<'_, T> {
        FieldRows {
            field: self,
            lines: RowPair::new(Vec::new()),
        }
    }

    /// Fills `out` with some pixels of a row, given its value in each column.
    fn enlarge(&self, value: impl Fn(usize) -> T, pixels: Range<usize>, out: &mut Vec<T>) {
        let knot = |column: i64| value(self.column(column as i32));
        let cell = i64::from(self.lattice.frame.size.width) * PIXEL / self.lattice.columns as i64;
        let (mut done, end) = (0, pixels.len());
        let first_middle = (cell - PIXEL) / 2 - pixels.start as i64 * PIXEL;
        let mut column = (-first_middle).div_euclid(cell);
        let (mut west, mut middle) = (knot(column), first_middle + column * cell);
        let per_pixel = 1.0 / self.lattice.cell.x;
        out.resize(end + LANES, T::default());
        while done < end {
            let east = knot(column + 1);
            let slope = (east - west) * per_pixel;
            let next = (((middle + cell + PIXEL - 1) / PIXEL) as usize).min(end);
            let mut past = (done as i64 * PIXEL - middle) as f32 * (1.0 / PIXEL as f32);
            // What is written beyond the next knot is written over.
            while done < next {
                let lanes: [T; LANES] =
                    std::array::from_fn(|lane| west + slope * (past + lane as f32));
                out[done..done + LANES].copy_from_slice(&lanes);
                (done, past) = (done + LANES, past + LANES as f32);
            }
            (done, column, middle, west) = (next, column + 1, middle + cell, east);
        }
        out.truncate(end);
    }

    /// Replaces each value, given its cell's index. That is cheaper than a new field.
    pub(crate) fn changed(mut self, value: impl Fn(usize, T) -> T + Sync) -> Self {
        let band = self.lattice.columns * ROWS;
        let bands = self.cells.par_chunks_mut(band).enumerate();
        bands.for_each(|(index, out)| {
            (index * band..)
                .zip(out)
                .for_each(|(cell, it)| *it = value(cell, *it))
        });
        self
    }

    /// Close to a Gaussian blur that fades out `reach` pixels away.
    pub(crate) fn blurred(mut self, reach: f32) -> Self {
        let Lattice { columns, rows, .. } = self.lattice;
        let radius = (reach / self.lattice.cell.x / 2.0).round().max(1.0) as i32;
        let wrap = self.lattice.frame.wrap;
        let row = |y| Some(fold(y, rows, wrap.y()));
        let column = |x| Some(fold(x, columns, wrap.x()));
        let mut once = vec![T::default(); self.cells.len()];
        box_blur(&self.cells, &mut once, columns, radius, row, column);
        box_blur(&once, &mut self.cells, columns, radius, row, column);
        self
    }
}

/// A field, read in whole rows of pixels, which is quickest from south to north.
pub(crate) struct FieldRows<'a, T = f32> {
    field: &'a Field<T>,
    lines: RowPair<Vec<T>>,
}

impl<T: Blend> FieldRows<'_, T> {
    pub(crate) fn at(&mut self, y: f32) -> impl Iterator<Item = T> {
        let (field, Lattice { frame, cell, .. }) = (self.field, self.field.lattice);
        let ([south, north], up) = self.lines.around(y / cell.y - 0.5, |row, out| {
            let line = field.line(row);
            field.enlarge(|column| line[column], 0..frame.size.width as usize, out);
        });
        (south.iter().zip(north)).map(move |(&south, &north)| south + (north - south) * up)
    }
}

impl Field {
    /// The parts of the row at height `y` where the field may be over `limit`. Finding them is quick where they are few.
    pub(crate) fn stretches_over(&self, y: f32, limit: f32) -> impl Iterator<Item = Range<usize>> {
        let Lattice { frame, cell, .. } = self.lattice;
        let (row, _) = split(y / cell.y);
        let (south, north) = (self.line(row), self.line(row + 1));
        let higher = |(&a, &b): (&f32, &f32)| if a > b { a } else { b };
        let [before, after] = [-1, south.len() as i32]
            .map(|x| self.column(x))
            .map(|x| higher((&south[x], &north[x])));
        let mut knots = Vec::with_capacity(south.len() + 2);
        knots.push(before);
        knots.extend(south.iter().zip(north).map(higher));
        knots.push(after);
        let pixel = move |knot: f32| ((knot * cell.x) as usize).min(frame.size.width as usize);
        let found = stretches(&knots, |it| it > limit).into_iter();
        found.map(move |it| pixel(it.start as f32 - 1.5)..pixel(it.end as f32))
    }

    /// How steeply the field rises along `towards`, per pixel.
    pub(crate) fn slope(&self, towards: Point) -> Self {
        let cell = self.lattice.cell;
        let (east, north) = (towards.x / cell.x / 2.0, towards.y / cell.y / 2.0);
        self.lattice.by_rows(|row, out| {
            let [below, level, above] = [-1, 0, 1].map(|offset| self.line(row as i32 + offset));
            let [before, after] = [-1, out.len() as i32].map(|x| [level[self.column(x)]]);
            let level = [&before, level, &after].concat();
            let sides = level.iter().zip(&level[2..]).zip(below.iter().zip(above));
            for (slope, ((left, right), (below, above))) in out.iter_mut().zip(sides) {
                *slope = (right - left) * east + (above - below) * north;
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

#[cfg(test)]
mod tests {
    use super::{Frame, Lattice, Point};
    use crate::base::geometry::{Size, Wrap};

    #[test]
    fn stretches_over_a_limit_miss_no_pixel() {
        for (wrap, peak) in [Wrap::Both, Wrap::None]
            .into_iter()
            .flat_map(|wrap| (0..50).map(move |peak| (wrap, peak)))
        {
            let size = Size::new(203, 4);
            let field =
                Lattice::new(Frame { size, wrap }, 4.1).field(|cell, _| f32::from(cell == peak));
            let found = Vec::from_iter(field.stretches_over(2.5, 0.0).flatten());
            assert!(found.len() < 100 && found.is_sorted_by(|a, b| a < b));
            for (x, value) in field.rows().at(2.5).enumerate() {
                assert!(value < 1e-4 || found.contains(&x), "{wrap:?} {peak} {x}");
            }
        }
    }

    #[test]
    fn a_stretch_agrees_with_its_points() {
        for (wrap, cell) in [(Wrap::Both, 3.0), (Wrap::None, 4.1), (Wrap::X, 15.7)] {
            let size = Size::new(203, 50);
            let field =
                Lattice::new(Frame { size, wrap }, cell).field(|cell, _| (cell * cell % 17) as f32);
            let whole = field
                .rows()
                .at(20.5)
                .zip(field.stretch(20.5, 0..203))
                .collect::<Vec<_>>();
            assert!(whole.len() == 203 && whole.iter().all(|it| (it.0 - it.1).abs() < 1e-3));
            for pixels in [0..203, 37..38, 101..203, 5..5] {
                let values = field.stretch(20.5, pixels.clone());
                assert_eq!(values.len(), pixels.len());
                for (x, value) in pixels.zip(values) {
                    assert!(
                        (field.at(Point::new(x as f32 + 0.5, 20.5)) - value).abs() < 1e-3,
                        "at {x}"
                    );
                }
            }
        }
    }
}
