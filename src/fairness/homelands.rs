//! Whether each nation starts where it is at home.

use std::collections::BTreeMap;

use super::{StartKind, within};
use crate::game::{Home, Homeland, Route, Tables, Terrain};
use crate::map::{Map, Start};
use crate::mapfile::ProvinceNumber;

/// What is wanted of each start that has a nation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Homelands(pub BTreeMap<ProvinceNumber, Homeland>);

impl Homelands {
    pub(crate) fn of(map: &Map, tables: &Tables) -> Self {
        let wanted =
            |start: &Start| Some((start.province, tables.nation(start.nation?)?.homeland()));
        Self(map.starts.iter().filter_map(wanted).collect())
    }
}

/// Whether a start has neighbours, but none that its armies can enter. An island nation sails.
pub(super) fn is_stranded(map: &Map, start: ProvinceNumber, homelands: &Homelands) -> bool {
    let home = homelands.0.get(&start).map(|it| it.home);
    let sails = home == Some(Home::Island) && !map[start].is(Terrain::SEA);
    !map[start].walkable.is_empty() && StartKind::of(map, start).is_none() && !sails
}

/// What a start lacks of its homeland.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HomelandLack {
    Home(Home),
    Gate,
    Terrain(Terrain),
}

impl HomelandLack {
    pub(crate) fn of(
        map: &Map,
        start: ProvinceNumber,
        Homeland { home, likes }: Homeland,
    ) -> Option<Self> {
        let capital = &map[start];
        let mut ring = capital.walkable.iter().map(|&it| &map[it]);
        let shores = || {
            within(map, start, Route::Any, 2)
                .iter()
                .filter(|it| !it.is(Terrain::SEA))
                .count()
        };
        let is_home = match home {
            Home::Land => !capital.is(Terrain::SEA),
            Home::Sea => capital.is(Terrain::SEA),
            Home::Cave => capital.is(Terrain::CAVE),
            Home::Coast => ring.clone().any(|it| it.is(Terrain::SEA)),
            Home::Island => {
                ring.clone().all(|it| it.is(Terrain::SEA)) && shores() >= Homeland::SHORES
            }
        };
        let liked = |steps| {
            within(map, start, Route::Foot, steps)
                .iter()
                .filter(|it| it.terrain.intersects(likes))
                .count()
        };
        match StartKind::of(map, start) {
            _ if !is_home => Some(Self::Home(home)),
            Some(StartKind::CavePlane) => {
                (capital.gate.is_none() && ring.all(|it| it.gate.is_none())).then_some(Self::Gate)
            }
            Some(_) if !likes.is_empty() => (liked(1) < Homeland::LIKED[0]
                || liked(2) < Homeland::LIKED[1])
                .then_some(Self::Terrain(likes)),
            _ => None,
        }
    }
}
