//! The message that a host pastes into the players' chat. It tells nothing of where anyone starts.

use super::players::{PlayerRow, find_nation, team_among, team_labels};
use super::wording::sentence;
use crate::base::words::counted;
use crate::game::{Era, Tables};
use crate::map::{Map, Start};
use crate::report::Disclosure;
use crate::session::Reply;

pub(super) fn invitation(
    reply: &Reply,
    title: &str,
    rows: &[PlayerRow],
    game_settings: &[String],
) -> String {
    let map = &reply.document.map;
    let provinces = counted(map.playable().count(), "province");
    let mut lines = vec![
        format!("{title}: a game of {}", map.game),
        format!(
            "The map is {}, with {provinces}.",
            reply.name.to_send().plane_file(0)
        ),
        sentence(reply.summary(Disclosure::NoStarts).verdict),
    ];
    let mut add = |heading: &str, entries: &[String]| {
        lines.extend(entries.first().map(|_| format!("\n{heading}")));
        lines.extend(entries.iter().map(|it| format!("- {it}")));
    };
    add("Players", &players(map, rows, &reply.context.tables));
    add("Settings", game_settings);
    lines.join("\n")
}

/// The table's players in its order, and then the map's others by name, since the order of the starts would give them away.
fn players(map: &Map, rows: &[PlayerRow], tables: &Tables) -> Vec<String> {
    let (labels, mut left) = (team_labels(rows), Vec::from_iter(&map.starts));
    let placed = || map.starts.iter().filter_map(|it| tables.nation(it.nation?));
    let is_computers = |start: &Start| {
        start
            .nation
            .is_some_and(|it| map.players.computers.contains(&it))
    };
    let line = |name: &str, start: &Start| {
        let who = match (is_computers(start), name.trim()) {
            (true, "") => "The computer".into(),
            (true, name) => format!("{name} (computer)"),
            (false, "") if start.nation.is_none() => "An open seat".into(),
            (false, "") => "A player".into(),
            (false, name) => name.to_owned(),
        };
        let nation = start
            .nation
            .map_or("any nation".into(), |it| tables.nation_name(it));
        let team = start.team.map(|team| {
            let own = labels
                .get(usize::from(team.0))
                .filter(|&it| *it != team.shown().to_string());
            format!(", team {}", team.shown())
                + &String::from_iter(own.map(|it| format!(" ({it})")))
        });
        format!("{who}: {nation}{}", team.unwrap_or_default())
    };

    let mut lines = Vec::new();
    for row in rows
        .iter()
        .filter(|it| !it.computer || !it.nation.trim().is_empty())
    {
        let in_era = |era| find_nation(&row.nation, Some(era), tables).ok();
        let mut meant = Era::ALL.into_iter().filter_map(in_era);
        let nation = meant
            .clone()
            .find(|&own| placed().any(|it| it == own))
            .or(meant.next());
        let team = team_among(&row.team, &labels);
        let is_own = |start: &&Start| {
            let is_in_team = team.is_none() || start.team.map(|it| usize::from(it.0)) == team;
            start.nation == nation.map(|it| it.id) && (nation.is_some() || is_in_team)
        };
        lines.extend(
            left.iter()
                .position(is_own)
                .map(|at| line(&row.name, left.remove(at))),
        );
    }
    let mut others = Vec::from_iter(left.into_iter().map(|it| line("", it)));
    others.sort();
    let alike = others.chunk_by(|one, other| one == other);
    lines.extend(alike.map(|all| match all {
        [one] => one.clone(),
        _ => format!("{} ({} times)", all[0], all.len()),
    }));
    lines
}
