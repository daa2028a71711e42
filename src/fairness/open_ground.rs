//! How unevenly the ground is open in the first year. Rivers, thrones and hard places all decide that, so each of their searches asks here.

use super::reach::WIDTH;
use super::{
    Contestants, Figure, KeptReach, Limits, StartSet, StartValues, each_bit, range_miss, uneven,
};
use crate::base::graph::Graph;

#[derive(Clone, Debug)]
pub(crate) struct OpenGround {
    contestants: Contestants,
    /// The range of `open_ring`, and the ratio of `open_territory`.
    ring: u16,
    ratio: f32,
    /// The distances of the last score.
    reach: KeptReach,
    /// The starts that the last score found fault with.
    blamed: StartSet,
    /// The open territories of the last score.
    pub territories: StartValues<f32>,
}

impl OpenGround {
    pub(crate) fn new(contestants: Contestants, limits: &Limits, provinces: usize) -> Self {
        let mut reach = KeptReach::new(provinces, contestants.kinds.island);
        reach.set_origins(&contestants.capitals);
        Self {
            contestants,
            ring: limits.steps(Figure::OpenRing),
            ratio: limits.ratio(Figure::OpenTerritory),
            reach,
            blamed: 0,
            territories: [0.0; WIDTH],
        }
    }

    /// Says that a link of each of these provinces has been made or cut since the last score.
    pub(crate) fn touch(&mut self, provinces: &[usize]) {
        self.reach.touch(provinces);
    }

    /// Covers `open_ring` and `open_territory`, in provinces too many or too few. `dry` has rivers, passes and coasts closed.
    pub(crate) fn faults(&mut self, dry: &impl Graph, walls: &[usize]) -> f32 {
        let Contestants {
            capitals, kinds, ..
        } = &self.contestants;
        if capitals.len() > WIDTH {
            return 0.0;
        }
        self.reach.set_walls(walls);
        self.reach.update(dry);
        self.territories = self.reach.shares();
        let near = &self.reach.near;
        let mut faults = 0.0;
        self.blamed = 0;
        for kind in kinds.each() {
            let (rings, window) =
                range_miss(each_bit(kind).map(|it| near[it]), self.ring, u16::MAX);
            let (territories, blamed) = uneven(&self.territories, kind, self.ratio);
            for start in each_bit(kind).filter(|&it| rings > 0 && window.miss(near[it]) > 0) {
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
            lack(&|it| self.reach.near[it].into()) + 0.5 * lack(&|it| self.territories[it])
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
