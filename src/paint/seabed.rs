//! How deep the sea is painted: a shelf along the shore, basins in the deep seas, and gorges.

use super::Canvas;
use super::landform::Landform;
use super::lines::Lines;
use super::tools::field::Field;
use super::tools::maths::{ease, lerp, ramp};
use crate::base::geometry::Point;
use crate::game::TerrainKind;

const ISLET_REACH: f32 = 60.0;
const GORGE_REACH: f32 = 22.0;

pub(super) struct Seabed {
    /// The distance from any shore in pixels, islets included; negative at sea.
    pub inland: Field,
    /// The depth: 0 at the shore, 1 in open sea, 2 in deep sea, and more in a gorge.
    pub depth: Field,
    /// The change in depth over a pixel.
    pub steepness: Field,
}

impl Seabed {
    pub(super) fn new(canvas: &Canvas, landform: &Landform, lines: &Lines) -> Self {
        let (scale, lattice) = (canvas.scale, landform.lattice);
        let inland = from_any_shore(canvas, landform, lines);
        let from_gorge = lattice.distance(&lines.waters.gorges, GORGE_REACH * scale);
        let is_deep = |&cover: &TerrainKind| f32::from(cover == TerrainKind::DeepSea);
        let deeps = Vec::from_iter(canvas.terrains.iter().map(is_deep));
        let basins = landform.province.spread(&deeps, 52.0 * scale);
        let banks = lattice.noise(&canvas.octaves("banks", 85.0, 4, 0.5));
        let depth = banks.changed(|cell, bank| {
            let out = ramp(0.0, ISLET_REACH - 2.0, -inland[cell] / scale);
            // Some shores fall away at once, and others have broad shoals.
            let fall = lerp(out * out, out * (2.0 - out), ease(-0.7, 0.3, bank));
            let shelf = fall * (0.92 + 0.2 * bank);
            let basin = ease(0.1, 0.92, basins[cell] + 0.18 * bank) * ease(0.0, 0.6, out);
            shelf
                + basin
                + 0.6 * ease(GORGE_REACH, -4.0, from_gorge[cell] / scale) * ease(0.0, 0.4, out)
        });
        let [east, north] =
            [Point::new(1.0, 0.0), Point::new(0.0, 1.0)].map(|towards| depth.slope(towards));
        Self {
            inland,
            depth,
            steepness: east.changed(|cell, east| Point::new(east, north[cell]).length()),
        }
    }
}

/// The distance from the coast or an islet in pixels, negative at sea.
pub(super) fn from_any_shore(canvas: &Canvas, landform: &Landform, lines: &Lines) -> Field {
    let reach = ISLET_REACH * canvas.scale;
    let from_islet = landform.lattice.distance(&lines.waters.islets, reach);
    from_islet.changed(|cell, from_islet| {
        let near = from_islet < reach - canvas.scale;
        landform.inland[cell].max(if near { -from_islet } else { f32::MIN })
    })
}
