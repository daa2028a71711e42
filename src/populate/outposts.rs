//! The provinces that the other parts of a realm or saga could lie in.

use std::ops::RangeInclusive;

use crate::base::graph::FAR;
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
    let walks = afar.map(|_| [Route::Foot, Route::Any].map(|route| map.steps_from(seat, route)));
    let steps = |province: ProvinceNumber| {
        let [on_foot, any_way] = walks.as_ref()?;
        // Land that only the sea leads to is no part of a story on land, however near it lies.
        let is_other_element = map[province].is(Terrain::SEA) != map[seat].is(Terrain::SEA);
        let steps = if is_other_element { any_way } else { on_foot }[province.index()];
        Some(u32::from(steps))
            .filter(|it| steps != FAR && afar.is_some_and(|afar| afar.contains(it)))
    };
    let others = (map.provinces.iter().map(|it| it.number)).take_while(|_| afar.is_some());
    let far = others.filter(|it| *it != seat && !touching.contains(it) && steps(*it).is_some());
    let reach = |province| WithinReach {
        province,
        touches: touching.contains(&province),
        steps: steps(province),
    };
    touching.iter().copied().chain(far).map(reach).collect()
}
