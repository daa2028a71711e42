//! Digs the cave plane: caverns, the tunnels between them, and gates to the surface.

use std::slice;

use super::{Layout, homes};
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::world::choose::{lowest, when};
use crate::world::mesh::{Mesh, Scatter};
use crate::world::mirror::{per_choice, twin, with_twin};
use crate::world::province_counts::ProvinceCounts;
use crate::world::scoring::Links;

/// A cavern where nobody starts, and its part of the tunnels.
const WILD_CAVERN: usize = 3;
const WILD_CAVERN_WITH_TUNNELS: usize = 5;

pub(super) struct Caves {
    /// The cave plane's mesh, whose first vertices are the starts.
    pub mesh: Mesh,
    pub walls: Vec<bool>,
    /// The provinces of each cavern, those with a start first. Of two twins only one is listed.
    pub caverns: Vec<Vec<usize>>,
}

pub(super) fn dig(
    counts: ProvinceCounts,
    starts: usize,
    ring: usize,
    scatter: Scatter,
    random: &mut Stream,
) -> Option<Caves> {
    let (frame, pair) = (scatter.frame, per_choice(scatter.is_mirrored));
    let mut sizes = vec![counts.cave_homeland - 1; starts];
    sizes.resize(
        starts + (counts.wild_caves / WILD_CAVERN_WITH_TUNNELS).next_multiple_of(pair),
        WILD_CAVERN,
    );
    let areas: Vec<f32> = sizes.iter().map(|&size| size as f32 + 4.0).collect();
    let middles = homes::spread(frame, &areas, scatter.is_mirrored, random);
    let mesh = scatter.mesh_around(&middles[..starts], ring, random)?;
    let mut caves = Caves {
        walls: vec![true; mesh.len()],
        mesh,
        caverns: Vec::new(),
    };
    for start in (0..starts).step_by(pair) {
        let core = [&[start][..], &caves.mesh.rings[start]].concat();
        core.iter().for_each(|&province| caves.open(province));
        caves.caverns.push(core);
    }
    for &middle in middles[starts..].iter().step_by(pair) {
        let rock = (0..caves.mesh.len()).filter(|&province| caves.walls[province]);
        let seed = lowest(rock, |province| {
            frame.distance(middle, caves.mesh.points[province])
        })?;
        caves.open(seed);
        caves.caverns.push(vec![seed]);
    }
    for (cavern, &size) in sizes.iter().step_by(pair).enumerate() {
        while caves.caverns[cavern].len() < size && caves.widen(cavern, random).is_some() {}
    }
    caves.join(random);
    caves.add_dead_ends(starts * counts.cave_homeland + counts.wild_caves, random);
    Some(caves)
}

impl Caves {
    fn open(&mut self, province: usize) {
        with_twin(province, self.mesh.is_mirrored).for_each(|it| self.walls[it] = false);
    }
    fn open_neighbours(&self, province: usize) -> impl Iterator<Item = usize> {
        self.mesh.rings[province]
            .iter()
            .copied()
            .filter(|&other| !self.walls[other])
    }

    /// Digs out one more province, near the cavern's middle and if possible clear of the other caverns.
    fn widen(&mut self, cavern: usize, random: &mut Stream) -> Option<()> {
        let (mesh, own) = (&self.mesh, &self.caverns[cavern]);
        let faces = own
            .iter()
            .flat_map(|&province| &mesh.rings[province])
            .copied()
            .filter(|&other| self.walls[other]);
        let next = lowest(faces, |province| {
            let breaks_through = self
                .open_neighbours(province)
                .any(|other| !own.contains(&other));
            let distance = mesh
                .frame
                .distance(mesh.points[own[0]], mesh.points[province])
                / mesh.spacing;
            distance + random.range(0.0, 0.9) + when(breaks_through, 2.0)
        })?;
        self.open(next);
        self.caverns[cavern].push(next);
        Some(())
    }

    /// Digs the shortest tunnel from what is joined to what is not, until all is.
    fn join(&mut self, random: &mut Stream) {
        let rock = Links::of_meshes(slice::from_ref(&self.mesh), |_| true);
        loop {
            let open = Links::of_meshes(slice::from_ref(&self.mesh), |it| !self.walls[it]);
            let joined = Reach::from(&open, &self.caverns[0][..1]).order;
            let Reach { steps, order, .. } = Reach::from(&rock, &joined);
            let Some(mut here) = order
                .into_iter()
                .find(|&province| steps[province] > 0 && !self.walls[province])
            else {
                return;
            };
            while steps[here] > 1 {
                let nearer = rock
                    .neighbours(here)
                    .filter(|&other| steps[other] < steps[here]);
                here = lowest(nearer, |_| random.unit()).unwrap_or(joined[0]);
                self.open(here);
            }
        }
    }

    fn add_dead_ends(&mut self, wanted: usize, random: &mut Stream) {
        while self.walls.iter().filter(|&&wall| !wall).count() < wanted {
            let openings = |province: usize| self.open_neighbours(province).count();
            let faces = (0..self.walls.len())
                .filter(|&province| self.walls[province] && openings(province) > 0);
            match lowest(faces, |province| openings(province) as f32 + random.unit()) {
                Some(province) => self.open(province),
                None => return,
            }
        }
    }
}

impl Layout {
    /// Two gates from each start's cavern and one from each other, coming up as far apart as they can.
    pub(super) fn open_gates(
        &mut self,
        caverns: &[Vec<usize>],
        starts: usize,
        random: &mut Stream,
    ) -> Option<()> {
        let (surface, is_mirrored) = (self.surface().len(), self.is_mirrored());
        let starts = starts / per_choice(is_mirrored);
        let reach = Reach::from(&self.scorer.walk, &self.scorer.starts);
        for (index, cavern) in caverns.iter().enumerate() {
            for is_home_gate in [true, false].into_iter().skip(usize::from(index >= starts)) {
                let taken = self.scorer.gates.as_flattened();
                let from_gates = Reach::from(&self.scorer.walk, taken).steps;
                let mut unfitness = |province: usize| {
                    let is_in_ring = reach.steps[province] < 2;
                    let unfit = is_in_ring != (is_home_gate && province >= surface)
                        || reach.nearest[province] & self.scorer.kinds.sea != 0;
                    when(unfit, 10.0) - f32::from(from_gates[province].min(4)) + random.unit()
                };
                let free = |province: &usize| {
                    !taken.contains(province) && !self.scorer.starts.contains(province)
                };
                let upper = lowest((0..surface).filter(free), &mut unfitness)?;
                let caves = cavern.iter().map(|province| surface + province);
                let lower = lowest(caves.filter(free), &mut unfitness)?;
                self.scorer.gates.push([upper, lower]);
                self.scorer
                    .gates
                    .extend(is_mirrored.then(|| [upper, lower].map(twin)));
            }
        }
        for &gate in &self.scorer.gates {
            self.scorer.walk.set(gate, true);
        }
        Some(())
    }
}
