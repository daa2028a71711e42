//! Finds places for thrones: every start as far from its nearest, with as many in its territory, and half of them contested.

use super::anneal::allowance;
use super::choose::when;
use crate::base::graph::{FAR, Graph};
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::{Band, Figure, Reach, Targets};

const STEPS_PER_THRONE: usize = 300;
/// Searches that go on from the last, while there are faults.
const ROUNDS: usize = 4;
const HEAT: [f32; 2] = [0.8, 0.1];
const FAULT: f32 = 4.0;
/// What each contested throne is worth that is lacking.
const UNCONTESTED: f32 = 2.0;

/// A province that may get a throne.
#[derive(Clone, Copy)]
pub(crate) struct ThronePlace {
    pub province: usize,
    /// How badly it suits one.
    pub drawback: f32,
    /// One throne should lie below ground, if any place does.
    pub is_underground: bool,
    /// It gets a throne too. Either every place has one, or none.
    pub twin: Option<usize>,
}

impl ThronePlace {
    fn provinces(self) -> impl Iterator<Item = usize> {
        [self.province].into_iter().chain(self.twin)
    }
    /// `ways` are its neighbours with rivers, passes and coasts closed.
    pub(crate) fn new(province: usize, ways: usize, has_gate: bool, is_underground: bool) -> Self {
        // Islands, lakes, peninsulas and dead ends are kept for scripts.
        let drawback = when(ways <= 1, 2.0) + when(has_gate, 2.0);
        Self {
            province,
            drawback,
            is_underground,
            twin: None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct ThroneWish {
    pub count: usize,
    /// Those on islands too.
    pub players: usize,
    /// About half the steps between rivals.
    pub halfway: u16,
    pub targets: Targets,
}

pub(crate) struct PlacedThrones {
    /// Fewer than were asked for only if there are no more places.
    pub provinces: Vec<usize>,
    /// 0 if they meet every target.
    pub faults: f32,
    /// How many more should lie equally near to two starts.
    pub uncontested: usize,
}

/// A place, as each start sees it.
struct Outlook {
    place: ThronePlace,
    steps: Vec<u16>,
    parts: Vec<f32>,
    is_contested: bool,
    beside: Vec<usize>,
}

/// What a set of thrones means to one start.
#[derive(Clone, Copy, Default)]
struct Service {
    just_right: f32,
    held: f32,
    /// Each throne counts the more, the nearer it is.
    pull: f32,
}

#[derive(Default)]
struct Tally {
    starts: Vec<Service>,
    too_near: f32,
    underground: f32,
    contested: f32,
    drawbacks: f32,
}

struct ThroneSearch {
    /// The open ones, and then those whose thrones stay.
    places: Vec<Outlook>,
    open: usize,
    /// Of the thrones to be placed.
    count: usize,
    /// The ranges allowed in steps to the nearest throne, and in thrones held.
    walk: u16,
    share: f32,
    wants_underground: bool,
}

/// `starts` are those that can walk. The `fixed` thrones are there already, besides those of the `wish`.
pub(crate) fn place_thrones(
    on_foot: &impl Graph,
    starts: &[usize],
    places: &[ThronePlace],
    fixed: &[ThronePlace],
    wish: ThroneWish,
    random: &mut Stream,
    stop: &Stop,
) -> PlacedThrones {
    let ThroneWish {
        count,
        players,
        halfway,
        targets,
    } = wish;
    let reach = Reach::from(on_foot, starts);
    let steps = Vec::from_iter(
        starts
            .iter()
            .map(|&start| Reach::from(on_foot, &[start]).steps),
    );
    let outlook = |&place: &ThronePlace| {
        let mut parts = vec![0.0; starts.len()];
        place
            .provinces()
            .flat_map(|it| reach.owners(it))
            .for_each(|(start, part)| parts[start] += part);
        let owners = reach.owners(place.province).count();
        let beside = Vec::from_iter(place.provinces().flat_map(|it| on_foot.neighbours(it)));
        let drawback = place.drawback
            + when(owners == 0, 4.0 * FAULT)
            + when(beside.contains(&place.province), 2.0);
        Outlook {
            steps: steps
                .iter()
                .map(|steps| place.provinces().map(|it| steps[it]).min().unwrap_or(FAR))
                .collect(),
            is_contested: owners > 1,
            place: ThronePlace { drawback, ..place },
            parts,
            beside,
        }
    };
    let each = places.first().map_or(1, |it| it.provinces().count());
    // A throne that nobody can walk to is equally far from all, and no prize to any.
    let in_reach = Vec::from_iter(
        places
            .iter()
            .copied()
            .filter(|it| reach.steps[it.province] < FAR),
    );
    let places = if in_reach.len() * each >= count {
        &in_reach
    } else {
        places
    };
    let search = ThroneSearch {
        places: places.iter().chain(fixed).map(outlook).collect(),
        open: places.len(),
        count: (count / each).min(places.len()),
        walk: targets.limit(Figure::ThroneWalk) as u16,
        share: targets
            .for_thrones(count + fixed.len(), players)
            .limit(Figure::ThroneShare) as f32,
        wants_underground: count > each && places.iter().any(|it| it.is_underground),
    };
    // Halfway to the rivals, unless the thrones are so few that each must serve starts that are further apart.
    let least = targets.limit(Figure::ThroneMin) as u16;
    let mut best = PlacedThrones {
        provinces: Vec::new(),
        faults: when(search.count > 0, f32::MAX),
        uncontested: 0,
    };
    for nearest in (least..=halfway.max(least))
        .rev()
        .chain(halfway + 1..halfway + 4)
    {
        if best.faults == 0.0 && best.uncontested == 0 {
            break;
        }
        let found = search.search(nearest, random, stop);
        if (found.faults, found.uncontested) < (best.faults, best.uncontested) {
            best = found;
        }
    }
    best
}

impl ThroneSearch {
    /// For thrones that are `nearest` steps from each start.
    fn search(&self, nearest: u16, random: &mut Stream, stop: &Stop) -> PlacedThrones {
        let mut thrones = Vec::from_iter(0..self.open);
        random.shuffle(&mut thrones);
        thrones.truncate(self.count);
        thrones.extend(self.open..self.places.len());
        let mut tally = Tally {
            starts: vec![Service::default(); self.places[0].steps.len()],
            ..Tally::default()
        };
        for (index, &throne) in thrones.iter().enumerate() {
            self.count(&mut tally, throne, 1.0, nearest, &thrones[..index]);
        }
        let near = |start: usize| {
            Vec::from_iter((0..self.open).filter(|&it| self.places[it].parts[start] > 0.0))
        };
        let territories = Vec::from_iter((0..tally.starts.len()).map(near));
        let (steps, mut cost) = (STEPS_PER_THRONE * self.count, self.cost(&tally));
        for step in stop.interrupt(0..ROUNDS * steps) {
            if step % steps == 0
                && step > 0
                && self.faults(&tally) + self.uncontested(&tally) == 0.0
            {
                break;
            }
            thrones.swap(0, random.below(self.count));
            // Mostly within a territory that holds it, as the others then lose nothing.
            let owners = territories
                .iter()
                .zip(&self.places[thrones[0]].parts)
                .filter(|it| *it.1 > 0.0);
            let own = owners
                .clone()
                .nth(random.below(owners.count()))
                .filter(|_| random.percent(70));
            let place = own
                .and_then(|it| random.pick(it.0).copied())
                .unwrap_or_else(|| random.below(self.open));
            if thrones.contains(&place) {
                continue;
            }
            let shift = |tally: &mut Tally, from, to| {
                self.count(tally, from, -1.0, nearest, &thrones[1..]);
                self.count(tally, to, 1.0, nearest, &thrones[1..]);
            };
            shift(&mut tally, thrones[0], place);
            let after = self.cost(&tally);
            if after - cost <= allowance(HEAT, step % steps, steps, random) {
                (thrones[0], cost) = (place, after);
            } else {
                shift(&mut tally, place, thrones[0]);
            }
        }
        let to_nearest = (0..tally.starts.len())
            .filter_map(|start| thrones.iter().map(|&it| self.places[it].steps[start]).min());
        let spread = Band::spanning(to_nearest).map_or(0, Band::width);
        PlacedThrones {
            provinces: thrones[..self.count]
                .iter()
                .flat_map(|&it| self.places[it].place.provinces())
                .collect(),
            faults: f32::from(Band::new(0, self.walk).miss(spread).min(9))
                + self.uneven(&tally)
                + 0.1 * self.buried(&tally),
            uncontested: self.uncontested(&tally) as usize,
        }
    }

    /// Adds a throne to the tally, or with a `sign` of -1 takes it out.
    fn count(&self, tally: &mut Tally, throne: usize, sign: f32, nearest: u16, others: &[usize]) {
        let (outlook, when) = (&self.places[throne], |holds| when(holds, sign));
        for ((service, &steps), part) in tally
            .starts
            .iter_mut()
            .zip(&outlook.steps)
            .zip(&outlook.parts)
        {
            tally.too_near += when(steps < nearest);
            service.just_right += when(steps <= nearest + self.walk);
            service.held += sign * part;
            let closeness = f32::from(nearest) / f32::from(steps);
            service.pull += sign * closeness * closeness * closeness;
        }
        tally.underground += when(outlook.place.is_underground);
        tally.contested += when(outlook.is_contested);
        let adjacent = others
            .iter()
            .filter(|&&it| outlook.beside.contains(&self.places[it].place.province))
            .count();
        tally.drawbacks += sign * (outlook.place.drawback + 2.0 * adjacent as f32);
    }

    /// How far `throne_share` is beyond its target.
    fn uneven(&self, tally: &Tally) -> f32 {
        let held = Band::spanning(tally.starts.iter().map(|it| it.held));
        Band::new(0.0, self.share).miss_of_sum(held.map_or(0.0, Band::width))
    }

    fn buried(&self, tally: &Tally) -> f32 {
        when(self.wants_underground && tally.underground == 0.0, 1.0)
    }

    fn uncontested(&self, tally: &Tally) -> f32 {
        let all = self.count + self.places.len() - self.open;
        (all.div_ceil(2) as f32 - tally.contested).max(0.0)
    }

    fn faults(&self, tally: &Tally) -> f32 {
        let unserved = tally
            .starts
            .iter()
            .filter(|it| it.just_right == 0.0)
            .count();
        tally.too_near + unserved as f32 + self.buried(tally) + self.uneven(tally)
    }

    fn cost(&self, tally: &Tally) -> f32 {
        let scatter = |value: fn(&Service) -> f32| {
            let mean = tally.starts.iter().map(value).sum::<f32>() / tally.starts.len() as f32;
            tally
                .starts
                .iter()
                .map(|it| (value(it) - mean) * (value(it) - mean))
                .sum::<f32>()
        };
        FAULT * self.faults(tally)
            + 6.0 * scatter(|it| it.held)
            + 2.0 * scatter(|it| it.pull)
            + UNCONTESTED * self.uncontested(tally)
            + tally.drawbacks
    }
}
