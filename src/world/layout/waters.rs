//! How far the seas are from what the starts and the shape ask of them.

use super::shores::Shores;
use crate::base::graph::pieces;
use crate::fairness::each_bit;
use crate::world::scoring::FairnessScorer;
use crate::world::shape::SeaRule;

impl Shores {
    /// The seas' faults, 0 if there are none. `surface` is the number of provinces on the surface.
    pub(super) fn faults(&self, scorer: &FairnessScorer, rules: &[SeaRule], surface: usize) -> f32 {
        let bodies = |is_wet: bool| {
            pieces(
                &scorer.foot,
                (0..surface).filter(move |&it| self.wet[it] == is_wet),
            )
        };
        let (mut largest, mut cramped) = (Vec::new(), 0);
        for sea in bodies(true) {
            let anchored = self.anchors.iter().filter(|(at, _)| sea.contains(at));
            cramped += anchored
                .map(|(_, size)| size.saturating_sub(sea.len()))
                .sum::<usize>();
            if sea.len() > largest.len() {
                largest = sea;
            }
        }
        let astray = |whole: usize, body: usize| (9 * whole).div_ceil(10).saturating_sub(body);
        let lacking = |rule: &SeaRule| match rule {
            SeaRule::OneSea => astray(self.flooded(), largest.len()),
            SeaRule::OneLand => {
                let on_surface = |mass: Vec<usize>| mass.iter().filter(|&&it| it < surface).count();
                astray(
                    surface - self.flooded(),
                    bodies(false).map(on_surface).max().unwrap_or(0),
                )
            }
            SeaRule::Shore => {
                let mut near = Vec::new();
                let is_near = |&start: &usize| {
                    scorer.walk.two_steps(scorer.starts[start], &mut near);
                    near.iter().any(|it| self.wet[*it] && largest.contains(it))
                };
                let on_surface = scorer.kinds.all() & !scorer.kinds.below;
                2 * (on_surface.count_ones() as usize / 2 + 1)
                    .saturating_sub(each_bit(on_surface).filter(is_near).count())
            }
        };
        let asked = if self.quota > 0 { rules } else { &[] };
        0.5 * (self.largest.saturating_sub(largest.len())
            + cramped
            + asked.iter().map(lacking).sum::<usize>()) as f32
    }
}
