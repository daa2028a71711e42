//! The two coarse rows between which a row of pixels lies, kept for the next row.

use super::maths::floor;

pub(super) struct RowPair<T> {
    south: Option<i32>,
    pair: [T; 2],
}

impl<T: Clone> RowPair<T> {
    pub(super) fn new(blank: T) -> Self {
        Self {
            south: None,
            pair: [blank.clone(), blank],
        }
    }

    /// The rows below and above `y`, which counts in rows, and how far up between them it is. `trace` fills in a row.
    pub(super) fn around(&mut self, y: f32, trace: impl Fn(i32, &mut T)) -> (&[T; 2], f32) {
        let (row, [south, north]) = (floor(y), &mut self.pair);
        if self.south != Some(row) {
            if self.south == Some(row - 1) {
                std::mem::swap(south, north);
            } else {
                trace(row, south);
            }
            trace(row + 1, north);
            self.south = Some(row);
        }
        (&self.pair, y - row as f32)
    }
}
