//! Pictures to choose a map by (a PNG, a page to explore and a thumbnail), and a guide for its players.

mod annotation;
mod backdrop;
mod draw;
mod gazetteer;
mod html;
mod label;
mod label_space;
mod legend;
mod marks;
mod outline;
mod page;
mod region_label;
mod start_marker;
mod subject;
mod svg;
mod territory;
#[cfg(test)]
mod tests;

pub(crate) use backdrop::Backdrop;
pub(crate) use gazetteer::{GazetteerEntry, GazetteerPart};
pub(crate) use html::{PAGE_STYLE, VIEWER_SCRIPT, VIEWER_STYLE};
pub(crate) use subject::{Preview, Spoiler, Spoilers};

use self::annotation::Annotator;
use self::page::Page;
use crate::base::geometry::Size;
use crate::base::message::Text;
use crate::mapfile::picture::{Picture, encode_png};

/// In pixels each way.
const MOST_IN_BANNER: u32 = 900;

impl Preview<'_> {
    pub(crate) fn png(&self) -> Vec<u8> {
        encode_png(&self.picture())
    }

    pub(crate) fn picture(&self) -> Picture {
        Page::new(self).picture()
    }

    /// One file that needs no network.
    pub(crate) fn html(&self) -> String {
        html::page(self)
    }

    /// What the map view tells in words and numbers, which needs no `planes`.
    pub(crate) fn facts(&self, word: &dyn Fn(&Text) -> String) -> impl serde::Serialize + use<> {
        html::ViewerFacts::of(self, word)
    }

    /// What the map view draws over the planes' pictures, which are left out.
    pub(crate) fn overlay(&self) -> impl serde::Serialize + use<> {
        html::ViewerDrawing::of(self, |_| None)
    }

    /// A page of the regions and `places`, which shows no starts or spoilers even if the other previews do.
    pub(crate) fn gazetteer(&self, places: &[GazetteerEntry]) -> String {
        gazetteer::page(self, places)
    }

    /// The first plane with its starts and thrones, `width` wide unless that would make it over twice as high.
    /// Any further plane with a start is below it, and smaller.
    pub(crate) fn thumbnail(&self, width: u32) -> Picture {
        let surface = self.small_plane(0, width as f32, 2.0 * width as f32);
        let has_start = |&plane: &usize| {
            let mut starts = self.map.starts.iter();
            !self.starts.is_hidden() && starts.any(|it| self.map[it.province].plane == plane)
        };
        let further = Vec::from_iter((1..self.planes.len()).filter(has_start));
        let Size { width, height } = surface.size;
        let Some(share) = width.checked_div(further.len() as u32) else {
            return surface;
        };
        let small = |&plane: &usize| self.small_plane(plane, share as f32, 0.6 * height as f32);
        let row = draw::side_by_side(&Vec::from_iter(further.iter().map(small)), 0);
        let mut strip = Picture::filled(
            Size::new(width.max(row.size.width), row.size.height),
            draw::INK,
        );
        draw::paste(
            &mut strip,
            &row,
            width.saturating_sub(row.size.width) / 2,
            0,
        );
        draw::stack(&[surface, strip], 0)
    }

    /// A plane with its starts and thrones, as large as fits.
    fn small_plane(&self, plane: usize, width: f32, height: f32) -> Picture {
        let whole = &self.planes[plane].picture;
        let (across, up) = (whole.size.width as f32, whole.size.height as f32);
        let scale = (width / across).min(height / up);
        let [width, height] = [across, up].map(|side| ((side * scale).round() as u32).max(1));
        let mut picture = draw::resize(whole, Size { width, height });
        let annotator = Annotator::new(self, plane);
        draw::draw(&mut picture, &annotator.small_marks(Size { width, height }));
        picture
    }

    /// A square PNG from the middle of the first plane, without any mark.
    pub(crate) fn banner(&self, side: u32) -> Vec<u8> {
        let whole = &self.planes[0].picture;
        let Size { width, height } = whole.size;
        // All of a large map would be a blur.
        let cut = width.min(height).min(MOST_IN_BANNER);
        let [left, top, length] =
            [(width - cut) / 2, (height - cut) / 2, cut].map(|it| it as usize);
        let rows = whole.rows().skip(top).take(length);
        let square = Picture {
            size: Size::new(cut, cut),
            cells: rows
                .flat_map(|row| &row[left..][..length])
                .copied()
                .collect(),
        };
        encode_png(&draw::resize(&square, Size::new(side, side)))
    }

    /// The thumbnail as a data URL. As a JPEG it is small enough for a page to hold hundreds.
    pub(crate) fn thumbnail_url(&self, width: u32) -> String {
        svg::jpeg_url(&self.thumbnail(width))
    }
}
