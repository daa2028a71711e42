//! The settings that an earlier run recorded in a map hold, unless the host changes them.

use crate::game::Tables;
use crate::options::{OptionRow, Options, Topics, split_recipe};
use crate::populate::Wishes;

/// In a recipe, before the names of the mods.
pub(super) const MODS: &str = ", mods ";

/// Adds to `options`, and gives what the host should know of that. `has_starts` tells that the map has starts of its own.
pub(super) fn take_over(
    options: &mut Options,
    recipe: &str,
    has_starts: bool,
    tables: &Tables,
) -> Vec<String> {
    let (head, flags) = split_recipe(recipe);
    let Some((sources, command)) = head.rsplit_once(", ").filter(|_| !options.fresh) else {
        return Vec::new();
    };
    let (mut earlier, unread) = Options::recorded(&flags);
    let asked = options.clone();
    let named = Wishes::new(&asked, tables)
        .map(|it| it.nations)
        .unwrap_or_default();
    let era = options.era.or(named.first().map(|it| it.era));
    earlier.ai.retain(|number| {
        tables
            .find_nation(number, None)
            .map_or(named.is_empty(), |nation| {
                era.is_none_or(|era| era == nation.era) && named.is_empty()
                    || named.contains(&nation)
            })
    });
    // Where the earlier run wrote the starts for good, the map itself says who has them.
    let are_on_map = has_starts && (command == "generate" || earlier.new_starts);
    let is_other_era = earlier
        .nations
        .iter()
        .filter_map(|it| tables.find_nation(it, None).ok())
        .any(|it| options.era.is_some_and(|era| era != it.era));
    let is_replaced = are_on_map || is_other_era || !named.is_empty();
    let holds = |row: &OptionRow| match row.name.as_str() {
        "players" | "nations" | "sea-starts" | "cave-starts" => !is_replaced,
        "teams" => !are_on_map,
        "era" => named.is_empty(),
        "new-starts" | "fresh" => false,
        _ => !row.topic.intersects(Topics::WORLD | Topics::TITLE),
    };
    let taken = options.inherit(&earlier, holds).join(" ");
    let mods = sources
        .split_once(MODS)
        .filter(|_| tables.mod_names().is_empty());
    let notes = [
        (!taken.is_empty()).then(|| format!("the map's recorded settings hold: {taken}; flags change them, and --fresh sets them all aside")),
        (!unread.is_empty()).then(|| format!("this version cannot use the map's recorded {}", unread.join(" "))),
        mods.map(|(_, mods)| format!("the map was made with {mods}; give each mod again with --mod")),
];
    notes.into_iter().flatten().collect()
}
