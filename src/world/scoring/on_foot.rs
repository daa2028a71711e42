//! Scores what each start can walk to.

use super::FairnessScorer;
use super::pressure::Concern;
use crate::fairness::{Figure, Interval, StartSet, StartValues, Way, each_bit, ratio_miss, uneven};
use crate::options::MAX_PLAYERS;
use crate::world::constraints::SMALL_TEAM;

const FRONT: f32 = 0.7;
const GATE: f32 = 0.7;
const CUT_OFF: f32 = 3.0;
const RUSH: f32 = 0.7;
const NEAR: f32 = 0.6;
/// The ratio of the land starts' territories on the surface alone.
const ABOVE_GROUND: f32 = 1.1;
const COMMON_GROUND: u16 = 3;
/// Counts above this are all as bad.
const MANY: u16 = 12;
/// A start at the edge of the map can hardly be given more rivals, so the others must come down to it.
const EDGE_FRONTS: u16 = 4;

impl FairnessScorer {
    /// Covers the territories, `front_spread`, `rush_spread` and `gate_spread`, and that all on dry ground can walk to each other.
    /// With `near`, the provinces within two steps must also be about as many.
    pub(in crate::world) fn foot_faults(&mut self, near: bool) -> f32 {
        self.pressure.begin_score();
        self.from_gates.touch(&self.foot.touched);
        self.on_foot.update(&mut self.foot);
        let mut faults = self.territory_faults() + CUT_OFF * self.cut_off_starts();
        let (counts, rushers) = (self.on_foot.reach.near, self.rushers());
        let fronts = sizes(self.on_foot.fronts().iter().copied());
        let cap = if self.limits.has_edge {
            EDGE_FRONTS
        } else {
            MANY
        };
        for kind in self.kinds.each().filter(|it| it.count_ones() > 1) {
            faults += FRONT * self.spread(&fronts, kind, Concern::Fronts, Figure::FrontSpread, cap);
            faults +=
                RUSH * self.spread(&rushers, kind, Concern::Rushers, Figure::RushSpread, MANY);
            if near {
                faults +=
                    NEAR * self.spread(&counts, kind, Concern::Near, Figure::OpenRing, u16::MAX);
            }
        }
        if near && self.teams.len() > 1 {
            faults += NEAR * self.lack_of_common_ground();
        }
        faults + GATE * self.gate_faults()
    }

    /// Thrones and quests need provinces that two teams are equally near to. Every member of a small team should be near some.
    fn lack_of_common_ground(&mut self) -> f32 {
        let is_contested = |it: &&Way| {
            let shared = it.nearest & it.nearest.wrapping_sub(1) != 0;
            shared && it.nearest & !self.close[it.nearest.trailing_zeros() as usize] != 0
        };
        let contested = self.on_foot.reach.ways.iter().filter(is_contested);
        // Where the nearest throne may be further from some, a team may have one at home and the rest far off.
        if self.limits.steps(Figure::ThroneWalk) > 0 {
            let wanted = (3 * self.starts.len()).div_ceil(4);
            return wanted.saturating_sub(contested.take(wanted).count()) as f32;
        }
        let (halfway, mut counts) = (self.limits.foe_steps.div_ceil(2), [0u16; MAX_PLAYERS]);
        for way in contested.filter(|it| it.steps <= halfway) {
            each_bit(way.nearest).for_each(|it| counts[it] += 1);
        }
        let in_small_teams = self
            .teams
            .iter()
            .filter(|it| (2..=SMALL_TEAM).contains(&(it.count_ones() as usize)));
        let mut lack = 0;
        for start in in_small_teams.flat_map(|&team| each_bit(team & self.kinds.land)) {
            self.blamed |= StartSet::from(counts[start] < COMMON_GROUND) << start;
            lack += COMMON_GROUND.saturating_sub(counts[start]);
        }
        lack.into()
    }

    fn territory_faults(&mut self) -> f32 {
        let (territories, land) = (self.on_foot.reach.shares(), self.kinds.land);
        let on_land = self.limits.ratio(Figure::LandTerritory);
        let of_all = self.limits.ratio(Figure::Territory);
        let mut faults = self.uneven_territories(&territories, self.compared, of_all)
            + self.team_faults(&territories);
        if on_land < of_all {
            faults += self.uneven_territories(&territories, land, on_land);
        }
        // A land nation can neither recruit nor see in the caves, so they must not stand in for its share above.
        if !self.gates.is_empty() {
            let above = self.on_foot.shares_above_ground();
            faults += self.uneven_territories(&above, land, on_land.max(ABOVE_GROUND));
        }
        faults
    }

    /// How many rivals each start has at the least distance on the map.
    fn rushers(&self) -> StartValues<u16> {
        // Nobody walks to an island.
        let walkers = self.kinds.all() & !self.kinds.island;
        let mut meetings = self.on_foot.meetings();
        let least = meetings.find(|&(length, met)| {
            (length % 2 == 0 || length >= self.limits.rival_steps)
                && each_bit(walkers).any(|it| met[it] & walkers != 0)
        });
        let met = least.map_or(&[][..], |(_, met)| met).iter().enumerate();
        sizes(met.map(|(start, others)| (others & walkers) * (walkers >> start & 1)))
    }

    fn cut_off_starts(&mut self) -> f32 {
        let fronts = self.on_foot.fronts();
        let on_ground = self.joined;
        let (mut joined, mut new) = (0, on_ground & on_ground.wrapping_neg());
        while new != 0 {
            joined |= new;
            new = each_bit(new).fold(0, |all, start| all | fronts[start])
                & !joined
                & !self.kinds.island;
        }
        self.blamed |= on_ground & !joined;
        (on_ground & !joined).count_ones().min(joined.count_ones()) as f32
    }

    fn gate_faults(&mut self) -> f32 {
        if self.gates.is_empty() {
            return 0.0;
        }
        self.from_gates.set_origins(self.gates.as_flattened());
        self.from_gates.update(&self.foot);
        let mut steps = [0; MAX_PLAYERS];
        for (&start, steps) in self.starts.iter().zip(&mut steps) {
            *steps = self.from_gates.ways[start].steps.min(MANY);
        }
        self.spread(
            &steps,
            self.kinds.land,
            Concern::Gate,
            Figure::GateSpread,
            MANY,
        )
    }

    fn uneven_territories(&mut self, values: &[f32], among: StartSet, ratio: f32) -> f32 {
        let (faults, blamed) = uneven(values, among, ratio);
        self.blamed |= blamed;
        let weights = self.pressure.weigh(Concern::Territory, blamed, |_| 1.0);
        faults * (weights / blamed.count_ones().max(1) as f32).max(1.0)
    }

    /// How far the counts of the starts `among` lie outside the best window that `figure` allows.
    /// It begins no higher than `cap`, or than the least count if that is higher.
    fn spread(
        &mut self,
        counts: &[u16],
        among: StartSet,
        concern: Concern,
        figure: Figure,
        cap: u16,
    ) -> f32 {
        let width = self.limits.steps(figure);
        let span = Interval::spanning(each_bit(among).map(|it| counts[it]));
        let Some(span) = span.filter(|it| it.width() > width) else {
            return 0.0;
        };
        // The weight of the starts that have each count, from the least up.
        let mut held = [0.0; 32];
        for start in each_bit(among) {
            held[usize::from(counts[start] - span.low).min(held.len() - 1)] +=
                self.pressure.weight(concern, start);
        }
        let with_miss = |low: u16| {
            let window = Interval::new(low, low + width);
            let misses = (span.low..=span.high)
                .zip(held)
                .map(|(count, weight)| weight * f32::from(window.miss(count)));
            (misses.sum::<f32>(), window)
        };
        let lows = span.low..=(span.high - width).min(span.low.max(cap));
        let best = lows
            .map(with_miss)
            .min_by(|(one, _), (other, _)| one.total_cmp(other));
        let window = best.map_or(span, |(_, window)| window);
        let outside = each_bit(among).fold(0, |all, it| {
            all | StartSet::from(window.miss(counts[it]) > 0) << it
        });
        self.blamed |= outside;
        self.pressure
            .weigh(concern, outside, |it| window.miss(counts[it]).into())
    }

    /// Teams of different sizes are compared by the territory of a member.
    fn team_faults(&self, territories: &[f32]) -> f32 {
        if self.teams.is_empty() {
            return 0.0;
        }
        let teams = self.teams.iter().map(|team| team & self.compared);
        let mean = |team: StartSet| {
            each_bit(team).map(|start| territories[start]).sum::<f32>() / team.count_ones() as f32
        };
        let means = Vec::from_iter(teams.filter(|&team| team != 0).map(mean));
        4.0 * ratio_miss(&means, self.limits.ratio(Figure::TeamShare))
    }
}

/// How many starts each set has, up to [`MANY`].
fn sizes(sets: impl Iterator<Item = StartSet>) -> StartValues<u16> {
    let mut sizes = [0; _];
    for (size, set) in sizes.iter_mut().zip(sets) {
        *size = (set.count_ones() as u16).min(MANY);
    }
    sizes
}
