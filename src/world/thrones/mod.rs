//! Finds places for thrones: every start as far from its nearest, with as many to take, and as much ground left open round them.

mod place;
mod totals;

pub(crate) use place::{ThronePlace, keep_central};

use super::anneal::allowed_setback;
use super::choose::when;
use super::constraints::SMALL_TEAM;
use crate::base::graph::{FAR, Graph};
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::{Contestants, Figure, Limits, OpenGround, Reach};
use crate::options::ThroneLayout;
use place::MeasuredPlace;
use totals::{FAULT, ThroneRules, ThroneTotals};

const STEPS_PER_THRONE: usize = 300;
/// Searches that go on from the last, while there are faults.
const ROUNDS: usize = 4;
/// Further rounds seldom mend more faults than this.
const HOPELESS: f32 = 4.0;
const HEAT: [f32; 2] = [1.0, 0.15];
/// What a province too many or too few of open ground counts as a fault.
const OPEN: f32 = 0.5;
/// The cost of each province that a start has less open than another, though within the targets.
const SHORTFALL: f32 = 0.5;

pub(crate) struct ThroneRequest<'a> {
    pub count: usize,
    pub places: &'a [ThronePlace],
    /// The thrones that are there already, and stay.
    pub fixed: &'a [ThronePlace],
    /// The hard places that are there already.
    pub walls: &'a [usize],
    pub contestants: Contestants,
    /// Half the steps between rivals, roughly.
    pub halfway: u16,
    pub layout: ThroneLayout,
    pub limits: Limits,
}

#[derive(Default)]
pub(crate) struct PlacedThrones {
    /// The thrones, fewer than were asked for only if there are no more places.
    pub provinces: Vec<usize>,
    /// The faults, 0 if the thrones meet every target.
    pub faults: f32,
    /// The steps that the search took.
    pub steps: usize,
}

struct ThroneSearch<'a, G> {
    /// The places to choose from, and then those whose thrones stay.
    places: Vec<MeasuredPlace>,
    choices: usize,
    /// How many thrones are to be placed.
    count: usize,
    rules: ThroneRules,
    dry: &'a G,
    walls: &'a [usize],
    open: OpenGround,
}

pub(crate) fn place_thrones(
    on_foot: &impl Graph,
    dry: &impl Graph,
    request: ThroneRequest,
    random: &mut Stream,
    stop: &Stop,
) -> PlacedThrones {
    let ThroneRequest {
        count,
        fixed,
        contestants,
        limits,
        ..
    } = request;
    let reach = Reach::from(on_foot, &contestants.capitals);
    let each = request
        .places
        .first()
        .map_or(1, |it| it.provinces().count());
    let least = limits.steps(Figure::ThroneMin);
    // A throne that nobody can walk to is no prize to any, and an island's landfalls are its ring.
    let mut places = request.places.to_vec();
    places.retain(|it| (least..FAR).contains(&reach.steps[it.province]));
    if places.len() * each < count {
        places = request.places.to_vec();
    }
    let (choices, deepest) = (
        places.len(),
        places.iter().map(|it| reach.steps[it.province]).max(),
    );
    let places = place::measure(
        places.into_iter().chain(fixed.iter().copied()),
        on_foot,
        dry,
        &contestants,
    );
    let mut sides = contestants.sides.clone();
    sides.sort_unstable();
    sides.dedup();
    let contested = places
        .iter()
        .filter(|it| it.is_contested && !it.place.is_sea);
    let (contested, all) = (each * contested.count(), count + fixed.len());
    let layout = match request.layout {
        ThroneLayout::Home if !(sides.len()..=sides.len() + contested).contains(&all) => {
            ThroneLayout::Between
        }
        layout => layout,
    };
    let can_be_below = |it: &MeasuredPlace| {
        it.place.is_underground && (it.is_contested || layout == ThroneLayout::Home)
    };
    let mut search = ThroneSearch {
        choices,
        count: (count / each).min(choices),
        rules: ThroneRules {
            limits,
            layout,
            ashore: contestants.kinds.ashore(),
            contested: contested
                .saturating_sub(contestants.capitals.len().div_ceil(2))
                .min(all) as f32,
            has_rear: sides.iter().any(|it| it.count_ones() as usize > SMALL_TEAM),
            wants_underground: count > each && places.iter().any(can_be_below),
        },
        places,
        dry,
        walls: request.walls,
        open: OpenGround::new(contestants, &limits, dry.len()),
    };
    // Thrones lie halfway to the rivals, unless they are so few that each must serve starts that are further apart.
    let first = match layout {
        ThroneLayout::Between => request.halfway,
        ThroneLayout::Home => least,
        ThroneLayout::Centre => deepest.unwrap_or(0).min(4 * request.halfway),
    };
    let mut best = PlacedThrones {
        faults: when(search.count > 0, f32::MAX),
        ..PlacedThrones::default()
    };
    for nearest in (least..=first.max(least)).rev().chain(first + 1..first + 4) {
        let is_hopeless = nearest > first.max(least) && Some(nearest) > deepest;
        if best.faults == 0.0 || is_hopeless {
            break;
        }
        let found = search.search(nearest, best.faults, random, stop);
        let steps = best.steps + found.steps;
        if found.faults < best.faults {
            best = found;
        }
        best.steps = steps;
    }
    best
}

impl<G: Graph> ThroneSearch<'_, G> {
    /// Searches for thrones that are `nearest` steps from each start, while there is hope of fewer faults than `to_beat`.
    fn search(
        &mut self,
        nearest: u16,
        to_beat: f32,
        random: &mut Stream,
        stop: &Stop,
    ) -> PlacedThrones {
        let mut thrones = Vec::from_iter(0..self.choices);
        random.shuffle(&mut thrones);
        thrones.truncate(self.count);
        thrones.extend(self.choices..self.places.len());
        let (rules, starts) = (self.rules, self.places[0].starts.len());
        let mut totals = ThroneTotals::new(&rules, starts, nearest);
        for (index, &throne) in thrones.iter().enumerate() {
            self.count(&mut totals, throne, 1.0, &thrones[..index]);
        }
        let territories = Vec::from_iter((0..starts).map(|it| self.choices_of(it)));
        let steps = STEPS_PER_THRONE * self.count;
        let mut taken = 0;
        let mut closed = self.open_faults(&thrones);
        let mut cost = totals.cost() + self.open_cost(closed);
        for step in stop.interrupt(0..ROUNDS * steps) {
            if step >= steps && totals.faults() + closed == 0.0 {
                break;
            }
            if step == steps && totals.faults() + closed > to_beat + HOPELESS {
                break;
            }
            taken += 1;
            thrones.swap(0, random.below(self.count));
            let (from, to) = (thrones[0], self.propose(thrones[0], &territories, random));
            if thrones.contains(&to) {
                continue;
            }
            self.shift(&mut totals, &mut thrones, to);
            let most = cost + allowed_setback(HEAT, step % steps, steps, random);
            // The open ground costs most to weigh, so it is looked at last.
            let after = totals.cost();
            let open_faults = (after <= most).then(|| self.open_faults(&thrones));
            let with_cost = open_faults.map(|it| (after + self.open_cost(it), it));
            match with_cost.filter(|&(all, _)| all <= most) {
                Some(better) => (cost, closed) = better,
                None => self.shift(&mut totals, &mut thrones, from),
            }
        }
        let placed = thrones.iter().map(|&it| &self.places[it]);
        PlacedThrones {
            steps: taken,
            faults: totals.exact_faults(placed.clone()) + closed,
            provinces: Vec::from_iter(placed.take(self.count).flat_map(|it| it.place.provinces())),
        }
    }

    /// The places in a start's territory, the contested ones more often.
    fn choices_of(&self, start: usize) -> Vec<usize> {
        let own = (0..self.choices).filter(|&it| self.places[it].starts[start].part > 0.0);
        let times = |it: usize| if self.places[it].is_contested { 3 } else { 1 };
        Vec::from_iter(own.flat_map(|it| std::iter::repeat_n(it, times(it))))
    }

    /// A throne mostly moves within a territory that holds it, as the others then lose nothing.
    fn propose(&self, throne: usize, territories: &[Vec<usize>], random: &mut Stream) -> usize {
        let all = territories.iter().zip(&self.places[throne].starts);
        let mut owners = all.filter(|(_, it)| it.part > 0.0).map(|(own, _)| own);
        let own = owners.nth(random.below(owners.clone().count()));
        let territory = own
            .filter(|_| random.percent(70))
            .or(random.pick(territories));
        let place = territory.and_then(|it| random.pick(it).copied());
        place.unwrap_or_else(|| random.below(self.choices))
    }

    /// Moves the first of the `thrones`.
    fn shift(&self, totals: &mut ThroneTotals, thrones: &mut [usize], to: usize) {
        self.count(totals, thrones[0], -1.0, &thrones[1..]);
        self.count(totals, to, 1.0, &thrones[1..]);
        thrones[0] = to;
    }

    fn count(&self, totals: &mut ThroneTotals, throne: usize, sign: f32, others: &[usize]) {
        let measured = &self.places[throne];
        let is_adjacent = |&&it: &&usize| measured.beside.contains(&self.places[it].place.province);
        totals.count(measured, sign, others.iter().filter(is_adjacent).count());
    }

    /// The cost of the open ground as it was last scored, with these faults.
    fn open_cost(&self, faults: f32) -> f32 {
        FAULT * faults + SHORTFALL * self.open.shortfall()
    }

    fn open_faults(&mut self, thrones: &[usize]) -> f32 {
        let provinces = thrones
            .iter()
            .flat_map(|&it| self.places[it].place.provinces());
        let walls = Vec::from_iter(provinces.chain(self.walls.iter().copied()));
        OPEN * self.open.faults(self.dry, &walls)
    }
}
