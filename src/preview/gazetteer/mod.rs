//! A traveller's guide for the players, which never asks the preview for starts or spoilers.

mod chapters;
mod plate;

use askama::Template;

use self::chapters::{Chapter, chapters, without_whereabouts, would_show_starts};
pub(crate) use self::chapters::{GazetteerEntry, GazetteerPart};
use self::plate::GuidePlane;
use super::Preview;
use crate::base::words::{counted, spaced};

const STYLE: &str = include_str!("gazetteer.css");

#[derive(Template)]
#[template(path = "preview/gazetteer/gazetteer.html")]
struct Gazetteer<'a> {
    title: String,
    subtitle: String,
    chapters: &'a [Chapter<'a>],
    plates: Vec<GuidePlane<'a>>,
    has_pins: bool,
}

pub(super) fn page(preview: &Preview, places: &[GazetteerEntry]) -> String {
    let has_pins = !would_show_starts(preview.map, places);
    let chapters = match has_pins {
        true => chapters(preview, places),
        false => without_whereabouts(preview, places),
    };
    let provinces = counted(preview.fairness.figures.provinces, "province");
    let noted = counted(places.len(), "place");
    let plate = |plane| GuidePlane::new(preview, plane, if has_pins { &chapters } else { &[] });
    Gazetteer {
        title: spaced(&preview.title),
        subtitle: format!("{} · {provinces} · {noted} of note", preview.map.game),
        plates: (0..preview.planes.len()).map(plate).collect(),
        chapters: &chapters,
        has_pins,
    }
    .to_string()
}
