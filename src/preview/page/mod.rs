//! The PNG preview: a page from an atlas, with the title above the planes and the legend below.

mod footer;
mod scores;
mod strips;

use rayon::prelude::*;

use self::strips::PageBlock;
use super::Preview;
use super::annotation::Annotator;
use super::draw::{Element, FAINT_INK, INK, Lettering, PAPER, TextStyle, Typeface, draw, stack};
use super::start_marker::StartMarker;
use crate::base::geometry::{Grid, Point, Size};
use crate::fairness::Scorecard;
use crate::mapfile::picture::Picture;

const NARROWEST: u32 = 900;

pub(super) struct Page<'a> {
    preview: &'a Preview<'a>,
    markers: Vec<StartMarker>,
    card: Scorecard,
    /// The width without the margins.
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
        let annotate = |plane| {
            let annotation = Annotator::new(preview, plane).annotate();
            [annotation.elements, annotation.names].concat()
        };
        let planes = 0..preview.planes.len();
        let marks = || Vec::from_par_iter(planes.clone().into_par_iter().map(annotate));
        let (marks, legend) = rayon::join(marks, || self.footer());
        let (heading, verdict) = (self.heading(), self.verdict());
        let style = TextStyle::new(Typeface::Italic, self.em, FAINT_INK);
        let captions = planes.map(|plane| preview.caption(plane).unwrap_or_default());
        let captions = Vec::from_iter(captions.map(|it| self.paragraph(&it, style, self.width)));
        let mut blocks = vec![PageBlock::Plain(&heading), PageBlock::Plain(&verdict)];
        for (plane, (caption, marks)) in captions.iter().zip(&marks).enumerate() {
            blocks.extend([PageBlock::Plain(caption), PageBlock::Plane(plane, marks)]);
        }
        blocks.extend(legend.iter().map(PageBlock::Plain));
        self.compose(blocks)
    }

    fn ems(&self, count: f32) -> u32 {
        (self.em * count).round() as u32
    }

    fn heading(&self) -> Picture {
        let line = |text: &str, face, ems: f32, colour| {
            let style = TextStyle::new(face, self.em * ems, colour);
            let size = Size::new(self.width, (style.size * 1.3) as u32);
            centred(style.shortened(text, self.width as f32), style, size)
        };
        let title = line(&self.preview.title, Typeface::Bold, 2.3, INK);
        let subtitle = line(&self.preview.subtitle(), Typeface::Regular, 1.1, FAINT_INK);
        stack(&[title, subtitle], 0)
    }

    fn paragraph(&self, text: &str, style: TextStyle, width: u32) -> Picture {
        let lines = style.wrap(text, width as f32 - 2.0).into_iter();
        let line = |line| lettering(line, style, (style.size * 1.3) as u32);
        stack(&Vec::from_iter(lines.map(line)), 0)
    }
}

fn lettering(text: String, style: TextStyle, height: u32) -> Picture {
    let size = Size::new(style.width(&text) as u32 + 2, height);
    centred(text, style, size)
}

fn centred(text: String, style: TextStyle, size: Size) -> Picture {
    let mut block = Grid::filled(size, PAPER);
    let at = Point::new(size.width as f32, size.height as f32) * 0.5;
    draw(&mut block, &[Element::Text(Lettering { text, at, style })]);
    block
}
