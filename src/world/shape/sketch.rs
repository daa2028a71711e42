//! A host's rough picture of a world: where it has sea, land and mountains.

use crate::base::geometry::{Grid, Point, Size};
use crate::base::graph::{Flood, Linked};
use crate::mapfile::picture::{Picture, Rgb};

/// Cells along the longer side, which is several to a province.
const SIDE: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Sea,
    Land,
    Mountains,
    Unknown,
}

#[derive(Debug)]
pub(super) struct Sketch {
    pub paints: Grid<Paint>,
    /// From the shore, in cells; below 0 at sea.
    inland: Grid<f32>,
}

impl Paint {
    fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        match () {
            () if most - least < 0.16 * most || most < 30.0 => match most {
                45.0..=215.0 => Self::Mountains,
                _ => Self::Unknown,
            },
            () if blue >= 0.95 * green && green >= 0.8 * red && blue > 1.15 * red => Self::Sea,
            () if green > 1.03 * red && green > blue => Self::Land,
            () if red < 215.0 && (0.3 * red..0.9 * red).contains(&green) && green >= blue => {
                Self::Mountains
            }
            () => Self::Unknown,
        }
    }
}

impl Sketch {
    pub(super) fn of(picture: &Picture) -> Self {
        let longer = picture.size.width.max(picture.size.height);
        let [width, height] = [picture.size.width, picture.size.height]
            .map(|side| (u64::from(side) * u64::from(SIDE)).div_ceil(longer.into()) as u32);
        let (size, columns) = (Size { width, height }, width as usize);
        let middle = |index: usize| {
            Point::new(
                ((index % columns) as f32 + 0.5) / width as f32,
                ((index / columns) as f32 + 0.5) / height as f32,
            )
        };
        let cells = Vec::from_iter(
            (0..size.area()).map(|index| Paint::of(picture.at_relative(middle(index)))),
        );
        let beside = |index: usize| {
            let (x, y) = (index % columns, index / columns);
            let ways = [
                (x > 0, -1),
                (x + 1 < columns, 1),
                (y > 0, -(columns as isize)),
                (y + 1 < height as usize, columns as isize),
            ];
            ways.into_iter()
                .filter(|it| it.0)
                .map(move |it| index.wrapping_add_signed(it.1))
        };
        let is_sea = |index: usize| cells[index] == Paint::Sea;
        let shores = (0..cells.len())
            .filter(|&index| beside(index).any(|other| is_sea(other) != is_sea(index)));
        let steps = Flood::from(&Linked(cells.len(), beside), shores).steps();
        let signed = |(index, steps): (usize, u16)| {
            (f32::from(steps).min(SIDE as f32) + 0.5) * if is_sea(index) { -1.0 } else { 1.0 }
        };
        Self {
            inland: Grid {
                size,
                cells: steps.into_iter().enumerate().map(signed).collect(),
            },
            paints: Grid { size, cells },
        }
    }

    pub(super) fn part(&self, paint: Paint) -> f32 {
        let cells = &self.paints.cells;
        cells.iter().filter(|&&it| it == paint).count() as f32 / cells.len() as f32
    }

    /// From the shore, as a part of the longer side. `at` runs from 0 to 1 each way.
    pub(super) fn inland(&self, at: Point) -> f32 {
        self.inland.at_relative(at) / SIDE as f32
    }

    pub(super) fn has_mountains(&self, at: Point) -> bool {
        self.paints.at_relative(at) == Paint::Mountains
    }
}

#[cfg(test)]
mod tests {
    use super::Paint;

    #[test]
    fn the_colours_of_a_paint_program_mean_what_they_look_like() {
        let palette = [
            (
                Paint::Sea,
                &[
                    [0, 0, 255],
                    [0, 162, 232],
                    [63, 72, 204],
                    [153, 217, 234],
                    [112, 146, 190],
                    [0, 255, 255],
                ][..],
            ),
            (
                Paint::Land,
                &[[0, 255, 0], [34, 177, 76], [181, 230, 29], [0, 64, 0]],
            ),
            (
                Paint::Mountains,
                &[
                    [127, 127, 127],
                    [195, 195, 195],
                    [185, 122, 87],
                    [139, 69, 19],
                ],
            ),
            (
                Paint::Unknown,
                &[
                    [255, 255, 255],
                    [0, 0, 0],
                    [237, 28, 36],
                    [255, 242, 0],
                    [163, 73, 164],
                ],
            ),
        ];
        for (paint, colours) in palette {
            for &colour in colours {
                assert_eq!(Paint::of(colour), paint, "{colour:?}");
            }
        }
    }
}
