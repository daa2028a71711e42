//! The message that a host pastes into the players' chat. It tells nothing of where anyone starts.

use super::players::{PlayerRow, find_nation, team_among, team_labels};
use super::wording::sentence;
use crate::base::words::counted;
use crate::fairness::StartView;
use crate::game::{AiLevel, Era};
use crate::map::Start;
use crate::mapfile::MapFile;
use crate::players::level_names;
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
            "The map is {}, with {provinces}. The README in its zip says where its files go.",
            reply.name.to_send().plane_file(0)
        ),
    ];
    let mut add = |heading: &str, entries: &[String]| {
        lines.extend(entries.first().map(|_| format!("\n{heading}")));
        lines.extend(entries.iter().map(|it| format!("- {it}")));
    };
    add("Players", &players(reply, rows));
    add("Settings", game_settings);
    let (fairness, tables) = (&reply.fairness, &reply.context.tables);
    lines.push(format!(
        "\n{}",
        sentence(fairness.reason(map, tables, StartView::Hidden))
    ));
    lines.join("\n")
}

/// The table's players in its order, and then the map's others by name, since the order of the starts would give them away.
fn players(reply: &Reply, rows: &[PlayerRow]) -> Vec<String> {
    let (map, tables) = (&reply.document.map, &reply.context.tables);
    let (labels, mut left) = (team_labels(rows), Vec::from_iter(&map.starts));
    let placed = || map.starts.iter().filter_map(|it| tables.nation(it.nation?));
    let line = |name: &str, start: &Start| {
        let who = match (
            computers_level(&reply.document.planes[0], start),
            name.trim(),
        ) {
            (Some(level), "") => format!("The computer ({level})"),
            (Some(level), name) => format!("{name} (computer, {level})"),
            (None, "") if start.nation.is_none() => "An open seat".into(),
            (None, "") => "A player".into(),
            (None, name) => name.to_owned(),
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

/// `None` if a human plays there.
fn computers_level(main: &MapFile, start: &Start) -> Option<&'static str> {
    let nation = i64::from(start.nation?.0);
    let (_, [_, level]) = main
        .numbered("computerplayer")
        .find(|(_, [it, _])| *it == nation)?;
    let level = AiLevel::new(level.try_into().ok()?).unwrap_or(AiLevel::USUAL);
    Some(level_names()[level.0 as usize - 1])
}
