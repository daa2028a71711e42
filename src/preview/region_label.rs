//! Letters the lands, seas and ranges as an atlas does, in the room that the provinces' names leave.

use std::sync::LazyLock;

use super::backdrop::Backdrop;
use super::draw::{Lettering, TextBacking, TextStyle, Typeface};
use super::label_space::{LabelSpace, Rectangle};
use crate::base::geometry::Point;
use crate::map::{Region, RegionKind};
use crate::mapfile::LocalNumber;

/// Sizes to fall back on in a crowd.
const FALLBACK_SCALES: [f32; 3] = [1.0, 0.82, 0.66];
/// How far from a region's middle its name may stray, in provinces.
const REACH: f32 = 2.5;
/// The places that are tried on each side of the middle.
const PLACES: i16 = 30;
/// How much of a name may lie outside its region.
const MOST_OUTSIDE: f32 = 0.25;
/// A space that a browser does not merge, as it does plain ones.
const THIN_SPACE: &str = "\u{202F}";

static NEAREST_FIRST: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let places = || (-PLACES..=PLACES).map(f32::from);
    let mut all = Vec::from_iter(places().flat_map(|x| places().map(move |y| Point::new(x, y))));
    all.sort_by_key(|it| it.dot(*it) as u32);
    all
});

/// A region with no room for its name goes without. `em` is the size of the provinces' names.
pub(super) fn region_names(
    regions: &[Region],
    backdrop: &Backdrop,
    em: f32,
    is_dark: bool,
    room: &mut LabelSpace,
) -> Vec<Lettering> {
    if !backdrop.has_true_areas() {
        return Vec::new();
    }
    // A range has the least choice of place.
    let mut regions: Vec<_> = regions.iter().collect();
    regions.sort_by_key(|it| it.kind != RegionKind::Range);
    let lettered =
        |region: &Region| letter(region, style(region.kind, em, is_dark), backdrop, room);
    regions.into_iter().filter_map(lettered).flatten().collect()
}

fn style(kind: RegionKind, em: f32, is_dark: bool) -> TextStyle {
    let (face, scale, colour, halo) = match kind {
        RegionKind::Sea => (Typeface::Italic, 1.5, [206, 234, 246], [36, 78, 112]),
        RegionKind::Land if is_dark => (Typeface::Bold, 1.6, [232, 200, 150], [40, 30, 28]),
        RegionKind::Land => (Typeface::Bold, 1.7, [116, 44, 30], [240, 228, 196]),
        RegionKind::Range => (Typeface::Bold, 0.95, [255, 246, 226], [58, 42, 32]),
    };
    TextStyle::new(face, em * scale, colour).backed_by(TextBacking::Halo(halo))
}

fn letter(
    region: &Region,
    style: TextStyle,
    backdrop: &Backdrop,
    room: &mut LabelSpace,
) -> Option<Vec<Lettering>> {
    let middle = middle(region, backdrop)?;
    let step = REACH * backdrop.spacing / f32::from(PLACES);
    let mut best = None;
    let mut to_beat = f32::MAX;
    for scale in FALLBACK_SCALES {
        let style = TextStyle {
            size: style.size * scale,
            ..style
        };
        for lines in line_breaks(region) {
            let width = lines.iter().map(|it| style.room(it).x).fold(0.0, f32::max);
            let half = Point::new(width, style.room("").y * lines.len() as f32) * 0.5;
            let own_cost = 5.0 * (1.0 - scale) + 0.3 * lines.len() as f32;
            for offset in NEAREST_FIRST.iter().map(|&it| it * step) {
                let cost = own_cost + offset.length() / backdrop.spacing;
                if cost >= to_beat {
                    break;
                }
                let rectangle = room.inside(Rectangle {
                    middle: middle + offset,
                    half,
                });
                let outside = rectangle
                    .part_outside(|at| region.holds(LocalNumber(backdrop.owner_at(at).into())));
                let cost = cost + 6.0 * outside;
                if outside <= MOST_OUTSIDE && cost < to_beat && room.is_free(rectangle) {
                    (to_beat, best) = (cost, Some((rectangle, lines.clone(), style)));
                }
            }
        }
    }
    let (rectangle, lines, style) = best?;
    // A name takes extra room, so that two regions' names are not read as one.
    room.take(Rectangle {
        half: rectangle.half + Point::new(0.3, 0.3) * backdrop.spacing,
        ..rectangle
    });
    Some(rectangle.stack(lines.into_iter().map(|line| (line, style))))
}

/// The mean of a region's centres, or of those on one side if it lies across a seam.
fn middle(region: &Region, backdrop: &Backdrop) -> Option<Point> {
    let centre = |it: &LocalNumber| *backdrop.centres.get(it.index())?;
    let mut centres: Vec<_> = region.provinces.iter().filter_map(centre).collect();
    let remoteness = |from: &Point| centres.iter().map(|&to| (to - *from).length()).sum::<f32>();
    let inmost = *centres.iter().min_by_key(|it| remoteness(it) as u32)?;
    centres.retain(|&it| (it - inmost).length() < 1.5 * REACH * backdrop.spacing);
    let sum = centres.iter().fold(Point::default(), |sum, &it| sum + it);
    Some(sum * (1.0 / centres.len() as f32))
}

/// The ways to set a region's name: on one line, and on two if it has several words.
fn line_breaks(region: &Region) -> impl Iterator<Item = Vec<String>> {
    let is_range = region.kind == RegionKind::Range;
    let gap = THIN_SPACE.repeat(if is_range { 1 } else { 2 });
    let spaced = |text: &str| {
        let letters = text.to_uppercase().replace(' ', THIN_SPACE);
        Vec::from_iter(letters.chars().map(String::from)).join(&gap)
    };
    let broken = region.name.rsplit_once(' ');
    let broken = broken.map(|(first, last)| vec![spaced(first), spaced(last)]);
    [vec![spaced(&region.name)]].into_iter().chain(broken)
}
