//! Heights for a `.d6m` file, from which Dominions 6 paints the map itself.

use rayon::prelude::*;

use std::sync::Arc;

use super::Canvas;
use super::landform::Landform;
use super::rock::from_rock;
use super::tools::maths::{ease, lerp, ramp};
use crate::base::geometry::Grid;
use crate::game::{Terrain, TerrainKind};
use crate::mapfile::picture::{Relief, ReliefCentre};

const LAND: (f32, f32) = (20.0, 1500.0);
const SHALLOWS: (f32, f32) = (-400.0, -40.0);
const DEEPS: (f32, f32) = (-2000.0, -620.0);
/// How far into a deep sea it takes to reach the deeps, in pixels at the usual scale.
const DROP: f32 = 8.0;
/// How far either side of a deep sea's rim the bed goes on sloping.
const SLOPE: f32 = 48.0;
/// Over the side of a square as large as the mean province. The game's own maps have about this.
const SPACING: f32 = 0.57;

impl Canvas {
    /// Heights for a `.d6m`: below 0 exactly in the sea provinces, and in the rock of a cave plane.
    pub(crate) fn relief(&self) -> Relief {
        let landform = Landform::new(self);
        let is_deep = |index: usize| self.covers[index] == TerrainKind::DeepSea;
        let rims: Vec<_> = (self.borders())
            .filter(|(edge, _)| is_deep(edge.sides[0].0) != is_deep(edge.sides[1].0))
            .flat_map(|(_, curve)| curve.strokes(9.0 * self.scale))
            .collect();
        let from_rim = landform.lattice.distance(&rims, SLOPE * self.scale);
        // Without that flag, which older saved worlds lack, the game would paint the rock as water.
        let has_rock =
            (self.plane.provinces.iter()).all(|it| it.terrain.contains(Terrain::CAVE_LOOK));
        let from_rock = has_rock.then(|| from_rock(self, &landform));
        let detail = self.noise("detail", 7.0);

        let size = self.plane.frame.size;
        let mut heights = Grid::filled(size, 0);
        let rows = heights.cells.par_chunks_mut(size.width as usize);
        let owner_rows = self.owners.cells.par_chunks(size.width as usize);
        rows.zip(owner_rows)
            .enumerate()
            .for_each(|(y, (out, owners))| {
                let y = y as f32 + 0.5;
                let (height, ruggedness) = (landform.height.row(y), landform.ruggedness.row(y));
                let (from_rim, inland) = (from_rim.row(y), landform.inland.row(y));
                let from_rock = from_rock.as_ref().map(|field| field.row(y));
                let bumps = detail.row(y, out.len());
                for (x, cell) in out.iter_mut().enumerate() {
                    let height = height[x] * (1.0 + bumps[x] * (0.006 + 0.01 * ruggedness[x]));
                    let from_rim = from_rim[x] / self.scale;
                    let (shelf, slope) = (
                        (SHALLOWS.1 + height).clamp(SHALLOWS.0, SHALLOWS.1),
                        ramp(SLOPE, 0.0, from_rim),
                    );
                    // Beside land the rim rises to the shore.
                    let rim = lerp(shelf, SHALLOWS.0, ease(0.0, -SLOPE * self.scale, inland[x]));
                    let in_rock = from_rock.as_ref().map_or(0.0, |row| -row[x] / self.scale);
                    *cell = match self.covers[usize::from(owners[x]) - 1] {
                        _ if in_rock > 0.0 => {
                            lerp(SHALLOWS.1, SHALLOWS.0, ramp(0.0, DROP, in_rock))
                        }
                        TerrainKind::Sea => lerp(shelf, rim, slope * slope),
                        TerrainKind::DeepSea => {
                            let beyond = 2.2 * height.min(0.0) * (1.0 - slope * slope);
                            (lerp(rim, DEEPS.1, ramp(0.0, DROP, from_rim)) + beyond).max(DEEPS.0)
                        }
                        _ => (LAND.0 + height).clamp(LAND.0, LAND.1),
                    } as i16;
                }
            });
        let centres = self.plane.provinces.iter().map(|province| ReliefCentre {
            at: province.centre,
            terrain: province.terrain & (Terrain::SEA | Terrain::DEEP),
        });
        Relief {
            spacing: SPACING * (size.area() as f32 / self.plane.provinces.len() as f32).sqrt(),
            centres: centres.collect(),
            heights,
            owners: Arc::clone(&self.owners),
        }
    }
}
