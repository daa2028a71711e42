//! Distances from the starts, and whose share each province is.

use crate::base::graph::{FAR, Flood, Graph};
use crate::game::Route;
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;

/// Exact distances for any number of starts. Searches use [`super::Reach`] and [`super::KeptReach`], which are tested against it.
#[derive(Clone, Debug)]
pub(crate) struct StartDistances {
    /// The starts that lead anywhere. Everything "per start" is in this order.
    pub starts: Vec<ProvinceNumber>,
    depths: Vec<u16>,
    nearest: Vec<Vec<u16>>,
}

impl StartDistances {
    pub(crate) fn new(map: &Map, route: Route) -> Self {
        Self::over(map, &map.graph(route))
    }

    pub(super) fn over(map: &Map, graph: &impl Graph) -> Self {
        let starts = map.starts.iter().map(|start| start.province);
        let starts: Vec<_> = starts
            .filter(|&start| !map[start].walkable.is_empty())
            .collect();
        let (mut depths, mut nearest) = (vec![FAR; graph.len()], vec![Vec::new(); graph.len()]);
        for (start, index) in starts.iter().zip(0..) {
            nearest[start.index()].push(index);
            depths[start.index()] = 0;
        }
        for (here, depth) in Flood::from(graph, starts.iter().map(|start| start.index())) {
            nearest[here].sort_unstable();
            nearest[here].dedup();
            let ours = nearest[here].clone();
            for there in graph.neighbours(here) {
                if depths[there] > depth {
                    depths[there] = depth + 1;
                    nearest[there].extend(&ours);
                }
            }
        }
        Self {
            starts,
            depths,
            nearest,
        }
    }

    /// Whether starts of two sides are equally near to a province.
    pub(crate) fn is_contested(&self, map: &Map, province: ProvinceNumber) -> bool {
        let mut owners = self.nearest(province).map(|it| self.starts[it]);
        let first = owners.next();
        first.is_some_and(|first| owners.any(|other| map.are_enemies(first, other)))
    }

    /// Whether one side is nearer to a province than all others.
    pub(crate) fn is_owned(&self, map: &Map, province: ProvinceNumber) -> bool {
        self.depth(province).is_some() && !self.is_contested(map, province)
    }

    /// These distances with each start counted as the one that `stand_in` gives, which may so share a province with itself.
    pub(crate) fn merged(&self, stand_in: impl Fn(ProvinceNumber) -> ProvinceNumber) -> Self {
        let mut starts = Vec::from_iter(self.starts.iter().map(|&start| stand_in(start)));
        starts.sort_unstable();
        starts.dedup();
        let renumbered = |&old: &u16| {
            let start = stand_in(self.starts[usize::from(old)]);
            starts.partition_point(|&it| it < start) as u16
        };
        let nearest = self.nearest.iter();
        Self {
            nearest: nearest
                .map(|it| it.iter().map(renumbered).collect())
                .collect(),
            depths: self.depths.clone(),
            starts,
        }
    }

    /// The starts that share a province: more than one on a tie, none if it cannot be reached.
    pub(crate) fn nearest(
        &self,
        province: ProvinceNumber,
    ) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.nearest[province.index()]
            .iter()
            .map(|&start| usize::from(start))
    }

    /// Steps from the nearest start, if any can get there.
    pub(crate) fn depth(&self, province: ProvinceNumber) -> Option<u32> {
        Some(self.depths[province.index()])
            .filter(|&depth| depth < FAR)
            .map(u32::from)
    }

    /// Gives `value` to the nearest start's total, splitting a tie.
    pub(crate) fn credit(&self, totals: &mut [f64], province: ProvinceNumber, value: f64) {
        let sharers = self.nearest(province);
        let part = value / sharers.len() as f64;
        sharers.for_each(|start| totals[start] += part);
    }

    /// Each start's total of `value` over its share.
    pub(crate) fn totals(&self, map: &Map, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        let mut parts = vec![Vec::new(); self.starts.len()];
        for province in map.playable() {
            let sharers = self.nearest(province.number);
            let part = value(province) / sharers.len() as f64;
            sharers.for_each(|start| parts[start].push(part));
        }
        parts.into_iter().map(sum_in_order).collect()
    }
}

/// A sum of floats depends on their order, and twins meet the same values in different orders.
pub(super) fn sum_in_order(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    // An empty `sum` is -0, which would be shown with its sign.
    values.into_iter().fold(0.0, |sum, it| sum + it)
}
