//! Floods the lowest provinces, then shifts shores and borders until every start has as much to walk to.

use super::Layout;
use super::changes::Change;
use super::shores::Shores;
use crate::base::graph::pieces;
use crate::base::rng::Stream;
use crate::fairness::{Reach, StartSet};
use crate::world::Constraints;
use crate::world::anneal::{allowance, sorted_by, when};
use crate::world::waves::Waves;

/// Steps for each province: first of the shores alone, then of borders too, for as long as there are faults.
const SHAPING: usize = 10;
const MENDING: usize = 150;
/// Every step walks the whole graph, so the largest worlds get fewer.
const MOST_SHAPING: usize = 4000;
const SHAPING_HEAT: [f32; 2] = [0.4, 0.12];
const MENDING_HEAT: [f32; 2] = [0.22, 0.12];
/// Of the changes while mending.
const SHORE_PERCENT: u32 = 30;
/// The cost of each border of coast, which keeps seas in one piece.
const COAST: f32 = 0.22;
/// The cost of sea for each unit of height that it lies at.
const HEIGHT: f32 = 0.35;
/// The cost of each province of sea more or less than the quota.
const OFF_QUOTA: f32 = 0.5;

pub(in crate::world) struct Seas {
    /// For the provinces of the surface.
    pub wet: Vec<bool>,
    /// The field that the seas follow.
    pub heights: Vec<f32>,
    pub faults: f32,
}

/// Each kind costs a walk over the graph, so they are kept apart.
#[derive(Clone, Copy, Default)]
struct Faults {
    on_foot: Blame,
    walking: Blame,
    seas: f32,
}

#[derive(Clone, Copy, Default)]
struct Blame {
    faults: f32,
    starts: StartSet,
}

impl Faults {
    fn sum(self) -> f32 {
        self.on_foot.faults + self.walking.faults + self.seas
    }

    fn blamed(self) -> StartSet {
        self.on_foot.starts | self.walking.starts
    }
}

struct SeaSearch<'a> {
    layout: &'a mut Layout,
    shores: Shores,
    flooded: usize,
    heights: &'a [f32],
    faults: Faults,
}

impl Layout {
    pub(in crate::world) fn flood(
        &mut self,
        constraints: &Constraints,
        with_landmarks: bool,
        random: &mut Stream,
    ) -> Seas {
        let (mesh, walk) = (self.surface(), &self.scorer.walk);
        let field = Waves::new(mesh.frame, 9.0 * mesh.spacing, random);
        let reach = Reach::from(walk, &self.scorer.starts);
        let sunk =
            |province: usize| when(reach.nearest[province] & self.scorer.kinds.sea != 0, 1.5);
        let heights: Vec<f32> = (0..mesh.len())
            .map(|province| field.at(mesh.points[province]) - sunk(province))
            .collect();
        let mut shores = Shores::of(self, constraints, &reach, &heights, random);
        if with_landmarks {
            shores.plant_landmarks(mesh, &heights, random);
        }
        let loose =
            (0..mesh.len()).filter(|&province| !shores.fixed[province] && !shores.wet[province]);
        let spare = shores.quota.saturating_sub(shores.flooded());
        for province in sorted_by(loose, |province| heights[province])
            .into_iter()
            .take(spare)
        {
            shores.wet[province] = true;
        }
        self.scorer.foot = self.scorer.walk.clone();
        let mut search = SeaSearch {
            layout: self,
            flooded: shores.flooded(),
            shores,
            heights: &heights,
            faults: Faults::default(),
        };
        search.relink(&Vec::from_iter(0..heights.len()));
        search.faults = search.judge(true, true, f32::MAX).unwrap_or_default();
        search.even_out(random);
        let faults = search.faults.sum() - search.faults.on_foot.faults
            + search.layout.scorer.foot_faults(false);
        Seas {
            wet: search.shores.wet[..heights.len()].to_vec(),
            heights,
            faults,
        }
    }
}

impl SeaSearch<'_> {
    /// Looks matter most at first, and fairness ever more.
    fn even_out(&mut self, random: &mut Stream) {
        let steps = (SHAPING * self.heights.len()).min(MOST_SHAPING);
        for step in 0..steps {
            let weight = 0.5 + 1.5 * step as f32 / steps as f32;
            self.shift_shore(allowance(SHAPING_HEAT, step, steps, random), weight, random);
        }
        let steps = MENDING * self.shores.wet.len();
        for step in 0..steps {
            if self.faults.sum() == 0.0 {
                break;
            }
            let allowed = allowance(MENDING_HEAT, step, steps, random);
            if random.percent(SHORE_PERCENT) {
                self.shift_shore(1.5 * allowed, 1.5, random);
            } else {
                self.shift_border(allowed, random);
            }
        }
    }

    /// Keeps the change if the loss in looks, and `weight` times that in fairness, are `allowed`.
    fn shift_shore(&mut self, allowed: f32, weight: f32, random: &mut Stream) {
        let changed = self.propose_shore(random);
        let rise: f32 = changed
            .iter()
            .flatten()
            .map(|&province| self.toggle(province))
            .sum();
        let most = self.faults.sum() + (allowed - rise) / weight;
        let possible = changed != [None; 2] && self.shores.allowed.contains(&self.flooded);
        match possible.then(|| self.judge(false, true, most)).flatten() {
            Some(faults) => self.faults = faults,
            None => changed
                .into_iter()
                .flatten()
                .for_each(|province| _ = self.toggle(province)),
        }
    }

    fn shift_border(&mut self, allowed: f32, random: &mut Stream) {
        let proposals = (0..40).filter_map(|_| self.layout.propose(self.faults.blamed(), random));
        let is_allowed = |(change, touched): &(Change, Vec<usize>)| match *change {
            Change::Flip { .. } => !touched.iter().any(|it| self.shores.hubs.contains(it)),
            Change::MoveGate { to, .. } => !self.shores.wet[to],
            Change::Toggle(_) => true,
        };
        let Some((change, touched)) = proposals
            .map(|it| (it, self.layout.touched(it)))
            .find(is_allowed)
        else {
            return;
        };
        let coast = |search: &Self| touched.iter().map(|&it| search.coast(it)).sum::<f32>() / 2.0;
        let before = coast(self);
        self.layout.link(change, true);
        self.relink(&touched);
        let most =
            self.faults.sum() + allowed - self.layout.awkwardness(change) - (coast(self) - before);
        if let Some(faults) = self.judge(true, touched.iter().any(|&it| self.shores.wet[it]), most)
        {
            self.faults = faults;
            self.layout.settle(change);
        } else {
            self.layout.link(change, false);
            self.relink(&touched);
        }
    }

    /// The faults as things stand, unless they are more than `most`. Only what has changed is looked at again.
    fn judge(&mut self, links: bool, seas: bool, most: f32) -> Option<Faults> {
        let mut faults = self.faults;
        if links {
            faults.walking.faults = 0.0;
        }
        if seas {
            faults.seas = 0.0;
        }
        let mut blame = |score: fn(&mut Layout) -> f32| {
            self.layout.scorer.blamed = 0;
            Blame {
                faults: score(self.layout),
                starts: self.layout.scorer.blamed,
            }
        };
        if most < 0.0 {
            return None;
        }
        faults.on_foot = blame(|it| it.scorer.foot_faults(true));
        if links && faults.sum() <= most {
            faults.walking = blame(Layout::walk_faults);
        }
        if seas && faults.sum() <= most {
            faults.seas = self.small_seas();
        }
        (faults.sum() <= most).then_some(faults)
    }

    /// Brings the ways on foot from these provinces into line with their links and the sea.
    fn relink(&mut self, provinces: &[usize]) {
        let (scorer, wet) = (&mut self.layout.scorer, &self.shores.wet);
        for &province in provinces {
            scorer.foot.isolate(province);
            for other in scorer
                .walk
                .neighbours(province)
                .filter(|&other| wet[other] == wet[province])
            {
                scorer.foot.set([province, other], true);
            }
        }
    }

    fn coast(&self, province: usize) -> f32 {
        let scorer = &self.layout.scorer;
        COAST
            * (scorer.walk.neighbours(province).len() - scorer.foot.neighbours(province).len())
                as f32
    }

    /// Floods or drains a province, and returns how much less natural that looks.
    fn toggle(&mut self, province: usize) -> f32 {
        let state = |search: &Self| {
            OFF_QUOTA * search.flooded.abs_diff(search.shores.quota) as f32 + search.coast(province)
        };
        let before = state(self);
        self.shores.wet[province] ^= true;
        let sign = if self.shores.wet[province] { 1 } else { -1 };
        self.flooded = self.flooded.saturating_add_signed(sign);
        self.relink(&[province]);
        state(self) - before + HEIGHT * sign as f32 * self.heights[province]
    }

    /// A province to drain and one to flood. Mostly both, and one of them near a start that is at fault.
    fn propose_shore(&self, random: &mut Stream) -> [Option<usize>; 2] {
        let (focus, alone) = (random.percent(50), random.percent(30));
        [true, false].map(|wet| {
            let suspects = if wet == focus {
                self.faults.blamed()
            } else {
                0
            };
            let tries = if alone && wet != focus { 0 } else { 40 };
            let mut places = (0..tries).map(|_| self.layout.scorer.suspect(suspects, random));
            places.find(|&it| {
                !self.shores.fixed[it] && self.shores.wet[it] == wet && !self.layout.is_gate(it)
            })
        })
    }

    fn small_seas(&self) -> f32 {
        let wet = &self.shores.wet;
        let (mut largest, mut cramped) = (0, 0);
        for sea in pieces(
            &self.layout.scorer.foot,
            (0..wet.len()).filter(|&province| wet[province]),
        ) {
            largest = sea.len().max(largest);
            let anchored = self.shores.anchors.iter().filter(|it| sea.contains(&it.0));
            cramped += anchored
                .map(|it| it.1.saturating_sub(sea.len()))
                .sum::<usize>();
        }
        0.5 * (self.shores.largest.saturating_sub(largest) + cramped) as f32
    }
}
