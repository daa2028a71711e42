//! Gives each computer nation a scripted god, unless it is a disciple.

use std::sync::Arc;

use super::FillInputs;
use super::leaders::{LeadingPlayer, leaderships};
use super::odds::{script_seed, wait};
use super::plan::{God, Placement};
use crate::base::rng::Seed;
use crate::game::{NationId, Terrain};
use crate::gan::{Role, Script, TakenUniques, Unique};
use crate::map::Map;
use crate::players::Seat;

pub(super) fn script_gods(
    map: &Map,
    seats: &[Seat],
    uniques: &mut TakenUniques,
    inputs: FillInputs,
    seed: Seed,
) -> Vec<God> {
    let computers = || {
        seats.iter().filter_map(|seat| {
            Some((
                seat.player.computer_nation()?,
                &map[seat.province],
                seat.player.level,
            ))
        })
    };
    let allies: Vec<NationId> = computers().map(|(nation, ..)| nation.id).collect();
    let teams = leaderships(map, seats);
    let mut gods: Vec<God> = Vec::new();
    for (nation, capital, level) in computers() {
        let seed = seed.nth(nation.id.0.into());
        let is_disciple = teams.iter().any(|it| it.disciples.contains(&nation.id));
        let leads = (teams.iter()).any(|it| it.leader == LeadingPlayer::Computer(nation.id));
        // A script for this very nation is the host's own wish, and is taken as it is.
        let must_lead = |script: &Script| leads && is_for_any(script);
        let placed = || gods.iter().filter_map(|god| god.placement.as_ref());
        // A script for this very nation comes first, then one that no other nation has.
        let order = |script: &&Arc<Script>| {
            (
                is_for_any(script),
                placed().any(|other| Arc::ptr_eq(&other.script, script)),
                wait(seed, script, 0).to_bits(),
            )
        };
        let usable = inputs
            .gods
            .iter()
            .filter(|script| script.is_for(map.game) && script.weight() > 0)
            .filter(|script| !(is_disciple && is_for_any(script)));
        let mut usable = Vec::from_iter(usable);
        usable.sort_by_cached_key(order);
        let chosen = usable.into_iter().find(|script| {
            script.suits(nation, capital.is(Terrain::SEA), inputs.tables)
                && (!must_lead(script) || script.can_lead(nation, inputs.tables))
        });
        let authored = uniques.holds(&Unique::God(nation.id));
        let placement = chosen.filter(|_| !authored).map(|script| {
            let mut context = inputs.roll_in(capital.local, uniques);
            (context.nation, context.computers) = (Some(nation.id), Some(&allies[..]));
            (context.level, context.leads_team) = (level, must_lead(script));
            let roll = script.expand(
                context,
                &mut script_seed(seed.child("roll"), script).stream(),
            );
            uniques.enter_all(&roll.uniques);
            Placement::new(script, capital.number, &[], roll)
        });
        gods.push(God {
            nation: nation.id,
            capital: capital.number,
            level,
            authored,
            is_disciple,
            placement,
        });
    }
    gods
}

fn is_for_any(script: &Script) -> bool {
    matches!(&script.role, Role::God(name) if name.nation.is_none())
}

#[cfg(test)]
mod tests;
