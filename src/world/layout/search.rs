//! The first search, before there is any sea: rings, distances between rivals, and roughly equal shares.

use super::Layout;
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::{Figure, Way, each_bit};
use crate::world::anneal::allowed_setback;
use crate::world::effort::Effort;

const HEAT: [f32; 2] = [0.25, 0.1];
/// How far beyond their target the shares may be, as the sea will change them.
const ROUGHLY: f32 = 0.1;

impl Layout {
    /// Makes at most `steps` changes, and returns the faults that are left.
    pub(in crate::world) fn anneal_links(
        &mut self,
        steps: usize,
        random: &mut Stream,
        stop: &Stop,
        effort: &Effort,
    ) -> f32 {
        let mut faults = self.rough_faults();
        let mut blamed = self.scorer.blamed;
        for step in stop.interrupt(0..steps) {
            if faults == 0.0 {
                break;
            }
            effort.spend(1);
            let Some(change) = (0..40).find_map(|_| self.propose(blamed, random)) else {
                continue;
            };
            let allowed = allowed_setback(HEAT, step, steps, random) - self.awkwardness(change);
            self.link(change, true);
            let after = self.rough_faults();
            if after - faults <= allowed {
                (faults, blamed) = (after, self.scorer.blamed);
                self.settle(change);
            } else {
                self.link(change, false);
            }
        }
        self.walk_faults()
    }

    fn rough_faults(&mut self) -> f32 {
        self.scorer.blamed = 0;
        let faults = self.walk_faults();
        // An ocean is in nobody's share.
        if self.has_outer_sea {
            return faults;
        }
        let scorer = &mut self.scorer;
        let ratio = scorer.limits.ratio(Figure::Territory) + ROUGHLY;
        faults + scorer.uneven(&scorer.walking.reach.shares(), scorer.kinds.all(), ratio)
    }

    /// The scorer's faults, and those of gates that lie beside a capital on the surface, or amid a sea nation's waters.
    pub(super) fn walk_faults(&mut self) -> f32 {
        let faults = self.scorer.walk_faults();
        let (ways, kinds) = (&self.scorer.walking.reach.ways, self.scorer.kinds);
        let is_misplaced = |&&end: &&usize| {
            let Way { steps, nearest } = ways[end];
            let is_at_sea = kinds.land != 0 && nearest & !kinds.sea == 0;
            steps < 2 && nearest & !kinds.below != 0 || is_at_sea
        };
        let is_shut_in = |&start: &usize| {
            let mut ring = self.scorer.walk.neighbours(self.scorer.starts[start]);
            !ring.any(|it| self.is_gate(it))
        };
        let ends = self.scorer.gates.as_flattened();
        let misplaced = ends.iter().filter(is_misplaced).count();
        faults + 2.0 * (misplaced + each_bit(kinds.below).filter(is_shut_in).count()) as f32
    }
}
