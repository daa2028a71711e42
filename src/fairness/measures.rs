//! What is measured of each start. A figure sums one of these up over all starts.

use std::collections::BTreeMap;

use super::StartDistances;
use crate::base::graph::{FAR, Flood};
use crate::game::{Route, Terrain, TerrainKind};
use crate::map::{Map, Province, Stakes};
use crate::mapfile::ProvinceNumber;

/// What is reported for a distance that cannot be walked, and for a ratio whose worst value is zero.
pub(super) const UNBOUNDED: f64 = 99.0;

pub(super) struct Subject<'a> {
    pub map: &'a Map,
    pub stakes: &'a Stakes,
    pub distances: &'a StartDistances,
}

#[derive(Debug)]
pub(crate) struct Measure {
    /// In JSON.
    pub name: &'static str,
    /// Over its column.
    pub heading: &'static str,
    pub meaning: &'static str,
    /// How many decimals are shown; `None` for a count.
    pub decimals: Option<usize>,
    /// One value for each start, or none if there is nothing to measure.
    pub(super) values: fn(&Subject) -> Vec<f64>,
}

pub(super) const NEAREST_RIVAL: Measure = Measure {
    name: "nearest_rival",
    heading: "Rival",
    meaning: "Steps to the nearest rival",
    decimals: None,
    values: |subject| {
        let (map, graph) = (subject.map, subject.map.graph(Route::Any));
        subject.each(|start| {
            let mut others = Flood::from(&graph, [start.index()]).skip(1);
            let rival = others.find(|&(index, _)| map.is_start(ProvinceNumber::from_index(index)));
            steps(rival.map_or(FAR, |(_, steps)| steps))
        })
    },
};

pub(super) const RING: Measure = Measure {
    name: "ring",
    heading: "Ring",
    meaning: "Neighbours of the capital",
    decimals: None,
    values: |subject| subject.each(|start| subject.map[start].walkable.len() as f64),
};

pub(super) const TWO_STEP: Measure = Measure {
    name: "two_step",
    heading: "Near",
    meaning: "Provinces within two steps",
    decimals: None,
    values: |subject| subject.each(|start| within_two_steps(subject.map, start).len() as f64),
};

pub(super) const WEALTH: Measure = Measure {
    name: "wealth",
    heading: "Wealth",
    meaning: "Provinces within two steps, weighted by terrain and size",
    decimals: Some(1),
    values: |subject| subject.each(|start| total_worth(&within_two_steps(subject.map, start))),
};

pub(super) const SHARE: Measure = Measure {
    name: "share",
    heading: "Share",
    meaning: "Provinces nearer to this start than to any other, with ties split",
    decimals: Some(1),
    values: |subject| subject.in_share(|_| 1.0),
};

pub(super) const DRY_SHARE: Measure = Measure {
    name: "dry_share",
    heading: "Dry",
    meaning: "Its share with rivers, passes and coasts closed",
    decimals: Some(1),
    values: |subject| StartDistances::new(subject.map, Route::Dry).totals(subject.map, |_| 1.0),
};

pub(super) const NEAREST_THRONE: Measure = Measure {
    name: "nearest_throne",
    heading: "Throne",
    meaning: "Steps to the nearest throne",
    decimals: None,
    values: |subject| {
        let thrones = || subject.map.thrones().map(|throne| throne.number.index());
        let all = Flood::from(&subject.map.graph(Route::Any), thrones()).steps();
        let each = |_| subject.each(|start| steps(all[start.index()]));
        thrones().next().map(each).unwrap_or_default()
    },
};

pub(super) const THREAT: Measure = Measure {
    name: "threat",
    heading: "Threat",
    meaning: "Guardians' strength for each province of its share",
    decimals: Some(0),
    values: |subject| {
        let threat = |it: &Province| {
            subject
                .stakes
                .threats
                .get(&it.number)
                .copied()
                .unwrap_or(0.0)
        };
        let pairs = subject
            .in_share(threat)
            .into_iter()
            .zip(subject.in_share(|_| 1.0));
        pairs.map(|(threat, share)| threat / share).collect()
    },
};

pub(super) const GIFTS: Measure = Measure {
    name: "gifts",
    heading: "Gifts",
    meaning: "Unguarded rewards in its share",
    decimals: Some(1),
    values: |subject| subject.in_share(|it| subject.stakes.gifts.contains(&it.number).into()),
};

pub(super) const UNREACHED: Measure = Measure {
    name: "unreached",
    heading: "Lost",
    meaning: "Starts that it has no way to",
    decimals: None,
    values: |subject| {
        let (map, mut unreached) = (subject.map, BTreeMap::new());
        for group in start_groups(map) {
            unreached.extend(
                group
                    .iter()
                    .map(|&start| (start, map.starts.len() - group.len())),
            );
        }
        subject.each(|start| unreached[&start] as f64)
    },
};

/// The starts that can reach each other, the largest group first.
pub(super) fn start_groups(map: &Map) -> Vec<Vec<ProvinceNumber>> {
    let starts_in = |region: Vec<&Province>| {
        region
            .iter()
            .map(|it| it.number)
            .filter(|&it| map.is_start(it))
            .collect()
    };
    let regions = map.regions(map.starts.iter().map(|it| &map[it.province]));
    let mut groups: Vec<Vec<_>> = regions.into_iter().map(starts_in).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

impl Subject<'_> {
    fn each(&self, value: impl Fn(ProvinceNumber) -> f64) -> Vec<f64> {
        self.distances.starts.iter().copied().map(value).collect()
    }

    fn in_share(&self, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        self.distances.totals(self.map, value)
    }
}

fn steps(steps: u16) -> f64 {
    f64::from(steps).min(UNBOUNDED)
}

/// In province order, without `capital` itself.
pub(crate) fn within_two_steps(map: &Map, capital: ProvinceNumber) -> Vec<&Province> {
    let graph = map.graph(Route::Any);
    let near = Flood::from(&graph, [capital.index()])
        .skip(1)
        .take_while(|&(_, steps)| steps <= 2);
    let mut near: Vec<_> = near.map(|(index, _)| &map.provinces[index]).collect();
    near.sort_by_key(|province| province.number);
    near
}

pub(crate) fn total_worth(provinces: &[&Province]) -> f64 {
    provinces.iter().map(|it| worth(it.terrain)).sum()
}

/// Our estimate of a province's income, a plain being 1.
pub(crate) fn worth(terrain: Terrain) -> f64 {
    let size = match terrain {
        _ if terrain.contains(Terrain::LARGE) => 1.5,
        _ if terrain.contains(Terrain::SMALL) => 0.5,
        _ => 1.0,
    };
    use TerrainKind::{
        Cave, DeepSea, Farm, Forest, Highland, Kelp, Mountains, Plain, Sea, Swamp, Wall, Waste,
    };
    size * match TerrainKind::of(terrain) {
        Waste => 0.3,
        DeepSea | Swamp => 0.5,
        Highland => 0.6,
        Sea | Kelp | Cave | Wall | Forest => 0.7,
        Plain | Mountains => 1.0,
        Farm => 1.6,
    }
}
