//! A map that is being measured, with the distances that all measures share.

use super::distances::sum_in_order;
use super::penalty::UNBOUNDED;
use super::{Homelands, StartDistances, within};
use crate::base::graph::{FAR, Flood, Graph};
use crate::game::{Route, Terrain};
use crate::map::{Guardians, Map, Province};
use crate::mapfile::ProvinceNumber;

pub(super) struct MeasuredMap<'a> {
    pub map: &'a Map,
    pub guardians: &'a Guardians,
    pub homelands: &'a Homelands,
    pub distances: &'a StartDistances,
    /// The distances on foot from the same starts.
    pub on_foot: &'a StartDistances,
}

impl MeasuredMap<'_> {
    pub(super) fn each(&self, value: impl Fn(ProvinceNumber) -> f64) -> Vec<f64> {
        self.distances.starts.iter().copied().map(value).collect()
    }

    pub(super) fn in_share(&self, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        self.distances.totals(self.map, value)
    }

    pub(super) fn in_territory(&self, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        self.on_foot.totals(self.map, value)
    }

    /// The sum of `value` within so many steps on foot of each start.
    pub(super) fn around(&self, steps: u16, value: fn(Terrain) -> f64) -> Vec<f64> {
        self.each(|start| {
            let near = within(self.map, start, Route::Foot, steps);
            sum_in_order(near.iter().map(|it| value(it.terrain)).collect())
        })
    }

    /// The steps from each start to the nearest goal; nothing if there are no goals.
    pub(super) fn steps_to(&self, route: Route, is_goal: impl Fn(&Province) -> bool) -> Vec<f64> {
        let goals = self.map.playable().filter(|it| is_goal(it));
        let goals = Vec::from_iter(goals.map(|it| it.number.index()));
        if goals.is_empty() {
            return Vec::new();
        }
        let graph = self.map.graph(route);
        let all = Flood::from(&graph, goals).steps();
        self.each(|start| {
            // No way leads back to an island.
            let by_first_step = graph.neighbours(start.index()).map(|it| all[it] + 1);
            bounded(by_first_step.fold(FAR, u16::min).min(all[start.index()]))
        })
    }
}

pub(super) fn bounded(steps: u16) -> f64 {
    f64::from(steps).min(UNBOUNDED)
}
