//! The coarse shape of the land and the sea bed, which gives the painting its light and shade.

use super::Canvas;
use super::rock::from_rock;
use super::shape::BorderFeature;
use super::tools::field::{Field, Lattice};
use super::tools::maths::{ease, lerp};
use super::tools::stroke::Stroke;
use crate::game::{Border, Terrain, TerrainKind};
use crate::world::{PlaneKind, Province};

/// How far from the coast its distance is known, in pixels at the usual scale.
const COAST_REACH: f32 = 72.0;
const RANGE_REACH: f32 = 44.0;
const VALLEY_REACH: f32 = 36.0;

pub(super) struct Landform {
    pub lattice: Lattice,
    /// The index of the province at each cell.
    pub province: Field<u16>,
    /// The distance from the coast in pixels, negative at sea.
    pub inland: Field,
    /// The distance from a mountain range in pixels.
    pub from_range: Field,
    /// The distance from a river in pixels.
    pub from_river: Field,
    /// The ruggedness, from 0 for level ground to 1 for mountains.
    pub ruggedness: Field,
    /// The height above the shore on land and below it at sea.
    pub height: Field,
    /// The distance from the rock of a cave plane in pixels, negative inside it.
    pub from_rock: Option<Field>,
}

impl Landform {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let scale = canvas.scale;
        let is_caves = canvas.plane.kind == PlaneKind::Caves;
        // The walls of the caves are drawn from the lattice itself, and would show a coarser one.
        let cell = if is_caves { 4.0 } else { 5.0 };
        let lattice = Lattice::new(canvas.plane.frame, (cell * scale).max(3.0));
        let province = lattice.field(|_, at| canvas.index_at(at) as u16);
        let spread = |value: fn(&Province) -> f32, reach: f32| {
            let values: Vec<f32> = canvas.plane.provinces.iter().map(value).collect();
            province.spread(&values, reach * scale)
        };
        let is_sea = |cell: usize| canvas.terrains[province.index_in(cell)].is_sea();
        let distance = |strokes: Vec<Stroke>, reach: f32| lattice.distance(&strokes, reach * scale);

        let from_coast = distance(canvas.strokes(BorderFeature::Coast, 6.0), COAST_REACH);
        let from_river = distance(canvas.strokes(BorderFeature::River, 12.0), VALLEY_REACH);
        let from_range = distance(crests(canvas), RANGE_REACH);
        let (level, depth) = (spread(level, 56.0), spread(depth, 32.0));
        let roughness = spread(roughness, 24.0);
        let range = |cell: usize| ease(RANGE_REACH * scale, -8.0 * scale, from_range[cell]);
        let ruggedness = roughness.changed(|cell, rough| lerp(rough, 1.0, range(cell)));

        let swell = lattice.noise(&canvas.octaves("swell", 130.0, 4, 0.5));
        let ridges = lattice.shaped_noise(&canvas.octaves("ridges", 78.0, 3, 0.42), |value| {
            0.9 - 1.5 * (value * value + 0.004).sqrt()
        });
        let dales = lattice.shaped_noise(&canvas.octaves("dales", 84.0, 3, 0.42), |value| {
            (value * value + 0.006).sqrt() - 0.4
        });
        let height = level.changed(|cell, level| {
            let from_coast = from_coast[cell] / scale;
            if is_sea(cell) {
                let shelf =
                    1.0 - (1.0 - from_coast / COAST_REACH) * (1.0 - from_coast / COAST_REACH);
                return -depth[cell] * shelf * (1.0 + 0.2 * swell[cell] + 0.12 * ridges[cell]);
            }
            let hills = ruggedness[cell] * (130.0 + 300.0 * ruggedness[cell] * ridges[cell])
                + 20.0 * swell[cell]
                + 150.0 * dales[cell] * ease(0.0, 0.2, ruggedness[cell]);
            let valley = lerp(0.4, 1.0, ease(-4.0, VALLEY_REACH, from_river[cell] / scale));
            (level * (1.0 + 0.14 * swell[cell]) + hills + 480.0 * range(cell)).max(0.0)
                * valley
                * ease(-6.0, 54.0, from_coast)
        });
        let inland =
            from_coast.changed(|cell, distance| if is_sea(cell) { -distance } else { distance });
        Self {
            from_rock: is_caves.then(|| from_rock(canvas, lattice, &province)),
            lattice,
            province,
            inland,
            from_range,
            from_river,
            ruggedness,
            height,
        }
    }
}

/// The lines of the ranges, broken at each pass.
fn crests(canvas: &Canvas) -> Vec<Stroke> {
    let ranges = canvas
        .borders()
        .filter(|(_, curve)| curve.feature == BorderFeature::Range);
    let (scale, mut strokes) = (canvas.scale, Vec::new());
    for (edge, curve) in ranges {
        let has_pass = edge.border.contains(Border::PASS);
        let dip = if has_pass { 24.0 } else { 0.0 };
        let saddle = |share: f32| -dip * scale * ease(0.35, 0.1, (share - 0.5).abs());
        strokes.extend(Stroke::along(&curve.coarse(8.0 * scale), saddle));
    }
    strokes
}

fn level(province: &Province) -> f32 {
    let rise = province.elevation.clamp(0.0, 1.0);
    match TerrainKind::underfoot(province.terrain) {
        TerrainKind::Wall => 900.0,
        TerrainKind::Sea | TerrainKind::DeepSea => 40.0,
        TerrainKind::Swamp => 30.0 + 160.0 * rise,
        _ if province.terrain.contains(Terrain::HIGHLAND) => 250.0 + 340.0 * rise,
        _ => 110.0 + 360.0 * rise,
    }
}

fn depth(province: &Province) -> f32 {
    let fall = (-province.elevation).clamp(0.0, 1.0);
    match TerrainKind::underfoot(province.terrain) {
        TerrainKind::DeepSea => 230.0 + 120.0 * fall,
        TerrainKind::Sea => 190.0 + 90.0 * fall,
        _ => 200.0,
    }
}

fn roughness(province: &Province) -> f32 {
    match TerrainKind::underfoot(province.terrain) {
        TerrainKind::Sea | TerrainKind::DeepSea => 0.08,
        _ if province.terrain.contains(Terrain::HIGHLAND) => 0.7,
        TerrainKind::Wall => 1.0,
        TerrainKind::Cave => 0.45,
        TerrainKind::Waste => 0.3,
        TerrainKind::Farm | TerrainKind::Swamp => 0.05,
        _ => 0.2,
    }
}
