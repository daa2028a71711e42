//! A walk from many starts that is kept up to date while a search changes the map, at a cost that does not grow with the map.

use std::collections::VecDeque;

use super::reach::{StartSet, StartValues, WIDTH, each_bit};
use crate::base::graph::{FAR, Graph};

/// The parts of one province. Up to 16 owners divide it evenly, and whole numbers do not drift as they are added and taken off.
const PARTS: i64 = 720_720;

/// How many provinces each start has, with ties split.
#[derive(Clone, Debug)]
pub(crate) struct Shares(StartValues<i64>);

impl Default for Shares {
    fn default() -> Self {
        Self([0; WIDTH])
    }
}

impl Shares {
    /// Divides a province among its `owners`, or with a `sign` of -1 takes it back.
    pub(crate) fn add(&mut self, owners: StartSet, sign: i64) {
        let part = match owners & owners.wrapping_sub(1) {
            0 => PARTS,
            _ => PARTS / i64::from(owners.count_ones()),
        };
        each_bit(owners).for_each(|start| self.0[start] += sign * part);
    }

    /// The values of the first `count` starts.
    pub(crate) fn provinces(&self, count: usize) -> StartValues<f32> {
        let mut provinces = [0.0; WIDTH];
        for (value, &parts) in provinces.iter_mut().zip(&self.0).take(count) {
            *value = (parts as f64 * (1.0 / PARTS as f64)) as f32;
        }
        provinces
    }
}

/// The way from a province to its nearest origins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub steps: u16,
    pub nearest: StartSet,
}

impl Way {
    pub(crate) const NONE: Self = Self {
        steps: FAR,
        nearest: 0,
    };
}

#[derive(Clone, Copy, Debug, Default)]
struct Marks {
    /// The province's own bit, if it is an origin.
    origin: StartSet,
    /// How often it stands in the list of walls.
    walls: u16,
    is_queued: bool,
}

/// Gives what a fresh [`super::Reach`] would, but looks only at what has changed. Every link must lead both ways, but for those from an island.
#[derive(Clone, Debug)]
pub(crate) struct KeptReach {
    pub ways: Vec<Way>,
    /// How many provinces lie one or two steps from each origin. This is exact where the origins are four steps apart.
    pub near: StartValues<u16>,
    /// The provinces that the last update may have changed, each once. Those that were touched are among them.
    pub changed: Vec<usize>,
    shares: Shares,
    origins: Vec<usize>,
    /// The origins that nobody can walk back to.
    islands: StartSet,
    walls: Vec<usize>,
    marks: Vec<Marks>,
    is_changed: Vec<bool>,
    queue: VecDeque<usize>,
}

impl KeptReach {
    pub(crate) fn new(provinces: usize, islands: StartSet) -> Self {
        Self {
            ways: vec![Way::NONE; provinces],
            near: [0; WIDTH],
            changed: Vec::new(),
            shares: Shares::default(),
            origins: Vec::new(),
            islands,
            walls: Vec::new(),
            marks: vec![Marks::default(); provinces],
            is_changed: vec![false; provinces],
            queue: VecDeque::new(),
        }
    }

    /// How many provinces are nearest to each origin, with ties split.
    pub(crate) fn shares(&self) -> StartValues<f32> {
        self.shares.provinces(self.origins.len())
    }

    /// Says that a link of each of these provinces has been made or cut.
    pub(crate) fn touch(&mut self, provinces: &[usize]) {
        provinces.iter().for_each(|&it| self.enqueue(it));
    }

    pub(crate) fn set_origins(&mut self, origins: &[usize]) {
        if self.origins == origins {
            return;
        }
        for old in std::mem::replace(&mut self.origins, origins.to_vec()) {
            self.marks[old].origin = 0;
            self.enqueue(old);
        }
        for (index, &origin) in origins.iter().enumerate() {
            self.marks[origin].origin = 1 << (index % WIDTH);
            self.enqueue(origin);
        }
    }

    /// Walls cannot be entered, and belong to nobody.
    pub(crate) fn set_walls(&mut self, walls: &[usize]) {
        // A search changes one wall at a time, so most keep their places in the list.
        let mut old = std::mem::take(&mut self.walls);
        for (list, other, change) in [(walls, &old[..], 1), (&old[..], walls, -1)] {
            for (place, &wall) in list.iter().enumerate() {
                if other.get(place) != Some(&wall) {
                    let before = self.marks[wall].walls;
                    self.marks[wall].walls = before.wrapping_add_signed(change);
                    if before == 0 || self.marks[wall].walls == 0 {
                        self.enqueue(wall);
                    }
                }
            }
        }
        walls.clone_into(&mut old);
        self.walls = old;
    }

    /// Takes in all that has been touched or set since the last time.
    pub(crate) fn update(&mut self, graph: &impl Graph) {
        for province in self.changed.drain(..) {
            self.is_changed[province] = false;
        }
        // Ways that have grown longer are forgotten first, or two provinces could each keep the other's alive.
        while let Some(here) = self.dequeue() {
            self.note_changed(here);
            let steps = self.ways[here].steps;
            if steps < FAR && self.best_way(graph, here).steps > steps {
                self.set(here, Way::NONE);
                for there in graph.neighbours(here) {
                    if self.ways[there].steps == steps + 1 {
                        self.enqueue(there);
                    }
                }
            }
        }
        (0..self.changed.len()).for_each(|it| self.enqueue(self.changed[it]));
        while let Some(here) = self.dequeue() {
            let way = self.best_way(graph, here);
            if way == self.ways[here] {
                continue;
            }
            self.note_changed(here);
            self.set(here, way);
            for there in graph.neighbours(here) {
                if self.ways[there].steps > way.steps {
                    self.enqueue(there);
                }
            }
        }
    }

    /// The way that a province has by its neighbours' ways, as they stand.
    fn best_way(&self, graph: &impl Graph, here: usize) -> Way {
        match self.marks[here] {
            Marks {
                origin: 0,
                walls: 0,
                ..
            } => {}
            Marks { origin: 0, .. } => return Way::NONE,
            Marks { origin, .. } => {
                return Way {
                    steps: 0,
                    nearest: origin,
                };
            }
        }
        let mut best = Way::NONE;
        // This has no branches, as no processor could predict them.
        let mut compare = |there: usize| {
            let way = self.ways[there];
            best.nearest = (best.nearest * StartSet::from(best.steps <= way.steps))
                | (way.nearest * StartSet::from(way.steps <= best.steps));
            best.steps = best.steps.min(way.steps);
        };
        graph.neighbours(here).for_each(&mut compare);
        for island in each_bit(self.islands).map(|it| self.origins[it]) {
            if graph.neighbours(island).any(|it| it == here) {
                compare(island);
            }
        }
        best.steps += u16::from(best.steps < FAR);
        best
    }

    fn set(&mut self, province: usize, way: Way) {
        let old = std::mem::replace(&mut self.ways[province], way);
        for (Way { steps, nearest }, sign) in [(old, -1), (way, 1)] {
            self.shares.add(nearest, sign.into());
            for start in each_bit(nearest).filter(|_| (1..=2).contains(&steps)) {
                self.near[start] = self.near[start].wrapping_add_signed(sign);
            }
        }
    }

    fn note_changed(&mut self, province: usize) {
        if !std::mem::replace(&mut self.is_changed[province], true) {
            self.changed.push(province);
        }
    }

    fn enqueue(&mut self, province: usize) {
        if !std::mem::replace(&mut self.marks[province].is_queued, true) {
            self.queue.push_back(province);
        }
    }

    fn dequeue(&mut self) -> Option<usize> {
        let province = self.queue.pop_front()?;
        self.marks[province].is_queued = false;
        Some(province)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{FAR, KeptReach};
    use crate::base::graph::Linked;
    use crate::base::rng::Seed;
    use crate::fairness::Reach;

    #[test]
    fn it_agrees_with_a_fresh_walk_after_any_changes() {
        const COUNT: usize = 40;
        const ISLAND: usize = 0;
        for seed in 0..40 {
            let random = &mut Seed(seed).stream();
            let mut links = vec![BTreeSet::<usize>::new(); COUNT];
            let (mut origins, mut walls) = (vec![ISLAND, 1, 2, 3], Vec::new());
            let mut kept = KeptReach::new(COUNT, 1);
            for _ in 0..300 {
                for _ in 0..1 + random.below(4) {
                    let a = random.below(COUNT);
                    let b = 1 + (a + random.below(5)) % (COUNT - 1);
                    let is_linked = a != b && random.percent(40);
                    for (from, to) in [(a, b), (b, a)].into_iter().filter(|&(_, to)| to != ISLAND) {
                        _ = if is_linked {
                            links[from].insert(to)
                        } else {
                            links[from].remove(&to)
                        };
                    }
                    kept.touch(&[a, b]);
                }
                let place = 1 + random.below(COUNT - 1);
                match random.below(8) {
                    0 if !origins.contains(&place) => origins[1 + random.below(3)] = place,
                    1 => walls.push(place),
                    2 | 3 => _ = walls.pop(),
                    _ => {}
                }
                let graph = Linked(COUNT, |it: usize| links[it].iter().copied());
                let mut fresh = Reach::default();
                fresh.walk_round(&graph, &origins, &walls);
                kept.set_origins(&origins);
                kept.set_walls(&walls);
                kept.update(&graph);
                for (province, way) in kept.ways.iter().enumerate() {
                    let steps = if fresh.nearest[province] == 0 {
                        FAR
                    } else {
                        fresh.steps[province]
                    };
                    assert_eq!((way.steps, way.nearest), (steps, fresh.nearest[province]));
                }
                for start in 0..origins.len() {
                    let is_near = |it: &&super::Way| {
                        (1..=2).contains(&it.steps) && it.nearest & 1 << start != 0
                    };
                    assert_eq!(
                        usize::from(kept.near[start]),
                        kept.ways.iter().filter(is_near).count()
                    );
                    assert!((kept.shares()[start] - fresh.shares()[start]).abs() < 1e-3);
                }
            }
        }
    }
}
