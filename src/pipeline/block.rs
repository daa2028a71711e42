//! Writes a plan as map commands.

use super::{Context, Draft, Maker, MapName, OutputFile};
use crate::base::rng::Seed;
use crate::base::tokens::plain_text;
use crate::gan::{Flag, Script};
use crate::map::Map;
use crate::mapfile::provenance::Provenance;
use crate::mapfile::{MapFile, plane_stem};
use crate::populate::{Part, Plan, Seat};

const RUMOURS: usize = 3;

/// Each plane's file with its block, the main one last. `preface` opens the main block.
pub(super) fn stamped(
    planes: &[MapFile],
    draft: &Draft,
    name: &MapName,
    maker: &dyn Maker,
    preface: &str,
) -> Vec<OutputFile> {
    let (context, recipe) = (maker.context(), maker.recipe());
    let news = news(&draft.filled.plan, draft.seed);
    let stamp = |(index, file): (usize, &MapFile)| {
        let block = [
            if index == 0 { preface } else { "" },
            &block(draft, index, context),
        ]
        .concat();
        let news = (index == 0).then_some(&news[..]);
        let bytes = Provenance {
            game: context.game(),
            seed: draft.seed,
            recipe,
            news,
            block: &block,
        }
        .on(file);
        OutputFile {
            name: plane_stem(name.as_str(), index) + ".map",
            bytes,
        }
    };
    planes.iter().enumerate().rev().map(stamp).collect()
}

/// The lines that put players on their capitals. They belong in the main file, and use map-wide numbers.
///
/// `known` is the map before them, so that nothing is said twice. `restricted` tells that it has `#allowedplayer` lines.
pub(super) fn start_lines(seats: &[Seat], known: &Map, restricted: bool) -> String {
    let mut text = String::new();
    // Once one nation is allowed all others are barred, so an open seat must leave the list unwritten.
    let restricted = restricted || seats.iter().all(|seat| seat.player.nation.is_some());
    for Seat { player, province } in seats {
        let start = known.start_at(*province);
        match &player.nation {
            Some(nation) => {
                if restricted {
                    text += &format!(
                        "#allowedplayer {} -- {}\n",
                        nation.id.0,
                        plain_text(&nation.to_string())
                    );
                }
                if start.is_none_or(|start| start.nation != Some(nation.id)) {
                    text += &format!("#specstart {} {province}\n", nation.id.0);
                }
            }
            None if start.is_none() => text += &format!("#start {province}\n"),
            None => {}
        }
        if let Some(team) = player.start.team.filter(|_| known.game.has_teams()) {
            text += &format!("#teamstart {province} {}\n", team.0);
        }
    }
    text
}

fn block(draft: &Draft, plane: usize, context: &Context) -> String {
    let (map, plan) = (&draft.filled.map, &draft.filled.plan);
    let mut text = String::new();
    for god in plan.gods.iter().filter(|_| plane == 0) {
        text += &format!(
            "#computerplayer {} {}\n",
            god.nation.0, context.options.ai_level
        );
    }
    let on_plane = |part: &Part| map[part.province].plane == plane;
    for god in plan.gods.iter().filter_map(|god| god.placement.as_ref()) {
        for part in god.parts.iter().filter(|part| on_plane(part)) {
            write_script(
                &mut text,
                &god.script,
                part,
                &format!("#setland {}", map[part.province].local),
            );
        }
    }
    for (script, part) in plan.parts().filter(|(_, part)| on_plane(part)) {
        let select = if script.flags().has(Flag::REPLACE) {
            "land"
        } else {
            "setland"
        };
        let opening = format!("#nostart {0}\n#{select} {0}", map[part.province].local);
        write_script(&mut text, script, part, &opening);
    }
    for candidate in plan
        .needy
        .iter()
        .filter(|candidate| context.options.show_need && map[candidate.province].plane == plane)
    {
        text += &format!(
            "-- need: no script for province {}: {}\n",
            map[candidate.province].local, candidate.flags
        );
    }
    text
}

fn write_script(text: &mut String, script: &Script, part: &Part, opening: &str) {
    *text += &format!("\n-- script: {}\n{opening}\n", plain_text(script.label()));
    for order in &part.roll.orders {
        *text += &format!("{order}\n");
    }
}

/// What the description tells: the quests, and a few things that are out there, but never where.
fn news(plan: &Plan, seed: Seed) -> Vec<String> {
    let mut news: Vec<_> = plan
        .quests()
        .map(|(guardian, artifact)| format!("Quest: {guardian} guards {}.", with_article(artifact)))
        .collect();
    let ordinary = plan
        .placements
        .iter()
        .filter(|placement| !placement.script.header.quest);
    let mut tales: Vec<&str> = ordinary
        .filter_map(|placement| placement.script.header.description.as_deref())
        .collect();
    tales.sort_by_key(|tale| seed.child(tale));
    tales.dedup();
    news.extend(
        tales
            .iter()
            .take(RUMOURS)
            .map(|tale| format!("Rumour: {tale}")),
    );
    news
}

/// "the Orb of Atlantis", but "The Chalice" and "Igor's Tome" as they are.
fn with_article(artifact: &str) -> String {
    let needs_none = artifact.starts_with("The ") || artifact.contains("'s ");
    if needs_none {
        artifact.to_owned()
    } else {
        format!("the {artifact}")
    }
}
