//! Shapes and lettering, described once for both the PNG and the HTML page.

mod block;
mod mask;
mod resize;
mod text;

pub(super) use block::{flow, padded, paste, side_by_side, stack};
pub(super) use mask::{Mask, Rows, blur, mix, tint};
pub(super) use resize::{resize, resize_owners};
pub(super) use text::{Lettering, TextBacking, TextStyle, Typeface};

use rayon::prelude::*;

use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke};

use crate::base::geometry::Point;
use crate::mapfile::picture::{Picture, Rgb};

const BAND_ROWS: usize = 256;

pub(super) const PAPER: Rgb = [243, 234, 211];
pub(super) const INK: Rgb = [43, 31, 22];
pub(super) const FAINT_INK: Rgb = [112, 92, 68];
pub(super) const RED_INK: Rgb = [150, 28, 24];
pub(super) const CREAM: Rgb = [253, 248, 232];

#[derive(Clone, Debug)]
pub(super) enum Element {
    Polyline(Polyline),
    Text(Lettering),
}

/// A polygon if it has a fill, otherwise an open line.
#[derive(Clone, Debug)]
pub(super) struct Polyline {
    pub points: Vec<Point>,
    pub fill: Option<Rgb>,
    pub line: Rgb,
    pub width: f32,
}

impl Polyline {
    fn path(&self) -> Option<Path> {
        let mut builder = PathBuilder::new();
        let (first, rest) = self.points.split_first()?;
        builder.move_to(first.x, first.y);
        rest.iter().for_each(|to| builder.line_to(to.x, to.y));
        if self.fill.is_some() {
            builder.close();
        }
        builder.finish()
    }

    fn masks(&self) -> Vec<Mask> {
        let Some(path) = self.path() else {
            return Vec::new();
        };
        let pen = Stroke {
            width: self.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let fill = self.fill.and_then(|fill| Mask::of_path(&path, fill));
        let line = path
            .stroke(&pen, 1.0)
            .and_then(|line| Mask::of_path(&line, self.line));
        fill.into_iter().chain(line).collect()
    }
}

impl Element {
    pub(super) fn line(points: Vec<Point>, line: Rgb, width: f32) -> Self {
        Self::Polyline(Polyline {
            points,
            fill: None,
            line,
            width,
        })
    }

    pub(super) fn polygon(points: Vec<Point>, fill: Rgb, line: Rgb, width: f32) -> Self {
        Self::Polyline(Polyline {
            points,
            fill: Some(fill),
            line,
            width,
        })
    }

    pub(super) fn masks(&self) -> Vec<Mask> {
        match self {
            Self::Polyline(shape) => shape.masks(),
            Self::Text(text) => text.masks(),
        }
    }
}

/// Later elements cover earlier ones.
pub(super) fn draw(picture: &mut Picture, elements: &[Element]) {
    draw_on(&mut picture.rows_mut(), elements);
}

pub(super) fn draw_on(rows: &mut Rows, elements: &[Element]) {
    // Elements are drawn in batches, so that a map of thousands of borders does not hold all their masks at once.
    for batch in elements.chunks(256) {
        let masks: Vec<_> = batch.par_iter().flat_map_iter(Element::masks).collect();
        rows.par_chunks_mut(BAND_ROWS)
            .enumerate()
            .for_each(|(band, rows)| {
                let offset = Point::new(0.0, -((band * BAND_ROWS) as f32));
                masks.iter().for_each(|mask| mask.press(rows, offset));
            });
    }
}

/// A drawing in a square from -1 to 1, moved and enlarged.
pub(super) fn placed(drawing: &[[f32; 2]], at: Point, radius: f32) -> Vec<Point> {
    drawing
        .iter()
        .map(|&[x, y]| at + Point::new(x, y) * radius)
        .collect()
}

pub(super) fn circle(at: Point, radius: f32) -> Vec<Point> {
    const SIDES: u8 = 28;
    let corner = |side: u8| {
        let (y, x) = libm::sincosf(f32::from(side) * std::f32::consts::TAU / f32::from(SIDES));
        at + Point::new(x, y) * radius
    };
    (0..SIDES).map(corner).collect()
}
