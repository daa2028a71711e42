//! Scores what each start can walk to.

use super::FairnessScorer;
use crate::fairness::{Figure, Interval, StartSet, each_bit, ratio_miss};
use crate::options::MAX_PLAYERS;

const FRONT: f32 = 0.7;
const GATE: f32 = 0.7;
const CUT_OFF: f32 = 3.0;
/// Sizes and terrain can make up for this much more than their target in the number of provinces within two steps.
const MADE_UP_FOR: f32 = 0.1;
/// Counts above this are all as bad.
const MANY: u16 = 12;
/// A start at the edge of the map can hardly be given more rivals, so the others must come down to it.
const EDGE_FRONTS: u16 = 4;

impl FairnessScorer {
    /// Covers `territory`, `team_share`, `front_spread` and `gate_spread`, and that all on dry ground can walk to each other.
    /// With `near`, the provinces within two steps must also be about as many.
    pub(in crate::world) fn foot_faults(&mut self, near: bool) -> f32 {
        self.reach.walk(&self.foot, &self.starts);
        let (territories, fronts) = (self.reach.shares(), self.reach.fronts(&self.foot));
        let ratio = self.limits.ratio(Figure::Territory);
        let mut faults = self.uneven(&territories, self.compared, ratio)
            + self.team_faults(&territories)
            + CUT_OFF * self.cut_off_starts(&fronts);
        let counts = self.near_counts();
        let cap = if self.limits.has_edge {
            EDGE_FRONTS
        } else {
            MANY
        };
        for kind in self.kinds.each().filter(|it| it.count_ones() > 1) {
            let rivals = |start: usize| fronts[start].count_ones() as u16;
            faults += FRONT * self.spread(rivals, kind, Figure::FrontSpread, cap);
            if near {
                let ratio = self.limits.ratio(Figure::Income) + MADE_UP_FOR;
                faults += self.uneven(&counts, kind, ratio);
            }
        }
        faults + GATE * self.gate_faults()
    }

    /// Rivals are four steps apart, so what lies within two steps of a start is in its territory.
    fn near_counts(&self) -> [f32; MAX_PLAYERS] {
        let (reach, mut counts) = (&self.reach, [0.0; MAX_PLAYERS]);
        let beyond = reach.order[self.starts.len()..].iter();
        for &province in beyond.take_while(|&&it| reach.steps[it] <= 2) {
            each_bit(reach.nearest[province]).for_each(|start| counts[start] += 1.0);
        }
        counts
    }

    fn cut_off_starts(&mut self, fronts: &[StartSet]) -> f32 {
        let on_ground = self.joined;
        let (mut joined, mut new) = (0, on_ground & on_ground.wrapping_neg());
        while new != 0 {
            joined |= new;
            new = each_bit(new).fold(0, |all, start| all | fronts[start]) & !joined;
        }
        self.blamed |= on_ground & !joined;
        (on_ground & !joined).count_ones().min(joined.count_ones()) as f32
    }

    fn gate_faults(&mut self) -> f32 {
        if self.gates.is_empty() {
            return 0.0;
        }
        self.reach.walk(&self.foot, self.gates.as_flattened());
        let mut steps = [0; MAX_PLAYERS];
        for (&start, steps) in self.starts.iter().zip(&mut steps) {
            *steps = self.reach.steps[start];
        }
        self.spread(|it| steps[it], self.kinds.land, Figure::GateSpread, MANY)
    }

    /// How far the counts of the starts `among` lie outside the best window that is as wide as `figure` allows.
    /// The window begins no higher than `cap`, or than the least count if that is higher.
    fn spread(
        &mut self,
        count: impl Fn(usize) -> u16,
        among: StartSet,
        figure: Figure,
        cap: u16,
    ) -> f32 {
        let width = self.limits.steps(figure);
        let counts = || each_bit(among).map(|start| count(start).min(MANY));
        let span = Interval::spanning(counts()).unwrap_or(Interval::new(0, 0));
        let highest = span.high.saturating_sub(width).min(span.low.max(cap));
        let window = |low| Interval::new(low, low + width);
        let total = |low| (counts().map(|it| window(low).miss(it)).sum::<u16>(), low);
        let Some((faults, low)) = (span.low..=highest).map(total).min() else {
            return 0.0;
        };
        for (start, count) in each_bit(among).zip(counts()) {
            self.blamed |= StartSet::from(window(low).miss(count) > 0) << start;
        }
        faults.into()
    }

    /// Teams of different sizes are compared by the territory of a member.
    fn team_faults(&self, territories: &[f32]) -> f32 {
        let teams = self.teams.iter().map(|team| team & self.compared);
        let mean = |team: StartSet| {
            each_bit(team).map(|start| territories[start]).sum::<f32>() / team.count_ones() as f32
        };
        let means = Vec::from_iter(teams.filter(|&team| team != 0).map(mean));
        4.0 * ratio_miss(&means, self.limits.ratio(Figure::TeamShare))
    }
}
