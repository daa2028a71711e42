//! Which parts of a plane are still free for a name.

use crate::base::geometry::{Grid, Point, Size};

const CELL: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub middle: Point,
    /// From the middle to a corner.
    pub half: Point,
}

pub(super) struct LabelSpace {
    size: Size,
    taken: Grid<bool>,
}

impl LabelSpace {
    pub(super) fn new(size: Size) -> Self {
        let cells = |length: u32| (length as f32 / CELL) as u32 + 1;
        Self {
            size,
            taken: Grid::filled(Size::new(cells(size.width), cells(size.height)), false),
        }
    }

    /// Moved as little as will keep it on the picture.
    pub(super) fn inside(&self, Rectangle { middle, half }: Rectangle) -> Rectangle {
        let within =
            |at: f32, half: f32, length: u32| at.min(length as f32 - half - 3.0).max(half + 3.0);
        let middle = Point::new(
            within(middle.x, half.x, self.size.width),
            within(middle.y, half.y, self.size.height),
        );
        Rectangle { middle, half }
    }

    pub(super) fn is_free(&self, rectangle: Rectangle) -> bool {
        let corner = rectangle.middle + rectangle.half;
        corner.x <= self.size.width as f32
            && corner.y <= self.size.height as f32
            && self
                .spans(rectangle)
                .all(|span| !self.taken.cells[span].contains(&true))
    }

    pub(super) fn take(&mut self, rectangle: Rectangle) {
        for span in self.spans(rectangle) {
            self.taken.cells[span].fill(true);
        }
    }

    fn spans(
        &self,
        Rectangle { middle, half }: Rectangle,
    ) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let Size { width, height } = self.taken.size;
        let cell = |at: f32, cells: u32| ((at / CELL) as usize).min(cells as usize - 1);
        let (low, high) = (middle - half, middle + half);
        let (left, right) = (cell(low.x, width), cell(high.x, width) + 1);
        (cell(low.y, height)..=cell(high.y, height))
            .map(move |row| row * width as usize + left..row * width as usize + right)
    }
}
