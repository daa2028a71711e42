//! Puts the page together: each block gets a strip of it, and all are filled at once.

use rayon::prelude::*;

use super::Page;
use crate::base::geometry::{Grid, Pixel, Size};
use crate::mapfile::picture::{Picture, Rgb};
use crate::preview::draw::{Element, INK, PAPER, Rows, draw_on};
use crate::preview::territory;

#[derive(Clone, Copy)]
pub(super) enum PageBlock<'a> {
    Plain(&'a Picture),
    /// A plane by its index, with what is drawn on it.
    Plane(usize, &'a [Element]),
}

impl Page<'_> {
    /// Puts the blocks together from the top down.
    pub(super) fn compose(&self, mut blocks: Vec<PageBlock>) -> Picture {
        blocks.retain(|&block| self.picture_of(block).size.area() > 0);
        let margin = self.ems(1.7);
        let height = |&it: &PageBlock| self.picture_of(it).size.height + 2 * self.padding(it);
        let size = Size::new(
            self.width + 2 * margin,
            blocks.iter().map(height).sum::<u32>() + margin,
        );
        let mut page = Grid::filled(size, [0; 3]);
        let mut rows = page.rows_mut();
        let mut take = |count: u32| rows.split_off(rows.len() - count as usize);
        let top = take(margin / 2);
        let strips = Vec::from_iter(blocks.iter().map(|it| (*it, take(height(it)))));
        top.into_iter().chain(rows).for_each(|row| row.fill(PAPER));
        strips
            .into_par_iter()
            .for_each(|(block, mut strip)| self.fill(&mut strip, block));
        page
    }

    fn picture_of<'b>(&'b self, block: PageBlock<'b>) -> &'b Picture {
        match block {
            PageBlock::Plain(picture) => picture,
            PageBlock::Plane(plane, _) => &self.preview.planes[plane].picture,
        }
    }

    fn padding(&self, block: PageBlock) -> u32 {
        match block {
            PageBlock::Plain(_) => self.ems(0.35),
            PageBlock::Plane(..) => self.ems(0.85),
        }
    }

    /// Puts a block in the middle of its strip of the page. A plane is marked there, which saves a copy of it.
    fn fill(&self, strip: &mut Rows, block: PageBlock) {
        let (picture, paper) = (self.picture_of(block), vec![PAPER; strip[0].len()]);
        let corner = Pixel::new(
            (paper.len() as u32 - picture.size.width) / 2,
            self.padding(block),
        );
        strip
            .par_iter_mut()
            .for_each(|row| row.copy_from_slice(&paper));
        if let PageBlock::Plane(..) = block {
            for (reach, colour) in [(0.42, INK), (0.28, PAPER), (0.07, INK)] {
                outline(strip, corner, picture.size, self.ems(reach), colour);
            }
        }
        let mut rows = part(strip, corner, picture.size);
        let from = picture.cells.par_chunks(picture.size.width as usize);
        rows.par_iter_mut()
            .zip(from)
            .for_each(|(row, from)| row.copy_from_slice(from));
        if let PageBlock::Plane(plane, marks) = block {
            territory::colour(&mut rows, self.preview, plane, &self.markers);
            draw_on(&mut rows, marks);
        }
    }
}

/// The rows of a rectangle whose bottom left is `corner`.
fn part<'a>(rows: &'a mut Rows, corner: Pixel, size: Size) -> Vec<&'a mut [Rgb]> {
    let rows = rows[corner.y as usize..][..size.height as usize].iter_mut();
    rows.map(|row| &mut row[corner.x as usize..][..size.width as usize])
        .collect()
}

/// A band `reach` wide around a [`part`].
fn outline(rows: &mut Rows, Pixel { x, y }: Pixel, size: Size, reach: u32, colour: Rgb) {
    let across = Size::new(size.width + 2 * reach, reach);
    let upright = Size::new(reach, size.height);
    for (corner, size) in [
        (Pixel::new(x - reach, y - reach), across),
        (Pixel::new(x - reach, y + size.height), across),
        (Pixel::new(x - reach, y), upright),
        (Pixel::new(x + size.width, y), upright),
    ] {
        part(rows, corner, size)
            .into_iter()
            .for_each(|row| row.fill(colour));
    }
}
