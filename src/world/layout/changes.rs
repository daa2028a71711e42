//! The changes that a search may make to a layout: flipping a link, moving a gate, and digging or filling a cave.

use super::Layout;
use crate::base::rng::Stream;
use crate::fairness::StartSet;
use crate::world::mesh::Flip;
use crate::world::mirror::twin;

/// The cost of a province with unusually many or few neighbours, which is hard to draw well.
const ODD_DEGREE: f32 = 0.08;
/// How far the number of open caves may stray from the plan.
const CAVE_LEEWAY: usize = 2;

#[derive(Clone, Copy)]
pub(super) enum LayoutChange {
    Flip {
        plane: usize,
        first: usize,
        flip: Flip,
    },
    /// Digs out a wall, or fills in a cave.
    Toggle(usize),
    MoveGate(GateMove),
}

/// Takes one `end` of a gate from one province to another.
#[derive(Clone, Copy)]
pub(super) struct GateMove {
    gate: usize,
    end: usize,
    from: usize,
    pub to: usize,
}

/// One change and, in a mirrored world, the same after a half turn.
#[derive(Clone, Copy)]
pub(super) struct MirroredChange([Option<LayoutChange>; 2]);

impl MirroredChange {
    pub(super) fn changes(self) -> impl Iterator<Item = LayoutChange> {
        self.0.into_iter().flatten()
    }
}

impl Layout {
    /// Proposes a change near a start that is at fault, or now and then anywhere.
    pub(super) fn propose(&self, blamed: StartSet, random: &mut Stream) -> Option<MirroredChange> {
        let change = self.propose_change(blamed, random)?;
        let second = match change {
            _ if !self.is_mirrored() => None,
            LayoutChange::Flip { flip, .. } if flip.old[0] == twin(flip.old[1]) => None,
            LayoutChange::Flip { plane, first, flip } => Some(LayoutChange::Flip {
                plane,
                first,
                flip: self.meshes[plane].flip_of(twin(flip.old[0]), twin(flip.old[1]))?,
            }),
            LayoutChange::Toggle(province) => Some(LayoutChange::Toggle(twin(province))),
            LayoutChange::MoveGate(it) => Some(LayoutChange::MoveGate(GateMove {
                gate: twin(it.gate),
                from: twin(it.from),
                to: twin(it.to),
                ..it
            })),
        };
        // The two changes must not overlap, as each was checked without the other.
        let meets = |second| {
            self.touched(second)
                .iter()
                .any(|it| self.touched(change).contains(it))
        };
        (!second.is_some_and(meets)).then_some(MirroredChange([Some(change), second]))
    }

    /// The provinces whose links a change alters.
    pub(super) fn touched(&self, change: LayoutChange) -> Vec<usize> {
        match change {
            LayoutChange::Flip { first, flip, .. } => [flip.old, flip.new]
                .as_flattened()
                .iter()
                .map(|it| first + it)
                .collect(),
            LayoutChange::Toggle(province) => {
                let first = self.surface().len();
                self.meshes[1].rings[province - first]
                    .iter()
                    .map(|it| first + it)
                    .chain([province])
                    .collect()
            }
            LayoutChange::MoveGate(it) => {
                vec![self.scorer.gates[it.gate][1 - it.end], it.from, it.to]
            }
        }
    }

    fn propose_change(&self, blamed: StartSet, random: &mut Stream) -> Option<LayoutChange> {
        let here = self.scorer.province_near(blamed, random);
        let (plane, first) = self.plane_of(here);
        let mesh = &self.meshes[plane];
        let there = first + random.pick(&mesh.rings[here - first])?;
        let ends = self.scorer.gates.as_flattened();
        if let Some(place) = ends.iter().position(|&end| end == here)
            && random.percent(50)
        {
            let to = if random.percent(70) {
                there
            } else {
                first + random.below(mesh.len())
            };
            let free = !self.walls[to] && !self.is_gate(to) && !self.scorer.starts.contains(&to);
            return free.then_some(LayoutChange::MoveGate(GateMove {
                gate: place / 2,
                end: place % 2,
                from: here,
                to,
            }));
        }
        if plane > 0 && random.percent(40) {
            let now = self.walls.iter().filter(|&&wall| wall).count();
            let walls = if self.walls[there] { now - 1 } else { now + 1 };
            let allowed =
                walls.abs_diff(self.planned_walls) <= CAVE_LEEWAY && self.can_toggle(there);
            return allowed.then_some(LayoutChange::Toggle(there));
        }
        let flip = mesh.flip_of(here - first, there - first)?;
        let walls = |ends: [usize; 2]| ends.map(|vertex| self.walls[first + vertex]);
        let cuts_tunnel = walls(flip.old) == [false; 2] && walls(flip.new) == [true; 2];
        (!cuts_tunnel).then_some(LayoutChange::Flip { plane, first, flip })
    }

    /// Whether the open neighbours lie in one row, so that no tunnel is cut and no wall is breached.
    fn can_toggle(&self, province: usize) -> bool {
        let (plane, first) = self.plane_of(province);
        let mesh = &self.meshes[plane];
        let open = |vertex: usize| !self.walls[first + vertex];
        let neighbours = mesh.rings[province - first]
            .iter()
            .filter(|&&vertex| open(vertex))
            .count();
        let links = mesh
            .fan(province - first)
            .filter(|&(a, b)| open(a) && open(b))
            .count();
        neighbours == links + 1
            && !self.is_gate(province)
            && !self.scorer.starts.contains(&province)
    }

    pub(super) fn awkwardness(&self, step: MirroredChange) -> f32 {
        step.changes().map(|it| self.oddness(it)).sum()
    }

    fn oddness(&self, change: LayoutChange) -> f32 {
        let LayoutChange::Flip { plane, flip, .. } = change else {
            return 0.0;
        };
        let mesh = &self.meshes[plane];
        let surplus =
            |vertex: usize| mesh.rings[vertex].len() as f32 - mesh.usual_degree(vertex) as f32;
        let sum = |ends: [usize; 2]| surplus(ends[0]) + surplus(ends[1]);
        // The change in the sum of the squared surpluses.
        ODD_DEGREE * (4.0 + 2.0 * (sum(flip.new) - sum(flip.old)))
    }

    /// Makes a move in the scorer's graph, or takes it back.
    pub(super) fn link(&mut self, step: MirroredChange, made: bool) {
        let (walk, walls) = (&mut self.scorer.walk, &self.walls);
        for change in step.changes() {
            match change {
                LayoutChange::Flip { first, flip, .. } => {
                    for (ends, linked) in [(flip.old, !made), (flip.new, made)] {
                        let ends = ends.map(|vertex| first + vertex);
                        walk.set(ends, linked && !walls[ends[0]] && !walls[ends[1]]);
                    }
                }
                LayoutChange::Toggle(province) => {
                    let first = self.meshes[0].len();
                    let ring = self.meshes[1].rings[province - first].iter();
                    for other in ring.map(|vertex| first + vertex) {
                        walk.set([province, other], walls[province] == made && !walls[other]);
                    }
                }
                LayoutChange::MoveGate(it) => {
                    let ends = &mut self.scorer.gates[it.gate];
                    walk.set([ends[1 - it.end], it.from], !made);
                    walk.set([ends[1 - it.end], it.to], made);
                    ends[it.end] = if made { it.to } else { it.from };
                }
            }
        }
    }

    /// Brings the meshes into line with a move that is kept.
    pub(super) fn settle(&mut self, step: MirroredChange) {
        for change in step.changes() {
            match change {
                LayoutChange::Flip { plane, flip, .. } => self.meshes[plane].apply(flip),
                LayoutChange::Toggle(province) => self.walls[province] ^= true,
                LayoutChange::MoveGate(_) => {}
            }
        }
        // A twin moves along.
        if let Some(LayoutChange::Flip { plane, flip, .. }) = step.0[0] {
            flip.new
                .into_iter()
                .chain(flip.old)
                .for_each(|vertex| self.meshes[plane].relax(vertex));
        }
    }
}
