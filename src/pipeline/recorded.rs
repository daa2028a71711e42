//! The settings that an earlier run recorded in a map hold, unless the host changes them.

use crate::base::words::some_of;
use crate::game::Tables;
use crate::map::Map;
use crate::options::{OptionRow, Options, Topics, split_recipe};
use crate::populate::Wishes;

/// In a recipe, before the names of the mods.
pub(super) const MODS: &str = ", mods ";

#[derive(Default)]
pub(super) struct TakenOver {
    /// What the host should know of it.
    pub notes: Vec<String>,
    /// Those that are not given again.
    pub mods: Option<String>,
}

/// Adds to `options`.
pub(super) fn take_over(
    options: &mut Options,
    recipe: &str,
    map: &Map,
    tables: &Tables,
) -> TakenOver {
    let has_starts = !map.starts.is_empty();
    let (head, flags) = split_recipe(recipe);
    let Some((sources, command)) = head.rsplit_once(", ").filter(|_| !options.fresh) else {
        return TakenOver::default();
    };
    let (mut earlier, unread) = Options::recorded(&flags);
    let asked = options.clone();
    let named = Wishes::new(&asked, tables)
        .map(|it| it.nations)
        .unwrap_or_default();
    let era = options.era.or(named.first().map(|it| it.era));
    let (computers, nations) = (earlier.ai.clone(), earlier.nations.clone());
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
    let lost = |recorded: &[String], now: &[String]| {
        let gone = recorded.iter().filter(|it| !now.contains(it));
        Vec::from_iter(gone.map(|it| {
            tables
                .find_nation(it, None)
                .map_or(it.clone(), ToString::to_string)
        }))
    };
    let mut lost_names = Vec::new();
    if !asked.is_chosen("ai") {
        lost_names.extend(
            lost(&computers, &options.ai)
                .into_iter()
                .map(|it| format!("{it} as a computer player")),
        );
    }
    if !are_on_map && named.is_empty() {
        lost_names.extend(
            lost(&nations, &options.nations)
                .into_iter()
                .map(|it| format!("a start for {it}")),
        );
    }
    let mods = sources
        .split_once(MODS)
        .filter(|_| tables.mod_names().is_empty());
    let notes = [
        (!taken.is_empty()).then(|| format!("the map's recorded settings hold: {taken}; flags change them, and --fresh sets them all aside")),
        (!lost_names.is_empty()).then(|| format!("with these flags the map no longer has {}", some_of(&lost_names))),
(!unread.is_empty()).then(|| format!("this version cannot use the map's recorded {}", unread.join(" "))),
        mods.map(|(_, mods)| format!("the map was made with {mods}; give each mod again with --mod")),
];
    TakenOver {
        notes: notes.into_iter().flatten().collect(),
        mods: mods.map(|it| it.1.into()),
    }
}
