//! What is measured of each start. A figure sums one of these up over all starts.

use std::collections::{BTreeMap, BTreeSet};

use super::{StartDistances, StartKind};

use super::homelands::{HomelandLack, is_stranded};
use super::measured_map::{MeasuredMap, bounded};
use crate::base::graph::{FAR, Flood, Graph};
use crate::game::Route;
use crate::map::{Map, Province, is_site_rich, resources, size, worth};
use crate::mapfile::ProvinceNumber;

#[derive(Debug)]
pub(crate) struct Measure {
    /// The key in JSON.
    pub name: &'static str,
    /// The heading of the measure's column.
    pub heading: &'static str,
    pub meaning: &'static str,
    /// How many decimals are shown; `None` for a count.
    pub decimals: Option<usize>,
    pub(super) applies_to: AppliesTo,
    /// One value for each start, or none if there is nothing to measure.
    pub(super) values: fn(&MeasuredMap) -> Vec<f64>,
}

impl Measure {
    /// A value written for people.
    pub(crate) fn shown(&self, value: Option<f64>) -> String {
        let decimals = self.decimals.unwrap_or(0);
        value.map_or("-".into(), |value| format!("{value:.decimals$}"))
    }
}

/// The starts for which a measure means something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AppliesTo {
    All,
    Walkers,
    WalkersOnLand,
    /// Every kind but those at sea.
    Ashore,
    Islands,
}

impl AppliesTo {
    pub(super) fn holds(self, kind: Option<StartKind>) -> bool {
        match self {
            Self::All => true,
            Self::Walkers => kind.is_some(),
            Self::WalkersOnLand => kind == Some(StartKind::Land),
            Self::Ashore => kind.is_some_and(|it| it != StartKind::Sea),
            Self::Islands => kind == Some(StartKind::Island),
        }
    }
}

pub(super) const NEAREST_RIVAL: Measure = Measure {
    name: "nearest_rival",
    heading: "Rival",
    meaning: "Steps to the nearest rival",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| {
        let (map, graph) = (measured.map, measured.map.graph(Route::Any));
        measured.each(|start| {
            let mut others = Flood::from(&graph, [start.index()]).skip(1);
            let rival = others.find(|&(index, _)| map.is_start(ProvinceNumber::from_index(index)));
            bounded(rival.map_or(FAR, |(_, steps)| steps))
        })
    },
};

pub(super) const RING: Measure = Measure {
    name: "ring",
    heading: "Ring",
    meaning: "Neighbours of the capital",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| measured.each(|start| measured.map[start].walkable.len() as f64),
};

pub(super) const DRY_SHARE: Measure = Measure {
    name: "dry_share",
    heading: "Dry",
    meaning: "Its share with rivers, passes and coasts closed",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| StartDistances::new(measured.map, Route::Dry).totals(measured.map, |_| 1.0),
};

pub(super) const NEAREST_THRONE: Measure = Measure {
    name: "nearest_throne",
    heading: "Throne",
    meaning: "Steps to the nearest throne",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| measured.steps_to(Route::Any, Province::is_throne),
};

pub(super) const THREAT: Measure = Measure {
    name: "threat",
    heading: "Threat",
    meaning: "Guardians' might for each province of its territory",
    decimals: Some(0),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        let threats = measured.in_territory(amount_in(&measured.guardians.threats));
        threats
            .into_iter()
            .zip(measured.in_territory(|_| 1.0))
            .map(|(threat, territory)| threat / territory)
            .collect()
    },
};

pub(super) const REWARD: Measure = Measure {
    name: "reward",
    heading: "Reward",
    meaning: "Lasting rewards of the places in its territory, in gems a turn",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.in_territory(amount_in(&measured.guardians.rewards)),
};

pub(super) const GIFTS: Measure = Measure {
    name: "gifts",
    heading: "Gifts",
    meaning: "Unguarded rewards in its share",
    decimals: Some(1),
    applies_to: AppliesTo::All,
    values: |measured| measured.in_share(|it| measured.guardians.gifts.contains(&it.number).into()),
};

pub(super) const UNREACHED: Measure = Measure {
    name: "unreached",
    heading: "Lost",
    meaning: "Starts that it has no way to",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| {
        let (map, mut unreached) = (measured.map, BTreeMap::new());
        for group in start_groups(map) {
            let others = map.starts.len() - group.len();
            unreached.extend(group.into_iter().map(|start| (start, others)));
        }
        measured.each(|start| unreached[&start] as f64)
    },
};

pub(super) const STRANDED: Measure = Measure {
    name: "stranded",
    heading: "Stuck",
    meaning: "1 if it lies in a pond or on an island of one province, and is no island nation",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| {
        let values = measured.each(|it| is_stranded(measured.map, it, measured.homelands).into());
        Some(values)
            .filter(|it| it.contains(&1.0))
            .unwrap_or_default()
    },
};

pub(super) const TERRITORY: Measure = Measure {
    name: "territory",
    heading: "Territory",
    meaning: "Provinces that it can walk to before anyone else, with ties split",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.in_territory(|_| 1.0),
};

pub(super) const RING_INCOME: Measure = Measure {
    name: "ring_income",
    heading: "Ring income",
    meaning: "Income of the provinces beside the capital, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(1, worth),
};

pub(super) const RING_SIZE: Measure = Measure {
    name: "ring_size",
    heading: "Ring size",
    meaning: "Size of the provinces beside the capital, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(1, size),
};

pub(super) const RING_RESOURCES: Measure = Measure {
    name: "ring_resources",
    heading: "Ring resources",
    meaning: "Resources of the provinces beside the capital, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(1, resources),
};

pub(super) const INCOME: Measure = Measure {
    name: "income",
    heading: "Income",
    meaning: "Income of the provinces within two steps, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(2, worth),
};

pub(super) const SIZE: Measure = Measure {
    name: "size",
    heading: "Size",
    meaning: "Size of the provinces within two steps, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(2, size),
};

pub(super) const RESOURCES: Measure = Measure {
    name: "resources",
    heading: "Resources",
    meaning: "Resources of the provinces within two steps, a plain being 1",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.around(2, resources),
};

pub(super) const SITE_LAND: Measure = Measure {
    name: "site_land",
    heading: "Sites",
    meaning: "Provinces of its territory where magic sites are likelier",
    decimals: Some(1),
    applies_to: AppliesTo::WalkersOnLand,
    values: |measured| {
        measured.in_territory(|it| {
            (is_site_rich(it.terrain) && !measured.map.is_start(it.number)).into()
        })
    },
};

pub(super) const FRONTS: Measure = Measure {
    name: "fronts",
    heading: "Rivals",
    meaning: "Other players whose territory meets its own",
    decimals: None,
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        fronts(measured.map, measured.on_foot)
            .iter()
            .map(|it| it.len() as f64)
            .collect()
    },
};

pub(super) const THRONE_WALK: Measure = Measure {
    name: "throne_walk",
    heading: "To throne",
    meaning: "Steps on foot to the nearest throne",
    decimals: None,
    applies_to: AppliesTo::Walkers,
    values: |measured| measured.steps_to(Route::Foot, Province::is_throne),
};

pub(super) const THRONES: Measure = Measure {
    name: "thrones",
    heading: "Thrones",
    meaning: "Thrones in its territory, with ties split",
    decimals: Some(1),
    applies_to: AppliesTo::Walkers,
    values: |measured| {
        let held = |_| measured.in_territory(|it| it.is_throne().into());
        measured.map.thrones().next().map(held).unwrap_or_default()
    },
};

pub(super) const GATE_WALK: Measure = Measure {
    name: "gate_walk",
    heading: "To gate",
    meaning: "Steps on foot to the nearest gate",
    decimals: None,
    applies_to: AppliesTo::WalkersOnLand,
    values: |measured| {
        measured.steps_to(Route::Foot, |it| {
            it.gate.is_some() && measured.map.planes.len() > 1
        })
    },
};

pub(super) const HOMELAND_MISSED: Measure = Measure {
    name: "homeland_missed",
    heading: "Astray",
    meaning: "1 if its nation lacks its homeland",
    decimals: None,
    applies_to: AppliesTo::All,
    values: |measured| {
        let lack =
            |start| HomelandLack::of(measured.map, start, *measured.homelands.0.get(&start)?);
        measured.each(|start| lack(start).is_some().into())
    },
};

pub(super) fn amount_in(amounts: &BTreeMap<ProvinceNumber, f64>) -> impl Fn(&Province) -> f64 {
    |it| amounts.get(&it.number).copied().unwrap_or(0.0)
}

/// Each start's bordering players: those that share a province with it, or whose own land touches its own.
fn fronts(map: &Map, on_foot: &StartDistances) -> Vec<BTreeSet<usize>> {
    let graph = map.graph(Route::Foot);
    let mut fronts = vec![BTreeSet::new(); on_foot.starts.len()];
    for province in map.playable() {
        let owners = on_foot.nearest(province.number);
        let beside = graph
            .neighbours(province.number.index())
            .map(|it| on_foot.nearest(ProvinceNumber::from_index(it)));
        let met = beside
            .filter(|theirs| owners.len() == 1 && theirs.len() == 1)
            .flatten();
        let met = Vec::from_iter(met.chain(owners.clone()));
        for owner in owners {
            fronts[owner].extend(met.iter().filter(|&&other| other != owner));
        }
    }
    fronts
}

/// The starts that can reach each other, the largest group first.
pub(super) fn start_groups(map: &Map) -> Vec<Vec<ProvinceNumber>> {
    let starts_in = |region: Vec<&Province>| {
        let numbers = region.iter().map(|it| it.number);
        Vec::from_iter(numbers.filter(|&it| map.is_start(it)))
    };
    let regions = map.connected(map.starts.iter().map(|it| &map[it.province]));
    let mut groups = Vec::from_iter(regions.into_iter().map(starts_in));
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}
