//! One round of the balancing: moves, rolls again and exchanges scripts by their cached rolls, and then really rolls those that changed.

use std::iter::{once, repeat_with};

use super::fill_state::FillState;
use super::placed_script::{CandidateId, Protection};
use super::roll_cache::{CachedRollId, MIGHTY, RollCache};
use super::start_balance::StartBalance;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;

const HEAT: [f64; 2] = [0.06, 0.015];
/// The steps between two fittings of the intervals.
const STEPS_PER_FIT: usize = 6;
/// The cost of giving up a script that was drawn. Rare ones cost more, or they would always be the first to go.
const EXCHANGE: f64 = 2.2;
const RARE_EXCHANGE: f64 = 6.5;
/// The cost of each script that a tier has more or fewer than were drawn, so that balance does not come from duller scripts.
const OTHER_TIER: f64 = 0.2;
/// The cost of giving up one of the greatest fights, which are the hardest to balance and the best remembered.
const GREAT_FIGHT: f64 = 100.0;
const GREATEST: Tier = Tier(5);
/// The cost of giving up a hard place while the map has fewer than were drawn, and a great prize. Without them it would be easily even.
const HARD_PLACE: f64 = 3.0;
const GREAT_PRIZE: f64 = 10.0;
/// The cost of weakening a mighty fight while the map has fewer of its tier than were drawn.
const MIGHTY_FIGHT: f64 = 15.0;
/// The cost of a script in another culture's region, which a player notices more than a small gap in rewards.
const ABROAD: f64 = 15.0;
const CLASH: f64 = 0.08;
/// The cost of undoing what the map's author has said of a province.
const DETAIL: f64 = 5.0;
const TRIES: usize = 12;
/// How many spots and how many substitutes one step weighs at most.
const CHOICES: usize = 14;

/// How many walls one step weighs at most.
const WALKS: usize = 8;

/// What a round may give up for fairness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leeway {
    /// Scripts keep to their regions, and islands and lakes stay.
    Narrow,
    Wide,
    /// Hardly anything else counts.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    cached: CachedRollId,
    spot: CandidateId,
}

/// A placed script that this round may move, roll again or exchange.
#[derive(Clone, Copy)]
struct MovableScript {
    now: Position,
    first: Position,
    protection: Protection,
}

pub(super) struct BalanceRound<'a, 'b> {
    state: &'b mut FillState<'a>,
    cache: &'b mut RollCache,
    rng: &'b mut Stream,
    /// The candidates in each start's territory.
    territories: &'b [Vec<CandidateId>],
    leeway: Leeway,
    urgency: f64,
    balance: StartBalance<'a>,
    movables: Vec<MovableScript>,
    /// The index of the movable script on each candidate.
    movable_at: Vec<Option<usize>>,
}

impl<'a, 'b> BalanceRound<'a, 'b> {
    pub(super) fn new(
        state: &'b mut FillState<'a>,
        cache: &'b mut RollCache,
        territories: &'b [Vec<CandidateId>],
        leeway: Leeway,
        urgency: f64,
        rng: &'b mut Stream,
    ) -> Self {
        let (mut movables, mut movable_at) = (Vec::new(), vec![None; state.candidates.len()]);
        for (&spot, placed) in &state.placed {
            if state.script(placed.script).is_plain() && placed.protection != Protection::Guard {
                let first = Position {
                    cached: cache.of(state, placed),
                    spot,
                };
                movable_at[spot.0] = Some(movables.len());
                movables.push(MovableScript {
                    now: first,
                    first,
                    protection: placed.protection,
                });
            }
        }
        Self {
            balance: StartBalance::measure(state).urged(urgency),
            state,
            cache,
            rng,
            territories,
            leeway,
            urgency,
            movables,
            movable_at,
        }
    }

    /// Gives false if a script could not be rolled where it was to lie; the caller must then restore the placed scripts.
    pub(super) fn run(mut self, steps: usize) -> bool {
        let (mut off_target, mut least, mut best) = (Vec::new(), f64::MAX, Vec::new());
        let steps = if self.movables.is_empty() { 0 } else { steps };
        for step in self.state.inputs.stop.interrupt(0..steps) {
            if step % STEPS_PER_FIT == 0 {
                if self.balance.fit_intervals() && self.balance.walls.faults() == 0.0 {
                    return self.roll_changed();
                }
                // Pressure mends one fault by making others, so an urgent round ends at its best moment, not its last.
                if self.urgency > 1.0 && self.balance.cost() < least {
                    (least, best) = (self.balance.cost(), self.movables.clone());
                }
                off_target = self.balance.off_target(self.state);
                self.balance.press();
            }
            let heat = HEAT[0] + (HEAT[1] - HEAT[0]) * step as f64 / steps as f64;
            self.step(&off_target, heat);
        }
        if least < self.balance.cost() {
            (0..best.len()).for_each(|it| self.shift(it, -1.0));
            self.movables = best;
            (0..self.movables.len()).for_each(|it| self.shift(it, 1.0));
        }
        self.roll_changed()
    }

    /// Takes one script off the map, and puts down the best of many choices, give or take the `heat`.
    fn step(&mut self, off_target: &[usize], heat: f64) {
        let start = self.rng.pick(off_target).copied();
        let own = start
            .filter(|_| self.rng.percent(70))
            .and_then(|it| self.movable_of(it));
        let movable = own.unwrap_or_else(|| self.rng.below(self.movables.len()));
        self.shift(movable, -1.0);
        let weight = if self.leeway == Leeway::Any {
            0.15
        } else {
            1.0
        };
        let mut choices = Vec::new();
        for position in self.choices(movable, start) {
            let luck = heat * libm::log(-libm::log(1e-9 + 0.999 * f64::from(self.rng.unit())));
            let effect = self.cache[position.cached].effect(self.state, position.spot);
            let side_cost = self.side_cost(&self.movables[movable], position);
            let cost = self.balance.rise(self.state, effect) + weight * side_cost + luck;
            choices.push((cost, position));
        }
        let was = self.movables[movable].now;
        let concerned = Vec::from_iter(
            off_target
                .iter()
                .copied()
                .chain(self.state.owners(was.spot)),
        );
        self.movables[movable].now = self.best_with_walls(choices, &concerned).unwrap_or(was);
        self.shift(movable, 1.0);
    }

    /// Weighing a wall takes a walk over the map, so only the choices that could still win are weighed.
    /// It can mend something only in the land of the `concerned` starts.
    fn best_with_walls(
        &mut self,
        mut choices: Vec<(f64, Position)>,
        concerned: &[usize],
    ) -> Option<Position> {
        choices.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let (mut least, mut best, mut walks) = (f64::MAX, None, 0);
        for (cost, position) in choices {
            if cost >= least {
                break;
            }
            let without = self.balance.walls.faults();
            let may_win = cost + self.balance.per_open() * without < least
                || self
                    .state
                    .owners(position.spot)
                    .any(|it| concerned.contains(&it));
            let faults = match self.cache[position.cached].is_hard() {
                true if walks == WALKS || !may_win => continue,
                true => {
                    walks += 1;
                    self.balance
                        .walls
                        .faults_with(self.state.candidate(position.spot).province)
                }
                false => without,
            };
            let cost = cost + self.balance.per_open() * faults;
            if cost < least {
                (least, best) = (cost, Some(position));
            }
        }
        best
    }

    fn movable_of(&mut self, start: usize) -> Option<usize> {
        (0..TRIES).find_map(|_| self.movable_at[self.rng.pick(&self.territories[start])?.0])
    }

    /// `sign` is 1 to put a script on the map, and -1 to take it off.
    fn shift(&mut self, movable: usize, sign: f64) {
        let Position { cached, spot } = self.movables[movable].now;
        self.state
            .reserve(spot, (sign > 0.0).then_some(self.cache[cached].script));
        self.movable_at[spot.0] = (sign > 0.0).then_some(movable);
        let effect = self.cache[cached].effect(self.state, spot);
        self.balance.add(self.state, effect, sign);
        let tier = usize::from(self.cache[cached].tier().0);
        self.cache.surplus[tier] += sign as i32;
        self.cache.more_hard += sign as i32 * i32::from(effect.is_hard());
    }

    fn side_cost(&self, movable: &MovableScript, Position { cached, spot }: Position) -> f64 {
        let state = &*self.state;
        let now = &self.cache[cached];
        let first = &self.cache[movable.first.cached];
        let is_rare = movable.protection != Protection::Free || first.is_rare;
        let side_costs = [
            (
                now.script != first.script,
                if is_rare { RARE_EXCHANGE } else { EXCHANGE },
            ),
            (
                first.tier() == GREATEST && now.tier() < GREATEST,
                GREAT_FIGHT * self.urgency,
            ),
            (
                first.tier() >= MIGHTY
                    && now.tier() < MIGHTY
                    && self.cache.surplus[usize::from(first.tier().0)] < 0,
                MIGHTY_FIGHT,
            ),
            (
                first.is_hard() && !now.is_hard() && self.cache.more_hard < 0,
                HARD_PLACE,
            ),
            (
                first.has_great_prize() && !(now.has_great_prize() && now.script == first.script),
                GREAT_PRIZE,
            ),
            (
                !state.suits_culture(now.script, spot),
                ABROAD * self.urgency,
            ),
            (state.clashes(now.script, spot), CLASH),
            (
                state.map[state.candidate(spot).province].is_detailed(),
                DETAIL,
            ),
        ];
        let surplus = (self.cache.surplus[usize::from(now.tier().0)] + 1).clamp(-3, 3);
        let costs = side_costs
            .into_iter()
            .filter_map(|(holds, cost)| holds.then_some(cost));
        costs.sum::<f64>() + OTHER_TIER * f64::from(surplus)
    }

    /// The choices for a lifted script: as it was, rolled again, moved, or exchanged where it is or in the land of `start`.
    fn choices(&mut self, movable: usize, start: Option<usize>) -> Vec<Position> {
        let (state, rng) = (&*self.state, &mut *self.rng);
        let MovableScript {
            now, protection, ..
        } = self.movables[movable];
        let (script, is_wide) = (self.cache[now.cached].script, self.leeway != Leeway::Narrow);
        // What nobody can walk to counts for no one, so nothing may be hidden there.
        let is_extra = |spot| state.owners(spot).len() == 0;
        let may_put = |script, spot| {
            state.has_room(script, spot)
                && is_extra(spot) == is_extra(now.spot)
                && (is_wide || state.suits_culture(script, spot))
        };
        let mut choices = vec![now];
        let rolled_again = self.cache.roll(state, script, now.spot, rng);
        choices.extend(rolled_again.map(|cached| Position { cached, ..now }));
        let mut spot = now.spot;
        if matches!(protection, Protection::Free | Protection::Required)
            || protection == Protection::IslandOrLake && is_wide
        {
            choices.extend(
                sample(state.spots(script), rng)
                    .filter(|&it| it != now.spot && may_put(script, it))
                    .map(|spot| Position { spot, ..now }),
            );
            let elsewhere = start
                .and_then(|it| rng.pick(&self.territories[it]))
                .filter(|&&it| state.is_free(it));
            spot = elsewhere.copied().unwrap_or(spot);
        }
        if matches!(protection, Protection::Free | Protection::IslandOrLake)
            || protection == Protection::Quest && self.urgency > 1.0
        {
            let can_substitute = |&it: &_| {
                state.script(it).header.quest == (protection == Protection::Quest)
                    && (state.uses(it) == 0 || is_wide)
                    && may_put(it, spot)
            };
            for script in
                Vec::from_iter(sample(self.cache.fitting(spot), rng).filter(can_substitute))
            {
                let rolled = self.cache.roll(state, script, spot, rng);
                choices.extend(rolled.map(|cached| Position { cached, spot }));
            }
        }
        choices
    }

    fn roll_changed(self) -> bool {
        let changed = Vec::from_iter(self.movables.iter().filter(|it| it.now != it.first));
        changed
            .iter()
            .for_each(|it| self.state.reserve(it.now.spot, None));
        for MovableScript { first, .. } in &changed {
            self.state
                .reserve(first.spot, Some(self.cache[first.cached].script));
            self.state.lift(first.spot);
        }
        for movable in changed {
            let (spot, protection) = (movable.now.spot, movable.protection);
            let cached = &self.cache[movable.now.cached];
            // Another script may have taken the artifact since the roll was cached.
            let seeds = once(cached.seed).chain(repeat_with(|| Seed(self.rng.word())));
            let placed = seeds
                .take(TRIES)
                .filter_map(|seed| self.state.roll(cached.script, spot, protection, seed))
                .find(|it| protection != Protection::Quest || it.has_artifact());
            let Some(placed) = placed else { return false };
            self.state.put(spot, placed);
        }
        true
    }
}

/// All of a few, or an even spread of many.
fn sample<'a, T: Copy>(all: &'a [T], rng: &mut Stream) -> impl Iterator<Item = T> + use<'a, T> {
    let gap = all.len().div_ceil(CHOICES).max(1);
    all.iter().copied().skip(rng.below(gap)).step_by(gap)
}
