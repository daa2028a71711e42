//! `@CENTRE`: the provinces that are most equally far from all starts.

use crate::base::graph::FAR;
use crate::game::Route;
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// For each province, by how many steps its furthest start is further than its nearest.
pub(crate) struct OffCentre(Vec<u16>);

impl OffCentre {
    /// A start counts its steps on foot where it can walk, and else over land and sea.
    pub(crate) fn of(map: &Map) -> Self {
        let from = |start| [Route::Foot, Route::Any].map(|route| map.steps_from(start, route));
        let walks = Vec::from_iter(map.starts.iter().map(|it| from(it.province)));
        let spread = |at: usize| {
            let steps = walks.iter().map(|[on_foot, any_way]| match on_foot[at] {
                FAR => any_way[at],
                steps => steps,
            });
            let can_walk = walks.iter().any(|[on_foot, _]| on_foot[at] != FAR);
            let spread = steps
                .clone()
                .max()
                .zip(steps.min())
                .map(|(most, least)| most - least);
            spread.filter(|_| can_walk).unwrap_or(FAR)
        };
        Self((0..map.provinces.len()).map(spread).collect())
    }

    pub(crate) fn keep_least<T>(&self, all: &mut Vec<T>, province: impl Fn(&T) -> ProvinceNumber) {
        let spread = |it: &T| self.0[province(it).index()];
        let least = all.iter().map(spread).min();
        all.retain(|it| Some(spread(it)) == least);
    }
}
