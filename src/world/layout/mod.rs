//! The graph of a world: its meshes, starts, cave walls, gates and seas.

mod caves;
mod changes;
mod homes;
mod landmarks;
mod planes;
mod search;
mod seas;
mod shores;

pub(super) use seas::Seas;

use super::Constraints;
use super::census::Census;
use super::mesh::Mesh;
use super::scoring::{Aims, FairnessScorer, Links};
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

    scorer: FairnessScorer,
}

impl Layout {
    /// A first guess, not yet fair. `None` if a mesh came out unsound.
    pub(super) fn draft(
        constraints: &Constraints,
        aims: Aims,
        frames: [Frame; 2],
        random: &mut Stream,
    ) -> Option<Self> {
        let census = Census::of(constraints);
        let requests = &constraints.starts;
        let (below, above): (Vec<usize>, Vec<usize>) =
            (0..requests.len()).partition(|&index| constraints.is_underground(&requests[index]));
        let homes = homes::on_surface(constraints, &above, frames[0], census.surface, random);
        let mut meshes = vec![Mesh::scatter(
            frames[0],
            census.surface,
            &homes,
            aims.steps(Figure::RingMin).into(),
            random,
        )?];
        let mut walls = vec![false; census.surface];
        let mut caverns = Vec::new();
        if census.underground > 0 {
            let caves = caves::dig(
                census,
                below.len(),
                aims.steps(Figure::RingMin).into(),
                frames[1],
                random,
            )?;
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

        let scorer = FairnessScorer::new(constraints, aims, starts, walk);
        let mut layout = Self {
            meshes,
            planned_walls: walls.iter().filter(|&&wall| wall).count(),
            walls,
            scorer,
        };
        layout.open_gates(&caverns, below.len(), random)?;
        Some(layout)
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
