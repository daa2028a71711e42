//! The graph of a world: its meshes, starts, cave walls, gates and seas.

mod bridges;
mod caves;
mod changes;
mod homes;
mod landmarks;
mod planes;
mod search;
mod seas;
mod shores;
mod waters;

pub(super) use seas::Seas;

use super::Constraints;
use super::census::Census;
use super::mesh::{Mesh, Scatter, spacing};
use super::scoring::{Aims, FairnessScorer, Links};
use super::shape::Survey;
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
    census: Census,

    scorer: FairnessScorer,
}

impl Layout {
    /// A first guess, not yet fair. `None` if a mesh came out unsound.
    pub(super) fn draft(
        constraints: &Constraints,
        aims: Aims,
        census: Census,
        frames: [Frame; 2],
        survey: Option<&Survey>,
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
            census.surface,
            survey,
            random,
        );
        let (sea_size, ring) = (
            constraints.shape.sea_size.0,
            aims.steps(Figure::RingMin).into(),
        );
        let scatter = Scatter {
            frame: frames[0],
            count: census.surface,
            spacing: census.spacing(frames[0]),
            room: &|at| {
                if survey.is_some_and(|it| it.is_sea(at)) {
                    sea_size
                } else {
                    1.0
                }
            },
            most_room: survey.map_or(1.0, |_| sea_size),
            is_mirrored,
        };
        let mut meshes = vec![scatter.round(&homes, ring, random)?];
        let mut walls = vec![false; census.surface];
        let mut caverns = Vec::new();
        if census.underground > 0 {
            let scatter = Scatter {
                frame: frames[1],
                count: census.underground,
                spacing: spacing(frames[1], census.underground),
                room: &|_| 1.0,
                most_room: 1.0,
                is_mirrored,
            };
            let caves = caves::dig(census, below.len(), ring, scatter, random)?;
            meshes.push(caves.mesh);
            walls.extend(caves.walls);
            caverns = caves.caverns;
        }
        let mut starts = vec![0; requests.len()];
        for (first, group) in [(0, &above), (census.surface, &below)] {
            for (vertex, &request) in group.iter().enumerate() {
                starts[request] = first + vertex;
            }
        }
        let mut walk = Links::new(walls.len());
        for (first, mesh) in [0, census.surface].into_iter().zip(&meshes) {
            walk.add_mesh(first, mesh, |province| !walls[province]);
        }

        // An ocean sets the starts further apart, by as much as the shape has it.
        let aims = if survey.is_some() {
            aims.fitted(&walk, &starts, constraints)
        } else {
            aims
        };
        let aims = Aims {
            spares_sea: census.has_ocean_to_spare(constraints),
            ..aims
        };
        let scorer = FairnessScorer::new(constraints, aims, starts, walk);
        let mut layout = Self {
            census,
            meshes,
            planned_walls: walls.iter().filter(|&&wall| wall).count(),
            walls,
            scorer,
        };
        layout.open_gates(&caverns, below.len(), random)?;
        Some(layout)
    }

    pub(super) fn aims(&self) -> Aims {
        self.scorer.aims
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
