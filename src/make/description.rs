//! What a map's description tells its players.

use super::{Context, FilledMap};
use crate::base::rng::Seed;
use crate::mapfile::provenance::{HOST, QUEST, RUMOUR, SET_THRONES};
use crate::options::Thrones;
use crate::populate::Plan;

const RUMOURS: usize = 3;

/// Tells what the host must set, the quests, and a few things that are out there, but never where.
pub(crate) fn sentences(filled: &FilledMap, context: &Context, seed: Seed) -> Vec<String> {
    let (map, plan) = (&filled.map, &filled.plan);
    let mut all = Vec::from_iter(context.thrones_to_set(map).map(throne_sentence));
    all.extend(context.mods().map(|mods| format!("{HOST}enable {mods}.")));
    all.extend(quest_sentences(plan));
    // The earlier rumours still stand in the description.
    if map.provinces.iter().all(|it| !it.filled_before) {
        all.extend(rumours(plan, seed));
    }
    all
}

pub(crate) fn throne_sentence(thrones: Thrones) -> String {
    format!("{SET_THRONES}{thrones}.")
}

pub(crate) fn quest_sentences(plan: &Plan) -> impl Iterator<Item = String> {
    plan.quests()
        .map(|(guardian, artifact)| format!("{QUEST}{guardian} guards {}.", with_article(artifact)))
}

pub(crate) fn rumours(plan: &Plan, seed: Seed) -> impl Iterator<Item = String> {
    let ordinary = plan.placements.iter().filter(|it| !it.script.header.quest);
    let mut descriptions = Vec::from_iter(ordinary.filter_map(|it| it.description()));
    descriptions.sort_by_key(|it| seed.child(it));
    descriptions.dedup();
    descriptions.truncate(RUMOURS);
    descriptions.into_iter().map(|it| format!("{RUMOUR}{it}"))
}

/// Gives "the Orb of Atlantis", but "The Chalice", "Igor's Tome" and "Holger the Head" as they are.
fn with_article(artifact: &str) -> String {
    let needs_none = artifact.starts_with("The ")
        || artifact.contains("'s ")
        || artifact.split(' ').nth(1) == Some("the");
    if needs_none {
        artifact.to_owned()
    } else {
        format!("the {artifact}")
    }
}
