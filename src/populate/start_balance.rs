//! How much danger, reward and how many gifts each start has, and how far that is from even.

use std::collections::BTreeSet;
use std::iter::once;

use super::fill_state::FillState;
use super::placed_script::{CandidateId, PlacedScript};
use crate::fairness::{Figure, Interval, ROUNDING, StartKind, Targets, ratio};
use crate::game::Tier;
use crate::map::tier_of;
use crate::mapfile::ProvinceNumber;

/// How far inside the targets will do. Going further would only wear away the largest and smallest scripts.
const MARGIN: f64 = 0.01;
/// A start that has none of its kind is held to the mean of those on land, within this factor.
const LONE: f64 = 1.5;
/// Sea and cave starts could also be even by all having next to nothing, so they aim at this part of the land's mean at least.
const LEAST_PART: f64 = 0.5;
/// Fights of this tier belong between rivals or far out, never within `NEAR_CAPITAL` steps of one capital alone.
const GREAT: Tier = Tier(4);
const NEAR_CAPITAL: u32 = 2;
/// The least cost of any fault, so that even the smallest is mended.
const FAULT: f64 = 0.04;
const PER_GIFT: f64 = 0.3;
const PER_GREAT_FIGHT: f64 = 0.8;
const UNLIMITED: Interval<f64> = Interval::new(0.0, f64::MAX);

/// What a script puts in one province.
#[derive(Clone, Copy)]
pub(super) struct ScriptEffect {
    pub province: ProvinceNumber,
    /// `None` where nobody stands guard.
    pub threat: Option<f64>,
    pub reward: f64,
    pub is_gift: bool,
}

impl ScriptEffect {
    /// Gives each start's part of the effect, column by column.
    fn share_out(self, state: &FillState, mut give: impl FnMut(usize, usize, f64)) {
        let owners = state.territories.nearest(self.province);
        let part = 1.0 / owners.len() as f64;
        for start in owners {
            let threat = part * self.threat.unwrap_or(0.0) / state.sizes[start];
            give(start, THREAT, threat);
            give(start, REWARD, part * self.reward);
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
        let parts = once((state.candidate(anchor).province, &placed.roll)).chain(outposts);
        parts.map(|(province, roll)| Self {
            province,
            threat: roll.garrison.threat(),
            reward: roll.garrison.reward(state.map[province].terrain),
            is_gift: roll.garrison.is_gift(),
        })
    }
}

/// Threat for each province of territory, reward, and gifts.
type StartTotals = [f64; 3];
const THREAT: usize = 0;
const REWARD: usize = 1;
const GIFTS: usize = 2;

#[derive(Clone)]
pub(super) struct StartBalance {
    values: Vec<StartTotals>,
    /// The interval in which each of the values should lie, as last fitted.
    intervals: Vec<[Interval<f64>; 3]>,
    /// The starts of each kind, those on land first.
    kinds: [Vec<usize>; 3],
    /// How many great fights lie near one capital alone.
    great_fights: f64,
    /// How much stronger the host wants all guardians.
    strength: f64,
}

impl StartBalance {
    pub(super) fn measure(state: &FillState) -> Self {
        let starts = &state.territories.starts;
        let of_kind = |kind| {
            (0..starts.len())
                .filter(|&it| StartKind::of(state.map, starts[it]) == Some(kind))
                .collect()
        };
        let mut balance = Self {
            values: vec![StartTotals::default(); starts.len()],
            intervals: vec![[UNLIMITED; 3]; starts.len()],
            kinds: [StartKind::Land, StartKind::Sea, StartKind::CavePlane].map(of_kind),
            great_fights: 0.0,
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
            };
            balance.add(state, effect, 1.0);
        }
        // Great fights that were on the map before cannot be moved.
        balance.great_fights = 0.0;
        for (&anchor, placed) in &state.placed {
            ScriptEffect::all(state, anchor, placed)
                .for_each(|effect| balance.add(state, effect, 1.0));
        }
        balance.fit_intervals();
        balance
    }

    /// `sign` is 1 to put an effect on the map, and -1 to take it off.
    pub(super) fn add(&mut self, state: &FillState, effect: ScriptEffect, sign: f64) {
        self.great_fights += sign * f64::from(self.is_great_fight_near_capital(state, effect));
        effect.share_out(state, |start, column, amount| {
            self.values[start][column] += sign * amount
        });
    }

    /// What an effect would add to the cost.
    pub(super) fn rise(&self, state: &FillState, effect: ScriptEffect) -> f64 {
        let mut rise = PER_GREAT_FIGHT * f64::from(self.is_great_fight_near_capital(state, effect));
        effect.share_out(state, |start, column, amount| {
            rise += self.fault(start, column, amount) - self.fault(start, column, 0.0)
        });
        rise
    }

    fn is_great_fight_near_capital(&self, state: &FillState, effect: ScriptEffect) -> bool {
        let (province, threat) = (effect.province, effect.threat);
        state.territories.nearest(province).len() == 1
            && state.territories.depth(province) <= Some(NEAR_CAPITAL)
            && threat.is_some_and(|it| tier_of(it / self.strength) >= GREAT)
    }

    fn fault(&self, start: usize, column: usize, more: f64) -> f64 {
        let interval = self.intervals[start][column];
        match interval.miss(self.values[start][column] + more) {
            ..=ROUNDING => 0.0,
            off if column == GIFTS => FAULT + PER_GIFT * off,
            off => FAULT + off / interval.high,
        }
    }

    pub(super) fn cost(&self) -> f64 {
        let faults = (0..self.values.len())
            .flat_map(|start| (0..=GIFTS).map(move |column| self.fault(start, column, 0.0)));
        faults.sum::<f64>() + PER_GREAT_FIGHT * self.great_fights
    }

    /// The starts that lie outside an interval.
    pub(super) fn off_target(&self) -> Vec<usize> {
        (0..self.values.len())
            .filter(|&start| (0..=GIFTS).any(|column| self.fault(start, column, 0.0) > 0.0))
            .collect()
    }

    /// Centres each interval on the mean of the starts that are compared. True if every target is met.
    pub(super) fn fit_intervals(&mut self) -> bool {
        let even = [
            self.fit_ratio_intervals(THREAT, Figure::Threat),
            self.fit_ratio_intervals(REWARD, Figure::Reward),
            self.fit_gift_intervals(),
        ];
        even == [true; 3] && self.great_fights < 0.5
    }

    fn fit_ratio_intervals(&mut self, column: usize, figure: Figure) -> bool {
        let limit = Targets::STRICT.limit(figure) - MARGIN;
        let values =
            |kind: &[usize]| Vec::from_iter(kind.iter().map(|&it| self.values[it][column]));
        let mean = |kind: &[usize]| values(kind).iter().sum::<f64>() / kind.len() as f64;
        let (on_land, mut all_even) = (mean(&self.kinds[0]), true);
        for (index, kind) in self.kinds.iter().enumerate() {
            let (own, is_lone) = (mean(kind), kind.len() == 1 && index > 0);
            let middle = if is_lone {
                on_land
            } else {
                own.max(LEAST_PART * on_land)
            };
            // There is nothing to even out if nobody has any.
            let has_any = middle > ROUNDING;
            let interval = match kind.len() {
                _ if !has_any => UNLIMITED,
                _ if is_lone => {
                    Interval::new(middle * (1.0 / (LONE - MARGIN)), middle * (LONE - MARGIN))
                }
                0 | 1 => UNLIMITED,
                _ => Interval::centred(middle, limit),
            };
            all_even &= !has_any
                || if is_lone {
                    interval.miss(own) == 0.0
                } else {
                    own <= ROUNDING || ratio(values(kind).into_iter()) <= limit
                };
            kind.iter()
                .for_each(|&start| self.intervals[start][column] = interval);
        }
        all_even
    }

    fn fit_gift_intervals(&mut self) -> bool {
        let gifts = || self.values.iter().map(|it| it[GIFTS]);
        let Some(span) = Interval::spanning(gifts()) else {
            return true;
        };
        let spread = Targets::STRICT.limit(Figure::GiftSpread);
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
