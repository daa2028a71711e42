//! Finds places for thrones: every start as far from its nearest, with as many in its territory, and half of them contested.

use super::anneal::allowed_setback;
use super::choose::when;
use crate::base::graph::{FAR, Graph};
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::{Figure, Interval, Reach, Targets};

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
    /// How badly the province suits a throne.
    pub drawback: f32,
    /// One throne should lie below ground, if any place does.
    pub is_underground: bool,
    /// The twin that gets a throne too. Either every place has one, or none.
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
pub(crate) struct ThroneRequest {
    pub count: usize,
    /// All players, those on islands too.
    pub players: usize,
    /// Half the steps between rivals, roughly.
    pub halfway: u16,
    pub targets: Targets,
}

pub(crate) struct PlacedThrones {
    /// The thrones, fewer than were asked for only if there are no more places.
    pub provinces: Vec<usize>,
    /// The faults, 0 if the thrones meet every target.
    pub faults: f32,
    /// How many more thrones should lie equally near to two starts.
    pub uncontested: usize,
}

/// A place, as each start sees it.
struct MeasuredPlace {
    place: ThronePlace,
    steps: Vec<u16>,
    parts: Vec<f32>,
    is_contested: bool,
    beside: Vec<usize>,
}

/// What a set of thrones means to one start.
#[derive(Clone, Copy, Default)]
struct ThronesOfStart {
    in_range: f32,
    held: f32,
    /// Each throne counts the more, the nearer it is.
    pull: f32,
}

#[derive(Default)]
struct ThroneTotals {
    starts: Vec<ThronesOfStart>,
    too_near: f32,
    underground: f32,
    contested: f32,
    drawbacks: f32,
}

struct ThroneSearch {
    /// The open places, and then those whose thrones stay.
    places: Vec<MeasuredPlace>,
    open: usize,
    /// How many thrones are to be placed.
    count: usize,
    /// The ranges allowed in steps to the nearest throne, and in thrones held.
    walk: u16,
    share: f32,
    wants_underground: bool,
}

/// `starts` are those that can walk. The `fixed` thrones are there already, besides those of the `request`.
pub(crate) fn place_thrones(
    on_foot: &impl Graph,
    starts: &[usize],
    places: &[ThronePlace],
    fixed: &[ThronePlace],
    request: ThroneRequest,
    random: &mut Stream,
    stop: &Stop,
) -> PlacedThrones {
    let (count, halfway, targets) = (request.count, request.halfway, request.targets);
    let reach = Reach::from(on_foot, starts);
    let steps = Vec::from_iter(starts.iter().map(|&it| Reach::from(on_foot, &[it]).steps));
    let measured = |&place: &ThronePlace| {
        let mut parts = vec![0.0; starts.len()];
        for (start, part) in place.provinces().flat_map(|it| reach.owners(it)) {
            parts[start] += part;
        }
        let owners = reach.owners(place.province).count();
        let beside = Vec::from_iter(place.provinces().flat_map(|it| on_foot.neighbours(it)));
        let drawback = place.drawback
            + when(owners == 0, 4.0 * FAULT)
            + when(beside.contains(&place.province), 2.0);
        MeasuredPlace {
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
    let in_reach = places.iter().copied();
    let in_reach = Vec::from_iter(in_reach.filter(|it| reach.steps[it.province] < FAR));
    let places = if in_reach.len() * each >= count {
        &in_reach
    } else {
        places
    };
    let search = ThroneSearch {
        places: places.iter().chain(fixed).map(measured).collect(),
        open: places.len(),
        count: (count / each).min(places.len()),
        walk: targets.limit(Figure::ThroneWalk) as u16,
        share: targets
            .for_thrones(count + fixed.len(), request.players)
            .limit(Figure::ThroneShare) as f32,
        wants_underground: count > each && places.iter().any(|it| it.is_underground),
    };
    // Thrones lie halfway to the rivals, unless they are so few that each must serve starts that are further apart.
    let least = targets.limit(Figure::ThroneMin) as u16;
    let mut best = PlacedThrones {
        provinces: Vec::new(),
        faults: when(search.count > 0, f32::MAX),
        uncontested: 0,
    };
    let steps = (least..=halfway.max(least)).rev();
    for nearest in steps.chain(halfway + 1..halfway + 4) {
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
    /// Searches for thrones that are `nearest` steps from each start.
    fn search(&self, nearest: u16, random: &mut Stream, stop: &Stop) -> PlacedThrones {
        let mut thrones = Vec::from_iter(0..self.open);
        random.shuffle(&mut thrones);
        thrones.truncate(self.count);
        thrones.extend(self.open..self.places.len());
        let mut totals = ThroneTotals {
            starts: vec![ThronesOfStart::default(); self.places[0].steps.len()],
            ..ThroneTotals::default()
        };
        for (index, &throne) in thrones.iter().enumerate() {
            self.count(&mut totals, throne, 1.0, nearest, &thrones[..index]);
        }
        let near = |start: usize| {
            Vec::from_iter((0..self.open).filter(|&it| self.places[it].parts[start] > 0.0))
        };
        let territories = Vec::from_iter((0..totals.starts.len()).map(near));
        let (steps, mut cost) = (STEPS_PER_THRONE * self.count, self.cost(&totals));
        for step in stop.interrupt(0..ROUNDS * steps) {
            if step % steps == 0
                && step > 0
                && self.faults(&totals) + self.uncontested(&totals) == 0.0
            {
                break;
            }
            thrones.swap(0, random.below(self.count));
            // A throne mostly moves within a territory that holds it, as the others then lose nothing.
            let owners = territories
                .iter()
                .zip(&self.places[thrones[0]].parts)
                .filter(|&(_, &part)| part > 0.0);
            let own = owners
                .clone()
                .nth(random.below(owners.count()))
                .filter(|_| random.percent(70));
            let place = own
                .and_then(|(territory, _)| random.pick(territory).copied())
                .unwrap_or_else(|| random.below(self.open));
            if thrones.contains(&place) {
                continue;
            }
            let shift = |totals: &mut ThroneTotals, from, to| {
                self.count(totals, from, -1.0, nearest, &thrones[1..]);
                self.count(totals, to, 1.0, nearest, &thrones[1..]);
            };
            shift(&mut totals, thrones[0], place);
            let after = self.cost(&totals);
            if after - cost <= allowed_setback(HEAT, step % steps, steps, random) {
                (thrones[0], cost) = (place, after);
            } else {
                shift(&mut totals, place, thrones[0]);
            }
        }
        let to_nearest = (0..totals.starts.len())
            .filter_map(|start| thrones.iter().map(|&it| self.places[it].steps[start]).min());
        let spread = Interval::spanning(to_nearest).map_or(0, Interval::width);
        PlacedThrones {
            provinces: thrones[..self.count]
                .iter()
                .flat_map(|&it| self.places[it].place.provinces())
                .collect(),
            faults: f32::from(Interval::new(0, self.walk).miss(spread).min(9))
                + self.share_fault(&totals)
                + 0.1 * self.underground_fault(&totals),
            uncontested: self.uncontested(&totals) as usize,
        }
    }

    /// Adds a throne to the totals, or with a `sign` of -1 takes it out.
    fn count(
        &self,
        totals: &mut ThroneTotals,
        throne: usize,
        sign: f32,
        nearest: u16,
        others: &[usize],
    ) {
        let (measured, when) = (&self.places[throne], |holds| when(holds, sign));
        let starts = totals.starts.iter_mut().zip(&measured.steps);
        for ((own, &steps), part) in starts.zip(&measured.parts) {
            totals.too_near += when(steps < nearest);
            own.in_range += when(steps <= nearest + self.walk);
            own.held += sign * part;
            let closeness = f32::from(nearest) / f32::from(steps);
            own.pull += sign * closeness * closeness * closeness;
        }
        totals.underground += when(measured.place.is_underground);
        totals.contested += when(measured.is_contested);
        let adjacent = others
            .iter()
            .filter(|&&it| measured.beside.contains(&self.places[it].place.province))
            .count();
        totals.drawbacks += sign * (measured.place.drawback + 2.0 * adjacent as f32);
    }

    /// How far `throne_share` is beyond its target.
    fn share_fault(&self, totals: &ThroneTotals) -> f32 {
        let held = Interval::spanning(totals.starts.iter().map(|it| it.held));
        Interval::new(0.0, self.share).miss_of_sum(held.map_or(0.0, Interval::width))
    }

    fn underground_fault(&self, totals: &ThroneTotals) -> f32 {
        when(self.wants_underground && totals.underground == 0.0, 1.0)
    }

    fn uncontested(&self, totals: &ThroneTotals) -> f32 {
        let all = self.count + self.places.len() - self.open;
        (all.div_ceil(2) as f32 - totals.contested).max(0.0)
    }

    fn faults(&self, totals: &ThroneTotals) -> f32 {
        let unserved = totals.starts.iter().filter(|it| it.in_range == 0.0).count();
        totals.too_near
            + unserved as f32
            + self.underground_fault(totals)
            + self.share_fault(totals)
    }

    fn cost(&self, totals: &ThroneTotals) -> f32 {
        let scatter = |value: fn(&ThronesOfStart) -> f32| {
            let values = totals.starts.iter().map(value);
            let mean = values.clone().sum::<f32>() / totals.starts.len() as f32;
            values.map(|it| (it - mean) * (it - mean)).sum::<f32>()
        };
        FAULT * self.faults(totals)
            + 6.0 * scatter(|it| it.held)
            + 2.0 * scatter(|it| it.pull)
            + UNCONTESTED * self.uncontested(totals)
            + totals.drawbacks
    }
}
