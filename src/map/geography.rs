//! How much the first plane looks like a world: its terrain mix, seas and rivers.

use super::{Map, Province};
use crate::base::graph::{Flood, Linked, pieces};
use crate::game::{Border, Terrain};
use crate::mapfile::ProvinceNumber;

/// Shares are fractions of 1: `sea` of all provinces, the terrains of the land, `rivers` of the borders.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Geography {
    pub sea: f64,
    pub largest_sea: usize,
    pub forest: f64,
    pub farm: f64,
    pub highland: f64,
    pub swamp: f64,
    pub waste: f64,
    pub rivers: f64,
    /// The share of river borders from which other river borders lead to a sea.
    pub rivers_draining: f64,
}

impl Geography {
    pub(crate) fn of(map: &Map) -> Self {
        let surface = &map.provinces[..map.planes[0].count as usize];
        let (seas, lands): (Vec<&Province>, Vec<_>) = surface
            .iter()
            .partition(|province| province.is(Terrain::SEA));
        let part = |some: usize, all: usize| some as f64 / all.max(1) as f64;
        let of_land = |kind| part(lands.iter().filter(|it| it.is(kind)).count(), lands.len());
        let is_sea = |number: &ProvinceNumber| map[*number].is(Terrain::SEA);

        let waters = Linked(surface.len(), |sea: usize| {
            let beside = surface[sea].touching.iter();
            beside.filter(|it| is_sea(it)).map(|it| it.index())
        });
        let bodies = pieces(&waters, seas.iter().map(|sea| sea.number.index()));
        let largest_sea = bodies.map(|body| body.len()).max().unwrap_or(0);

        let links = Vec::from_iter(map.links.iter().filter(|it| map[it.ends[0]].plane == 0));
        let rivers = links.iter().filter(|it| it.border.contains(Border::RIVER));
        let rivers = Vec::from_iter(rivers.map(|it| it.ends));
        let corners = |[a, b]: [ProvinceNumber; 2]| {
            let beside = map[a].touching.iter().copied();
            beside.filter(move |third| map[b].touching.contains(third))
        };
        let joins = Linked(rivers.len(), |river: usize| {
            let ends = rivers[river];
            let borders = corners(ends)
                .flat_map(move |third| ends.map(|end| [end.min(third), end.max(third)]));
            borders.filter_map(|border| rivers.binary_search(&border).ok())
        });
        let mouths =
            (0..rivers.len()).filter(|&river| corners(rivers[river]).any(|third| is_sea(&third)));
        Self {
            sea: part(seas.len(), surface.len()),
            largest_sea,
            forest: of_land(Terrain::FOREST),
            farm: of_land(Terrain::FARM),
            highland: of_land(Terrain::HIGHLAND),
            swamp: of_land(Terrain::SWAMP),
            waste: of_land(Terrain::WASTE),
            rivers: part(rivers.len(), links.len()),
            rivers_draining: part(Flood::from(&joins, mouths).count(), rivers.len()),
        }
    }
}
