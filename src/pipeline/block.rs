//! Writes a plan as map commands.

use super::god_orders::GodOrders;
use super::{Context, Draft, FilledMap, Maker, MapName, OutputFile};
use crate::base::rng::Seed;
use crate::base::tokens::plain_text;
use crate::game::Terrain;
use crate::gan::{Order, Script};
use crate::map::Map;
use crate::mapfile::provenance::Provenance;
use crate::mapfile::{MapFile, plane_stem};
use crate::populate::{Part, populations};

const RUMOURS: usize = 3;

/// Each plane's file with its block, the main one last. `preface` opens the block of each plane.
pub(super) fn stamped(
    planes: &[MapFile],
    draft: &Draft,
    name: &MapName,
    maker: &dyn Maker,
    preface: impl Fn(usize) -> String,
) -> Vec<OutputFile> {
    let (context, recipe) = (maker.context(), maker.recipe());
    let news = news(&draft.filled, context, draft.seed);
    let stamp = |(index, file): (usize, &MapFile)| {
        let block = preface(index) + &block(&draft.filled, index, context);
        let news = (index == 0).then_some(&news[..]);
        let bytes = Provenance {
            game: context.game(),
            seed: draft.seed,
            recipe,
            news,
            title: context.options.title.as_ref().map(|it| it.0.as_str()),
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

/// All the text that a plane's file may gain.
pub(super) fn additions(filled: &FilledMap, plane: usize, context: &Context) -> String {
    let tales = filled
        .plan
        .placements
        .iter()
        .filter_map(|it| it.description());
    let title = context.options.title.iter().map(|it| it.0.clone());
    let of_main = tales
        .map(plain_text)
        .chain(title)
        .chain(context.mods())
        .filter(|_| plane == 0);
    block(filled, plane, context) + &String::from_iter(of_main)
}

fn block(filled: &FilledMap, plane: usize, context: &Context) -> String {
    let (map, plan) = (&filled.map, &filled.plan);
    let mut text = String::new();
    for province in filled
        .remarked
        .iter()
        .map(|&it| &map[it])
        .filter(|it| it.plane == plane)
    {
        text += &format!("#terrain {} {}\n", province.local, province.mask.0);
    }
    let unlisted = plan.gods.iter().filter(|god| {
        plane == 0
            && (!map.lineup.computers.contains(&god.nation)
                || god.level.is_some()
                || context.options.is_chosen("ai-level"))
    });
    for god in unlisted {
        text += &format!(
            "#computerplayer {} {}\n",
            god.nation.0,
            god.level.map_or(context.options.ai_level, |it| it.0)
        );
    }
    for god in plan.gods.iter().filter_map(|god| god.placement.as_ref()) {
        for part in &god.parts {
            let capital = &map[part.province];
            let opening = format!("#setland {}\n", capital.local);
            let GodOrders {
                of_nation,
                of_capital,
                ..
            } = GodOrders::of(&part.roll.orders);
            match (plane, capital.plane) {
                (0, 0) => text += &script_lines(&god.script, &opening, &part.roll.orders),
                (0, _) => text += &script_lines(&god.script, "", of_nation),
                (here, there) if here == there && !of_capital.is_empty() => {
                    text += &script_lines(&god.script, &opening, of_capital)
                }
                _ => {}
            }
        }
    }
    for (script, part) in plan.parts().filter(|it| map[it.1.province].plane == plane) {
        text += &script_lines(script, &opening(map, part), &part.roll.orders);
    }
    if context.options.populations {
        text += "\n-- populations\n";
        for (number, people) in populations(map, plan)
            .into_iter()
            .filter(|it| map[it.0].plane == plane)
        {
            text += &format!("#setland {}\n#population {people}\n", map[number].local);
        }
    }
    let needy = plan
        .needy
        .iter()
        .filter(|it| context.options.show_need && map[it.province].plane == plane);
    for candidate in needy {
        let (local, flags) = (map[candidate.province].local, candidate.flags);
        text += &format!("-- need: no script for province {local}: {flags}\n");
    }
    text
}

/// Bars the province as a start, and selects it.
fn opening(map: &Map, part: &Part) -> String {
    let (province, clears) = (&map[part.province], part.replaces);
    let (local, select) = (province.local, if clears { "land" } else { "setland" });
    let mut lines = format!("#nostart {local}\n#{select} {local}\n");
    // The game places thrones first, so `#land` would kill a throne's defenders, and guardians would join them.
    let mask = province.mask.0 | map.game.write_terrain(Terrain::NO_THRONE).0;
    if mask != province.mask.0 && (clears || part.roll.garrison.threat().is_some()) {
        lines.insert_str(0, &format!("#terrain {local} {mask}\n"));
    }
    lines
}

fn script_lines<'a>(
    script: &Script,
    opening: &str,
    orders: impl IntoIterator<Item = &'a Order>,
) -> String {
    let lines: String = orders.into_iter().map(|it| format!("{it}\n")).collect();
    format!(
        "\n-- script: {}\n{opening}{lines}",
        plain_text(script.label())
    )
}

/// What the description tells: what the host must set, the quests, and a few things that are out there, but never where.
fn news(filled: &FilledMap, context: &Context, seed: Seed) -> Vec<String> {
    let (map, plan) = (&filled.map, &filled.plan);
    let mut news = Vec::from_iter(
        filled
            .thrones(context)
            .map(|thrones| format!("Host: set {thrones}.")),
    );
    news.extend(context.mods().map(|mods| format!("Host: enable {mods}.")));
    news.extend(plan.quests().map(|(guardian, artifact)| {
        format!("Quest: {guardian} guards {}.", with_article(artifact))
    }));
    // The earlier rumours still stand in the description.
    if map.provinces.iter().any(|it| it.filled_before) {
        return news;
    }
    let ordinary = plan
        .placements
        .iter()
        .filter(|placement| !placement.script.header.quest);
    let mut tales: Vec<&str> = ordinary
        .filter_map(|placement| placement.description())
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
