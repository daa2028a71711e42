//! What the host must choose when creating the game. No list here is ever cut short.

use std::collections::BTreeSet;

use super::team_leaders::TeamLeader;
use crate::base::words::counted;
use crate::make::Context;
use crate::map::Map;
use crate::options::Thrones;

pub(super) fn game_settings(map: &Map, leaders: &[TeamLeader], context: &Context) -> Vec<String> {
    let tables = &context.tables;
    let placed = || map.starts.iter().filter_map(|it| it.nation);
    let gods = BTreeSet::from_iter(map.players.gods.iter().copied());
    let is_human = |id: &&_| !map.players.computers.contains(*id);
    let allowed = map
        .players
        .allowed
        .iter()
        .copied()
        .filter(|&it| map.is_for(it, tables) && placed().next().is_none());
    let eras: BTreeSet<_> = placed()
        .chain(allowed)
        .filter_map(|it| Some(tables.nation(it)?.era))
        .collect();
    let teams: BTreeSet<_> = map.starts.iter().filter_map(|it| it.team).collect();

    let names = Vec::from_iter(gods.iter().map(|&it| tables.nation_name(it))).join(", ");

    let kind_of_game = [
        context
            .mods()
            .map(|mods| format!("enable {mods} among the mods")),
        eras.first()
            .filter(|_| eras.len() == 1)
            .map(|era| format!("choose the era {era}")),
        (teams.len() > 1 && map.game.has_teams())
            .then(|| format!("make it a disciple (team) game, with {} teams", teams.len())),
    ];
    let details = [
        (!gods.is_empty()).then(|| {
            format!("include {names}: the game does not start if a scripted god has no nation")
        }),
        (placed().next().is_some() || !map.players.observers.is_empty())
            .then(|| "turn special starting locations on".into()),
        map.players.observers.first().map(|it| {
            let observer = tables.nation_name(it.nation);
            format!("to watch the game, play {observer} with its mod: it has an observer's start")
        }),
        context.thrones_to_set(map).map(|thrones| match thrones {
            Thrones::AnyLevel(_) => {
                format!("set {thrones} in all, of any levels: one for each marked place")
            }
            Thrones::ByLevel(_) => {
                format!("set {thrones}; the game decides which level goes to which marked place")
            }
        }),
        throne_sites(map),
        gods.iter()
            .find(is_human)
            .map(|_| "turn cheat detection off, as a human player has a scripted god".into()),
    ];
    (kind_of_game.into_iter().flatten())
        .chain(leaders.iter().map(|it| it.setting(tables)))
        .chain(details.into_iter().flatten())
        .collect()
}

/// The game adds the thrones of its settings to those that a map places itself.
fn throne_sites(map: &Map) -> Option<String> {
    let count = map.throne_sites().count();
    let thrones = counted(count, "throne");
    (count > 0).then(|| match map.throne_marks().next() {
        Some(_) => format!("besides those, the map places {thrones} itself"),
        None => format!("set no thrones, as the map places its {thrones} itself"),
    })
}
