//! What the host must choose when creating the game. No list here is ever cut short.

use std::collections::BTreeSet;

use super::team_leaders::TeamLeader;
use crate::base::message::{Message, message};
use crate::base::words::{counted, joined};
use crate::document::Document;
use crate::make::Context;
use crate::map::Map;
use crate::mapfile::scenario::points_to_win;
use crate::options::Thrones;

pub(super) fn game_settings(map: &Map, leaders: &[TeamLeader], context: &Context) -> Vec<String> {
    let tables = &context.tables;
    let placed = || map.starts.iter().filter_map(|it| it.nation);
    let gods = BTreeSet::from_iter(map.players.gods.iter().copied());
    let allowed = map.players.allowed.iter().copied();
    let allowed = allowed.filter(|&it| map.is_for(it, tables) && placed().next().is_none());
    let eras: BTreeSet<_> = placed()
        .chain(allowed)
        .filter_map(|it| Some(tables.nation(it)?.era))
        .collect();
    let teams = BTreeSet::from_iter(map.starts.iter().filter_map(|it| it.team)).len();

    let mut settings = Vec::new();
    if let Some(mods) = context.mods() {
        settings.push(format!("enable {mods} among the mods"));
    }
    if let [era] = Vec::from_iter(eras)[..] {
        settings.push(format!("choose the era {era}"));
    }
    if teams > 1 && map.game.has_teams() {
        settings.push(format!(
            "make it a disciple (team) game, with {teams} teams"
        ));
    }
    settings.extend(leaders.iter().map(|it| it.setting(tables)));
    if !gods.is_empty() {
        let names = joined(gods.iter().map(|&it| tables.nation_name(it)), ", ");
        settings.push(format!(
            "include {names}: the game does not start if a scripted god has no nation"
        ));
    }
    if placed().next().is_some() || !map.players.observers.is_empty() {
        settings.push("turn special starting locations on".into());
    }
    if let Some(observer) = map.players.observers.first() {
        let observer = tables.nation_name(observer.nation);
        settings.push(format!(
            "to watch the game, play {observer} with its mod: it has an observer's start"
        ));
    }
    settings.extend(context.thrones_to_set(map).map(|thrones| match thrones {
        Thrones::AnyLevel(_) => {
            format!("set {thrones} in all, of any levels: one for each marked place")
        }
        Thrones::ByLevel(_) => {
            format!("set {thrones}; the game decides which level goes to which marked place")
        }
    }));
    settings.extend(throne_sites(map));
    if gods.iter().any(|it| !map.players.computers.contains(it)) {
        settings.push("turn cheat detection off, as a human player has a scripted god".into());
    }
    settings
}

/// Warns if the map asks for more points than its thrones can have. Without marks, the host sets as many as it takes.
pub(super) fn unwinnable(document: &Document, context: &Context) -> Option<Message> {
    let (map, points) = (&document.map, points_to_win(&document.planes[0])?);
    let sites = map.throne_sites().flat_map(|it| &it.sites);
    let levels = sites.filter_map(|it| it.in_tables(&context.tables)?.throne);
    let of_marks = match context.thrones_to_set(map) {
        Some(Thrones::AnyLevel(count)) => 3 * count,
        Some(Thrones::ByLevel([one, two, three])) => one + 2 * two + 3 * three,
        None => map.throne_sites().next().map(|_| 0)?,
    };
    let most = of_marks + levels.map(|it| u32::from(it.0)).sum::<u32>();
    (points > most.into()).then(|| {
        message!("too-few-throne-points", "the game is won with {points} points of thrones, but this map's are worth at most {most}; lower {option:victory-thrones}, or mark more thrones", points, most)
    })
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
