//! The graph of a world: its meshes, starts, cave walls, gates and seas.

mod bridges;
mod caves;
mod changes;
mod homes;
mod islands_and_lakes;
mod planes;
mod search;
mod seas;
mod shores;
mod waters;

pub(super) use seas::FloodedSeas;

use super::Constraints;
use super::mesh::{Mesh, Scatter, spacing};
use super::province_counts::ProvinceCounts;
use super::scoring::{FairnessScorer, LayoutLimits, Links};
use super::shape::LandPlan;
use crate::base::geometry::Frame;
use crate::base::rng::Stream;
use crate::fairness::Figure;

/// Provinces are numbered through the surface's vertices and on through the cave plane's.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    /// The surface first.
    meshes: Vec<Mesh>,
    walls: Vec<bool>,
    planned_walls: usize,
    counts: ProvinceCounts,
    /// Whether the sea will take much from some shares and little from others.
    has_outer_sea: bool,
    scorer: FairnessScorer,
}

impl Layout {
    /// A first guess, not yet fair. `None` if a mesh came out unsound.
    pub(super) fn draft(
        constraints: &Constraints,
        mut limits: LayoutLimits,
        counts: ProvinceCounts,
        frames: [Frame; 2],
        land_plan: Option<&LandPlan>,
        random: &mut Stream,
    ) -> Option<Self> {
        let (requests, is_mirrored) = (&constraints.starts, constraints.options.mirror);
        let (below, above): (Vec<usize>, Vec<usize>) = constraints
            .in_pairs()
            .into_iter()
            .partition(|&index| constraints.is_underground(&requests[index]));
        let homes = homes::on_surface(
            constraints,
            &above,
            frames[0],
            counts.surface,
            land_plan,
            random,
        );
        let sea_size = constraints.shape.sea_size.0;
        let ring = limits.steps(Figure::RingMin).into();
        let scatter = Scatter {
            frame: frames[0],
            count: counts.surface,
            spacing: counts.spacing(frames[0]),
            size_factor: &|at| {
                if land_plan.is_some_and(|it| it.is_sea(at)) {
                    sea_size
                } else {
                    1.0
                }
            },
            max_size_factor: land_plan.map_or(1.0, |_| sea_size),
            is_mirrored,
        };
        let mut meshes = vec![scatter.mesh_around(&homes, ring, random)?];
        let mut walls = vec![false; counts.surface];
        let mut caverns = Vec::new();
        if counts.underground > 0 {
            let scatter = Scatter {
                frame: frames[1],
                count: counts.underground,
                spacing: spacing(frames[1], counts.underground),
                size_factor: &|_| 1.0,
                max_size_factor: 1.0,
                is_mirrored,
            };
            let caves = caves::dig(counts, below.len(), ring, scatter, random)?;
            meshes.push(caves.mesh);
            walls.extend(caves.walls);
            caverns = caves.caverns;
        }
        let mut starts = vec![0; requests.len()];
        for (first, group) in [(0, &above), (counts.surface, &below)] {
            for (vertex, &request) in group.iter().enumerate() {
                starts[request] = first + vertex;
            }
        }
        let walk = Links::of_meshes(&meshes, |province| !walls[province]);

        // An ocean sets the starts further apart, by as much as the shape has it.
        if land_plan.is_some() {
            limits.fit_rival_steps(&walk, &starts, constraints);
        }
        limits.spares_sea = counts.has_ocean_to_spare(constraints);
        let scorer = FairnessScorer::new(constraints, limits, starts, walk, counts.surface);
        let mut layout = Self {
            counts,
            has_outer_sea: counts.sea > 0 || constraints.circle_radius().is_some(),
            meshes,
            planned_walls: walls.iter().filter(|&&wall| wall).count(),
            walls,
            scorer,
        };
        layout.open_gates(&caverns, below.len(), random)?;
        Some(layout)
    }

    pub(super) fn limits(&self) -> LayoutLimits {
        self.scorer.limits
    }

    fn is_mirrored(&self) -> bool {
        self.surface().is_mirrored
    }

    fn surface(&self) -> &Mesh {
        &self.meshes[0]
    }

    /// The plane of a province, and the number of that plane's first.
    fn plane_of(&self, province: usize) -> (usize, usize) {
        let surface = self.surface().len();
        if province < surface {
            (0, 0)
        } else {
            (1, surface)
        }
    }

    fn is_gate(&self, province: usize) -> bool {
        self.scorer.gates.as_flattened().contains(&province)
    }
}
