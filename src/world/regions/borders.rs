//! Divides a plane into lands and seas, whose borders follow coasts, ranges and rivers where they can.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::graph::{Linked, pieces};
use crate::base::rng::{Seed, Stream};
use crate::game::{Border, Terrain};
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
pub(super) struct Area {
    /// Where it grew from, which tells whether it is land or sea.
    pub heart: usize,
    pub provinces: Vec<usize>,
}

/// Each of `capitals` is the heart of an area that holds its neighbours. Cave walls are in none.
pub(super) fn divide(plane: &Plane, capitals: &[usize], seed: Seed) -> Vec<Area> {
    let ways = Ways::new(plane, seed);
    let count = plane.provinces.len();
    let open = || (0..count).filter(|&it| !ways.is(it, Terrain::CAVE_WALL));
    let graph = Linked(count, |it: usize| ways.steps[it].iter().map(|it| it.0));
    let mut masses: Vec<_> = pieces(&graph, open()).collect();
    masses.sort_by_key(|mass| Reverse(mass.len()));

    let size = USUAL_SIZE
        .min(open().count() / FEWEST)
        .max(open().count() / MOST)
        .max(SMALLEST_LAND);
    let mut hearts = vec![None; count];
    let (mut scraps, mut rng) = (Vec::new(), seed.stream());
    for mass in &masses {
        let at_sea = ways.is(mass[0], Terrain::SEA);
        let smallest = if at_sea { SMALLEST_SEA } else { SMALLEST_LAND };
        // The twin of a mass that is divided already is divided in the same way.
        let mirrored = mass.iter().filter_map(|&it| hearts[ways.twin(it)]);
        let mut given: Vec<_> = mirrored.map(|heart| ways.twin(heart)).collect();
        let wanted = if given.is_empty() {
            (mass.len() + size / 2) / size
        } else {
            0
        };
        let capitals = capitals.iter().flat_map(|&it| [it, ways.twin(it)]);
        let capitals: Vec<_> = capitals.filter(|it| mass.contains(it)).collect();
        given.extend(&capitals);
        given.sort_unstable();
        given.dedup();
        if given.is_empty() && mass.len() < smallest {
            scraps.push(mass);
            continue;
        }
        let best = (0..TRIES)
            .map(|_| ways.grow(mass, &given, &capitals, wanted, &mut rng))
            .min_by_key(|nearest| ways.awkwardness(mass, nearest));
        let nearest = best.unwrap_or_default();
        mass.iter()
            .for_each(|&it| hearts[it] = Some(nearest[it].heart));
    }
    join_scraps(plane, scraps, &mut hearts);

    let area = |heart| Area {
        heart,
        provinces: open().filter(|&it| hearts[it] == Some(heart)).collect(),
    };
    open()
        .filter(|&it| hearts[it] == Some(it))
        .map(area)
        .collect()
}

/// Each islet or pond goes to the area with most of its shore. One that touches none stands alone.
fn join_scraps(plane: &Plane, mut scraps: Vec<&Vec<usize>>, hearts: &mut [Option<usize>]) {
    while !scraps.is_empty() {
        let host = |scrap: &[usize]| {
            let beyond = shore(plane, scrap).filter_map(|it| hearts[it]);
            commonest(&beyond.collect::<Vec<_>>())
        };
        let mut hosted = scraps.iter().enumerate();
        let (at, heart) = hosted
            .find_map(|(at, scrap)| Some((at, host(scrap)?)))
            .unwrap_or((0, scraps[0][0]));
        for &province in scraps.remove(at) {
            hearts[province] = Some(heart);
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

/// The nearest heart to a province.
#[derive(Clone, Copy)]
struct Nearest {
    cost: u32,
    heart: usize,
}

struct Ways<'a> {
    plane: &'a Plane,
    /// Each province's neighbours on its own side of the coast, with the cost of the step.
    steps: Vec<Vec<(usize, u32)>>,
}

impl<'a> Ways<'a> {
    fn new(plane: &'a Plane, seed: Seed) -> Self {
        let mut ways = Self {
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
            // It breaks ties, and alike for twins.
            let roughness = |it: usize| seed.nth(it.min(ways.twin(it)) as u64).0 % 200;
            let cost = crossing(edge) + (roughness(one) + roughness(other)) as u32;
            ways.steps[one].push((other, cost));
            ways.steps[other].push((one, cost));
        }
        ways
    }

    fn is(&self, province: usize, terrain: Terrain) -> bool {
        self.plane.provinces[province].terrain.contains(terrain)
    }

    /// Itself, unless the world is mirrored.
    fn twin(&self, province: usize) -> usize {
        self.plane.provinces[province]
            .twin
            .map_or(province, |it| it.0)
    }

    /// Divides `mass` among the `given` hearts, and as many more as make `wanted`, or one.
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
            heart: 0,
        };
        let mut nearest = vec![unreached; self.steps.len()];
        for &heart in given {
            self.spread(heart, capitals.contains(&heart), &mut nearest);
        }
        let mut count = given.len();
        while count < wanted.max(1) {
            let remoteness = |&it: &usize| (nearest[it].cost / STEP).min(100).pow(2);
            let Some(at) = rng.weighted(mass.iter().map(remoteness)) else {
                break;
            };
            let (heart, twin) = (mass[at], self.twin(mass[at]));
            let has_twin = wanted > 1 && twin != heart && mass.contains(&twin);
            for heart in [heart].into_iter().chain(has_twin.then_some(twin)) {
                self.spread(heart, false, &mut nearest);
                count += 1;
            }
        }
        nearest
    }

    /// Gives `heart` all that is nearer to it than to an earlier one. Nothing parts a capital from its neighbours.
    fn spread(&self, heart: usize, is_capital: bool, nearest: &mut [Nearest]) {
        let mut queue = BinaryHeap::from([Reverse((0, heart))]);
        while let Some(Reverse((cost, here))) = queue.pop() {
            if cost >= nearest[here].cost {
                continue;
            }
            nearest[here] = Nearest { cost, heart };
            let is_free = is_capital && here == heart;
            let onward = |&(there, step)| Reverse((cost + if is_free { 1 } else { step }, there));
            queue.extend(self.steps[here].iter().map(onward));
        }
    }

    /// Less for compact areas of like size, with few borders over open ground.
    fn awkwardness(&self, mass: &[usize], nearest: &[Nearest]) -> u64 {
        let of_province = |&here: &usize| {
            let is_open_border = |&&(there, cost): &&(usize, u32)| {
                nearest[there].heart != nearest[here].heart && cost < RIVER
            };
            let open = self.steps[here].iter().filter(is_open_border).count() as u32;
            u64::from(nearest[here].cost + 2 * STEP * open)
        };
        mass.iter().map(of_province).sum()
    }
}

fn crossing(edge: &Edge) -> u32 {
    match edge.flow {
        _ if edge.border.contains(Border::MOUNTAINS) => RANGE,
        Some(_) => RIVER,
        None => STEP,
    }
}

/// The provinces beside each chain of at least `shortest` mountain borders, the longest first.
pub(super) fn ranges(plane: &Plane, shortest: usize) -> Vec<Vec<usize>> {
    let is_high = |edge: &&Edge| edge.border.contains(Border::MOUNTAINS);
    let edges = &Vec::from_iter(plane.edges.iter().filter(is_high));
    let meeting = |one: usize| {
        let meets = move |&it: &usize| edges[it].ends.iter().any(|it| edges[one].ends.contains(it));
        (0..edges.len()).filter(meets)
    };
    let mut chains: Vec<_> = pieces(&Linked(edges.len(), meeting), 0..edges.len()).collect();
    chains.retain(|chain| chain.len() >= shortest);
    chains.sort_by_key(|chain| Reverse(chain.len()));
    let beside = |chain: Vec<usize>| {
        let sides = chain.into_iter().flat_map(|it| edges[it].sides);
        let mut provinces: Vec<_> = sides.map(|it| it.0).collect();
        provinces.sort_unstable();
        provinces.dedup();
        provinces
    };
    chains.into_iter().map(beside).collect()
}
