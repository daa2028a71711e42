//! A map that is being measured, with the distances that all measures share.

use super::StartDistances;
use super::homelands::Homelands;
use crate::base::graph::Flood;
use crate::game::{Route, Terrain};
use crate::map::{Map, Province, Stakes};
use crate::mapfile::ProvinceNumber;

/// What is reported for a distance that cannot be walked, and for a ratio whose worst value is zero.
pub(super) const UNBOUNDED: f64 = 99.0;

pub(super) struct Subject<'a> {
    pub map: &'a Map,
    pub stakes: &'a Stakes,
    pub homelands: &'a Homelands,
    pub distances: &'a StartDistances,
    /// With the same starts.
    pub on_foot: &'a StartDistances,
}

/// Some figures compare only starts of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StartKind {
    Land,
    Sea,
    CavePlane,
}

impl StartKind {
    /// `None` for a start on an island of one province, which walks nowhere.
    pub(crate) fn of(map: &Map, start: ProvinceNumber) -> Option<Self> {
        let capital = &map[start];
        let kind = match capital.plane {
            _ if capital.is(Terrain::SEA) => Self::Sea,
            0 => Self::Land,
            _ => Self::CavePlane,
        };
        capital
            .walkable
            .iter()
            .any(|&it| map[it].is(Terrain::SEA) == (kind == Self::Sea))
            .then_some(kind)
    }
}

impl Subject<'_> {
    pub(super) fn each(&self, value: impl Fn(ProvinceNumber) -> f64) -> Vec<f64> {
        self.distances.starts.iter().copied().map(value).collect()
    }

    pub(super) fn in_share(&self, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        self.distances.totals(self.map, value)
    }

    pub(super) fn in_territory(&self, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        self.on_foot.totals(self.map, value)
    }

    /// The sum of `value` within so many steps of each start.
    pub(super) fn around(&self, route: Route, steps: u16, value: fn(Terrain) -> f64) -> Vec<f64> {
        self.each(|start| {
            within(self.map, start, route, steps)
                .iter()
                .map(|it| value(it.terrain))
                .sum()
        })
    }

    /// From each start to the nearest of the `goals`; nothing if there are none.
    pub(super) fn steps_to(&self, route: Route, is_goal: impl Fn(&Province) -> bool) -> Vec<f64> {
        let goals = Vec::from_iter(
            self.map
                .playable()
                .filter(|it| is_goal(it))
                .map(|it| it.number.index()),
        );
        if goals.is_empty() {
            return Vec::new();
        }
        let all = Flood::from(&self.map.graph(route), goals).steps();
        self.each(|start| bounded(all[start.index()]))
    }
}

pub(super) fn bounded(steps: u16) -> f64 {
    f64::from(steps).min(UNBOUNDED)
}

/// In province order, without `capital` itself.
pub(crate) fn within(
    map: &Map,
    capital: ProvinceNumber,
    route: Route,
    steps: u16,
) -> Vec<&Province> {
    let graph = map.graph(route);
    let near = Flood::from(&graph, [capital.index()])
        .skip(1)
        .take_while(|it| it.1 <= steps);
    let mut near: Vec<_> = near.map(|(index, _)| &map.provinces[index]).collect();
    near.sort_by_key(|province| province.number);
    near
}
