//! The settings that an earlier run recorded in a map hold, unless the host changes them.

use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::document::{Making, Recipe};
use crate::game::Tables;
use crate::map::Map;
use crate::options::{OptionRow, Options, Teams, Topics};
use crate::players::{NamedNation, RequestedPlayers};

/// Adds to `options`, and gives what the host should know of that.
pub(crate) fn take_over(
    options: &mut Options,
    recipe: Option<&Recipe>,
    map: &Map,
    tables: &Tables,
) -> Vec<Message> {
    let has_starts = !map.starts.is_empty();
    let Some(recipe) = recipe.filter(|_| !options.fresh) else {
        return Vec::new();
    };
    let (mut earlier, unread) = recipe.options();
    let are_on_map =
        has_starts && (recipe.making == Making::Generated || earlier.new_starts || map.is_edited);
    if are_on_map {
        name_drawn_nations(&mut earlier, options, map);
    }
    let named = RequestedPlayers::new(options, tables)
        .map(|it| it.nations)
        .unwrap_or_default();
    let find = |text: &String| NamedNation::find(text, None, tables).ok();
    let computers = Vec::from_iter(earlier.ai.iter().filter_map(find));
    let era = options.era.or(named.first().map(|it| it.nation.era));
    let still_plays = |text: &String| match find(text) {
        Some(NamedNation { nation, .. }) if named.is_empty() => era
            .is_none_or(|era| era == nation.era)
            .then(|| text.clone()),
        // The host has named this nation anew, so its recorded home goes.
        Some(mut computer) => {
            computer.has_own_home = false;
            let is_named = named.iter().any(|it| it.nation.id == computer.nation.id);
            is_named.then(|| computer.in_numbers())
        }
        None => named.is_empty().then(|| text.clone()),
    };
    earlier.ai = earlier.ai.iter().filter_map(still_plays).collect();
    let nations = Vec::from_iter(earlier.nations.iter().filter_map(find));
    let in_teams = options.teams.as_ref().and_then(Teams::players);
    let count = options.players.map(|it| it as usize).or(in_teams);
    // Where the earlier run wrote the starts for good, the map itself says who has them, but not what homes the host chose.
    let keeps_homes =
        nations.iter().any(|it| it.has_own_home) && count.is_none_or(|it| it >= nations.len());
    let is_other_era = nations
        .iter()
        .any(|it| options.era.is_some_and(|era| era != it.nation.era));
    let is_replaced = are_on_map && !keeps_homes || is_other_era || !named.is_empty();
    let recorded_thrones = earlier.thrones.map(|it| it.count());
    let has_edited_thrones = map.is_edited && recorded_thrones != Some(map.thrones().count());
    let holds = |row: &OptionRow| match row.name.as_str() {
        "players" => !is_replaced && in_teams.is_none(),
        "nations" | "sea-starts" | "cave-starts" => !is_replaced,
        "teams" => !are_on_map,
        "thrones" => !has_edited_thrones,
        "rename" => !map.is_edited,
        "era" => named.is_empty(),
        "new-starts" | "fresh" | "stories" => false,
        _ => !row.topic.intersects(Topics::WORLD | Topics::TITLE),
    };
    let taken = options.inherit(&earlier, holds).join(" ");
    let lost = |recorded: &[NamedNation], now: &[String], what: &str| {
        let still = Vec::from_iter(now.iter().filter_map(find).map(|it| it.nation.id));
        let gone = recorded.iter().filter(|it| !still.contains(&it.nation.id));
        Vec::from_iter(gone.map(|it| format!("{what} {}", it.nation)))
    };
    let mut lost_names = Vec::new();
    if !options.is_chosen("ai") {
        lost_names.extend(lost(&computers, &options.ai, "the computer player"));
    }
    if !are_on_map && named.is_empty() {
        lost_names.extend(lost(&nations, &options.nations, "a start for"));
    }
    let mut notes = Vec::new();
    if !taken.is_empty() {
        notes.push(message!("recorded-settings", "the map's recorded settings hold: {taken}; flags change them, and {option:fresh} sets them all aside", taken));
    }
    if !lost_names.is_empty() {
        let names = some_of(&lost_names);
        notes.push(message!(
            "recorded-players-dropped",
            "with these flags the map no longer has {names}",
            names
        ));
    }
    if !unread.is_empty() {
        let flags = unread.join(" ");
        notes.push(message!(
            "recorded-settings-unknown",
            "this version cannot use the map's recorded {flags}",
            flags
        ));
    }
    notes
}

/// The nations that `--ai-count` drew have starts of their own by now, the last ones, and stay the computer's unless the host counts anew.
fn name_drawn_nations(earlier: &mut Options, asked: &Options, map: &Map) {
    let Some(count) = earlier.ai_count.take() else {
        return;
    };
    earlier.era = None;
    if asked.ai_count.is_none() {
        let placed = &map.players.placed;
        let drawn = &placed[placed.len().saturating_sub(count as usize)..];
        let numbers = drawn.iter().map(|(nation, _)| nation.0.to_string());
        earlier.ai.extend(numbers);
    }
}
