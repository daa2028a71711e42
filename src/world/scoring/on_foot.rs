//! Scores what each start can walk to.

use super::FairnessScorer;
use crate::base::graph::FAR;
use crate::fairness::{Figure, StartSet, StartValues, each_bit, range_miss, ratio_miss};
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
        self.reach.walk(&self.foot, &self.starts);
        let fronts = self.reach.fronts(&self.foot);
        let mut faults = self.territory_faults() + CUT_OFF * self.cut_off_starts(&fronts);
        let (counts, rushers) = (self.reach.near_counts(), self.rushers());
        let cap = if self.limits.has_edge {
            EDGE_FRONTS
        } else {
            MANY
        };
        for kind in self.kinds.each().filter(|it| it.count_ones() > 1) {
            let among = |all: &StartValues<StartSet>, start: usize| {
                (all[start].count_ones() as u16).min(MANY)
            };
            faults += FRONT * self.spread(|it| among(&fronts, it), kind, Figure::FrontSpread, cap);
            faults += RUSH * self.spread(|it| among(&rushers, it), kind, Figure::RushSpread, MANY);
            if near {
                faults += NEAR * self.spread(|it| counts[it], kind, Figure::OpenRing, u16::MAX);
            }
        }
        if near && self.teams.len() > 1 {
            faults += NEAR * self.lack_of_common_ground();
        }
        faults + GATE * self.gate_faults()
    }

    /// Thrones and quests need provinces that two teams are equally near to. Every member of a small team should be near some.
    fn lack_of_common_ground(&mut self) -> f32 {
        let (reach, mut counts) = (&self.reach, [0u16; MAX_PLAYERS]);
        // Where the nearest throne may be further from some, a team may have one at home and the rest far off.
        if self.limits.steps(Figure::ThroneWalk) > 0 {
            let is_contested = |&&it: &&usize| {
                reach.nearest[it] & !self.close[reach.nearest[it].trailing_zeros() as usize] != 0
            };
            let contested = reach.order.iter().filter(is_contested).count();
            return (3 * self.starts.len())
                .div_ceil(4)
                .saturating_sub(contested) as f32;
        }
        let halfway = self.limits.foe_steps.div_ceil(2);
        for &province in reach
            .order
            .iter()
            .take_while(|&&it| reach.steps[it] <= halfway)
        {
            let owners = reach.nearest[province];
            if owners & !self.close[owners.trailing_zeros() as usize] != 0 {
                each_bit(owners).for_each(|it| counts[it] += 1);
            }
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
        let (territories, land) = (self.reach.shares(), self.kinds.land);
        let on_land = self.limits.ratio(Figure::LandTerritory);
        let of_all = self.limits.ratio(Figure::Territory);
        let mut faults =
            self.uneven(&territories, self.compared, of_all) + self.team_faults(&territories);
        if on_land < of_all {
            faults += self.uneven(&territories, land, on_land);
        }
        // A land nation can neither recruit nor see in the caves, so they must not stand in for its share above.
        if !self.gates.is_empty() {
            let above = self.reach.shares_of(|it| it < self.surface);
            faults += self.uneven(&above, land, on_land.max(ABOVE_GROUND));
        }
        faults
    }

    /// Each start's rivals at the least distance on the map. The way to them is halved by the edge of its territory.
    fn rushers(&self) -> StartValues<StartSet> {
        let (steps, nearest) = (&self.reach.steps, &self.reach.nearest);
        let (mut rushers, mut least) = ([0; _], FAR);
        for &here in &self.reach.order {
            if 2 * steps[here] > least {
                break;
            }
            // Nobody walks to an island.
            let ours = nearest[here] & !self.kinds.island;
            let mut meet = |theirs: StartSet, length: u16| {
                if (ours | theirs).count_ones() < 2 || ours == 0 || length > least {
                    return;
                }
                if length < least {
                    (rushers, least) = ([0; _], length);
                }
                each_bit(ours).for_each(|start| rushers[start] |= theirs & !(1 << start));
            };
            meet(ours, 2 * steps[here]);
            if 2 * steps[here] + 1 >= self.limits.rival_steps {
                let level = self
                    .foot
                    .neighbours(here)
                    .filter(|&it| steps[it] == steps[here]);
                let theirs = level.fold(0, |bits, it| bits | nearest[it]);
                meet(theirs & !self.kinds.island, 2 * steps[here] + 1);
            }
        }
        rushers
    }

    fn cut_off_starts(&mut self, fronts: &[StartSet]) -> f32 {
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
        self.reach.walk(&self.foot, self.gates.as_flattened());
        let mut steps = [0; MAX_PLAYERS];
        for (&start, steps) in self.starts.iter().zip(&mut steps) {
            *steps = self.reach.steps[start].min(MANY);
        }
        self.spread(|it| steps[it], self.kinds.land, Figure::GateSpread, MANY)
    }

    /// How far the counts of the starts `among` are from the range that `figure` allows; see [`range_miss`].
    fn spread(
        &mut self,
        count: impl Fn(usize) -> u16,
        among: StartSet,
        figure: Figure,
        cap: u16,
    ) -> f32 {
        let counts = each_bit(among).map(&count);
        let (faults, window) = range_miss(counts, self.limits.steps(figure), cap);
        for start in each_bit(among).filter(|_| faults > 0) {
            self.blamed |= StartSet::from(window.miss(count(start)) > 0) << start;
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
