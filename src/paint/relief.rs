//! Heights for a `.d6m` file, from which Dominions 6 paints the map itself. Lengths are in pixels at the usual scale.

use std::sync::Arc;

use rayon::prelude::*;

use super::Canvas;
use super::landform::Landform;
use super::lines::{Lines, pools};
use super::seabed::from_any_shore;
use super::tools::field::Field;
use super::tools::maths::{ease, lerp, ramp, whole};
use super::tools::stretches::below;
use super::tools::stroke::RowWindow;
use crate::base::geometry::{Grid, Point};
use crate::base::runs::runs;
use crate::game::{Terrain, TerrainKind};
use crate::mapfile::picture::{Relief, ReliefCentre};
use crate::world::PlaneKind;

/// The game uses only the sign of a height on land or in rock, and equal heights pack far smaller.
const LAND: i16 = 160;
const ROCK: i16 = -160;
const POND: i16 = -64;
/// The game paints water as shallow down to the foot of the shelf. It darkens from the brink, and is darkest at the floor.
const SHORE_DEPTH: f32 = 40.0;
const SHELF_DEPTH: f32 = 160.0;
const OPEN_DEPTH: f32 = 400.0;
const BRINK_DEPTH: f32 = 480.0;
const FLOOR_DEPTH: f32 = 576.0;
/// Depths are multiples of this, which the game's colours cannot show.
const DEPTH_STEP: i32 = 4;
const SHELF_WIDTH: f32 = 14.0;
/// How far from the shore the brink lies at least, and how far outside a deep sea's border.
const BRINK_OFFSHORE: f32 = 26.0;
const BRINK_OUTSIDE: f32 = 10.0;
/// How far it is from the brink to the floor.
const SLOPE: f32 = 46.0;
/// The spacing over the side of a square as large as the mean province. The game's own maps have about this.
const SPACING: f32 = 0.57;
const BAND_ROWS: usize = 32;

/// Heights are below 0 in the sea but for its islets, in ponds, and in the rock of a cave plane.
pub(super) fn relief(canvas: &Canvas, landform: &Landform, lines: &Lines) -> Relief {
    let (frame, scale) = (canvas.plane.frame, canvas.scale);
    let depths = depths(canvas, landform, lines);
    // In a cave the game would paint a pond as rock.
    let ponds = match canvas.plane.kind {
        PlaneKind::Surface => [&pools(canvas, &lines.roadways)[..], &lines.waters.lakes].concat(),
        PlaneKind::Caves => Vec::new(),
    };
    // The game would paint the rock as water without `CAVE_LOOK`, which older saved worlds lack.
    let has_rock =
        (canvas.plane.provinces.iter()).all(|it| it.terrain.contains(Terrain::CAVE_LOOK));
    let from_rock = landform.from_rock.as_ref().filter(|_| has_rock);
    let (width, wobble) = (frame.size.width as usize, canvas.noise("mottle", 7.5, 7.5));
    let mut heights = Grid::filled(frame.size, LAND);
    let bands = heights.cells.par_chunks_mut(width * BAND_ROWS).enumerate();
    bands.for_each(|(index, band)| {
        let window = RowWindow {
            columns: width,
            rows: index * BAND_ROWS..index * BAND_ROWS + band.len() / width,
            cell: Point::new(1.0, 1.0),
        };
        let reach = 2.0 * scale;
        let [from_pond, from_islet] =
            [&ponds, &lines.waters.islets].map(|it| window.distances(it, frame, reach));
        let mut from_rock = from_rock.map(Field::rows);
        for (offset, row) in band.chunks_exact_mut(width).enumerate() {
            let owners = &canvas.owners.cells[(window.rows.start + offset) * width..][..width];
            let y = (window.rows.start + offset) as f32 + 0.5;
            let is_sea = |owner: u16| canvas.terrains[usize::from(owner) - 1].is_sea();
            for (_, pixels) in runs(owners).filter(|&(owner, _)| is_sea(owner)) {
                for (height, depth) in row[pixels.clone()]
                    .iter_mut()
                    .zip(depths.stretch(y, pixels))
                {
                    *height = (-whole(depth / DEPTH_STEP as f32) * DEPTH_STEP) as i16;
                }
            }
            for (distances, height) in [(&from_pond, POND), (&from_islet, LAND)] {
                for (x, distance) in below(&distances[offset], reach) {
                    let wobble = 1.5 * scale * wobble.at(Point::new(x as f32 + 0.5, y));
                    if distance + wobble < 0.0 && is_sea(owners[x]) == (height == LAND) {
                        row[x] = height;
                    }
                }
            }
            if let Some(from_rock) = &mut from_rock {
                for (height, from_rock) in row.iter_mut().zip(from_rock.at(y)) {
                    *height = if from_rock < 0.0 { ROCK } else { *height };
                }
            }
        }
    });
    let centres = canvas.plane.provinces.iter().map(|province| ReliefCentre {
        at: province.centre,
        terrain: province.terrain & (Terrain::SEA | Terrain::DEEP),
    });
    Relief {
        spacing: SPACING * (frame.size.area() as f32 / canvas.plane.provinces.len() as f32).sqrt(),
        centres: centres.collect(),
        heights,
        owners: Arc::clone(&canvas.owners),
    }
}

/// The depth of the sea: a shelf along every shore, and a slope into each deep sea that rounds off its outline.
fn depths(canvas: &Canvas, landform: &Landform, lines: &Lines) -> Field {
    let (scale, lattice) = (canvas.scale, landform.lattice);
    let is_deep = |index: usize| canvas.terrains[index] == TerrainKind::DeepSea;
    let is_shallow = |index: usize| canvas.terrains[index] == TerrainKind::Sea;
    let rims: Vec<_> = (canvas.borders())
        .filter(|(edge, _)| edge.sides.iter().any(|it| is_deep(it.0)))
        .filter(|(edge, _)| edge.sides.iter().any(|it| is_shallow(it.0)))
        .flat_map(|(_, curve)| curve.strokes(9.0 * scale))
        .collect();
    let banks = lattice.noise(&canvas.octaves("banks", 60.0, 2, 0.5));
    let inland = from_any_shore(canvas, landform, lines);
    let within = lattice
        .distance(&rims, SLOPE * scale)
        .changed(|cell, from_rim| {
            let index = landform.province.index_in(cell);
            match (is_deep(index), is_shallow(index)) {
                (true, _) => from_rim,
                (_, true) => -from_rim,
                _ => 0.0,
            }
        });
    within.blurred(26.0 * scale).changed(|cell, within| {
        let (offshore, bank) = (-inland[cell] / scale, banks[cell]);
        let shelf = SHELF_WIDTH * (1.0 + 0.6 * bank.clamp(-1.0, 1.0));
        let past_brink =
            (within / scale + BRINK_OUTSIDE + 5.0 * bank).min(offshore - BRINK_OFFSHORE);
        lerp(SHORE_DEPTH, SHELF_DEPTH, ramp(0.0, shelf, offshore))
            + (OPEN_DEPTH - SHELF_DEPTH) * ease(shelf, BRINK_OFFSHORE, offshore)
            + (BRINK_DEPTH - OPEN_DEPTH) * ramp(-6.0, 0.0, past_brink)
            + (FLOOR_DEPTH - BRINK_DEPTH) * ramp(0.0, SLOPE, past_brink)
    })
}
