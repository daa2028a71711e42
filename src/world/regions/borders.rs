//! Divides a plane into lands and seas, whose borders follow coasts, ranges and rivers where they can.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::base::graph::{Linked, pieces};
use crate::base::rng::{Seed, Stream};
use crate::game::Terrain;
use crate::world::{Edge, Plane};

/// The provinces of a usual region. Small worlds have smaller ones, and huge worlds larger.
const USUAL_SIZE: usize = 20;
const FEWEST: usize = 3;
const MOST: usize = 14;
/// A smaller island or lake is a part of what lies round it.
const SMALLEST_LAND: usize = 5;
const SMALLEST_SEA: usize = 3;
const TRIES: usize = 16;

/// The cost of a step over open ground.
const STEP: u32 = 1000;
const RIVER: u32 = 2 * STEP;
const RANGE: u32 = 4 * STEP;

/// A region that has no name yet. Provinces are indices into the plane.
pub(super) struct UnnamedRegion {
    /// The province that the region grew from, which tells whether it is land or sea.
    pub origin: usize,
    pub provinces: Vec<usize>,
}

/// Each of `capitals` is the origin of a region that holds its neighbours. Cave walls are in none.
pub(super) fn divide(plane: &Plane, capitals: &[usize], seed: Seed) -> Vec<UnnamedRegion> {
    let costs = StepCosts::new(plane, seed);
    let count = plane.provinces.len();
    let open = || (0..count).filter(|&it| !plane.provinces[it].is(Terrain::CAVE_WALL));
    let graph = Linked(count, |it: usize| costs.steps[it].iter().map(|&(to, _)| to));
    let mut masses: Vec<_> = pieces(&graph, open()).collect();
    masses.sort_by_key(|mass| Reverse(mass.len()));

    let size = USUAL_SIZE
        .min(open().count() / FEWEST)
        .max(open().count() / MOST)
        .max(SMALLEST_LAND);
    let mut origins = vec![None; count];
    let (mut islets, mut rng) = (Vec::new(), seed.stream());
    for mass in &masses {
        let at_sea = plane.provinces[mass[0]].is(Terrain::SEA);
        let smallest = if at_sea { SMALLEST_SEA } else { SMALLEST_LAND };
        // The twin of a mass that is divided already is divided in the same way.
        let mirrored = mass.iter().filter_map(|&it| origins[costs.twin(it)]);
        let mut given: Vec<_> = mirrored.map(|origin| costs.twin(origin)).collect();
        let wanted = if given.is_empty() {
            (mass.len() + size / 2) / size
        } else {
            0
        };
        let capitals = capitals.iter().flat_map(|&it| [it, costs.twin(it)]);
        let capitals: Vec<_> = capitals.filter(|it| mass.contains(it)).collect();
        given.extend(&capitals);
        given.sort_unstable();
        given.dedup();
        if given.is_empty() && mass.len() < smallest {
            islets.push(mass);
            continue;
        }
        let best = (0..TRIES)
            .map(|_| costs.grow(mass, &given, &capitals, wanted, &mut rng))
            .min_by_key(|nearest| costs.awkwardness(mass, nearest));
        let nearest = best.unwrap_or_default();
        mass.iter()
            .for_each(|&it| origins[it] = Some(nearest[it].origin));
    }
    join_islets(plane, islets, &mut origins);

    let area = |origin| UnnamedRegion {
        origin,
        provinces: open().filter(|&it| origins[it] == Some(origin)).collect(),
    };
    open()
        .filter(|&it| origins[it] == Some(it))
        .map(area)
        .collect()
}

/// Each islet or pond goes to the area with most of its shore. One that touches none stands alone.
fn join_islets(plane: &Plane, mut islets: Vec<&Vec<usize>>, origins: &mut [Option<usize>]) {
    while !islets.is_empty() {
        let host = |islet: &[usize]| {
            let beyond = shore(plane, islet).filter_map(|it| origins[it]);
            commonest(&beyond.collect::<Vec<_>>())
        };
        let mut hosted = islets.iter().enumerate();
        let (at, origin) = hosted
            .find_map(|(at, islet)| Some((at, host(islet)?)))
            .unwrap_or((0, islets[0][0]));
        for &province in islets.remove(at) {
            origins[province] = Some(origin);
        }
    }
}

/// What lies across each outer border of `provinces`.
pub(super) fn shore(plane: &Plane, provinces: &[usize]) -> impl Iterator<Item = usize> {
    plane.edges.iter().filter_map(|edge| {
        let [one, other] = edge.sides.map(|it| it.0);
        match [one, other].map(|it| provinces.contains(&it)) {
            [true, false] => Some(other),
            [false, true] => Some(one),
            _ => None,
        }
    })
}

pub(super) fn commonest<T: Copy + PartialEq>(items: &[T]) -> Option<T> {
    let count = |item: &T| items.iter().filter(|&it| it == item).count();
    items.iter().copied().max_by_key(count)
}

/// The nearest origin to a province.
#[derive(Clone, Copy)]
struct Nearest {
    cost: u32,
    origin: usize,
}

struct StepCosts<'a> {
    plane: &'a Plane,
    /// Each province's neighbours on its own side of the coast, with the cost of the step.
    steps: Vec<Vec<(usize, u32)>>,
}

impl<'a> StepCosts<'a> {
    fn new(plane: &'a Plane, seed: Seed) -> Self {
        let mut costs = Self {
            plane,
            steps: vec![Vec::new(); plane.provinces.len()],
        };
        for edge in &plane.edges {
            let [one, other] = edge.sides.map(|it| it.0);
            let [first, second] = [one, other].map(|it| plane.provinces[it].terrain);
            if (first ^ second).contains(Terrain::SEA)
                || (first | second).contains(Terrain::CAVE_WALL)
            {
                continue;
            }
            // Roughness breaks ties, and is the same for twins.
            let roughness = |it: usize| seed.nth(it.min(costs.twin(it)) as u64).0 % 200;
            let cost = crossing(edge) + (roughness(one) + roughness(other)) as u32;
            costs.steps[one].push((other, cost));
            costs.steps[other].push((one, cost));
        }
        costs
    }

    /// The province's twin, or the province itself unless the world is mirrored.
    fn twin(&self, province: usize) -> usize {
        self.plane.provinces[province]
            .twin
            .map_or(province, |it| it.0)
    }

    /// Divides `mass` among the `given` origins, and as many more as make `wanted`, or one.
    fn grow(
        &self,
        mass: &[usize],
        given: &[usize],
        capitals: &[usize],
        wanted: usize,
        rng: &mut Stream,
    ) -> Vec<Nearest> {
        let unreached = Nearest {
            cost: u32::MAX,
            origin: 0,
        };
        let mut nearest = vec![unreached; self.steps.len()];
        for &origin in given {
            self.spread(origin, capitals.contains(&origin), &mut nearest);
        }
        let mut count = given.len();
        while count < wanted.max(1) {
            let remoteness = |&it: &usize| (nearest[it].cost / STEP).min(100).pow(2);
            let Some(at) = rng.weighted(mass.iter().map(remoteness)) else {
                break;
            };
            let (origin, twin) = (mass[at], self.twin(mass[at]));
            let has_twin = wanted > 1 && twin != origin && mass.contains(&twin);
            for origin in [origin].into_iter().chain(has_twin.then_some(twin)) {
                self.spread(origin, false, &mut nearest);
                count += 1;
            }
        }
        nearest
    }

    /// Gives `origin` all that is nearer to it than to an earlier one. Nothing parts a capital from its neighbours.
    fn spread(&self, origin: usize, is_capital: bool, nearest: &mut [Nearest]) {
        let mut queue = BinaryHeap::from([Reverse((0, origin))]);
        while let Some(Reverse((cost, here))) = queue.pop() {
            if cost >= nearest[here].cost {
                continue;
            }
            nearest[here] = Nearest { cost, origin };
            let is_free = is_capital && here == origin;
            let onward = |&(there, step)| Reverse((cost + if is_free { 1 } else { step }, there));
            queue.extend(self.steps[here].iter().map(onward));
        }
    }

    /// A cost that is lower for compact regions of like size, with few borders over open ground.
    fn awkwardness(&self, mass: &[usize], nearest: &[Nearest]) -> u64 {
        let of_province = |&here: &usize| {
            let is_open_border = |&&(there, cost): &&(usize, u32)| {
                nearest[there].origin != nearest[here].origin && cost < RIVER
            };
            let open = self.steps[here].iter().filter(is_open_border).count() as u32;
            u64::from(nearest[here].cost + 2 * STEP * open)
        };
        mass.iter().map(of_province).sum()
    }
}

fn crossing(edge: &Edge) -> u32 {
    match edge.flow {
        _ if edge.is_range() => RANGE,
        Some(_) => RIVER,
        None => STEP,
    }
}

/// The provinces beside each chain of at least `shortest` mountain borders, the longest first.
pub(super) fn ranges(plane: &Plane, shortest: usize) -> Vec<Vec<usize>> {
    let edges = &Vec::from_iter(plane.edges.iter().filter(|it| it.is_range()));
    let meeting = |one: usize| (0..edges.len()).filter(move |&it| edges[it].meets(edges[one]));
    let mut chains: Vec<_> = pieces(&Linked(edges.len(), meeting), 0..edges.len()).collect();
    chains.retain(|chain| chain.len() >= shortest);
    chains.sort_by_key(|chain| Reverse(chain.len()));
    let beside = |chain: Vec<usize>| {
        let sides = chain.into_iter().flat_map(|it| edges[it].sides);
        Vec::from_iter(BTreeSet::from_iter(sides.map(|it| it.0)))
    };
    chains.into_iter().map(beside).collect()
}
