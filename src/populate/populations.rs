//! Sets how many people live in each province, which is what its income follows.

use std::collections::BTreeMap;

use super::Plan;

use crate::game::MAX_POPULATION;
use crate::map::{Map, Province, people};
use crate::mapfile::ProvinceNumber;

/// For every province whose population neither the game, the map's author nor a script must decide.
pub(crate) fn populations(map: &Map, plan: &Plan) -> BTreeMap<ProvinceNumber, i64> {
    let is_open = |it: &Province| {
        // Nothing tells what the guardians of an author or of an earlier run need.
        let is_spoken_for = it.authored || it.filled_before || it.details.contains(&"population");
        !is_spoken_for
            && !map.is_start(it.number)
            && map.lineup.placed.iter().all(|placed| placed.1 != it.number)
    };
    let mut all: BTreeMap<_, _> = map
        .playable()
        .filter(|&it| is_open(it))
        .map(|it| (it.number, people(it.terrain)))
        .collect();
    for (_, part) in plan.parts() {
        if part
            .roll
            .orders
            .iter()
            .any(|it| it.args_of("population").is_some())
        {
            all.remove(&part.province);
        } else if let Some(people) = all.get_mut(&part.province) {
            *people = part
                .roll
                .garrison
                .people_needed()
                .clamp(*people, MAX_POPULATION);
        }
    }
    all
}
