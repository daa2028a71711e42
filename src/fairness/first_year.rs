//! What is measured of a start's first year, when rivers and passes are shut, and thrones and hard places are walls.

use super::distances::sum_in_order;
use super::measured_map::{MeasuredMap, bounded};
use super::measures::{AppliesTo, Measure, amount_in};
use super::{StartDistances, StartKind, within};
use crate::base::graph::{FAR, Flood, Graph, Walled};
use crate::game::{Route, Terrain};
use crate::map::{Guardians, Map, Province, worth};
use crate::mapfile::ProvinceNumber;

pub(super) const TERRITORY_INCOME: Measure = Measure {
    name: "territory_income",
    heading: "All income",
    meaning: "Income of its territory without the capital, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        measured.in_territory(|it| worth(it.terrain) * f64::from(!measured.map.is_start(it.number)))
    },
};

pub(super) const OPEN_RING: Measure = Measure {
    name: "open_ring",
    heading: "Open",
    meaning: "Provinces within two steps that no river, pass, throne or hard place bars",
    decimals: None,
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        let open = open_ground(measured.map, measured.guardians);
        measured.each(|start| {
            let near = Flood::from(&open, [start.index()]).skip(1);
            near.take_while(|&(_, steps)| steps <= 2).count() as f64
        })
    },
};

pub(super) const OPEN_TERRITORY: Measure = Measure {
    name: "open_territory",
    heading: "Open land",
    meaning: "Its territory with rivers, passes, thrones and hard places as walls",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        StartDistances::in_first_year(measured.map, measured.guardians)
            .totals(measured.map, |_| 1.0)
    },
};

pub(super) const EARLY_REWARD: Measure = Measure {
    name: "early_reward",
    heading: "Prizes",
    meaning: "Rewards in its territory that an early army can win, in gems a turn",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        let (guardians, reward) = (measured.guardians, amount_in(&measured.guardians.rewards));
        measured.in_territory(|it| reward(it) * f64::from(!guardians.is_hard(it.number)))
    },
};

pub(super) const RUSHERS: Measure = Measure {
    name: "rushers",
    heading: "Rush",
    meaning: "Enemy capitals at the least distance on the map",
    decimals: None,
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        let (map, foot) = (measured.map, measured.map.graph(Route::Foot));
        let walkers = measured.distances.starts.iter();
        let walkers = walkers.filter(|&&it| !map.sails(&map[it]));
        let least = walkers.filter_map(|&it| measured.enemies(&foot, it, FAR).next());
        let least = least.min().unwrap_or(0);
        measured.each(|start| {
            let enemies = measured.enemies(&foot, start, least);
            enemies.filter(|&steps| steps == least).count() as f64
        })
    },
};

pub(super) const SAIL: Measure = Measure {
    name: "sail",
    heading: "Sail",
    meaning: "Steps from its island to the nearest enemy",
    decimals: None,
    applies_to: AppliesTo::Islands,
    values: |measured| {
        let foot = measured.map.graph(Route::Foot);
        measured.each(|it| bounded(measured.enemies(&foot, it, FAR).next().unwrap_or(FAR)))
    },
};

pub(super) const OWN_THRONES: Measure = Measure {
    name: "own_thrones",
    heading: "Own",
    meaning: "Thrones on land that only its side is nearest to",
    decimals: None,
    applies_to: AppliesTo::Ashore,
    values: |measured| {
        let (map, on_foot) = (measured.map, measured.on_foot);
        let owned = measured
            .land_thrones()
            .filter(|&it| on_foot.is_owned(map, it));
        let owners = Vec::from_iter(owned.filter_map(|it| on_foot.nearest(it).next()));
        let of_side = |start| {
            let is_ours = |&&owner: &&usize| !map.are_enemies(start, on_foot.starts[owner]);
            owners.iter().filter(is_ours).count() as f64
        };
        let any = measured.land_thrones().next();
        any.map(|_| measured.each(of_side)).unwrap_or_default()
    },
};

pub(super) const DRY_THRONE_WALK: Measure = Measure {
    name: "dry_throne_walk",
    heading: "Dry way",
    meaning: "Steps to the nearest throne on land, with rivers and passes closed",
    decimals: None,
    applies_to: AppliesTo::Ashore,
    values: |measured| measured.steps_to(Route::Dry, is_land_throne),
};

pub(super) const RING_THREAT: Measure = Measure {
    name: "ring_threat",
    heading: "Ring threat",
    meaning: "Guardians' might beside the capital",
    decimals: Some(0),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        measured.each(|start| {
            let ring = within(measured.map, start, Route::Foot, 1).into_iter();
            sum_in_order(ring.map(amount_in(&measured.guardians.threats)).collect())
        })
    },
};

pub(super) fn contested_thrones(measured: &MeasuredMap) -> Option<f64> {
    let (map, on_foot) = (measured.map, measured.on_foot);
    let is_ashore = |&start: &_| AppliesTo::Ashore.holds(StartKind::in_figures(map, start));
    let all = measured.land_thrones().count();
    let contested = measured.land_thrones();
    let contested = contested
        .filter(|&it| on_foot.is_contested(map, it))
        .count();
    (all > 0 && on_foot.starts.iter().any(is_ashore)).then(|| contested as f64 / all as f64)
}

pub(super) fn great_prizes(measured: &MeasuredMap) -> Option<f64> {
    let prizes = measured.guardians.great_prizes.iter();
    let owned = prizes.filter(|&&it| measured.on_foot.is_owned(measured.map, it));
    Some(owned.count() as f64)
}

pub(super) fn hard_gates(measured: &MeasuredMap) -> Option<f64> {
    let gates = measured.map.provinces.iter().filter(|it| it.gate.is_some());
    let hard = gates.filter(|it| measured.guardians.is_hard(it.number));
    Some(hard.count() as f64)
}

fn is_land_throne(province: &Province) -> bool {
    province.is_throne() && !province.is(Terrain::SEA)
}

fn open_ground(map: &Map, guardians: &Guardians) -> impl Graph {
    let is_wall = |it: &Province| it.is_throne() || guardians.is_hard(it.number);
    Walled(
        map.graph(Route::Dry),
        map.provinces.iter().map(is_wall).collect(),
    )
}

impl StartDistances {
    /// Which start can take each province first, while all that needs a later army is a wall.
    pub(crate) fn in_first_year(map: &Map, guardians: &Guardians) -> Self {
        Self::over(map, &open_ground(map, guardians))
    }
}

impl MeasuredMap<'_> {
    fn land_thrones(&self) -> impl Iterator<Item = ProvinceNumber> {
        let thrones = self.map.provinces.iter().filter(|it| is_land_throne(it));
        thrones.map(|it| it.number)
    }

    /// The steps to each enemy capital within `most`, the nearest first.
    fn enemies(
        &self,
        graph: &impl Graph,
        start: ProvinceNumber,
        most: u16,
    ) -> impl Iterator<Item = u16> {
        let near = Flood::from(graph, [start.index()]).take_while(move |&(_, steps)| steps <= most);
        near.filter_map(move |(index, steps)| {
            let other = ProvinceNumber::from_index(index);
            (self.map.is_start(other) && self.map.are_enemies(start, other)).then_some(steps)
        })
    }
}
