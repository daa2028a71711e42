//! How deep the sea is painted: a shelf along the shore, basins in the deep seas, and gorges.

use super::Canvas;
use super::cover::Cover;
use super::landform::Landform;
use super::lines::Lines;
use super::tools::field::Field;
use super::tools::maths::{direction, ease, heading, left_of, ramp};
use super::tools::stroke::Stroke;
use crate::game::Terrain;
use crate::geometry::Point;
use crate::rng::Stream;

const ISLET_REACH: f32 = 60.0;
const GORGE_REACH: f32 = 12.0;

pub(super) struct Seabed {
    /// The distance from any shore in pixels, islets included; negative at sea.
    pub inland: Field,
    /// 0 at the shore, 1 in open sea, 2 in deep sea, and more in a gorge.
    pub depth: Field,
    /// The change in depth over a pixel.
    pub steepness: Field,
}

impl Seabed {
    pub(super) fn new(canvas: &Canvas, landform: &Landform, lines: &Lines) -> Self {
        let (scale, lattice) = (canvas.scale, landform.lattice);
        let from_islet = lattice.distance(&lines.islets, ISLET_REACH * scale);
        let inland = lattice.field(|cell, _| {
            let near = from_islet[cell] < (ISLET_REACH - 1.0) * scale;
            landform.inland[cell].max(if near { -from_islet[cell] } else { f32::MIN })
        });
        let from_gorge = lattice.distance(&gorges(canvas), GORGE_REACH * scale);
        let is_deep = |cell: usize| canvas.covers[landform.province[cell]] == Cover::DeepSea;
        let basins = lattice
            .field(|cell, _| f32::from(is_deep(cell)))
            .blurred(52.0 * scale);
        let banks = lattice.noise(&canvas.octaves("banks", 85.0, 4, 0.5), |value| value);
        let depth = lattice.field(|cell, _| {
            let out = ramp(0.0, ISLET_REACH - 2.0, -inland[cell] / scale);
            let shelf = out * (2.0 - out) * (0.95 + 0.2 * banks[cell]);
            let basin = ease(0.08, 0.95, basins[cell] + 0.26 * banks[cell]) * ease(0.0, 0.6, out);
            shelf
                + basin
                + 1.1
                    * ease(GORGE_REACH - 3.0, -6.0, from_gorge[cell] / scale)
                    * ease(0.0, 0.4, out)
        });
        let [east, north] =
            [Point::new(1.0, 0.0), Point::new(0.0, 1.0)].map(|towards| depth.slope(towards));
        Self {
            inland,
            depth,
            steepness: lattice.field(|cell, _| Point::new(east[cell], north[cell]).length()),
        }
    }
}

/// A forked rift across each gorge province.
fn gorges(canvas: &Canvas) -> Vec<Stroke> {
    let mut stream = canvas.seed.child("gorges").stream();
    let mut strokes = Vec::new();
    for (index, province) in canvas.plane.provinces.iter().enumerate() {
        if province.terrain.contains(Terrain::SEA | Terrain::HIGHLAND) {
            let course = heading(stream.range(0.3, 0.9));
            for way in [course, course * -1.0] {
                let rift = crack(canvas, index, province.centre.middle(), way, 9, &mut stream);
                strokes.extend(Stroke::along(&rift, |share| {
                    (5.0 - 11.0 * share * share) * canvas.scale
                }));
                let fork = crack(
                    canvas,
                    index,
                    rift[rift.len() / 4],
                    direction(left_of(way) + way * 0.6),
                    4,
                    &mut stream,
                );
                strokes.extend(Stroke::along(&fork, |share| {
                    (1.0 - 7.0 * share) * canvas.scale
                }));
            }
        }
    }
    strokes
}

fn crack(
    canvas: &Canvas,
    index: usize,
    start: Point,
    way: Point,
    steps: usize,
    stream: &mut Stream,
) -> Vec<Point> {
    let stride = way * (9.0 * canvas.scale);
    let next = |&at: &Point| {
        let next = at + stride + left_of(stride) * stream.range(-1.0, 1.0);
        (canvas.index_at(next + stride) == index).then_some(next)
    };
    std::iter::successors(Some(start), next)
        .take(steps + 1)
        .collect()
}
