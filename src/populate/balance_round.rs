//! One round of the balancing: moves, rolls again and exchanges scripts by their cached rolls, and then really rolls those that changed.

use std::iter::{once, repeat_with};
use std::sync::LazyLock;

use super::fill_state::FillState;
use super::odds::needs_rare_feature;
use super::placed_script::{CandidateId, PlacedScript, Protection};
use super::roll_cache::{CachedRollId, RollCache};
use super::roll_stock::{MIGHTY, WeighedRoll};
use super::start_balance::StartBalance;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;

const HEAT: [f64; 2] = [0.06, 0.015];
/// The steps between two fittings of the intervals: at least so many, or one for every so many starts.
const STEPS_PER_FIT: usize = 3;
const STARTS_PER_STEP: usize = 3;
/// The percentage of steps that take a script from the land of a start that is at fault.
const AT_FAULT_PERCENT: u32 = 90;
/// The cost of giving up a script that was drawn. Rare ones cost more, or they would always be the first to go.
const EXCHANGE: f64 = 3.0;
const RARE_EXCHANGE: f64 = 16.0;
/// The cost of giving up one that only stands in for another.
const SUBSTITUTE_EXCHANGE: f64 = 0.3;
/// The cost of each script that a tier has more or fewer than were drawn, so that balance does not come from duller scripts.
const OTHER_TIER: f64 = 0.2;
/// The cost of giving up one of the greatest fights, which are the hardest to balance and the best remembered.
const GREATEST_FIGHT: f64 = 10_000.0;
const GREATEST: Tier = Tier(5);
/// The cost of giving up a hard place while the map has fewer than were drawn, and a great prize. Without them it would be easily even.
const HARD_PLACE: f64 = 4.5;
const GREAT_PRIZE: f64 = 15.0;
/// The cost of weakening a mighty fight while the map has fewer of its tier than were drawn.
const MIGHTY_FIGHT: f64 = 50.0;
/// What it is worth to have such a fight back, wherever that is.
const MIGHTY_REGAINED: f64 = 16.0;
/// The cost of a script in another culture's region, which a player notices more than a small gap in rewards.
const ABROAD: f64 = 60.0;
const CLASH: f64 = 0.08;
/// The cost of undoing what the map's author has said of a province.
const DETAIL: f64 = 40.0;
const TRIES: usize = 12;
/// How many spots and how many substitutes one step weighs at most.
const CHOICES: usize = 14;

/// How many walls one step weighs at most.
const WALKS: usize = 4;

/// The Gumbel distribution at even steps. Added to the costs, it makes each choice as likely as annealing would.
static LUCK: LazyLock<[f64; 256]> =
    LazyLock::new(|| std::array::from_fn(|it| libm::log(-libm::log((it as f64 + 0.5) / 256.0))));

/// What a round may give up for fairness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leeway {
    /// Scripts keep to their regions, and islands and lakes stay.
    Narrow,
    Wide,
    /// Hardly anything else counts.
    Any,
}

/// How hard a round tries.
#[derive(Clone, Copy)]
pub(super) struct RoundTerms {
    pub leeway: Leeway,
    /// How many times its cost each fault counts from the start.
    pub urgency: f64,
    pub may_exchange_quests: bool,
    pub keeps_greatest_fights: bool,
    pub steps: usize,
    /// Only so many of the steps try to even out open ground that was uneven before the map was filled.
    pub thorough_steps: usize,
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
    /// The cost of giving up the script that it began the round with.
    exchange_cost: f64,
}

pub(super) struct BalanceRound<'a, 'b> {
    state: &'b mut FillState<'a>,
    cache: &'b mut RollCache,
    rng: &'b mut Stream,
    /// The candidates in each start's territory.
    territories: &'b [Vec<CandidateId>],
    terms: RoundTerms,
    pub balance: StartBalance<'a>,
    movables: Vec<MovableScript>,
    /// The index of the movable script on each candidate.
    movable_at: Vec<Option<usize>>,
}

impl<'a, 'b> BalanceRound<'a, 'b> {
    pub(super) fn new(
        state: &'b mut FillState<'a>,
        cache: &'b mut RollCache,
        territories: &'b [Vec<CandidateId>],
        terms: RoundTerms,
        earlier: Option<&StartBalance>,
        rng: &'b mut Stream,
    ) -> Self {
        let (mut movables, mut movable_at) = (Vec::new(), vec![None; state.candidates.len()]);
        for (&spot, placed) in &state.placed {
            if state.script(placed.script).is_plain() && placed.protection != Protection::Guard {
                let first = Position {
                    cached: cache.of(placed),
                    spot,
                };
                movable_at[spot.0] = Some(movables.len());
                movables.push(MovableScript {
                    now: first,
                    first,
                    protection: placed.protection,
                    exchange_cost: exchange_cost(state, cache, placed, &cache[first.cached].roll),
                });
            }
        }
        Self {
            balance: StartBalance::measure(state).urged(terms.urgency, earlier),
            state,
            cache,
            rng,
            territories,
            terms,
            movables,
            movable_at,
        }
    }

    /// Gives false if a script could not be rolled where it was to lie; the caller must then restore the placed scripts.
    pub(super) fn run(&mut self) -> bool {
        let (mut off_target, mut least, mut best) = (Vec::new(), f64::MAX, Vec::new());
        let steps_per_fit = (self.territories.len() / STARTS_PER_STEP).max(STEPS_PER_FIT);
        let steps = if self.movables.is_empty() {
            0
        } else {
            self.terms.steps
        };
        for step in self.state.inputs.stop.interrupt(0..steps) {
            if step % steps_per_fit == 0 {
                if self.balance.is_even(step >= self.terms.thorough_steps) {
                    return self.roll_changed();
                }
                // Pressure mends one fault by making others, so an urgent round ends at its best moment, not its last.
                if self.terms.urgency > 1.0 && self.balance.cost() < least {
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
            .filter(|_| self.rng.percent(AT_FAULT_PERCENT))
            .and_then(|it| self.movable_of(it));
        let movable = own.unwrap_or_else(|| self.rng.below(self.movables.len()));
        self.shift(movable, -1.0);
        let weight = if self.terms.leeway == Leeway::Any {
            0.15
        } else {
            1.0
        };
        let mut choices = Vec::with_capacity(2 * CHOICES + 2);
        for position in self.choices(movable, start) {
            let luck = heat * LUCK[self.rng.below(LUCK.len())];
            let effect = self.cache[position.cached].effect(self.state, position.spot);
            let side_cost = self.side_cost(&self.movables[movable], position);
            let cost = self.balance.rise(self.state, effect) + weight * side_cost + luck;
            choices.push((cost, position));
        }
        let was = self.movables[movable].now;
        let best = self.best_with_walls(choices, off_target, was.spot);
        self.movables[movable].now = best.unwrap_or(was);
        self.shift(movable, 1.0);
    }

    /// Weighing a wall takes a walk round it, so only the choices that could still win are weighed.
    /// It can mend something only in the land of the starts that are `off_target`, or that the script has `left`.
    fn best_with_walls(
        &mut self,
        mut choices: Vec<(f64, Position)>,
        off_target: &[usize],
        left: CandidateId,
    ) -> Option<Position> {
        choices.sort_unstable_by(|(one, _), (other, _)| one.total_cmp(other));
        let (mut least, mut best, mut walks) = (f64::MAX, None, 0);
        for (cost, position) in choices {
            if cost >= least {
                break;
            }
            let without = self.balance.walls.faults();
            let is_concerned = |start| {
                off_target.contains(&start) || self.state.owners(left).any(|it| it == start)
            };
            let may_win = || {
                cost + self.balance.per_open() * without < least
                    || self.state.owners(position.spot).any(is_concerned)
            };
            let faults = match self.cache[position.cached].roll.is_hard() {
                true if walks == WALKS || !may_win() => continue,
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
        let tier = usize::from(self.cache[cached].roll.tier.0);
        self.cache.surplus[tier] += sign as i32;
        self.cache.more_hard += sign as i32 * i32::from(effect.is_hard());
    }

    fn side_cost(&self, movable: &MovableScript, Position { cached, spot }: Position) -> f64 {
        let state = &*self.state;
        let now = &self.cache[cached];
        let first = &self.cache[movable.first.cached];
        let side_costs = [
            (now.script != first.script, movable.exchange_cost),
            (
                first.roll.tier == GREATEST
                    && now.roll.tier < GREATEST
                    && self.terms.keeps_greatest_fights,
                GREATEST_FIGHT * self.terms.urgency,
            ),
            (
                first.roll.tier >= MIGHTY
                    && now.roll.tier < MIGHTY
                    && self.cache.surplus[usize::from(first.roll.tier.0)] < 0,
                MIGHTY_FIGHT,
            ),
            (
                first.roll.is_hard() && !now.roll.is_hard() && self.cache.more_hard < 0,
                HARD_PLACE,
            ),
            (
                first.roll.has_great_prize
                    && !(now.roll.has_great_prize && now.script == first.script),
                GREAT_PRIZE,
            ),
            (
                !state.suits_culture(now.script, spot),
                ABROAD * self.terms.urgency,
            ),
            (state.clashes(now.script, spot), CLASH),
            (
                state.map[state.candidate(spot).province].is_detailed(),
                DETAIL,
            ),
        ];
        let surplus = (self.cache.surplus[usize::from(now.roll.tier.0)] + 1).clamp(-3, 3);
        let costs = side_costs
            .into_iter()
            .filter_map(|(holds, cost)| holds.then_some(cost));
        let is_wanted_back = now.roll.tier >= MIGHTY && surplus <= 0;
        costs.sum::<f64>() + OTHER_TIER * f64::from(surplus)
            - MIGHTY_REGAINED * f64::from(is_wanted_back)
    }

    /// The choices for a lifted script: as it was, rolled again, moved, or exchanged where it is or in the land of `start`.
    fn choices(&mut self, movable: usize, start: Option<usize>) -> Vec<Position> {
        let (state, rng) = (&*self.state, &mut *self.rng);
        let MovableScript {
            now, protection, ..
        } = self.movables[movable];
        let (script, is_wide) = (
            self.cache[now.cached].script,
            self.terms.leeway != Leeway::Narrow,
        );
        // What nobody can walk to counts for no one, so nothing may be hidden there.
        let is_extra = |spot| state.owners(spot).len() == 0;
        let may_put = |script, spot| {
            state.has_room(script, spot)
                && is_extra(spot) == is_extra(now.spot)
                && (is_wide || state.suits_culture(script, spot))
        };
        let mut choices = Vec::with_capacity(2 * CHOICES + 2);
        choices.push(now);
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
            || protection == Protection::Quest && self.terms.may_exchange_quests
        {
            let quests = (protection == Protection::Quest).then(|| {
                Vec::from_iter(
                    self.cache
                        .quests
                        .iter()
                        .copied()
                        .filter(|&it| state.fits(it, spot)),
                )
            });
            let fitting = quests.as_deref().unwrap_or(self.cache.fitting(spot));
            let can_substitute = |&it: &_| (state.uses(it) == 0 || is_wide) && may_put(it, spot);
            let mut substitutes = Vec::with_capacity(CHOICES);
            substitutes.extend(sample(fitting, rng).filter(can_substitute));
            for script in substitutes {
                let rolled = self.cache.roll(state, script, spot, rng);
                choices.extend(rolled.map(|cached| Position { cached, spot }));
            }
        }
        choices
    }

    fn roll_changed(&mut self) -> bool {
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
            let seeds = once(cached.roll.seed).chain(repeat_with(|| Seed(self.rng.word())));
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

fn exchange_cost(
    state: &FillState,
    cache: &RollCache,
    placed: &PlacedScript,
    roll: &WeighedRoll,
) -> f64 {
    // Few maps have a place for the script, or can bear so great a fight.
    let is_rare = placed.protection != Protection::Free
        || state.native_spots(placed.script) == 1
        || needs_rare_feature(state.script(placed.script))
        || roll.tier >= MIGHTY;
    match () {
        () if is_rare => RARE_EXCHANGE,
        () if cache.was_drawn(placed.script) => EXCHANGE,
        () => SUBSTITUTE_EXCHANGE,
    }
}

/// All of a few, or an even spread of many.
fn sample<'a, T: Copy>(all: &'a [T], rng: &mut Stream) -> impl Iterator<Item = T> + use<'a, T> {
    let gap = all.len().div_ceil(CHOICES).max(1);
    all.iter().copied().skip(rng.below(gap)).step_by(gap)
}
