//! Pictures to choose a map by: a PNG, a page to explore, and a thumbnail.

mod annotation;
mod backdrop;
mod draw;
mod html;
mod label;
mod label_space;
mod legend;
mod marks;
mod outline;
mod page;
#[cfg(test)]
mod real_data_tests;
mod start_marker;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(crate) use backdrop::Backdrop;

use self::annotation::Annotator;
use self::page::Page;
use self::start_marker::StartMarker;
use crate::base::geometry::Size;
use crate::map::{Fairness, Map};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::picture::encode_png;

/// What a script put in one province.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spoiler {
    /// The script's short name.
    pub label: String,
    /// May be empty.
    pub description: String,
    /// One line for each commander, squad or site. An indented line goes on from the one before.
    pub guardians: Vec<String>,
}

impl Spoiler {
    /// The guardians, with each indented line joined to the one that it goes on from.
    fn entries(&self) -> Vec<String> {
        let groups = self.guardians.chunk_by(|_, next| next.starts_with(' '));
        let joined = |lines: &[String]| {
            lines
                .iter()
                .map(|line| line.trim())
                .collect::<Vec<_>>()
                .join("; ")
        };
        groups.map(joined).collect()
    }
}

pub(crate) type Spoilers = BTreeMap<ProvinceNumber, Spoiler>;

pub(crate) struct Preview<'a> {
    pub title: &'a str,
    pub map: &'a Map,
    pub fairness: &'a Fairness,
    /// One for each plane of the atlas.
    pub planes: Vec<Backdrop>,
    /// With `None`, nothing in any output tells which provinces are scripted.
    pub spoilers: Option<&'a Spoilers>,
}

impl Preview<'_> {
    pub(crate) fn png(&self) -> Vec<u8> {
        encode_png(&Page::new(self).picture())
    }

    /// One file that needs no network.
    pub(crate) fn html(&self) -> String {
        html::page(self)
    }

    /// A PNG of the first plane with its starts and thrones, `width` wide unless that would make it over twice as high.
    pub(crate) fn thumbnail(&self, width: u32) -> Vec<u8> {
        let whole = &self.planes[0].picture;
        let (across, up) = (whole.size.width as f32, whole.size.height as f32);
        let scale = width as f32 / across.max(up / 2.0);
        let [width, height] = [across, up].map(|side| ((side * scale).round() as u32).max(1));
        let mut picture = draw::resize(whole, Size { width, height });
        let annotator = Annotator {
            preview: self,
            players: &StartMarker::all(self.map),
            plane: 0,
        };
        draw::draw(&mut picture, &annotator.small_marks(Size { width, height }));
        encode_png(&picture)
    }

    fn spoiler(&self, province: ProvinceNumber) -> Option<&Spoiler> {
        self.spoilers?.get(&province)
    }
}
