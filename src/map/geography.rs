//! How much the first plane looks like a world: its terrain mix, seas and rivers.

use std::collections::BTreeSet;

use super::{Map, Province};
use crate::game::{Border, Terrain};
use crate::mapfile::ProvinceNumber;

type Pair = [ProvinceNumber; 2];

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
        let of_land = |kind| {
            part(
                lands.iter().filter(|province| province.is(kind)).count(),
                lands.len(),
            )
        };
        let is_sea = |number: &ProvinceNumber| map[*number].is(Terrain::SEA);

        let mut unseen: BTreeSet<_> = seas.iter().map(|sea| sea.number).collect();
        let mut largest_sea = 0;
        while let Some(&first) = unseen.first() {
            largest_sea = largest_sea.max(flood(&mut unseen, vec![first], |sea| {
                map[sea].touching.clone()
            }));
        }

        let links: Vec<_> = map
            .links
            .iter()
            .filter(|link| map[link.ends[0]].plane == 0)
            .collect();
        let mut rivers: BTreeSet<Pair> = links
            .iter()
            .filter(|it| it.border.contains(Border::RIVER))
            .map(|it| it.ends)
            .collect();
        let corners = |[a, b]: Pair| {
            map[a]
                .touching
                .iter()
                .copied()
                .filter(move |third| map[b].touching.contains(third))
        };
        let joins = |ends: Pair| {
            corners(ends)
                .flat_map(|third| ends.map(|end| [end.min(third), end.max(third)]))
                .collect()
        };
        let mouths = rivers
            .iter()
            .copied()
            .filter(|&ends| corners(ends).any(|third| is_sea(&third)))
            .collect();
        let river_count = rivers.len();
        Self {
            sea: part(seas.len(), surface.len()),
            largest_sea,
            forest: of_land(Terrain::FOREST),
            farm: of_land(Terrain::FARM),
            highland: of_land(Terrain::HIGHLAND),
            swamp: of_land(Terrain::SWAMP),
            waste: of_land(Terrain::WASTE),
            rivers: part(river_count, links.len()),
            rivers_draining: part(flood(&mut rivers, mouths, joins), river_count),
        }
    }
}

/// Takes out of `unseen` all that can be reached from `queue`, and counts it.
fn flood<T: Ord + Copy>(
    unseen: &mut BTreeSet<T>,
    mut queue: Vec<T>,
    onward: impl Fn(T) -> Vec<T>,
) -> usize {
    let before = unseen.len();
    while let Some(here) = queue.pop() {
        if unseen.remove(&here) {
            queue.extend(onward(here));
        }
    }
    before - unseen.len()
}
