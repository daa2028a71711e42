//! The PNG preview: a page from an atlas, with the title above the planes and the legend below.

mod footer;
mod scores;

use rayon::prelude::*;

use super::annotation::Annotator;
use super::draw::{Element, FAINT_INK, Face, INK, PAPER, Rows, Style, Text, draw, draw_on, stack};
use super::start_marker::StartMarker;
use super::{Preview, territory};
use crate::base::geometry::{Grid, Pixel, Point, Size};
use crate::fairness::Scorecard;
use crate::mapfile::picture::{Picture, Rgb};

const NARROWEST: u32 = 900;

pub(super) struct Page<'a> {
    preview: &'a Preview<'a>,
    markers: Vec<StartMarker>,
    card: Scorecard,
    /// Without the margins.
    width: u32,
    /// The legend's letters, in pixels. Every other length follows from it.
    em: f32,
}

#[derive(Clone, Copy)]
enum Block<'a> {
    Plain(&'a Picture),
    /// By its index, with what is drawn on it.
    Plane(usize, &'a [Element]),
}

impl<'a> Page<'a> {
    pub(super) fn new(preview: &'a Preview<'a>) -> Self {
        let width = preview
            .planes
            .iter()
            .map(|plane| plane.picture.size.width)
            .fold(NARROWEST, u32::max);
        Self {
            preview,
            markers: StartMarker::all(preview),
            card: preview.scorecard(),
            width,
            em: (width as f32 / 96.0).clamp(15.0, 44.0),
        }
    }

    pub(super) fn picture(&self) -> Picture {
        let preview = self.preview;
        let annotate = |plane| {
            let annotation = Annotator::new(preview, plane).annotate();
            [annotation.elements, annotation.names].concat()
        };
        let (marks, legend): (Vec<_>, _) = rayon::join(
            || {
                (0..preview.planes.len())
                    .into_par_iter()
                    .map(annotate)
                    .collect()
            },
            || self.footer(),
        );
        let (heading, verdict) = (self.heading(), self.verdict());
        let captions: Vec<_> = (preview.planes.iter().enumerate())
            .map(|(plane, backdrop)| {
                let caption = preview.caption(plane, backdrop).unwrap_or_default();
                self.paragraph(
                    &caption,
                    Style::new(Face::Italic, self.em, FAINT_INK),
                    self.width,
                )
            })
            .collect();
        let mut blocks = vec![Block::Plain(&heading), Block::Plain(&verdict)];
        for (plane, (caption, marks)) in captions.iter().zip(&marks).enumerate() {
            blocks.extend([Block::Plain(caption), Block::Plane(plane, marks)]);
        }
        blocks.extend(legend.iter().map(Block::Plain));
        blocks.retain(|&block| self.picture_of(block).size.area() > 0);
        self.page(&blocks)
    }

    fn picture_of<'b>(&'b self, block: Block<'b>) -> &'b Picture {
        match block {
            Block::Plain(picture) => picture,
            Block::Plane(plane, _) => &self.preview.planes[plane].picture,
        }
    }

    fn ems(&self, count: f32) -> u32 {
        (self.em * count).round() as u32
    }

    fn padding(&self, block: Block) -> u32 {
        self.ems(if matches!(block, Block::Plane(..)) {
            0.85
        } else {
            0.35
        })
    }

    /// From the top down.
    fn page(&self, blocks: &[Block]) -> Picture {
        let margin = self.ems(1.7);
        let height = |&it: &Block| self.picture_of(it).size.height + 2 * self.padding(it);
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

    /// Puts a block in the middle of its strip of the page. A plane is marked there, which saves a copy of it.
    fn fill(&self, strip: &mut Rows, block: Block) {
        let (picture, paper) = (self.picture_of(block), vec![PAPER; strip[0].len()]);
        let corner = Pixel::new(
            (paper.len() as u32 - picture.size.width) / 2,
            self.padding(block),
        );
        strip
            .par_iter_mut()
            .for_each(|row| row.copy_from_slice(&paper));
        if let Block::Plane(..) = block {
            for (reach, colour) in [(0.42, INK), (0.28, PAPER), (0.07, INK)] {
                outline(strip, corner, picture.size, self.ems(reach), colour);
            }
        }
        let mut rows = part(strip, corner, picture.size);
        let from = picture.cells.par_chunks(picture.size.width as usize);
        rows.par_iter_mut()
            .zip(from)
            .for_each(|(row, from)| row.copy_from_slice(from));
        if let Block::Plane(plane, marks) = block {
            territory::colour(&mut rows, self.preview, plane, &self.markers);
            draw_on(&mut rows, marks);
        }
    }

    fn heading(&self) -> Picture {
        let line = |text: &str, style: Style| {
            let size = Size::new(self.width, (style.size * 1.3) as u32);
            centred(style.shortened(text, self.width as f32), style, size)
        };
        let lines = [
            line(
                self.preview.title,
                Style::new(Face::Bold, self.em * 2.3, INK),
            ),
            line(
                &self.preview.subtitle(),
                Style::new(Face::Regular, self.em * 1.1, FAINT_INK),
            ),
        ];
        stack(&lines, 0)
    }

    fn paragraph(&self, text: &str, style: Style, width: u32) -> Picture {
        let lines = style.wrap(text, width as f32 - 2.0).into_iter();
        stack(
            &lines
                .map(|line| lettering(line, style, (style.size * 1.3) as u32))
                .collect::<Vec<_>>(),
            0,
        )
    }
}

fn lettering(text: String, style: Style, height: u32) -> Picture {
    let size = Size {
        width: style.width(&text) as u32 + 2,
        height,
    };
    centred(text, style, size)
}

fn centred(text: String, style: Style, size: Size) -> Picture {
    let mut block = Grid::filled(size, PAPER);
    let at = Point::new(size.width as f32, size.height as f32) * 0.5;
    draw(&mut block, &[Element::Text(Text { text, at, style })]);
    block
}

/// `corner` is its bottom left.
fn part<'a>(rows: &'a mut Rows, corner: Pixel, size: Size) -> Vec<&'a mut [Rgb]> {
    let rows = rows[corner.y as usize..][..size.height as usize].iter_mut();
    rows.map(|row| &mut row[corner.x as usize..][..size.width as usize])
        .collect()
}

/// A band `reach` wide around a [`part`].
fn outline(rows: &mut Rows, Pixel { x, y }: Pixel, size: Size, reach: u32, colour: Rgb) {
    let (across, upright) = (
        Size::new(size.width + 2 * reach, reach),
        Size::new(reach, size.height),
    );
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
