//! The provinces that the other parts of a realm or saga could lie in.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::base::graph::Flood;
use crate::game::{Route, Terrain};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

pub(crate) struct WithinReach {
    pub province: ProvinceNumber,
    pub touches: bool,
    /// The steps from the seat, if they are among those of the script's `@AFAR` blocks.
    pub steps: Option<u32>,
}

/// Gives the provinces that touch the `seat`, and then those that lie `afar`.
pub(crate) fn within_reach(
    map: &Map,
    seat: ProvinceNumber,
    afar: Option<&RangeInclusive<u32>>,
) -> Vec<WithinReach> {
    let touching = &map[seat].touching;
    let far = afar
        .map(|it| steps_within(map, seat, it))
        .unwrap_or_default();
    let others = far
        .keys()
        .filter(|it| **it != seat && !touching.contains(it));
    let reach = |&province| WithinReach {
        province,
        touches: touching.contains(&province),
        steps: far.get(&province).copied(),
    };
    touching.iter().chain(others).map(reach).collect()
}

/// Steps are counted on foot, as land that only the sea leads to is no part of a story on land. They cross the shore only to the other element.
fn steps_within(
    map: &Map,
    seat: ProvinceNumber,
    wanted: &RangeInclusive<u32>,
) -> BTreeMap<ProvinceNumber, u32> {
    let mut found = BTreeMap::new();
    for (route, is_other_element) in [(Route::Foot, false), (Route::Any, true)] {
        let graph = map.graph(route);
        let all = Flood::from(&graph, [seat.index()])
            .map(|(at, steps)| (ProvinceNumber::from_index(at), u32::from(steps)));
        let near = all.take_while(|(_, steps)| steps <= wanted.end());
        found.extend(near.filter(|&(at, steps)| {
            wanted.contains(&steps)
                && (map[at].is(Terrain::SEA) != map[seat].is(Terrain::SEA)) == is_other_element
        }));
    }
    found
}
