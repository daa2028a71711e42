//! What lies round a start.

use crate::base::graph::Flood;
use crate::game::{Route, Terrain};
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;

/// Some figures compare only starts of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StartKind {
    Land,
    Sea,
    CavePlane,
    Island,
}

impl StartKind {
    /// `None` for a start on an island or in a pond of one province, which walks nowhere.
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

    /// The kind that the figures count it as. Nobody sails out of a pond, so that is measured like any sea.
    pub(crate) fn in_figures(map: &Map, start: ProvinceNumber) -> Option<Self> {
        let capital = &map[start];
        let at_sea = capital.is(Terrain::SEA) && !capital.walkable.is_empty();
        let sails = capital.landfalls.iter().any(|&it| !map.sails(&map[it]));
        Self::of(map, start)
            .or(at_sea.then_some(Self::Sea))
            .or(sails.then_some(Self::Island))
    }
}

/// The provinces within `steps` of `capital`, in province order and without the capital itself.
pub(crate) fn within(
    map: &Map,
    capital: ProvinceNumber,
    route: Route,
    steps: u16,
) -> Vec<&Province> {
    let graph = map.graph(route);
    let near = Flood::from(&graph, [capital.index()])
        .skip(1)
        .take_while(|&(_, depth)| depth <= steps);
    let mut near: Vec<_> = near.map(|(index, _)| &map.provinces[index]).collect();
    near.sort_by_key(|province| province.number);
    near
}
