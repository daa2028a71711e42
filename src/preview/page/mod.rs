//! The PNG preview: a page from an atlas, with the title above the planes and the legend below.

mod footer;
mod scores;

use rayon::prelude::*;

use super::annotation::Annotator;
use super::draw::{Element, FAINT_INK, Face, INK, PAPER, Style, Text, draw, paste, stack};
use super::start_marker::StartMarker;
use super::{Preview, territory};
use crate::base::geometry::{Grid, Point, Size};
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
        let (planes, legend) = rayon::join(
            || {
                (0..preview.planes.len())
                    .into_par_iter()
                    .map(|plane| self.plane(plane))
                    .collect::<Vec<_>>()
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
        let mut blocks = vec![(&heading, false), (&verdict, false)];
        for (caption, plane) in captions.iter().zip(&planes) {
            blocks.extend([(caption, false), (plane, true)]);
        }
        blocks.extend(legend.iter().map(|block| (block, false)));
        blocks.retain(|(block, _)| block.size.area() > 0);
        self.page(&blocks)
    }

    fn ems(&self, count: f32) -> u32 {
        (self.em * count).round() as u32
    }

    /// Each block is centred, and framed if so marked.
    fn page(&self, blocks: &[(&Picture, bool)]) -> Picture {
        let margin = self.ems(1.7);
        let padding = |framed: bool| self.ems(if framed { 0.85 } else { 0.35 });
        let heights: u32 = blocks
            .iter()
            .map(|&(block, framed)| block.size.height + 2 * padding(framed))
            .sum();
        let size = Size::new(self.width + 2 * margin, heights + margin);
        let mut page = Grid {
            size,
            cells: rayon::iter::repeat_n(PAPER, size.area()).collect(),
        };
        let mut down = margin / 2;
        for &(block, framed) in blocks {
            let left = (size.width - block.size.width) / 2;
            down += padding(framed);
            if framed {
                for (reach, colour) in [(0.42, INK), (0.28, PAPER), (0.07, INK)] {
                    outline(&mut page, [left, down], block.size, self.ems(reach), colour);
                }
            }
            paste(&mut page, block, left, down);
            down += block.size.height + padding(framed);
        }
        page
    }

    fn plane(&self, plane: usize) -> Picture {
        let annotation = Annotator::new(self.preview, plane).annotate();
        let mut picture = self.preview.planes[plane].picture.clone();
        territory::colour(&mut picture, self.preview, plane, &self.markers);
        draw(
            &mut picture,
            &[annotation.elements, annotation.names].concat(),
        );
        picture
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

/// A band `reach` wide around a block whose top left corner is so far from the page's.
fn outline(page: &mut Picture, [left, down]: [u32; 2], size: Size, reach: u32, colour: Rgb) {
    let across = Grid::filled(Size::new(size.width + 2 * reach, reach), colour);
    let upright = Grid::filled(Size::new(reach, size.height), colour);
    paste(page, &across, left - reach, down - reach);
    paste(page, &across, left - reach, down + size.height);
    paste(page, &upright, left - reach, down);
    paste(page, &upright, left + size.width, down);
}
