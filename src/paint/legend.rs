//! Samples of each terrain and border for a legend, painted as tiny planes of their own.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::sprites::SpriteSet;
use super::{Canvas, Landscape, PaintStyle};
use crate::base::geometry::{Frame, Pixel, Point, Size, Wrap};
use crate::base::rng::Seed;
use crate::game::{Border, Terrain, TerrainKind};
use crate::mapfile::picture::{Picture, Variant};
use crate::world::{Corner, CornerId, Edge, Flow, Gate, Plane, PlaneKind, Province, ProvinceId};

pub(crate) const SWATCH: Size = Size::new(72, 48);
/// A swatch is cut from a larger plane, so that the clearings at the centres stay out of it.
const PLANE: Size = Size::new(88, 96);
const SCALE: f32 = 0.8;
const GORGE: Terrain = Terrain::SEA.union(Terrain::DEEP).union(Terrain::HIGHLAND);

#[derive(Clone)]
pub(crate) struct Swatch {
    pub label: &'static str,
    pub picture: Picture,
    /// Whether the swatch is needed only in a world with a cave plane.
    pub underground: bool,
}

#[derive(Clone, Copy)]
enum Sample {
    Land(Terrain),
    Cavern(Terrain),
    Border(Border),
    Gateway,
}

fn samples() -> Vec<(&'static str, Sample)> {
    use TerrainKind::{
        Cave, DeepSea, Farm, Forest, Highland, Kelp, Plain, Sea, Swamp, Wall, Waste,
    };
    let kinds = [
        Plain, Farm, Forest, Highland, Swamp, Waste, Cave, Sea, DeepSea, Kelp,
    ];
    let borders = [
        ("Border", Border::empty()),
        ("River", Border::RIVER),
        ("Bridge", Border::BRIDGE),
        ("Road", Border::ROAD),
        ("Open range", Border::MOUNTAINS),
        ("Mountain pass", Border::MOUNTAINS | Border::PASS),
        ("Impassable", Border::MOUNTAINS | Border::IMPASSABLE),
    ];
    let caverns = [
        ("Cavern", Terrain::CAVE),
        ("Cave forest", Terrain::CAVE | Terrain::FOREST),
        ("Crystal cave", Terrain::CAVE | Terrain::HIGHLAND),
        ("Drip cave", Terrain::CAVE | Terrain::SWAMP),
        (Wall.label(), Wall.bits()),
    ];
    let mut samples = Vec::from(kinds.map(|kind| (kind.label(), Sample::Land(kind.bits()))));
    samples.push(("Gorge", Sample::Land(GORGE)));
    samples.extend(borders.map(|(label, border)| (label, Sample::Border(border))));
    samples.push(("Gate", Sample::Gateway));
    samples.extend(caverns.map(|(label, terrain)| (label, Sample::Cavern(terrain))));
    samples
}

pub(crate) fn legend_swatches(look: PaintStyle) -> Vec<Swatch> {
    static PAINTED: Mutex<BTreeMap<PaintStyle, Vec<Swatch>>> = Mutex::new(BTreeMap::new());
    // The cache is not locked while painting, as this thread may meanwhile take up another preview.
    let painted = || PAINTED.lock().unwrap_or_else(PoisonError::into_inner);
    let known = painted().get(&look).cloned();
    known.unwrap_or_else(|| {
        let swatches = paint_swatches(look);
        painted().insert(look, swatches.clone());
        swatches
    })
}

fn paint_swatches(look: PaintStyle) -> Vec<Swatch> {
    let sprites = SpriteSet::sparse(SCALE);
    let swatch = |(label, sample): (&'static str, Sample)| {
        let canvas = Canvas {
            has_margin: false,
            look,
            ..Canvas::at_scale(&plane(sample), Seed(1).child(label), SCALE)
        };
        let painted = Landscape::new(canvas).paint_with(&sprites, &[], &[Variant::MAIN]);
        Swatch {
            label,
            picture: middle(&painted.pictures[0]),
            underground: matches!(sample, Sample::Cavern(_) | Sample::Gateway),
        }
    };
    samples().into_par_iter().map(swatch).collect()
}

fn middle(picture: &Picture) -> Picture {
    let [left, bottom] =
        [PLANE.width - SWATCH.width, PLANE.height - SWATCH.height].map(|spare| spare as usize / 2);
    let rows = picture.rows().skip(bottom).take(SWATCH.height as usize);
    Picture {
        size: SWATCH,
        cells: rows
            .flat_map(|row| &row[left..][..SWATCH.width as usize])
            .copied()
            .collect(),
    }
}

/// A southern and a northern province. Their border crosses the swatch only if it is the subject.
fn plane(sample: Sample) -> Plane {
    let (width, height) = (PLANE.width as f32, PLANE.height as f32);
    let (terrains, border, level) = match sample {
        Sample::Cavern(Terrain::CAVE_WALL) => {
            ([Terrain::CAVE, Terrain::CAVE_WALL], Border::empty(), 0.58)
        }
        Sample::Land(terrain) | Sample::Cavern(terrain) => ([terrain; 2], Border::empty(), 1.0),
        Sample::Border(border) => ([Terrain::empty(); 2], border, 0.46),
        Sample::Gateway => ([Terrain::empty(); 2], Border::empty(), 1.0),
    };
    // Gorges, cave mouths and gates are drawn just north of the centre.
    let southern_centre = match sample {
        Sample::Gateway | Sample::Land(GORGE | Terrain::CAVE) => 22,
        _ => 6,
    };
    let province = |terrain: Terrain, y: u32, outline: [usize; 4]| Province {
        centre: Pixel::new(PLANE.width / 2, y),
        outline: outline.map(CornerId).into(),
        terrain,
        elevation: 0.2,
        temperature: if terrain == Terrain::WASTE { 0.5 } else { 0.0 },
        moisture: 0.5,
        twin: None,
        gate: matches!(sample, Sample::Gateway).then_some(Gate(1)),
        name: None,
        landmark: None,
    };
    let corner = |x, y| Corner {
        at: Point::new(x, y),
        elevation: 0.2,
    };
    let sides = [0.0, level * height, height].map(|y| [corner(0.0, y), corner(width, y)]);
    let mut plane = Plane {
        kind: match sample {
            Sample::Cavern(_) => PlaneKind::Caves,
            _ => PlaneKind::Surface,
        },
        frame: Frame {
            size: PLANE,
            wrap: Wrap::None,
        },
        regions: Vec::new(),
        provinces: vec![province(terrains[0], southern_centre, [0, 1, 3, 2])],
        corners: sides.into_iter().flatten().collect(),
        edges: Vec::new(),
    };
    if level < 1.0 {
        plane
            .provinces
            .push(province(terrains[1], PLANE.height - 1, [2, 3, 5, 4]));
        plane.edges.push(Edge {
            sides: [ProvinceId(0), ProvinceId(1)],
            ends: [CornerId(2), CornerId(3)],
            border,
            flow: border
                .intersects(Border::RIVER | Border::BRIDGE)
                .then_some(Flow {
                    downstream: CornerId(3),
                    volume: 6,
                }),
        });
    }
    plane
}
