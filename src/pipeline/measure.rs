//! Measures a map by what its own text says.

use crate::fairness::{Fairness, Homelands, Targets};
use crate::game::Tables;
use crate::map::{Map, Stakes};
use crate::mapfile::{MapFile, provenance};
use crate::options::{Options, split_recipe};
use crate::players::Named;

pub(crate) fn fairness_of(
    planes: &[MapFile],
    map: &Map,
    tables: &Tables,
    targets: Targets,
) -> Fairness {
    let stakes = Stakes::of_map(planes, map, tables);
    let homelands = recorded_homelands(&planes[0], map, tables);
    Fairness::measure(map, &stakes, &homelands, targets)
}

/// What the nations want of their starts, with the homes that the host chose when the map was made.
pub(super) fn recorded_homelands(main: &MapFile, map: &Map, tables: &Tables) -> Homelands {
    let recipe = provenance::recipe_of(&main.source.text).unwrap_or_default();
    let (earlier, _) = Options::recorded(&split_recipe(recipe).1);
    let names = earlier.nations.iter().chain(&earlier.ai);
    let named = names.filter_map(|it| Named::find(it, None, tables).ok());
    let mut homelands = Homelands::of(map, tables);
    for Named { nation, .. } in named.filter(|it| it.is_moved) {
        let starts = map.starts.iter().filter(|it| it.nation == Some(nation.id));
        homelands
            .0
            .extend(starts.map(|it| (it.province, nation.homeland())));
    }
    homelands
}
