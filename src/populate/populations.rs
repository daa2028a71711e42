//! Sets how many people live in each province, which is what its income follows.

use std::collections::BTreeMap;

use super::Plan;

use crate::game::{MAX_POPULATION, Terrain};
use crate::map::{Garrison, Map, Province, people};
use crate::mapfile::ProvinceNumber;

/// The population of every province where neither the game, the map's author nor a script must decide it.
pub(crate) fn populations(map: &Map, plan: &Plan) -> BTreeMap<ProvinceNumber, i64> {
    let is_open = |it: &Province| {
        // Nothing tells what the guardians of an author or of an earlier run need.
        let is_spoken_for = it.authored || it.filled_before || it.details.contains(&"population");
        !is_spoken_for && !map.is_start_in_any_era(it.number)
    };
    let mut all: BTreeMap<_, _> = map
        .playable()
        .filter(|&it| is_open(it))
        .map(|it| (it.number, people(it.terrain)))
        .collect();
    for (_, part) in plan.parts() {
        let lines = &part.roll.lines;
        if lines.iter().any(|it| it.args_of("population").is_some()) {
            all.remove(&part.province);
        } else if let Some(people) = all.get_mut(&part.province) {
            *people = people_feeding(map[part.province].terrain, Some(&part.roll.garrison));
        }
    }
    all
}

/// The terrain's usual population, or more if the guardians would starve.
pub(crate) fn people_feeding(terrain: Terrain, garrison: Option<&Garrison>) -> i64 {
    let needed = garrison.map_or(0, Garrison::people_needed);
    needed.clamp(people(terrain), MAX_POPULATION)
}
