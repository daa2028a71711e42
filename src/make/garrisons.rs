//! `--independents even` on a map that has just got its places.

use super::Context;
use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::map::{Guardians, Map};
use crate::populate::{FillInputs, Plan, garrison_provinces, post_garrisons};

/// Adds the garrisons to the `plan`, if the host has asked for them. They are evened out round its places and the `earlier` guardians.
pub(super) fn add_garrisons(
    plan: &mut Plan,
    map: &Map,
    earlier: &Guardians,
    context: &Context,
    inputs: FillInputs,
    seed: Seed,
) {
    if !context.wants_garrisons() {
        return;
    }
    let (mut open, mut existing) = (garrison_provinces(map), earlier.clone());
    for (_, part) in plan.parts() {
        open.remove(&part.province);
        existing.add(&map[part.province], &part.roll.garrison);
    }
    let inputs = context.garrison_inputs(inputs.targets, inputs.stop);
    let (posted, bare) = post_garrisons(map, &open, &existing, inputs, seed);
    plan.notes
        .extend(bare.into_iter().chain(doubt(map, context)));
    plan.garrisons = posted;
}

/// What the host should know if the map leaves its starts or thrones to the game.
fn doubt(map: &Map, context: &Context) -> Option<Message> {
    let is_undecided = context.options.thrones.is_none() && map.thrones().next().is_none();
    if map.starts.is_empty() {
        Some(message!(
            "garrisons-need-starts",
            "no garrisons are placed, as they stand round the capitals and the map has no starts; place some with {option:players}"
        ))
    } else {
        (map.game.has_thrones() && is_undecided).then(|| {
            message!(
                "garrisons-crowd-thrones",
                "the map marks no place for a throne, and garrisons take much of the land that the game would put them on; mark some with {option:thrones}"
            )
        })
    }
}
