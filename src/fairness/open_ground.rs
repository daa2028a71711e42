//! How unevenly the ground is open in the first year. Rivers, thrones and hard places all decide that, so each of their searches asks here.

use super::reach::WIDTH;
use super::{
    Contestants, Figure, Limits, Reach, StartSet, StartValues, each_bit, range_miss, uneven,
};
use crate::base::graph::Graph;

/// Keeps a ratio clear of its target, however it is rounded.
const MARGIN: f32 = 0.002;

#[derive(Clone, Debug)]
pub(crate) struct OpenGround {
    contestants: Contestants,
    /// The range of `open_ring`, and the ratio of `open_territory`.
    ring: u16,
    ratio: f32,
    /// The distances of the last score.
    reach: Reach,
    /// The starts that the last score found fault with.
    blamed: StartSet,
    /// The open provinces within two steps, in the last score.
    near: StartValues<u16>,
    /// The open territories of the last score.
    pub territories: StartValues<f32>,
}

impl OpenGround {
    pub(crate) fn new(contestants: Contestants, limits: &Limits) -> Self {
        Self {
            contestants,
            ring: limits.of(Figure::OpenRing) as u16,
            ratio: limits.of(Figure::OpenTerritory) as f32 - MARGIN,
            reach: Reach::default(),
            blamed: 0,
            near: [0; WIDTH],
            territories: [0.0; WIDTH],
        }
    }

    /// Covers `open_ring` and `open_territory`, in provinces too many or too few. `dry` has rivers, passes and coasts closed.
    pub(crate) fn faults(&mut self, dry: &impl Graph, walls: &[usize]) -> f32 {
        let Contestants {
            capitals, kinds, ..
        } = &self.contestants;
        if capitals.len() > WIDTH {
            return 0.0;
        }
        self.reach.walk_round(dry, capitals, walls);
        self.territories = self.reach.shares();
        self.near = self.reach.near_counts();
        let near = &self.near;
        let mut faults = 0.0;
        self.blamed = 0;
        for kind in kinds.each() {
            let (rings, window) =
                range_miss(each_bit(kind).map(|it| near[it]), self.ring, u16::MAX);
            let (territories, blamed) = uneven(&self.territories, kind, self.ratio);
            for start in each_bit(kind).filter(|&it| window.miss(near[it]) > 0) {
                self.blamed |= 1 << start;
            }
            self.blamed |= blamed;
            faults += f32::from(rings) + territories;
        }
        faults
    }

    /// How many provinces the starts lacked, in the last score, to be as well off as the best of their kind.
    /// The fewer that is, the more freely hard places can be added.
    pub(crate) fn shortfall(&self) -> f32 {
        let of_kind = |kind: StartSet| {
            let lack = |value: &dyn Fn(usize) -> f32| {
                let most = each_bit(kind).map(value).fold(0.0, f32::max);
                each_bit(kind).map(|it| most - value(it)).sum::<f32>()
            };
            lack(&|it| self.near[it].into()) + 0.5 * lack(&|it| self.territories[it])
        };
        self.contestants.kinds.each().map(of_kind).sum()
    }

    /// The capitals, by their indices, that the last score found fault with.
    pub(crate) fn blamed(&self) -> impl Iterator<Item = usize> {
        each_bit(self.blamed).map(|it| self.contestants.capitals[it])
    }

    /// The land nations' mean open territory, as of the last score.
    pub(crate) fn mean_on_land(&self) -> Option<f32> {
        let land = self.contestants.kinds.land;
        let sum: f32 = each_bit(land).map(|it| self.territories[it]).sum();
        (land != 0).then(|| sum / land.count_ones() as f32)
    }

    /// Each sea nation's capital, by its index, and its open territory.
    pub(crate) fn at_sea(&self) -> impl Iterator<Item = (usize, f32)> {
        let Contestants {
            capitals, kinds, ..
        } = &self.contestants;
        each_bit(kinds.sea).map(|it| (capitals[it], self.territories[it]))
    }
}
