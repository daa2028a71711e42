//! Floods the lowest provinces, then shifts the shores until every start has as much dry ground.

use super::Layout;
use super::shores::Shores;
use crate::base::graph::pieces;
use crate::base::rng::Stream;
use crate::fairness::{Reach, StartSet};
use crate::world::Constraints;
use crate::world::anneal::{allowance, sorted_by, when};
use crate::world::scoring::{FairnessScorer, Links};
use crate::world::waves::Waves;

const STEPS_PER_PROVINCE: usize = 20;
/// Every step walks the whole graph, so the largest worlds get fewer.
const MOST_STEPS: usize = 8000;
const HEAT: [f32; 2] = [0.4, 0.12];
/// The cost of each border of coast, which keeps seas in one piece.
const COAST: f32 = 0.22;
/// The cost of sea for each unit of height that it lies at.
const HEIGHT: f32 = 0.35;
/// The cost of each province of sea more or less than the quota.
const OFF_QUOTA: f32 = 0.9;
/// The part of the leeway in `dry_share` that seas may take. The rest is left for rivers and passes.
const LEEWAY: f32 = 0.9;

pub(in crate::world) struct Seas {
    /// For the provinces of the surface.
    pub wet: Vec<bool>,
    /// The field that the seas follow.
    pub heights: Vec<f32>,
    pub faults: f32,
}

struct SeaSearch<'a> {
    shores: Shores,
    flooded: usize,
    scorer: FairnessScorer,
    walk: &'a Links,
    heights: &'a [f32],
}

impl Layout {
    pub(in crate::world) fn flood(
        &self,
        constraints: &Constraints,
        with_landmarks: bool,
        random: &mut Stream,
    ) -> Seas {
        let (mesh, walk) = (self.surface(), &self.scorer.walk);
        let field = Waves::new(mesh.frame, 9.0 * mesh.spacing, random);
        let reach = Reach::from(walk, &self.scorer.starts);
        let sunk = |province: usize| when(reach.nearest[province] & self.seafarers != 0, 1.5);
        let heights: Vec<f32> = (0..mesh.len())
            .map(|province| field.at(mesh.points[province]) - sunk(province))
            .collect();
        let mut shores = Shores::of(self, constraints, &reach, &heights, random);
        if with_landmarks {
            shores.plant_landmarks(mesh, &heights, random);
        }
        let loose = (0..mesh.len()).filter(|&province| !shores.fixed[province]);
        let spare = shores.quota.saturating_sub(shores.flooded());
        for province in sorted_by(loose, |province| heights[province])
            .into_iter()
            .take(spare)
        {
            shores.wet[province] = true;
        }
        let mut scorer = self.scorer.clone();
        scorer.dry = walk.clone();
        let mut flood = SeaSearch {
            flooded: shores.flooded(),
            shores,
            scorer,
            walk,
            heights: &heights,
        };
        (0..walk.len()).for_each(|province| flood.relink(province));
        flood.scorer.aims.dry_leeway = LEEWAY;
        flood.even_out(random);
        flood.scorer.aims.dry_leeway = 1.0;
        let faults = flood.faults() + flood.shores.marooned as f32;
        let wet = flood.shores.wet[..mesh.len()].to_vec();
        Seas {
            wet,
            heights,
            faults,
        }
    }
}

impl SeaSearch<'_> {
    fn relink(&mut self, province: usize) {
        let wet = &self.shores.wet;
        for other in self.walk.neighbours(province) {
            self.scorer
                .dry
                .set([province, other], wet[province] == wet[other]);
        }
    }

    /// Floods or drains a province, and returns how much less natural that looks.
    fn toggle(&mut self, province: usize) -> f32 {
        let state = |flood: &Self| {
            OFF_QUOTA * flood.flooded.abs_diff(flood.shores.quota) as f32
                - COAST * flood.scorer.dry.neighbours(province).len() as f32
        };
        let before = state(self);
        self.shores.wet[province] ^= true;
        let sign = if self.shores.wet[province] { 1 } else { -1 };
        self.flooded = self.flooded.saturating_add_signed(sign);
        self.relink(province);
        state(self) - before + HEIGHT * sign as f32 * self.heights[province]
    }

    /// Looks matter most at first, and fairness ever more. Gives up after three times the usual steps.
    fn even_out(&mut self, random: &mut Stream) {
        let steps = (STEPS_PER_PROVINCE * self.heights.len()).min(MOST_STEPS);
        let mut faults = self.faults();
        let mut blamed = self.scorer.blamed;
        for step in 0..3 * steps {
            if faults == 0.0 && step >= steps {
                break;
            }
            let changed = self.propose(blamed, random);
            let rise: f32 = changed
                .iter()
                .flatten()
                .map(|&province| self.toggle(province))
                .sum();
            let progress = step as f32 / steps as f32;
            let weight = 1.0 + 10.0 * progress * progress;
            let allowed = faults + (allowance(HEAT, step, steps, random) - rise) / weight;
            let possible = allowed >= 0.0
                && changed != [None; 2]
                && self.shores.allowed.contains(&self.flooded);
            match possible.then(|| self.faults()) {
                Some(after) if after <= allowed => (faults, blamed) = (after, self.scorer.blamed),
                _ => changed
                    .into_iter()
                    .flatten()
                    .for_each(|province| _ = self.toggle(province)),
            }
        }
    }

    /// A province to drain and one to flood. Mostly both, and one of them near a start that is at fault.
    fn propose(&self, blamed: StartSet, random: &mut Stream) -> [Option<usize>; 2] {
        let (focus, alone) = (random.percent(50), random.percent(20));
        [true, false].map(|wet| {
            let suspects = if wet == focus { blamed } else { 0 };
            let tries = if alone && wet != focus { 0 } else { 40 };
            let mut places = (0..tries).map(|_| self.scorer.suspect(suspects, random));
            places
                .find(|&province| !self.shores.fixed[province] && self.shores.wet[province] == wet)
        })
    }

    /// Uneven dry shares, and seas that are too small.
    fn faults(&mut self) -> f32 {
        let wet = &self.shores.wet;
        let mut sizes = vec![0; wet.len()];
        for sea in pieces(
            &self.scorer.dry,
            (0..wet.len()).filter(|&province| wet[province]),
        ) {
            sea.iter().for_each(|&province| sizes[province] = sea.len());
        }
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let cramped = self
            .shores
            .anchors
            .iter()
            .map(|&(province, least)| least.saturating_sub(sizes[province]));
        let lacking = self.shores.largest.saturating_sub(largest) + cramped.sum::<usize>();
        self.scorer.dry_faults() + 0.5 * lacking as f32
    }
}
