//! Heights for a `.d6m` file, from which Dominions 6 paints the map itself.

use rayon::prelude::*;

use std::sync::Arc;

use super::Canvas;
use super::landform::Landform;
use super::tools::field::Field;
use super::tools::maths::{ease, lerp, ramp, whole};
use crate::base::geometry::Grid;
use crate::base::runs::runs;
use crate::game::{Terrain, TerrainKind};
use crate::mapfile::picture::{Relief, ReliefCentre};

const LAND_BOTTOM: f32 = 20.0;
const LAND_TOP: f32 = 1500.0;
const SHALLOWS_BOTTOM: f32 = -400.0;
const SHALLOWS_TOP: f32 = -40.0;
const DEEPS_BOTTOM: f32 = -2000.0;
const DEEPS_TOP: f32 = -620.0;
/// How far into a deep sea it takes to reach the deeps, in pixels at the usual scale.
const DROP: f32 = 8.0;
/// How far either side of a deep sea's rim the bed goes on sloping.
const SLOPE: f32 = 48.0;
/// The spacing over the side of a square as large as the mean province. The game's own maps have about this.
const SPACING: f32 = 0.57;

/// Heights for a `.d6m`: below 0 exactly in the sea provinces, and in the rock of a cave plane.
pub(super) fn relief(canvas: &Canvas, landform: &Landform) -> Relief {
    let is_deep = |index: usize| canvas.terrains[index] == TerrainKind::DeepSea;
    let rims: Vec<_> = (canvas.borders())
        .filter(|(edge, _)| is_deep(edge.sides[0].0) != is_deep(edge.sides[1].0))
        .flat_map(|(_, curve)| curve.strokes(9.0 * canvas.scale))
        .collect();
    let from_rim = landform.lattice.distance(&rims, SLOPE * canvas.scale);
    // The game would paint the rock as water without `CAVE_LOOK`, which older saved worlds lack.
    let has_rock =
        (canvas.plane.provinces.iter()).all(|it| it.terrain.contains(Terrain::CAVE_LOOK));
    let from_rock = landform.from_rock.as_ref().filter(|_| has_rock);
    let detail = canvas.noise("detail", 7.0, 7.0);

    let size = canvas.plane.frame.size;
    let width = size.width as usize;
    let mut heights = Grid::filled(size, 0);
    let rows = heights.cells.par_chunks_mut(width);
    let owner_rows = canvas.owners.cells.par_chunks(width);
    let per_scale = 1.0 / canvas.scale;
    let start = || {
        let fields = [&landform.height, &landform.ruggedness].map(Field::rows);
        (fields, detail.rows(width), from_rock.map(Field::rows))
    };
    let rows = rows.zip(owner_rows).enumerate().with_min_len(32);
    rows.for_each_init(
        start,
        |([height, ruggedness], detail, from_rock), (y, (out, owners))| {
            let y = y as f32 + 0.5;
            let bumps = (ruggedness.at(y).zip(detail.at(y)))
                .map(|(rugged, bump)| bump * (0.006 + 0.01 * rugged));
            let bumped = height.at(y).zip(bumps);
            let mut row = Vec::from_iter(bumped.map(|(height, bump)| height * (1.0 + bump)));
            for (owner, pixels) in runs(owners) {
                let cover = canvas.terrains[usize::from(owner) - 1];
                let run = &mut row[pixels.clone()];
                if !cover.is_sea() {
                    run.iter_mut()
                        .for_each(|it| *it = (LAND_BOTTOM + *it).clamp(LAND_BOTTOM, LAND_TOP));
                    continue;
                }
                let [from_rim, inland] =
                    [&from_rim, &landform.inland].map(|it| it.stretch(y, pixels.clone()));
                for ((height, from_rim), inland) in run.iter_mut().zip(from_rim).zip(inland) {
                    *height = sea_bed(cover, *height, from_rim * per_scale, inland * per_scale);
                }
            }
            if let Some(from_rock) = from_rock {
                for (height, from_rock) in row.iter_mut().zip(from_rock.at(y)) {
                    let within = ramp(0.0, DROP, -from_rock * per_scale);
                    let rock = lerp(SHALLOWS_TOP, SHALLOWS_BOTTOM, within);
                    *height = if from_rock < 0.0 { rock } else { *height };
                }
            }
            out.iter_mut()
                .zip(row)
                .for_each(|(cell, height)| *cell = whole(height) as i16);
        },
    );
    let centres = canvas.plane.provinces.iter().map(|province| ReliefCentre {
        at: province.centre,
        terrain: province.terrain & (Terrain::SEA | Terrain::DEEP),
    });
    Relief {
        spacing: SPACING * (size.area() as f32 / canvas.plane.provinces.len() as f32).sqrt(),
        centres: centres.collect(),
        heights,
        owners: Arc::clone(&canvas.owners),
    }
}

/// Distances are in pixels at the usual scale.
#[inline]
fn sea_bed(cover: TerrainKind, height: f32, from_rim: f32, inland: f32) -> f32 {
    let shelf = (SHALLOWS_TOP + height).clamp(SHALLOWS_BOTTOM, SHALLOWS_TOP);
    let slope = ramp(SLOPE, 0.0, from_rim);
    // The rim rises to the shore beside land.
    let rim = lerp(shelf, SHALLOWS_BOTTOM, ease(0.0, -SLOPE, inland));
    if cover == TerrainKind::DeepSea {
        let beyond = 2.2 * height.min(0.0) * (1.0 - slope * slope);
        (lerp(rim, DEEPS_TOP, ramp(0.0, DROP, from_rim)) + beyond).max(DEEPS_BOTTOM)
    } else {
        lerp(shelf, rim, slope * slope)
    }
}
