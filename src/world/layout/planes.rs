//! Draws a layout: gives each province its outline and its number.

use super::{FloodedSeas, Layout, homes};
use crate::base::rng::{Seed, Stream};
use crate::fairness::Reach;
use crate::game::{Border, Home, Terrain};
use crate::world::mesh::{Cells, Mesh};
use crate::world::mirror::twin;
use crate::world::waves::Waves;
use crate::world::{Constraints, Gate, PlaneKind, Start, World};

const CAVERN: Terrain = Terrain::CAVE.union(Terrain::CAVE_LOOK);

impl Layout {
    /// A world of bare land, sea and cave, whose elevations are those of the seas' field.
    /// `None` if some outline could not be made sound.
    pub(in crate::world) fn draw(
        &self,
        constraints: &Constraints,
        seas: &FloodedSeas,
        random: &mut Stream,
    ) -> Option<World> {
        let terrains = self.bare_terrain(constraints, seas);
        // A ring with sea in it needs large provinces.
        let makes_up_for_sea = |province: usize| {
            let (walk, foot) = (&self.scorer.walk, &self.scorer.foot);
            foot.neighbours(province).any(|it| {
                self.scorer.starts.contains(&it)
                    && foot.neighbours(it).len() < walk.neighbours(it).len()
            })
        };
        let (mut planes, mut places) = (Vec::new(), Vec::new());
        for (plane, mesh) in self.meshes.iter().enumerate() {
            let kind = [PlaneKind::Surface, PlaneKind::Caves][plane];
            let first = places.len();
            let swell = Waves::new(mesh.frame, 6.0 * mesh.spacing, random);
            let draw_size = |vertex: usize| {
                let province = first + vertex;
                let chance =
                    (0.07 * swell.at(mesh.points[vertex]) + random.range(-0.25, 0.3)).max(-0.18);
                usual_size_factor(terrains[province], constraints)
                    * match () {
                        () if self.scorer.starts.contains(&province) => 1.05,
                        () if makes_up_for_sea(province) => 1.25 * libm::expf(0.5 * chance),
                        () => libm::expf(chance),
                    }
            };
            let mut size_factor = Vec::from_iter((0..mesh.len()).map(draw_size));
            if mesh.is_mirrored {
                size_factor
                    .chunks_exact_mut(2)
                    .for_each(|pair| pair[1] = pair[0]);
            }
            // Twins differ a little from here on, which looks more natural.
            let mut mesh = Mesh {
                size_factor: size_factor.clone(),
                is_mirrored: false,
                ..mesh.clone()
            };
            (0..6 * mesh.len()).for_each(|step| mesh.relax(step % size_factor.len()));
            let mut cells = Cells::of(&mesh);
            cells.shape(&size_factor, random);
            let (drawn, ids) = cells.all_sound().then(|| cells.into_plane(kind))?;
            planes.push(drawn);
            places.extend(ids.into_iter().map(|province| Start { plane, province }));
        }
        for (index, place) in places.iter().enumerate() {
            let province = &mut planes[place.plane].provinces[place.province.0];
            province.terrain = terrains[index];
            province.twin = self.is_mirrored().then(|| places[twin(index)].province);
            province.elevation = seas.heights.get(index).copied().unwrap_or(0.0);
            let gate = self.scorer.gates.iter().position(|it| it.contains(&index));
            province.gate = gate.map(|gate| Gate(gate as u32 + 1));
        }
        for plane in &mut planes {
            for edge in &mut plane.edges {
                let sides = edge.sides.map(|side| &plane.provinces[side.0]);
                let walled = sides.iter().any(|it| it.is(Terrain::CAVE_WALL));
                edge.border.set(Border::IMPASSABLE, walled);
            }
        }
        let mut world = World {
            game: constraints.game,
            scenery: Seed(0),
            shape: Some(constraints.shape.name.clone()),
            biome: constraints.options.biome,
            borders: constraints.options.borders.unwrap_or_default(),
            sheets: constraints.options.sheets,
            targets: constraints.targets(),
            planes,
            starts: self.scorer.starts.iter().map(|&it| places[it]).collect(),
        };
        homes::trade_for_climate(&mut world, constraints);
        Some(world)
    }

    fn bare_terrain(&self, constraints: &Constraints, seas: &FloodedSeas) -> Vec<Terrain> {
        let reach = Reach::from(&self.scorer.walk, &self.scorer.starts);
        let cave_dwellers = constraints
            .starts_where(|start| start.home == Home::Cave && !constraints.is_underground(start));
        let terrain = |province: usize| {
            let own_caves =
                reach.nearest[province] & cave_dwellers != 0 && reach.steps[province] == 0;
            match seas.wet.get(province) {
                None if self.scorer.starts.contains(&province) => CAVERN,
                None if self.walls[province] => CAVERN | Terrain::NO_START | Terrain::CAVE_WALL,
                // The game may otherwise put any player there.
                None => CAVERN | Terrain::NO_START,
                Some(true) => Terrain::SEA,
                Some(false) if own_caves => Terrain::CAVE,
                Some(false) => Terrain::empty(),
            }
        };
        let mut terrains = Vec::from_iter((0..self.walls.len()).map(terrain));
        for &end in self.scorer.gates.as_flattened() {
            terrains[end] |= Terrain::GATEWAY;
        }
        terrains
    }
}

/// Thin walls leave more of the picture to the caves.
fn usual_size_factor(terrain: Terrain, constraints: &Constraints) -> f32 {
    if terrain.contains(Terrain::SEA) {
        constraints.shape.sea_size.0
    } else if terrain.contains(Terrain::CAVE_WALL) {
        0.9
    } else {
        1.0
    }
}
