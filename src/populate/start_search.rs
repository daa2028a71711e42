//! Anneals a set of capitals on a fixed map: far apart first, then equal in land and wealth.

use crate::base::graph::FAR;
use crate::base::rng::{Seed, Stream};
use crate::base::stop::Stop;
use crate::fairness::{Figure, Interval, Lineup, Reach, StartKind, Targets, ratio, within};
use crate::game::{Route, Team};
use crate::map::{Estimate, Map, resources, size, worth};
use crate::mapfile::ProvinceNumber;

/// Roughly the provinces times capitals that one search may weigh, which keeps large maps quick.
const EFFORT: usize = 60_000_000;
const MOVES: std::ops::RangeInclusive<usize> = 1_000..=30_000;
/// More places than this are thinned out, since each needs its distances to every province.
const MAX_PLACES: usize = 600;
const PARTS: f32 = 240.0;
/// The cost of each province that one capital has open near it more than another.
const PER_OPEN: f64 = 0.05;
/// The cost of territories that miss their target, which evener wealth should not make up for.
const TERRITORY_MISSED: f64 = 0.5;
/// Each sum that should be even: within how many steps, of what, and how much it matters.
const WEALTH_TERMS: [(usize, Estimate, f64); 6] = [
    (1, worth, 0.3),
    (1, size, 0.2),
    (1, resources, 0.3),
    (2, worth, 0.3),
    (2, size, 0.2),
    (2, resources, 0.2),
];

/// The places where one player could start.
pub(super) struct StartChoices {
    pub places: Vec<StartPlace>,
    pub team: Option<Team>,
}

pub(super) struct StartPlace {
    pub province: ProvinceNumber,
    /// The cost of all that this player would dislike there.
    pub drawback: f64,
}

/// What can be known of a capital without knowing the others.
struct MeasuredCapital {
    steps: Vec<u16>,
    /// `None` for an island.
    kind: Option<StartKind>,
    /// The sum of each of the [`WEALTH_TERMS`].
    wealth: [f64; WEALTH_TERMS.len()],
    /// The provinces within two steps that no river, pass or throne bars.
    open: f64,
}

impl MeasuredCapital {
    fn from(map: &Map, capital: ProvinceNumber) -> Self {
        let near = [1, 2].map(|steps| within(map, capital, Route::Foot, steps));
        Self {
            steps: map.steps_from(capital, Route::Any),
            kind: StartKind::of(map, capital),
            open: within(map, capital, Route::Dry, 2)
                .iter()
                .filter(|it| !it.is_throne())
                .count() as f64,
            wealth: WEALTH_TERMS
                .map(|(steps, value, _)| near[steps - 1].iter().map(|it| value(it.terrain)).sum()),
        }
    }
}

struct StartSearch<'a> {
    map: &'a Map,
    players: Vec<StartChoices>,
    measured: Vec<Option<MeasuredCapital>>,
    reach: Reach,
    /// The steps that rivals should be apart at least.
    least_steps: u16,
    /// The target for the greatest territory over the least.
    most_territory: f64,
}

/// A capital for each player, all different; `None` if there are too few places, or the search is stopped before it has any.
pub(super) fn search(
    map: &Map,
    mut players: Vec<StartChoices>,
    seed: Seed,
    stop: &Stop,
) -> Option<Vec<ProvinceNumber>> {
    let count = map.provinces.len();
    for StartChoices { places, .. } in &mut players {
        let kept = (MAX_PLACES as f64 / places.len() as f64).min(1.0);
        places.retain(|it| seed.nth(it.province.0.into()).score() < kept);
    }
    let mut measured: Vec<Option<MeasuredCapital>> = map.provinces.iter().map(|_| None).collect();
    let all_places = players.iter().flat_map(|it| &it.places);
    for place in all_places.map(|it| it.province) {
        stop.check().ok()?;
        measured[place.index()].get_or_insert_with(|| MeasuredCapital::from(map, place));
    }
    let places_in_all: usize = players.iter().map(|player| player.places.len()).sum();
    let moves = (EFFORT / (count * players.len()).max(1))
        .clamp(*MOVES.start(), *MOVES.end())
        .min(40 * places_in_all);
    let limits = Targets::ANY_MAP.limits(Lineup::default());
    let mut search = StartSearch {
        map,
        players,
        measured,
        reach: Reach::default(),
        least_steps: limits.of(Figure::RivalMin) as u16,
        most_territory: limits.of(Figure::Territory),
    };
    let mut rng = seed.stream();
    let first = search.spread(&mut rng)?;
    let best = search.anneal(first, moves, &mut rng, stop);
    Some(search.capitals(&best))
}

impl StartSearch<'_> {
    /// `picks` holds each player's choice among its places.
    fn capital(&self, picks: &[usize], player: usize) -> ProvinceNumber {
        self.players[player].places[picks[player]].province
    }

    fn capitals(&self, picks: &[usize]) -> Vec<ProvinceNumber> {
        (0..picks.len()).map(|it| self.capital(picks, it)).collect()
    }

    fn measured(&self, capital: ProvinceNumber) -> &MeasuredCapital {
        self.measured[capital.index()]
            .as_ref()
            .expect("every place has been measured")
    }

    /// Puts each player in turn as far as can be from those before, the choosiest first.
    fn spread(&self, rng: &mut Stream) -> Option<Vec<usize>> {
        let mut order: Vec<usize> = (0..self.players.len()).collect();
        order.sort_by_key(|&player| self.players[player].places.len());
        let (mut picks, mut taken) = (vec![0; order.len()], Vec::new());
        for player in order {
            let free = self.players[player]
                .places
                .iter()
                .enumerate()
                .filter(|(_, place)| !taken.contains(&place.province));
            let room = |place: ProvinceNumber| {
                taken
                    .iter()
                    .map(|&other| self.measured(other).steps[place.index()])
                    .min()
            };
            (_, _, picks[player]) = free
                .map(|(pick, place)| (room(place.province), rng.word(), pick))
                .max()?;
            taken.push(self.capital(&picks, player));
        }
        Some(picks)
    }

    fn anneal(
        &mut self,
        mut picks: Vec<usize>,
        moves: usize,
        rng: &mut Stream,
        stop: &Stop,
    ) -> Vec<usize> {
        let mut cost = self.cost(&picks);
        let (mut least, mut best) = (cost, picks.clone());
        for step in stop.interrupt(0..moves) {
            let Some(trial) = self.nearby(&picks, rng) else {
                continue;
            };
            let left = 1.0 - step as f64 / moves as f64;
            let tolerance = -(0.005 + 0.35 * left * left) * libm::log(1.0 - f64::from(rng.unit()));
            let trial_cost = self.cost(&trial);
            if trial_cost <= cost + tolerance {
                (picks, cost) = (trial, trial_cost);
                if cost < least {
                    (least, best) = (cost, picks.clone());
                }
            }
        }
        best
    }

    /// One capital moved, usually a step or two; onto another's place, the two change over.
    fn nearby(&self, picks: &[usize], rng: &mut Stream) -> Option<Vec<usize>> {
        let player = rng.below(picks.len());
        let from = self.capital(picks, player);
        let pick_of = |player: usize, place| {
            self.players[player]
                .places
                .binary_search_by_key(&place, |it| it.province)
                .ok()
        };
        let wander = |rng: &mut Stream| {
            (0..=rng.below(2)).try_fold(from, |at, _| rng.pick(&self.map[at].walkable).copied())
        };
        let to = match rng.below(10) {
            0 => self.capital(picks, rng.below(picks.len())),
            1..=7
                if let Some(near) = wander(rng).filter(|&near| pick_of(player, near).is_some()) =>
            {
                near
            }
            _ => rng.pick(&self.players[player].places)?.province,
        };
        let mut trial = picks.to_vec();
        if let Some(other) = (0..picks.len()).find(|&other| self.capital(picks, other) == to) {
            trial[other] = pick_of(other, from)?;
        }
        trial[player] = pick_of(player, to)?;
        (trial != picks).then_some(trial)
    }

    /// The territories of those who can walk.
    fn shares(&mut self, capitals: &[ProvinceNumber]) -> Vec<f64> {
        let origins: Vec<_> = capitals.iter().map(|capital| capital.index()).collect();
        self.reach.walk(&self.map.graph(Route::Foot), &origins);
        // Shares are counted in whole parts, so that equal ones are exactly equal.
        let mut shares = vec![0.0; origins.len()];
        let reached = self.reach.order.iter();
        for (start, part) in reached.flat_map(|&it| self.reach.owners(it)) {
            shares[start] += f64::from((part * PARTS) as u8);
        }
        let walkers = shares
            .iter()
            .zip(capitals)
            .filter(|&(_, &it)| self.measured(it).kind.is_some());
        walkers.map(|(parts, _)| parts / f64::from(PARTS)).collect()
    }

    fn cost(&mut self, picks: &[usize]) -> f64 {
        let capitals = self.capitals(picks);
        let shares = self.shares(&capitals);
        let mean = shares.iter().sum::<f64>() / shares.len() as f64;
        let scatter = shares
            .iter()
            .map(|share| (share / mean - 1.0).abs())
            .sum::<f64>()
            / shares.len().max(1) as f64;
        let on_land = || {
            capitals
                .iter()
                .map(|&it| self.measured(it))
                .filter(|it| it.kind == Some(StartKind::Land))
        };
        let uneven = |(at, (.., weight)): (usize, (_, _, f64))| {
            weight * ratio(on_land().map(|it| it.wealth[at])).clamp(1.0, 4.0)
        };
        let drawbacks: f64 = self
            .players
            .iter()
            .zip(picks)
            .map(|(player, &pick)| player.places[pick].drawback)
            .sum();
        let territory = ratio(shares.into_iter());
        3.0 * territory.min(10.0)
            + TERRITORY_MISSED * f64::from(territory > self.most_territory)
            + 4.0 * scatter
            + (0..).zip(WEALTH_TERMS).map(uneven).sum::<f64>()
            + PER_OPEN
                * Interval::spanning(on_land().map(|it| it.open)).map_or(0.0, Interval::width)
            + self.crowding(&capitals)
            + drawbacks
    }

    fn crowding(&self, capitals: &[ProvinceNumber]) -> f64 {
        let apart = Interval::new(self.least_steps, FAR);
        let (mut cost, mut closest, mut loneliest) = (0.0, FAR, 0);
        for (player, &capital) in self.players.iter().zip(capitals) {
            let steps = &self.measured(capital).steps;
            let (mut mate, mut rival) = (FAR, FAR);
            let others = self.players.iter().zip(capitals);
            for (other, &there) in others.filter(|&(_, &there)| there != capital) {
                let nearest = if player.team.is_some() && other.team == player.team {
                    &mut mate
                } else {
                    &mut rival
                };
                *nearest = steps[there.index()].min(*nearest);
            }
            let nearest = mate.min(rival);
            let short = f64::from(apart.miss(nearest));
            cost += 0.6 * short * short;
            if player.team.is_some() {
                cost += 0.7 * f64::from((mate + 1).saturating_sub(rival).min(6));
            }
            (closest, loneliest) = (closest.min(nearest), loneliest.max(nearest));
        }
        cost + 0.08 * f64::from((loneliest - closest).min(10)) + 2.0 / f64::from(closest.max(1))
    }
}
