//! One colour, and how much of each pixel it covers.

use tiny_skia::{FillRule, Path, Transform};

use crate::base::geometry::{Grid, Point, Size};
use crate::mapfile::picture::{Picture, Rgb};

#[derive(Clone, Debug)]
pub(crate) struct Mask {
    /// The bottom left corner, in whole pixels.
    pub corner: Point,
    pub cover: Grid<u8>,
    pub colour: Rgb,
}

impl Mask {
    pub(super) fn of_path(path: &Path, colour: Rgb) -> Option<Self> {
        let bounds = path.bounds().round_out()?;
        let corner = Point::new(bounds.x() as f32, bounds.y() as f32);
        let size = Size {
            width: bounds.width(),
            height: bounds.height(),
        };
        let mut mask = tiny_skia::Mask::new(size.width, size.height)?;
        let to_corner = Transform::from_translate(-corner.x, -corner.y);
        mask.fill_path(path, FillRule::Winding, true, to_corner);
        Some(Self {
            corner,
            cover: Grid {
                size,
                cells: mask.take(),
            },
            colour,
        })
    }

    /// Whatever falls outside the picture is left out.
    pub(crate) fn press(&self, picture: &mut Picture, offset: Point) {
        let corner = self.corner + offset;
        let (left, bottom) = (corner.x.round() as i64, corner.y.round() as i64);
        let skipped = |edge: i64| (-edge).max(0) as usize;
        let rows = picture.cells.chunks_exact_mut(picture.size.width as usize);
        let covers = self.cover.rows().skip(skipped(bottom));
        for (row, cover) in rows.skip(skipped(-bottom)).zip(covers) {
            let pixels = row.iter_mut().skip(skipped(-left));
            for (pixel, &amount) in pixels.zip(cover.iter().skip(skipped(left))) {
                if amount > 0 {
                    *pixel = mix(*pixel, self.colour, amount);
                }
            }
        }
    }
}

/// `amount` 255ths of the way from one colour to another.
pub(crate) fn mix(from: Rgb, to: Rgb, amount: u8) -> Rgb {
    let (amount, rest) = (u16::from(amount), u16::from(!amount));
    let channel =
        |at: usize| ((u16::from(from[at]) * rest + u16::from(to[at]) * amount + 127) / 255) as u8;
    [channel(0), channel(1), channel(2)]
}

/// The mean over a square around each cell, counting zero beyond the edges.
pub(crate) fn blur(grid: &Grid<u8>, radius: usize) -> Grid<u8> {
    let (width, height) = (grid.size.width as usize, grid.size.height as usize);
    let scale = 1.0 / ((2 * radius + 1) * (2 * radius + 1)) as f32;
    let row = |y: usize| &grid.cells[y * width..][..width];
    // Padded on both sides, so that the window slides without a test.
    let mut columns = vec![0u32; width + 2 * radius + 1];
    let mut cells = Vec::with_capacity(grid.cells.len());
    for ahead in 0..height + radius {
        let sums = &mut columns[radius + 1..];
        if ahead < height {
            sums.iter_mut()
                .zip(row(ahead))
                .for_each(|(sum, &cell)| *sum += u32::from(cell));
        }
        if let Some(behind) = ahead.checked_sub(2 * radius + 1) {
            sums.iter_mut()
                .zip(row(behind))
                .for_each(|(sum, &cell)| *sum -= u32::from(cell));
        }
        if ahead >= radius {
            let mut window: u32 = columns[..=2 * radius].iter().sum();
            let steps = columns[2 * radius + 1..].iter().zip(&columns);
            cells.extend(steps.map(|(entering, leaving)| {
                window = window + entering - leaving;
                (window as f32 * scale + 0.5) as u8
            }));
        }
    }
    Grid {
        size: grid.size,
        cells,
    }
}

#[cfg(test)]
mod tests {
    use super::{Mask, blur};
    use crate::base::geometry::{Grid, Point, Size};

    #[test]
    fn blur_spreads_evenly() {
        let mut grid = Grid::filled(
            Size {
                width: 4,
                height: 3,
            },
            0,
        );
        grid.cells[1] = 90;
        assert_eq!(
            blur(&grid, 1).cells,
            [10, 10, 10, 0, 10, 10, 10, 0, 0, 0, 0, 0]
        );
    }

    #[test]
    fn a_stamp_is_cut_at_the_edges() {
        let size = Size {
            width: 2,
            height: 2,
        };
        let mut picture = Grid::filled(size, [0; 3]);
        let mask = Mask {
            corner: Point::default(),
            cover: Grid::filled(size, 255),
            colour: [9; 3],
        };
        mask.press(&mut picture, Point::new(-1.0, 1.0));
        assert_eq!(picture.cells, [[0; 3], [0; 3], [9; 3], [0; 3]]);
    }
}
