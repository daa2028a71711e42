//! Places thrones so that every start is as far from its nearest, and has about as many others in reach.

use super::country::{Country, all_provinces};
use crate::base::rng::Stream;
use crate::fairness::{Figure, Reach};
use crate::game::Terrain;
use crate::options::MAX_PLAYERS;
use crate::world::anneal::{allowance, when};
use crate::world::scoring::FairnessScorer;

const STEPS_PER_THRONE: usize = 400;
const HEAT: [f32; 2] = [0.6, 0.05];
const FAULT: f32 = 5.0;
/// The most starts that can lie equally far from one throne.
const STARTS_PER_THRONE: usize = 4;

struct ThroneSearch<'a> {
    scorer: &'a FairnessScorer,
    /// From each start to each province.
    steps: Vec<Vec<u16>>,
    sites: Vec<usize>,
    /// How badly each province suits a throne.
    drawbacks: Vec<f32>,
    /// The first province of the cave plane, if that should have a throne.
    caves: Option<usize>,
}

pub(super) fn place(country: &mut Country, random: &mut Stream) {
    let (scorer, count) = (&country.scorer, country.constraints.throne_count());
    let least_steps = scorer.aims.steps(Figure::ThroneMin);
    let caves = (!country.below.is_empty() && count > 1).then(|| country.len());
    let mut provinces = all_provinces(country.plane, country.below);
    let reach = Reach::from(&scorer.walk, &scorer.starts);
    let (homes, sites): (Vec<usize>, Vec<usize>) = reach
        .order
        .iter()
        .partition(|&&index| reach.steps[index] < least_steps);
    for index in homes {
        provinces[index].terrain |= Terrain::NO_THRONE;
    }
    let count = count.min(sites.len());
    if count == 0 {
        return;
    }
    let is_sea = |index: usize| provinces[index].terrain.contains(Terrain::SEA);
    let drawback = |index: usize| {
        let out_of_reach = reach
            .owners(index)
            .any(|(start, _)| is_sea(scorer.starts[start]) != is_sea(index));
        // Islands, lakes, peninsulas and dead ends are kept for scripts.
        let rare = scorer.dry.neighbours(index).len() <= 1;
        when(out_of_reach, 2.0) + when(rare, 2.0) + when(provinces[index].gate.is_some(), 2.0)
    };
    let search = ThroneSearch {
        scorer,
        steps: scorer
            .starts
            .iter()
            .map(|&start| Reach::from(&scorer.walk, &[start]).steps)
            .collect(),
        drawbacks: (0..provinces.len()).map(drawback).collect(),
        sites,
        caves,
    };
    // Halfway to the rivals, unless the thrones are so few that each must serve starts that are further apart.
    let halfway = scorer.aims.rival_steps.div_ceil(2);
    let mut best = (f32::MAX, Vec::new());
    for nearest in (halfway..halfway + 4).chain(least_steps..halfway) {
        let found = search.search(count, nearest, random);
        if found.0 < best.0 {
            best = found;
        }
        if best.0 == 0.0 {
            break;
        }
    }
    for index in best.1 {
        provinces[index].terrain |= Terrain::THRONE | Terrain::NO_START;
    }
    // With fewer thrones, no other world would do better.
    if count * STARTS_PER_THRONE >= scorer.starts.len() {
        country.faults += best.0;
    }
}

/// What a set of thrones means to each start.
#[derive(Clone, Copy, Default)]
struct Service {
    too_near: f32,
    just_right: [f32; MAX_PLAYERS],
    /// Each throne counts the more, the nearer it is.
    pull: [f32; MAX_PLAYERS],
    underground: f32,
    drawbacks: f32,
}

impl ThroneSearch<'_> {
    fn search(&self, count: usize, nearest: u16, random: &mut Stream) -> (f32, Vec<usize>) {
        let mut thrones = self.sites.clone();
        random.shuffle(&mut thrones);
        thrones.truncate(count);
        let mut service = Service::default();
        for (index, &throne) in thrones.iter().enumerate() {
            self.count(&mut service, throne, 1.0, nearest, &thrones[..index]);
        }
        let (steps, mut cost) = (STEPS_PER_THRONE * count, self.cost(&service));
        for step in 0..steps {
            let (moved, site) = (
                random.below(count),
                self.sites[random.below(self.sites.len())],
            );
            if thrones.contains(&site) {
                continue;
            }
            thrones.swap(0, moved);
            let mut changed = service;
            self.count(&mut changed, thrones[0], -1.0, nearest, &thrones[1..]);
            self.count(&mut changed, site, 1.0, nearest, &thrones[1..]);
            let after = self.cost(&changed);
            if after - cost <= allowance(HEAT, step, steps, random) {
                (thrones[0], service, cost) = (site, changed, after);
            }
        }
        let to_nearest = self
            .steps
            .iter()
            .filter_map(|steps| thrones.iter().map(|&throne| steps[throne]).min());
        let spread = to_nearest.clone().max().unwrap_or(0) - to_nearest.min().unwrap_or(0);
        let beyond = spread.saturating_sub(self.scorer.aims.steps(Figure::ThroneSpread));
        (f32::from(beyond) + 0.1 * self.faults(&service), thrones)
    }

    /// Adds a throne to the tally, or with a `sign` of -1 takes it out.
    fn count(
        &self,
        service: &mut Service,
        throne: usize,
        sign: f32,
        nearest: u16,
        others: &[usize],
    ) {
        let when = |holds| when(holds, sign);
        for (start, steps) in self.steps.iter().enumerate() {
            let steps = steps[throne];
            service.too_near += when(steps < nearest);
            service.just_right[start] +=
                when(steps <= nearest + self.scorer.aims.steps(Figure::ThroneSpread));
            let closeness = f32::from(nearest) / f32::from(steps);
            service.pull[start] += sign * closeness * closeness * closeness;
        }
        service.underground += when(self.caves.is_some_and(|first| throne >= first));
        let adjacent = self
            .scorer
            .walk
            .neighbours(throne)
            .filter(|other| others.contains(other))
            .count();
        service.drawbacks += sign * (self.drawbacks[throne] + 2.0 * adjacent as f32);
    }

    fn faults(&self, service: &Service) -> f32 {
        let unserved = service.just_right[..self.steps.len()]
            .iter()
            .filter(|&&thrones| thrones == 0.0)
            .count();
        service.too_near
            + (unserved + usize::from(self.caves.is_some() && service.underground == 0.0)) as f32
    }

    fn cost(&self, service: &Service) -> f32 {
        let pull = &service.pull[..self.steps.len()];
        let mean = pull.iter().sum::<f32>() / pull.len() as f32;
        let unevenness: f32 = pull.iter().map(|pull| (pull - mean) * (pull - mean)).sum();
        FAULT * self.faults(service) + 4.0 * unevenness + service.drawbacks
    }
}
