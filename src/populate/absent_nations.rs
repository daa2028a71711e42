//! Takes out the lines that name a nation which may not be in the game.

use std::collections::{BTreeMap, BTreeSet};

use super::{Placement, Plan};
use crate::base::message::{Message, message};
use crate::game::{NationId, Tables};
use crate::gan::{ArgValue, Expansion, ScriptLine};
use crate::map::Map;
use crate::players::Seat;

/// A line that is left out.
enum Omission {
    Owner(NationId),
    Allies(NationId),
}

/// An open seat may go to any nation, so only those that are named are sure to play.
fn sure_to_play(map: &Map, seats: &[Seat], tables: &Tables) -> BTreeSet<NationId> {
    let on_map = &map.players;
    let of_era = |nations: &BTreeSet<NationId>| {
        Vec::from_iter(nations.iter().copied().filter(|&it| map.is_for(it, tables)))
    };
    let allowed = Some(of_era(&on_map.allowed)).filter(|it| it.len() <= map.starts.len());
    let seated = seats.iter().filter_map(|it| it.player.id());
    seated
        .chain(map.starts.iter().filter_map(|it| it.nation))
        .chain(of_era(&on_map.gods))
        .chain(of_era(&on_map.computers))
        .chain(allowed.into_iter().flatten())
        .collect()
}

/// Leaves out those lines, and notes each in the plan.
pub(super) fn leave_out(plan: &mut Plan, map: &Map, seats: &[Seat], tables: &Tables) {
    let players = sure_to_play(map, seats, tables);
    let independents = map.game.unplayed_nations();
    let is_absent = |it: &NationId| !players.contains(it) && !independents.contains(&it.0.into());
    let gods = plan.gods.iter_mut().filter_map(|it| it.placement.as_mut());
    let mut notes = BTreeMap::new();
    for Placement { script, parts, .. } in plan.placements.iter_mut().chain(gods) {
        for part in parts {
            let omissions = take_out(&mut part.roll, is_absent);
            // Independents have no province defence, but a god's capital keeps its own.
            let lines = &mut part.roll.lines;
            let has_lost_owner = omissions.iter().any(|it| matches!(it, Omission::Owner(_)))
                && lines.iter().all(|it| it.args_of("owner").is_none());
            if has_lost_owner && !script.is_god() {
                lines.retain(|it| it.args_of("defence").is_none());
            }
            let told = omissions.iter().map(|it| it.note(script.label(), tables));
            notes.extend(told.map(|it| (it.with_flags(), it)));
        }
    }
    plan.notes.extend(notes.into_values());
}

fn take_out(roll: &mut Expansion, is_absent: impl Fn(&NationId) -> bool) -> Vec<Omission> {
    let absent_in = |line: &ScriptLine, command| {
        let numbers = line.args_of(command)?.iter().filter_map(ArgValue::number);
        numbers.map(|it| NationId(it as u32)).find(&is_absent)
    };
    let mut omissions = Vec::from_iter(roll.lost_allies.iter().copied().map(Omission::Allies));
    roll.lines.retain(|line| {
        let owner = absent_in(line, "owner").map(Omission::Owner);
        let omission = owner.or_else(|| absent_in(line, "allies").map(Omission::Allies));
        omission.map(|it| omissions.push(it)).is_none()
    });
    omissions
}

impl Omission {
    fn note(&self, script: &str, tables: &Tables) -> Message {
        let name = |id: &NationId| {
            let nation = tables.nation(*id);
            nation.map_or_else(|| format!("nation {}", id.0), ToString::to_string)
        };
        match self {
            Self::Owner(id) => message!(
                "owner-absent",
                "`#owner {number}` is left out of {script}, as {nation} is not among the named players; name it in {option:nations}, or {option:skip} the script",
                script,
                number = id.0,
                nation = name(id)
            ),
            Self::Allies(id) => message!(
                "ally-absent",
                "`#allies` is left out of {script}, as {nation} is not a computer player; name it in {option:ai} if you want the alliance",
                script,
                nation = name(id)
            ),
        }
    }
}
