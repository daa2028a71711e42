//! Writes a plan as map commands.

use super::description::sentences;
use super::god_lines::GodLines;
use super::scenario::with_settings;
use super::{Context, FilledMap, Maker};
use crate::base::rng::Seed;
use crate::base::tokens::plain_text;
use crate::game::Terrain;
use crate::gan::story::StoryLine;
use crate::gan::{Script, ScriptLine};
use crate::map::{Map, Province};
use crate::mapfile::provenance::{GARRISON, NEED, POPULATIONS, Provenance, SCRIPT};
use crate::mapfile::scenario::KEEP_CAPITALS_NAMES;
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::options::Title;
use crate::populate::{Plan, PostedGarrison, ScriptedProvince, populations};

/// Gives each plane's file with its block. `preface` opens the block of each plane.
pub(crate) fn stamped(
    planes: &[MapFile],
    filled: &FilledMap,
    seed: Seed,
    maker: &dyn Maker,
    preface: impl Fn(usize) -> String,
) -> Vec<MapFile> {
    let context = maker.context();
    let mut recipe = maker.recipe().clone();
    recipe.seed = seed;
    let recipe = &recipe.to_string();
    let sentences = sentences(filled, context, seed);
    let main = with_settings(planes[0].clone(), context);
    let stamp = |(index, file): (usize, &MapFile)| {
        let marks = Provenance {
            seed,
            recipe,
            news: (index == 0).then_some(&sentences[..]),
            title: context.options.title.as_ref().map(|it| it.0.as_str()),
            block: &(preface(index) + &block(filled, index, context)),
        };
        MapFile::read(file.source.name.clone(), marks.on(file))
    };
    std::iter::once(&main)
        .chain(&planes[1..])
        .enumerate()
        .map(stamp)
        .collect()
}

/// Gives all the text that a plane's file may gain.
pub(crate) fn additions(filled: &FilledMap, plane: usize, context: &Context) -> String {
    let placements = filled.plan.placements.iter();
    let descriptions = placements.filter_map(|it| it.description().map(plain_text));
    let title = context.options.title.iter().map(|Title(it)| it.clone());
    let own = context.options.description.iter().map(|it| it.0.clone());
    let of_main = descriptions.chain(title).chain(own).chain(context.mods());
    let of_main = of_main.filter(|_| plane == 0);
    block(filled, plane, context) + &String::from_iter(of_main)
}

fn block(filled: &FilledMap, plane: usize, context: &Context) -> String {
    let (map, plan) = (&filled.map, &filled.plan);
    let mut text = String::new();
    let changed = filled.changed_terrain.iter().map(|&it| &map[it]);
    for province in changed.filter(|it| it.plane == plane) {
        text += &format!("#terrain {} {}\n", province.local, province.mask.0);
    }
    if plane == 0 && !filled.capital_names.is_empty() {
        text += &format!("#{KEEP_CAPITALS_NAMES}\n");
    }
    for (capital, name) in filled
        .capital_names
        .iter()
        .filter(|(it, _)| map[*it].plane == plane)
    {
        text += &format!("#landname {} \"{name}\"\n", map[*capital].local);
    }
    let unlisted = plan.gods.iter().filter(|god| {
        plane == 0
            && (!map.players.computers.contains(&god.nation)
                || god.level.is_some()
                || context.options.is_chosen("ai-level"))
    });
    for god in unlisted {
        let level = god.level.map_or(context.options.ai_level, |it| it.0);
        text += &format!("#computerplayer {} {level}\n", god.nation.0);
    }
    for god in plan.gods.iter().filter_map(|god| god.placement.as_ref()) {
        for part in &god.parts {
            let capital = &map[part.province];
            let opening = format!("#setland {}\n", capital.local);
            let split = GodLines::of(&part.roll.lines);
            match (plane, capital.plane) {
                (0, 0) => text += &script_lines(&god.script, &opening, &part.roll.lines),
                (0, _) => text += &script_lines(&god.script, "", split.of_nation),
                (here, there) if here == there && !split.of_capital.is_empty() => {
                    text += &script_lines(&god.script, &opening, split.of_capital)
                }
                _ => {}
            }
        }
    }
    text += &place_lines(map, plan, plane);
    text += &garrison_lines(map, &plan.garrisons, plane);
    if context.options.populations {
        let is_here = |&(number, _): &(ProvinceNumber, _)| map[number].plane == plane;
        text += &population_lines(map, populations(map, plan).into_iter().filter(is_here));
    }
    for candidate in &plan.unfilled {
        let (province, flags) = (&map[candidate.province], candidate.flags);
        if context.options.show_need && province.plane == plane {
            text += &format!("{NEED}no script for province {}: {flags}\n", province.local);
        }
    }
    text
}

pub(crate) fn place_lines(map: &Map, plan: &Plan, plane: usize) -> String {
    let own = plan
        .parts()
        .filter(|(_, part)| map[part.province].plane == plane);
    let section = |(script, part): (_, &ScriptedProvince)| {
        script_lines(script, &place_opening(map, part), &part.roll.lines)
            + &story_lines(script, part)
    };
    own.map(section).collect()
}

/// These are written with or without the stories, so that a map can get its mod later.
fn story_lines(script: &Script, part: &ScriptedProvince) -> String {
    let beats = part.roll.story.iter().cloned().map(StoryLine::Beat);
    let called = part
        .roll
        .called
        .clone()
        .filter(|_| script.header.afar.is_some());
    let of_saga = part
        .far_from
        .map(StoryLine::Seat)
        .into_iter()
        .chain(called.map(StoryLine::Called));
    let landmark = part.roll.landmark.map(StoryLine::Landmark);
    let lines = of_saga.chain(landmark).chain(beats);
    lines.map(|it| format!("{it}\n")).collect()
}

pub(crate) fn garrison_lines(map: &Map, garrisons: &[PostedGarrison], plane: usize) -> String {
    let section = |it: &PostedGarrison| {
        let label = plain_text(it.script.label());
        garrison_section(map, it.province, &label, &written(&it.lines))
    };
    let own = garrisons
        .iter()
        .filter(|it| map[it.province].plane == plane);
    own.map(section).collect()
}

pub(crate) fn garrison_section(
    map: &Map,
    province: ProvinceNumber,
    label: &str,
    army: &str,
) -> String {
    let opening = opening(map, &map[province], true, true);
    format!("\n{GARRISON}{label}\n{opening}{army}")
}

pub(crate) fn population_lines(
    map: &Map,
    people: impl Iterator<Item = (ProvinceNumber, i64)>,
) -> String {
    people.fold(format!("\n{POPULATIONS}\n"), |text, (number, people)| {
        text + &format!("#setland {}\n#population {people}\n", map[number].local)
    })
}

fn place_opening(map: &Map, part: &ScriptedProvince) -> String {
    let is_guarded = part.roll.garrison.threat().is_some();
    opening(map, &map[part.province], part.replaces, is_guarded)
}

/// Bars the province as a start, and selects it.
fn opening(map: &Map, province: &Province, clears: bool, is_guarded: bool) -> String {
    let (local, select) = (province.local, if clears { "land" } else { "setland" });
    let mut lines = format!("#nostart {local}\n#{select} {local}\n");
    // The game places thrones first, so `#land` would kill a throne's defenders, and guardians would join them.
    // A script that brings its own throne takes the mark away, or the game would add a second.
    let [throne, no_throne] =
        [Terrain::THRONE, Terrain::NO_THRONE].map(|it| map.game.write_terrain(it).0);
    let mask = province.mask.0 & !throne | no_throne;
    if mask != province.mask.0 && (clears || is_guarded || province.is_throne()) {
        lines.insert_str(0, &format!("#terrain {local} {mask}\n"));
    }
    lines
}

fn written<'a>(lines: impl IntoIterator<Item = &'a ScriptLine>) -> String {
    lines.into_iter().map(|it| format!("{it}\n")).collect()
}

fn script_lines<'a>(
    script: &Script,
    opening: &str,
    rolled: impl IntoIterator<Item = &'a ScriptLine>,
) -> String {
    let lines = written(rolled);
    format!("\n{SCRIPT}{}\n{opening}{lines}", plain_text(script.label()))
}
