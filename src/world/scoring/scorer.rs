//! Scores the graph against the targets. A score of 0 meets them all.

use super::{Aims, Links, excess};
use crate::base::graph::FAR;
use crate::base::rng::Stream;
use crate::fairness::{Figure, Reach, StartSet, each_bit};
use crate::game::{Border, Route, Terrain};
use crate::options::MAX_PLAYERS;
use crate::world::{Constraints, World};

#[derive(Clone, Debug)]
pub(in crate::world) struct FairnessScorer {
    pub aims: Aims,
    /// In the order of the constraints' requests.
    pub starts: Vec<usize>,
    /// Every border that can be crossed, and the gates.
    pub walk: Links,
    /// The same without rivers, passes and coasts.
    pub dry: Links,
    /// As of the last score.
    pub reach: Reach,
    /// A bit for each start that the last score found fault with.
    pub blamed: StartSet,
    /// For each start, a bit for each start that may be as near as `rival_steps`: its team, or without one everybody.
    close: Vec<StartSet>,
    /// A bit for each member of each team.
    teams: Vec<StartSet>,
    scratch: Vec<usize>,
}

impl FairnessScorer {
    pub(in crate::world) fn new(
        constraints: &Constraints,
        aims: Aims,
        starts: Vec<usize>,
        walk: Links,
    ) -> Self {
        let members = |team| constraints.starts_where(|start| start.team == Some(team));
        let sides: Vec<_> = constraints
            .starts
            .iter()
            .map(|start| start.team.map(members))
            .collect();
        let close = sides
            .iter()
            .map(|side| {
                side.filter(|bits| bits.count_ones() > 1)
                    .unwrap_or(StartSet::MAX)
            })
            .collect();
        let mut teams: Vec<StartSet> = sides.into_iter().flatten().collect();
        teams.sort_unstable();
        teams.dedup();
        let dry = walk.clone();
        Self {
            aims,
            starts,
            walk,
            dry,
            reach: Reach::default(),
            blamed: 0,
            close,
            teams,
            scratch: Vec::new(),
        }
    }

    /// The scorer of a world as it stands.
    pub(in crate::world) fn of(world: &World, constraints: &Constraints, aims: Aims) -> Self {
        let first = |plane: usize| {
            world.planes[..plane]
                .iter()
                .map(|plane| plane.provinces.len())
                .sum::<usize>()
        };
        let provinces: Vec<_> = world
            .planes
            .iter()
            .flat_map(|plane| &plane.provinces)
            .collect();
        let (mut walk, mut dry) = (Links::new(provinces.len()), Links::new(provinces.len()));
        let mut link = |ends: [usize; 2], border: Border| {
            let sides = ends.map(|end| provinces[end].terrain);
            walk.set(ends, Route::Any.crosses(border, sides));
            dry.set(ends, Route::Dry.crosses(border, sides));
        };
        for (index, plane) in world.planes.iter().enumerate() {
            for edge in &plane.edges {
                link(edge.sides.map(|side| first(index) + side.0), edge.border);
            }
        }
        for (lower, province) in provinces
            .iter()
            .enumerate()
            .filter(|(_, province)| province.gate.is_some())
        {
            if let Some(upper) = provinces[..lower]
                .iter()
                .position(|other| other.gate == province.gate)
            {
                link([upper, lower], Border::empty());
            }
        }
        let starts = world
            .starts
            .iter()
            .map(|start| first(start.plane) + start.province.0)
            .collect();
        Self {
            dry,
            ..Self::new(constraints, aims, starts, walk)
        }
    }

    /// Changes a border between two provinces of land.
    pub(in crate::world) fn set_border(&mut self, ends: [usize; 2], border: Border) {
        let lands = [Terrain::empty(); 2];
        self.walk.set(ends, Route::Any.crosses(border, lands));
        self.dry.set(ends, Route::Dry.crosses(border, lands));
    }

    /// Covers `rival_min`, `rival_spread`, the rings, `two_step`, `share` and the teams.
    pub(in crate::world) fn walk_faults(&mut self) -> f32 {
        self.reach.walk(&self.walk, &self.starts);
        self.blamed = 0;
        let shares = &self.reach.shares()[..self.starts.len()];
        let (mut near, mut rings) = ([0.0; MAX_PLAYERS], 0);
        for (index, &start) in self.starts.iter().enumerate() {
            self.walk.two_steps(start, &mut self.scratch);
            near[index] = self.scratch.len() as f32;
            let misfit = self
                .walk
                .neighbours(start)
                .len()
                .abs_diff(self.aims.steps(Figure::RingMin).into());
            self.blamed |= StartSet::from(misfit > 0) << index;
            rings += misfit;
        }
        3.0 * rings as f32
            + self.rival_faults()
            + self.uneven(&near[..self.starts.len()], self.aims.ratio(Figure::TwoStep))
            + self.uneven(shares, self.aims.ratio(Figure::Share))
            + self.team_faults(shares)
    }

    /// Covers `dry_share`.
    pub(in crate::world) fn dry_faults(&mut self) -> f32 {
        self.reach.walk(&self.dry, &self.starts);
        self.blamed = 0;
        self.uneven(
            &self.reach.shares()[..self.starts.len()],
            1.0 + (self.aims.ratio(Figure::DryShare) - 1.0) * self.aims.dry_leeway,
        )
    }

    /// How many provinces the first start can walk to.
    pub(in crate::world) fn reachable(&self) -> usize {
        Reach::from(&self.walk, &self.starts[..1]).order.len()
    }

    /// A province near one of the `blamed` starts, or now and then anywhere.
    pub(in crate::world) fn suspect(&self, blamed: StartSet, random: &mut Stream) -> usize {
        let culprit = each_bit(blamed).nth(random.below(blamed.count_ones() as usize));
        let Some(start) = culprit.filter(|_| random.percent(90)) else {
            return random.below(self.walk.len());
        };
        let strides = random.below(2 * usize::from(self.aims.rival_steps));
        (0..strides).fold(self.starts[start], |here, _| {
            let mut ways = self.walk.neighbours(here);
            ways.nth(random.below(ways.len())).unwrap_or(here)
        })
    }

    fn uneven(&mut self, values: &[f32], ratio: f32) -> f32 {
        let faults = excess(values, ratio);
        if faults > 0.0 {
            let mean = values.iter().sum::<f32>() / values.len() as f32;
            let leeway = mean * (ratio - 1.0) / (ratio + 1.0);
            for (index, value) in values.iter().enumerate() {
                self.blamed |= StartSet::from((value - mean).abs() > leeway) << index;
            }
        }
        2.0 * faults
    }

    /// The way from a start to its nearest rival always crosses the edge of its share, so only those edges need a look.
    fn rival_faults(&mut self) -> f32 {
        let (steps, nearest, order) = (&self.reach.steps, &self.reach.nearest, &self.reach.order);
        let (rival_steps, slack) = (self.aims.rival_steps, self.aims.steps(Figure::RivalSpread));
        let (mut closest, mut closest_foe) = ([FAR; MAX_PLAYERS], [FAR; MAX_PLAYERS]);
        let mut shortcuts = 0;
        let mut meet = |ours: StartSet, theirs: StartSet, length: u16| {
            for start in each_bit(ours) {
                let others = theirs & !(1 << start);
                if others == 0 {
                    continue;
                }
                let has_foe = others & !self.close[start] != 0;
                let kept = if has_foe {
                    &mut closest_foe
                } else {
                    &mut closest
                };
                kept[start] = kept[start].min(length);
                let missing = (rival_steps + u16::from(has_foe)).saturating_sub(length);
                self.blamed |= StartSet::from(missing > 0) << start;
                shortcuts += StartSet::from(missing);
            }
        };
        for &here in order
            .iter()
            .take_while(|&&here| 2 * steps[here] <= rival_steps + slack + 2)
        {
            let ours = nearest[here];
            if !ours.is_power_of_two() {
                meet(ours, ours, 2 * steps[here]);
            }
            let level = self.walk.neighbours(here).fold(0, |bits, there| {
                bits | (nearest[there] * StartSet::from(steps[there] == steps[here]))
            });
            if level & !ours != 0 {
                meet(ours, level, 2 * steps[here] + 1);
            }
        }
        let mut remote = 0;
        for start in 0..self.starts.len() {
            let furthest = (rival_steps + slack).min(closest_foe[start].max(rival_steps + 1) - 1);
            let surplus = closest[start].saturating_sub(furthest).min(3);
            self.blamed |= StartSet::from(surplus > 0) << start;
            remote += surplus;
        }
        0.5 * shortcuts as f32 + f32::from(remote)
    }

    /// Teams of different sizes are compared by the share of a member.
    fn team_faults(&self, shares: &[f32]) -> f32 {
        if self.teams.is_empty() {
            return 0.0;
        }
        let mean = |&team: &StartSet| {
            each_bit(team).map(|start| shares[start]).sum::<f32>() / team.count_ones() as f32
        };
        let means: Vec<f32> = self.teams.iter().map(mean).collect();
        4.0 * excess(&means, self.aims.ratio(Figure::TeamShare))
    }
}
