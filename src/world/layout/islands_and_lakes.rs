//! Sets aside islands, peninsulas and lakes, which chance alone would seldom make.

use super::shores::Shores;
use crate::base::rng::Stream;
use crate::world::choose::lowest;
use crate::world::mesh::Mesh;
use crate::world::mirror::{per_choice, twin, with_twin};

/// Each kind gets one chance for so many provinces.
const PROVINCES_PER_CHANCE: usize = 170;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Island,
    Peninsula,
    Lake,
}

impl Shores {
    pub(super) fn plant_islands_and_lakes(
        &mut self,
        mesh: &Mesh,
        heights: &[f32],
        random: &mut Stream,
    ) {
        for turn in 0..mesh.len().div_ceil(PROVINCES_PER_CHANCE) {
            for (kind, chance) in [
                // Islands on more maps than this would make them all look alike.
                (Kind::Island, if turn == 0 { 22 } else { 0 }),
                (Kind::Peninsula, 50),
                (Kind::Lake, 50),
            ] {
                if random.percent(chance) {
                    self.plant(kind, mesh, heights);
                }
            }
        }
    }

    fn plant(&mut self, kind: Kind, mesh: &Mesh, heights: &[f32]) {
        // A pattern says which of a province and its neighbours the kind makes sea.
        let pattern = |middle: usize| {
            let ring = &mesh.rings[middle];
            let isthmus = ring
                .iter()
                .find(|&&other| self.fixed[other] && !self.wet[other])
                .unwrap_or(&ring[0]);
            let around = ring.iter().map(|other| match kind {
                Kind::Island => (*other, true),
                Kind::Peninsula => (*other, other != isthmus),
                Kind::Lake => (*other, false),
            });
            around
                .chain([(middle, kind == Kind::Lake)])
                .collect::<Vec<_>>()
        };
        let flooded = |middle: usize| {
            pattern(middle)
                .iter()
                .filter(|&&(province, wet)| wet && !self.wet[province])
                .count()
        };
        let spare = self.quota.saturating_sub(self.flooded());
        let fits = |&middle: &usize| {
            let agrees = |&(province, wet): &(usize, bool)| {
                !self.fixed[province] || self.wet[province] == wet
            };
            let meets_twin = self.is_mirrored
                && pattern(middle)
                    .iter()
                    .any(|&(it, _)| mesh.rings[middle].contains(&twin(it)));
            !self.fixed[middle]
                && !meets_twin
                && pattern(middle).iter().all(agrees)
                && flooded(middle) * per_choice(self.is_mirrored) + 2 <= spare
        };
        let best = lowest((0..mesh.len()).filter(fits), |middle| {
            flooded(middle) as f32 + heights[middle]
        });
        let Some(best) = best else { return };
        self.pinned.extend(with_twin(best, self.is_mirrored));
        for (province, wet) in pattern(best) {
            self.set(province, wet, true);
        }
    }
}
