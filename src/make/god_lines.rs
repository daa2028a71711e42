//! Splits a god's script between two files, for a capital that is not on the first plane.

use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::game::{CommandSpec, Scope, Tables};
use crate::gan::ScriptLine;
use crate::library::bundled_path;
use crate::map::Map;
use crate::populate::{Plan, ScriptedProvince};

#[derive(Default)]
pub(super) struct GodLines<'a> {
    /// The game reads these only in the main file.
    pub of_nation: Vec<&'a ScriptLine>,
    pub of_capital: Vec<&'a ScriptLine>,
    /// The god's own troops. In the main file they could appear in whichever province was selected last.
    pub unplaceable: Vec<&'a ScriptLine>,
}

impl<'a> GodLines<'a> {
    pub(super) fn of(lines: &'a [ScriptLine]) -> Self {
        let (mut split, mut god_leads) = (Self::default(), true);
        for line in lines {
            let ScriptLine::Command { name, .. } = line else {
                split.of_nation.push(line);
                continue;
            };
            let spec = CommandSpec::find(name);
            if spec.is_some_and(CommandSpec::makes_commander) {
                god_leads = *name == "god";
            }
            match (spec.map(|it| it.scope), *name) {
                (_, "units" | "bodyguards") if god_leads => &mut split.unplaceable,
                (Some(Scope::Commander), _) if !god_leads => &mut split.of_capital,
                (Some(Scope::Province), _) | (_, "landname") => &mut split.of_capital,
                _ => &mut split.of_nation,
            }
            .push(line);
        }
        split
    }
}

/// Warns only of the user's own scripts, since the user cannot change ours.
pub(super) fn gods_without_troops(map: &Map, plan: &Plan, tables: &Tables) -> Option<Message> {
    let has_lost = |part: &ScriptedProvince| {
        map[part.province].plane > 0 && !GodLines::of(&part.roll.lines).unplaceable.is_empty()
    };
    let gods = plan.gods.iter().filter(|god| {
        god.placement
            .iter()
            .any(|it| bundled_path(&it.script.source).is_none() && it.parts.iter().any(has_lost))
    });
    let nations = Vec::from_iter(gods.map(|god| tables.nation_name(god.nation)));
    (!nations.is_empty()).then(|| message!("god-without-troops", "the god of {nations} starts without its own troops, as a map cannot place those on another plane", nations = some_of(&nations)))
}
