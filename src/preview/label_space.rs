//! Which parts of a plane are still free for a name.

use super::draw::{Lettering, TextStyle};
use crate::base::geometry::{Grid, Point, Size};

const CELL: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub middle: Point,
    /// The vector from the middle to a corner.
    pub half: Point,
}

impl Rectangle {
    /// Roughly how much of the rectangle lies outside, from 0 to 1.
    pub(super) fn part_outside(self, is_inside: impl Fn(Point) -> bool) -> f32 {
        let Self { middle, half } = self;
        let samples = [-0.95, -0.5, 0.0, 0.5, 0.95]
            .into_iter()
            .flat_map(|x| [-0.8, 0.8].map(|y| Point::new(x * half.x, y * half.y)));
        samples
            .filter(|&offset| !is_inside(middle + offset))
            .count() as f32
            / 10.0
    }

    /// The lines, centred in the rectangle from the top down.
    pub(super) fn stack(
        self,
        lines: impl IntoIterator<Item = (String, TextStyle)>,
    ) -> Vec<Lettering> {
        let mut top = self.middle.y + self.half.y;
        let line = |(text, style): (String, TextStyle)| {
            let height = style.room("").y;
            top -= height;
            Lettering {
                text,
                at: Point::new(self.middle.x, top + height / 2.0),
                style,
            }
        };
        lines.into_iter().map(line).collect()
    }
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

    /// The rectangle, moved as little as will keep it on the picture.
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
