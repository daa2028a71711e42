//! One plane as the guide shows it: its picture, its regions, and a pin for each place.

use super::chapters::{Chapter, NumberedEntry, lands_and_seas};
use crate::base::geometry::{Point, Size};
use crate::mapfile::LocalNumber;
use crate::preview::Preview;
use crate::preview::annotation::Annotator;
use crate::preview::label_space::{LabelSpace, Rectangle};
use crate::preview::outline::trace;
use crate::preview::region_label::region_names;
use crate::preview::svg::{Svg, SvgNode, jpeg_url, tenths};

pub(super) struct GuidePlane<'a> {
    pub caption: Option<String>,
    pub size: Size,
    pub picture: String,
    /// One path for all the borders between regions.
    pub borders: String,
    pub names: Vec<SvgNode>,
    pub pins: Vec<Pin<'a>>,
    pub pin_radius: f64,
}

pub(super) struct Pin<'a> {
    pub entry: &'a NumberedEntry<'a>,
    pub is_seat: bool,
    pub x: f64,
    pub y: f64,
    /// The path round the pin's province.
    pub area: String,
}

impl<'a> GuidePlane<'a> {
    pub(super) fn new(preview: &Preview, plane: usize, chapters: &'a [Chapter<'a>]) -> Self {
        let backdrop = &preview.planes[plane];
        let (size, svg) = (backdrop.picture.size, Svg::of(backdrop));
        // The page shows a plane whole, so sizes follow its width as far as its provinces leave room.
        let radius = (size.width as f32 / 64.0).min(backdrop.spacing * 0.4);
        let areas = svg.areas(backdrop, &preview.map.planes[plane]);
        let mut room = LabelSpace::new(size);
        let mut pins = Vec::new();
        for entry in chapters.iter().flat_map(|it| &it.entries) {
            let parts = std::iter::once(&entry.seat).chain(&entry.outposts);
            for province in parts.map(|it| it.province).filter(|it| it.plane == plane) {
                let index = province.local.index();
                let Some(&Some(middle)) = backdrop.centres.get(index) else {
                    continue;
                };
                let half = Point::new(radius, radius) * 1.1;
                let spot = room.inside(Rectangle { middle, half });
                room.take(spot);
                let [x, y] = svg.point(spot.middle);
                pins.push(Pin {
                    entry,
                    is_seat: province.number == entry.seat.province.number,
                    x,
                    y,
                    area: areas[index].clone(),
                });
            }
        }
        let (regions, em) = (preview.public_regions(plane), radius * 0.8);
        let is_dark = Annotator::new(preview, plane).is_dark(em);
        let names = region_names(regions, backdrop, em, is_dark, &mut room);
        Self {
            caption: preview.caption(plane),
            size,
            picture: jpeg_url(&backdrop.picture),
            borders: borders(preview, plane, &svg),
            names: names.iter().map(|it| svg.text(it)).collect(),
            pins,
            pin_radius: tenths(radius),
        }
    }
}

fn borders(preview: &Preview, plane: usize, svg: &Svg) -> String {
    let backdrop = &preview.planes[plane];
    let region = |owner: u16| {
        lands_and_seas(preview, plane).position(|it| it.holds(LocalNumber(owner.into())))
    };
    let kind = |index| lands_and_seas(preview, plane).nth(index).map(|it| it.kind);
    let mut path = String::new();
    if backdrop.has_true_areas() {
        for ring in trace(&backdrop.owners, |_| true) {
            for stretch in ring.stretches {
                let sides = region(ring.owner).zip(stretch.beyond.and_then(region));
                // A border is drawn once for both sides, and not along a coast, which shows by itself.
                if sides.is_some_and(|(one, other)| one < other && kind(one) == kind(other)) {
                    path += &svg.path(stretch.points.into_iter());
                }
            }
        }
    }
    path
}
