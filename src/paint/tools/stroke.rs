//! Lines drawn as distances, which join without a mark and have smooth sides.

use std::ops::Range;

use super::maths::{appearances, floor};
use crate::base::geometry::{Frame, Point, bounds};

/// A short straight piece of a line, with round ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    pub from: Point,
    pub to: Point,
    /// Half the width.
    pub radius: f32,
}

impl Stroke {
    pub(crate) fn new(from: Point, to: Point, radius: f32) -> Self {
        Self { from, to, radius }
    }

    /// The line through `points`; `radius` is given the share of the way along it.
    pub(crate) fn along(
        points: &[Point],
        radius: impl Fn(f32) -> f32,
    ) -> impl Iterator<Item = Self> {
        let pieces = points.len().saturating_sub(1) as f32;
        (points.windows(2).enumerate()).map(move |(index, pair)| {
            Self::new(pair[0], pair[1], radius((index as f32 + 0.5) / pieces))
        })
    }

    /// The lower left and upper right of what it covers.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        let [low, high] = bounds(self.from, [self.to]);
        let reach = Point::new(self.radius, self.radius);
        [low - reach, high + reach]
    }

    pub(crate) fn dot(at: Point, radius: f32) -> Self {
        Self::new(at, at, radius)
    }

    /// A stroke from west to east, which looks like a round patch seen at a slant.
    pub(crate) fn level(middle: Point, half_length: f32, radius: f32) -> Self {
        let half = Point::new(half_length, 0.0);
        Self::new(middle - half, middle + half, radius)
    }
}

/// A row of distances that has no cells until one is to be lowered.
#[derive(Clone)]
struct SparseRow {
    cells: Vec<f32>,
    columns: usize,
    reach: f32,
}

impl AsMut<[f32]> for SparseRow {
    fn as_mut(&mut self) -> &mut [f32] {
        self.cells.resize(self.columns, self.reach);
        &mut self.cells
    }
}

/// Some whole rows of a grid.
#[derive(Clone, Debug)]
pub(crate) struct RowWindow {
    pub columns: usize,
    pub rows: Range<usize>,
    pub cell: Point,
}

impl RowWindow {
    /// The columns and rows whose middles lie between two corners.
    pub(crate) fn clip(&self, low: Point, high: Point) -> (Range<usize>, Range<usize>) {
        let span = |low: f32, high: f32, cell: f32, limits: Range<usize>| {
            let [start, end] = [low, high].map(|value| {
                floor(value / cell + 0.5).clamp(limits.start as i32, limits.end as i32) as usize
            });
            start..end
        };
        (
            span(low.x, high.x, self.cell.x, 0..self.columns),
            span(low.y, high.y, self.cell.y, self.rows.clone()),
        )
    }

    /// Each cell's signed distance from the strokes' sides, or `reach` if that is less. A row that no stroke comes near is empty.
    pub(crate) fn distances(&self, strokes: &[Stroke], frame: Frame, reach: f32) -> Vec<Vec<f32>> {
        let empty = SparseRow {
            cells: Vec::new(),
            columns: self.columns,
            reach,
        };
        let mut rows = vec![empty; self.rows.len()];
        self.lower_to_distance(strokes, frame, reach, &mut rows);
        rows.into_iter().map(|it| it.cells).collect()
    }

    /// Lowers each cell to its signed distance from the strokes' sides, where that is within `reach`.
    pub(crate) fn lower_to_distance(
        &self,
        strokes: &[Stroke],
        frame: Frame,
        reach: f32,
        out: &mut [impl AsMut<[f32]>],
    ) {
        let bottom = self.rows.start as f32 * self.cell.y;
        let top = self.rows.end as f32 * self.cell.y;
        let shift = if frame.wrap.y() {
            frame.size.height as f32
        } else {
            0.0
        };
        let (middle, half) = (0.5 * (bottom + top), 0.5 * (top - bottom) + 1.0);
        for &Stroke { from, to, radius } in strokes {
            let span = to - from;
            let margin = reach + radius.max(0.0) + span.x.abs() + span.y.abs();
            let away = (from.y - middle).abs();
            if (away < half + margin) | ((away - shift).abs() < half + margin) {
                for from in appearances(frame, from, margin) {
                    self.lower_by(Stroke::new(from, from + span, radius), reach, out);
                }
            }
        }
    }

    fn lower_by(&self, stroke: Stroke, reach: f32, out: &mut [impl AsMut<[f32]>]) {
        let Stroke { from, to, radius } = stroke;
        let margin = (reach + radius).max(0.0);
        let (columns, rows) = self.clip(
            Point::new(from.x.min(to.x) - margin, from.y.min(to.y) - margin),
            Point::new(from.x.max(to.x) + margin, from.y.max(to.y) + margin),
        );
        // Eight cells are done at once, and any left over one by one. Cells beyond the reach stay as they are.
        let columns =
            columns.start..(columns.start + columns.len().next_multiple_of(8)).min(self.columns);
        let span = to - from;
        let scaled = span * (1.0 / span.dot(span).max(1e-6));
        let first = (columns.start as f32 + 0.5) * self.cell.x - from.x;
        for row in rows {
            let y = (row as f32 + 0.5) * self.cell.y - from.y;
            let line = &mut out[row - self.rows.start].as_mut()[columns.clone()];
            for (index, least) in line.iter_mut().enumerate() {
                let offset = Point::new(first + index as i32 as f32 * self.cell.x, y);
                let nearest = span * offset.dot(scaled).clamp(0.0, 1.0);
                let distance = (offset - nearest).length() - radius;
                *least = if distance < *least { distance } else { *least };
            }
        }
    }
}
