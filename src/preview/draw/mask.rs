//! One colour, and how much of each pixel it covers.

use tiny_skia::{FillRule, Path, Transform};

use crate::base::blur::box_blur;
use crate::base::geometry::{Grid, Point, Size};
use crate::mapfile::picture::Rgb;

/// A picture, or a part of one, from the bottom row to the top.
pub(crate) type Rows<'a> = [&'a mut [Rgb]];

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
        let size = Size::new(bounds.width(), bounds.height());
        let mut mask = tiny_skia::Mask::new(size.width, size.height)?;
        let to_corner = Transform::from_translate(-corner.x, -corner.y);
        mask.fill_path(path, FillRule::Winding, true, to_corner);
        let cells = mask.take();
        Some(Self {
            corner,
            cover: Grid { size, cells },
            colour,
        })
    }

    /// Whatever falls outside the picture is left out.
    pub(crate) fn press(&self, rows: &mut Rows, offset: Point) {
        let corner = self.corner + offset;
        let [left, bottom] = [corner.x, corner.y].map(|it| (it + 0.5).floor() as i64);
        let skipped = |edge: i64| (-edge).max(0) as usize;
        let covers = self.cover.rows().skip(skipped(bottom));
        for (row, cover) in rows.iter_mut().skip(skipped(-bottom)).zip(covers) {
            let pixels = row.iter_mut().skip(skipped(-left));
            for (pixel, &amount) in pixels.zip(cover.iter().skip(skipped(left))) {
                if amount > 0 {
                    *pixel = mix(*pixel, self.colour, amount);
                }
            }
        }
    }
}

/// The colour `amount` 255ths of the way from one to another.
pub(crate) fn mix(from: Rgb, to: Rgb, amount: u8) -> Rgb {
    std::array::from_fn(|at| mix_channel(from[at], to[at], amount))
}

/// [`mix`] for many pixels, several at once.
pub(crate) fn tint(pixels: &mut [Rgb], to: Rgb, amount: u8) {
    let (blocks, rest) = pixels.as_chunks_mut::<16>();
    let colours = [to; 16];
    for block in blocks {
        let channels = block.as_flattened_mut().iter_mut();
        for (from, &to) in channels.zip(colours.as_flattened()) {
            *from = mix_channel(*from, to, amount);
        }
    }
    rest.iter_mut().for_each(|it| *it = mix(*it, to, amount));
}

fn mix_channel(from: u8, to: u8, amount: u8) -> u8 {
    ((u16::from(from) * u16::from(!amount) + u16::from(to) * u16::from(amount) + 127) / 255) as u8
}

/// Blurs a grid, counting zero beyond its edges.
pub(crate) fn blur(grid: &Grid<u8>, radius: usize) -> Grid<u8> {
    let Size { width, height } = grid.size;
    let within = |length: u32| move |at: i32| ((at as u32) < length).then_some(at as usize);
    let cells: Vec<f32> = grid.cells.iter().map(|&cell| cell.into()).collect();
    let mut means = vec![0.0; cells.len()];
    box_blur(
        &cells,
        &mut means,
        width as usize,
        radius as i32,
        within(height),
        within(width),
    );
    Grid {
        size: grid.size,
        cells: means.into_iter().map(|mean| (mean + 0.5) as u8).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Mask, blur};
    use crate::base::geometry::{Grid, Point, Size};

    #[test]
    fn blur_spreads_evenly() {
        let mut grid = Grid::filled(Size::new(4, 3), 0);
        grid.cells[1] = 90;
        assert_eq!(
            blur(&grid, 1).cells,
            [10, 10, 10, 0, 10, 10, 10, 0, 0, 0, 0, 0]
        );
    }

    #[test]
    fn a_stamp_is_cut_at_the_edges() {
        let size = Size::new(2, 2);
        let mut picture = Grid::filled(size, [0; 3]);
        let mask = Mask {
            corner: Point::default(),
            cover: Grid::filled(size, 255),
            colour: [9; 3],
        };
        mask.press(
            &mut Vec::from_iter(picture.cells.chunks_mut(2)),
            Point::new(-1.0, 1.0),
        );
        assert_eq!(picture.cells, [[0; 3], [0; 3], [9; 3], [0; 3]]);
    }
}
