//! How much danger, reward and how many gifts each start has, and how far that is from even.

use std::collections::BTreeSet;
use std::iter::once;

use super::fill_state::FillState;
use super::placed_script::{CandidateId, PlacedScript, Protection};
use super::roll_stock::{MIGHTY, WeighedRoll};
use super::walls::Walls;
use crate::fairness::{Figure, Interval, Limits, Lineup, ROUNDING, StartKind, ratio};
use crate::map::{HARD, tier_of};
use crate::mapfile::ProvinceNumber;
use crate::options::Independents;

/// How far inside the targets will do. Going further would only wear away the largest and smallest scripts.
const MARGIN: f64 = 0.01;
/// A start that has none of its kind is held to the mean of those on land, within this factor.
const LONE: f64 = 1.5;
/// Sea and cave starts could also be even by all having next to nothing, so they aim at this part of the land's mean at least.
const LEAST_PART: f64 = 0.5;
/// Mighty fights belong between rivals or far out, never within so many steps of one capital alone.
const NEAR_CAPITAL: u32 = 2;
/// The least cost of any fault, so that even the smallest is mended.
const FAULT: f64 = 0.04;
const PER_GIFT: f64 = 0.3;
const PER_EARLY_GEM: f64 = 0.2;
const PER_MISPLACED: f64 = 1.6;
/// The cost of each province by which the open ground misses its targets.
const PER_OPEN: f64 = 0.4;
/// What a fault's weight gains each time that it is seen: so much, and this part of the least weight.
const PRESSURE: [f64; 2] = [5.0, 0.3];
/// The part of its gain that it keeps each time that it is not.
const RELIEF: f64 = 0.995;
/// The part of its gain that it takes into the next round.
const CARRIED: f64 = 0.3;
/// A search aims at this part of a ratio's room, so that all starts are inside it at once long before all are inside the aim.
const AIM: f64 = 0.8;
const UNLIMITED: Interval<f64> = Interval::new(0.0, f64::MAX);

/// What a script puts in one province.
#[derive(Clone, Copy)]
pub(super) struct ScriptEffect {
    pub province: ProvinceNumber,
    /// `None` where nobody stands guard.
    pub threat: Option<f64>,
    pub reward: f64,
    pub is_gift: bool,
    pub has_great_prize: bool,
}

impl ScriptEffect {
    pub(super) fn of(state: &FillState, province: ProvinceNumber, roll: &WeighedRoll) -> Self {
        Self {
            province,
            threat: roll.threat,
            reward: roll.worth.on(state.map[province].terrain),
            is_gift: roll.is_gift,
            has_great_prize: roll.has_great_prize,
        }
    }

    pub(super) fn is_hard(self) -> bool {
        self.threat.is_some_and(|it| it >= HARD)
    }

    /// Gives each start's part of the effect, column by column.
    fn share_out(self, state: &FillState, mut give: impl FnMut(usize, usize, f64)) {
        let owners = state.territories.nearest(self.province);
        let part = 1.0 / owners.len() as f64;
        for start in owners {
            let threat = part * self.threat.unwrap_or(0.0) / state.sizes[start];
            give(start, THREAT, threat);
            give(start, REWARD, part * self.reward);
            if !self.is_hard() {
                give(start, EARLY, part * self.reward);
            }
        }
        if self.is_gift {
            let sharers = state.shares.nearest(self.province);
            let part = 1.0 / sharers.len() as f64;
            sharers.for_each(|start| give(start, GIFTS, part));
        }
    }

    pub(super) fn all<'a>(
        state: &'a FillState,
        anchor: CandidateId,
        placed: &'a PlacedScript,
    ) -> impl Iterator<Item = Self> {
        let outposts = placed.outposts.iter().zip(&placed.roll.outposts);
        let outposts = outposts.map(|(&province, it)| (province, &it.roll));
        let parts = once((state.candidate(anchor).province, &*placed.roll)).chain(outposts);
        parts.map(|(province, roll)| Self::of(state, province, &WeighedRoll::of(roll, placed.seed)))
    }
}

/// Threat for each province of territory, reward, the reward of places that are not hard, and gifts.
type StartTotals = [f64; 4];
const THREAT: usize = 0;
const REWARD: usize = 1;
const EARLY: usize = 2;
const GIFTS: usize = 3;
/// Indices into the kinds of start.
const ON_LAND: usize = 0;
const AT_SEA: usize = 1;

#[derive(Clone)]
pub(super) struct StartBalance<'a> {
    values: Vec<StartTotals>,
    /// The interval in which each of the values should lie, as last fitted.
    intervals: Vec<[Interval<f64>; 4]>,
    /// The starts of each kind, those on land first.
    kinds: [Vec<usize>; 4],
    /// How many mighty fights lie near one capital alone, great prizes in one side's land, and hard places on gates.
    misplaced: f64,
    /// How many of them each start has a part in.
    misplaced_by_start: Vec<f64>,
    pub walls: Walls<'a>,
    /// How many times its cost each fault counts: those of the values, of the misplaced, and of the walls.
    weights: Vec<StartTotals>,
    least_weight: f64,
    misplaced_weight: f64,
    walls_weight: f64,
    /// The faults of the walls before any script was placed. Hard places may mend those, but seldom can.
    tolerated: f64,
    limits: Limits,
    /// The ratio of threats that is aimed at.
    threat_ratio: f64,
    /// How much stronger the host wants all guardians.
    strength: f64,
}

impl<'a> StartBalance<'a> {
    pub(super) fn measure(state: &FillState<'a>) -> Self {
        let starts = &state.territories.starts;
        let of_kind = |kind| {
            (0..starts.len())
                .filter(|&it| StartKind::in_figures(state.map, starts[it]) == Some(kind))
                .collect()
        };
        let (mut targets, lineup) = (state.inputs.targets.strict(), Lineup::of(state.map, 0));
        let limits = targets.limits(lineup);
        // Ordinary garrisons even out the last of the threat.
        targets.is_tournament &= state.inputs.options.independents != Some(Independents::Even);
        let mut balance = Self {
            limits,
            weights: vec![[1.0; 4]; starts.len()],
            least_weight: 1.0,
            misplaced_weight: 1.0,
            walls_weight: 1.0,
            tolerated: state.walls.known_faults().unwrap_or(0.0),
            threat_ratio: targets.limits(lineup).of(Figure::Threat),
            walls: state.walls.clone(),
            values: vec![StartTotals::default(); starts.len()],
            intervals: vec![[UNLIMITED; 4]; starts.len()],
            kinds: [
                StartKind::Land,
                StartKind::Sea,
                StartKind::CavePlane,
                StartKind::Island,
            ]
            .map(of_kind),
            misplaced: 0.0,
            misplaced_by_start: vec![0.0; starts.len()],
            strength: state.inputs.options.strength.factor(),
        };
        let existing = &state.existing;
        let (threats, rewards, gifts) = (&existing.threats, &existing.rewards, &existing.gifts);
        for &province in BTreeSet::from_iter(threats.keys().chain(rewards.keys()).chain(gifts)) {
            let effect = ScriptEffect {
                province,
                threat: threats.get(&province).copied(),
                reward: rewards.get(&province).copied().unwrap_or(0.0),
                is_gift: gifts.contains(&province),
                has_great_prize: false,
            };
            balance.add(state, effect, 1.0);
        }
        // What was on the map before cannot be moved, and is among its walls already.
        (balance.misplaced, balance.walls) = (0.0, state.walls.clone());
        balance.misplaced_by_start.fill(0.0);
        let is_alone_at_sea = balance.kinds[AT_SEA].len() == 1;
        for (&anchor, placed) in &state.placed {
            for effect in ScriptEffect::all(state, anchor, placed) {
                // The guards of an ocean are there to hold its nation back, and are no part of its share.
                match placed.protection {
                    Protection::Guard if is_alone_at_sea => {
                        balance.walls.set(effect.province, true)
                    }
                    _ => balance.add(state, effect, 1.0),
                }
            }
        }
        balance.fit_intervals();
        balance
    }

    /// `sign` is 1 to put an effect on the map, and -1 to take it off.
    pub(super) fn add(&mut self, state: &FillState, effect: ScriptEffect, sign: f64) {
        if self.is_misplaced(state, effect) {
            self.misplaced += sign;
            let owners = state.territories.nearest(effect.province);
            owners.for_each(|start| self.misplaced_by_start[start] += sign);
        }
        if effect.is_hard() {
            self.walls.set(effect.province, sign > 0.0);
        }
        effect.share_out(state, |start, column, amount| {
            self.values[start][column] += sign * amount
        });
    }

    /// What an effect would add to the cost, but for the walls.
    pub(super) fn rise(&self, state: &FillState, effect: ScriptEffect) -> f64 {
        let mut rise =
            self.misplaced_weight * PER_MISPLACED * f64::from(self.is_misplaced(state, effect));
        effect.share_out(state, |start, column, amount| {
            let change = self.fault(start, column, amount) - self.fault(start, column, 0.0);
            rise += self.weights[start][column] * change
        });
        rise
    }

    /// Lets every fault count so many times, so that what is even already is not given up for a nicer script.
    /// Those that an `earlier` round was pressing count for more still.
    pub(super) fn urged(mut self, weight: f64, earlier: Option<&StartBalance>) -> Self {
        self.weights.fill([weight; 4]);
        (self.least_weight, self.misplaced_weight, self.walls_weight) = (weight, weight, weight);
        if let Some(earlier) = earlier {
            let gain = |weight: f64| CARRIED * (weight - earlier.least_weight);
            let weights = self.weights.as_flattened_mut().iter_mut();
            (weights.zip(earlier.weights.as_flattened()))
                .for_each(|(own, &theirs)| *own += gain(theirs));
            self.misplaced_weight += gain(earlier.misplaced_weight);
            self.walls_weight += gain(earlier.walls_weight);
        }
        self
    }

    /// What each fault of the walls costs.
    pub(super) fn per_open(&self) -> f64 {
        self.walls_weight * PER_OPEN
    }

    /// Makes the faults that persist count for more, until a search would rather make others and mend those.
    pub(super) fn press(&mut self) {
        let least = self.least_weight;
        let pressed = |weight: f64, is_missed: bool| match is_missed {
            true => weight + PRESSURE[0] + PRESSURE[1] * least,
            false => least + (weight - least) * RELIEF,
        };
        for start in 0..self.values.len() {
            for column in 0..=GIFTS {
                let is_missed = self.fault(start, column, 0.0) > 0.0;
                self.weights[start][column] = pressed(self.weights[start][column], is_missed);
            }
        }
        self.misplaced_weight = pressed(self.misplaced_weight, self.misplaced > 0.5);
        self.walls_weight = pressed(self.walls_weight, self.walls.faults() > self.tolerated);
    }

    pub(super) fn is_misplaced(&self, state: &FillState, effect: ScriptEffect) -> bool {
        effect.has_great_prize && state.owned[effect.province.index()]
            || effect.is_hard() && state.map[effect.province].gate.is_some()
            || self.is_mighty_fight_near_capital(state, effect)
    }

    fn is_mighty_fight_near_capital(&self, state: &FillState, effect: ScriptEffect) -> bool {
        let (province, threat) = (effect.province, effect.threat);
        threat.is_some_and(|it| tier_of(it / self.strength) >= MIGHTY)
            && state.territories.nearest(province).len() == 1
            && state.territories.depth(province) <= Some(NEAR_CAPITAL)
    }

    fn fault(&self, start: usize, column: usize, more: f64) -> f64 {
        let interval = self.intervals[start][column];
        match interval.miss(self.values[start][column] + more) {
            ..=ROUNDING => 0.0,
            off if column == GIFTS => FAULT + PER_GIFT * off,
            off if column == EARLY => FAULT + PER_EARLY_GEM * off,
            off => FAULT + off / interval.high,
        }
    }

    pub(super) fn cost(&mut self) -> f64 {
        let of_start = |start| {
            (0..=GIFTS)
                .map(|column| self.fault(start, column, 0.0))
                .sum::<f64>()
        };
        let faults: f64 = (0..self.values.len()).map(of_start).sum();
        faults + PER_MISPLACED * self.misplaced + PER_OPEN * self.walls.faults()
    }

    /// The starts that lie outside an interval, have a misplaced script, or have too much open ground or too little.
    pub(super) fn off_target(&mut self, state: &FillState) -> Vec<usize> {
        let walled = self.walls.blamed();
        let is_off = |&start: &usize| {
            (0..=GIFTS).any(|column| self.fault(start, column, 0.0) > 0.0)
                || self.misplaced_by_start[start] > 0.5
                || walled.contains(&state.territories.starts[start])
        };
        (0..self.values.len()).filter(is_off).collect()
    }

    /// The starts that have been at fault for longest, the worst first.
    pub(super) fn most_pressed(&self) -> Vec<usize> {
        let mut starts = Vec::from_iter(0..self.weights.len());
        let weight = |&start: &usize| self.weights[start].iter().sum::<f64>();
        starts.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        starts
    }

    /// Whether every target is met, or with `leniently` every one that the map met before it was filled.
    pub(super) fn is_even(&mut self, leniently: bool) -> bool {
        self.fit_intervals() && self.walls.faults() <= if leniently { self.tolerated } else { 0.0 }
    }

    /// Centres each interval on the mean of the starts that are compared. True if every target is met, but perhaps those of the walls.
    fn fit_intervals(&mut self) -> bool {
        let even = [
            self.fit_ratio_intervals(THREAT, self.threat_ratio),
            self.fit_ratio_intervals(REWARD, self.limits.of(Figure::Reward)),
            self.fit_early_intervals(),
            self.fit_gift_intervals(),
        ];
        even == [true; 4] && self.misplaced < 0.5
    }

    /// The mean of these starts, in which one that has long been at fault counts for more. If it cannot come to the others, they must come to it.
    fn centre(&self, starts: &[usize], column: usize) -> f64 {
        let weight = |start: usize| self.weights[start][column].sqrt();
        let sum: f64 = starts
            .iter()
            .map(|&it| weight(it) * self.values[it][column])
            .sum();
        sum / starts.iter().map(|&it| weight(it)).sum::<f64>()
    }

    fn fit_ratio_intervals(&mut self, column: usize, limit: f64) -> bool {
        let limit = limit - MARGIN;
        let aim = 1.0 + (limit - 1.0) * AIM;
        let value = |&start: &usize| self.values[start][column];
        let mean = |kind: &[usize]| kind.iter().map(value).sum::<f64>() / kind.len() as f64;
        let (on_land, mut all_even) = (mean(&self.kinds[ON_LAND]), true);
        for (index, kind) in self.kinds.iter().enumerate() {
            let (own, is_lone) = (mean(kind), kind.len() == 1 && index > 0);
            let middle = if is_lone {
                on_land
            } else {
                self.centre(kind, column).max(LEAST_PART * on_land)
            };
            // There is nothing to even out if nobody has any.
            let has_any = middle > ROUNDING;
            let interval = match kind.len() {
                _ if !has_any => UNLIMITED,
                _ if is_lone => {
                    Interval::new(middle * (1.0 / (LONE - MARGIN)), middle * (LONE - MARGIN))
                }
                0 | 1 => UNLIMITED,
                _ => Interval::centred(middle, aim),
            };
            all_even &= !has_any
                || if is_lone {
                    interval.miss(own) == 0.0
                } else {
                    own <= ROUNDING || ratio(kind.iter().map(value)) <= limit
                };
            kind.iter()
                .for_each(|&start| self.intervals[start][column] = interval);
        }
        all_even
    }

    fn fit_early_intervals(&mut self) -> bool {
        let (width, mut all_even) = (self.limits.of(Figure::EarlyReward) - MARGIN, true);
        for kind in self.kinds.iter().filter(|it| it.len() > 1) {
            let values = kind.iter().map(|&it| self.values[it][EARLY]);
            let span = Interval::spanning(values).unwrap_or(UNLIMITED);
            let mut low = self.centre(kind, EARLY) - width / 2.0;
            if span.width() <= width {
                low = low.clamp((span.high - width).min(span.low), span.low);
            }
            all_even &= span.width() <= width;
            kind.iter()
                .for_each(|&it| self.intervals[it][EARLY] = Interval::new(low, low + width));
        }
        all_even
    }

    fn fit_gift_intervals(&mut self) -> bool {
        let gifts = || self.values.iter().map(|it| it[GIFTS]);
        let Some(span) = Interval::spanning(gifts()) else {
            return true;
        };
        let spread = self.limits.of(Figure::GiftSpread);
        let is_even = span.width() <= spread + ROUNDING;
        // Gifts come whole or in halves.
        let mut low =
            (2.0 * gifts().sum::<f64>() / self.values.len() as f64 - spread).round() / 2.0;
        if is_even {
            low = low.clamp((span.high - spread).min(span.low), span.low);
        }
        for intervals in &mut self.intervals {
            intervals[GIFTS] = Interval::new(low, low + spread);
        }
        is_even
    }
}
