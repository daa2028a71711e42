//! Named items that their bearer has no room for, or may not carry.

use std::collections::{BTreeMap, BTreeSet};

use super::Lint;
use super::flow::{PathRule, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::NO_SLOT;
use crate::game::{Misfit, Outfit};

/// Follows one kind of slot at a time, since helmets never crowd out boots.
struct SlotRule {
    slot_group: usize,
    /// The misfits by the item's line, and then by the bearer's.
    misfits: BTreeMap<usize, BTreeMap<usize, Misfit>>,
}

impl PathRule for SlotRule {
    /// The commander's line, and the room that it has left.
    type State = Option<(usize, Outfit)>;

    fn advance(&mut self, state: &mut Self::State, command: &ResolvedCommand) {
        let item = command
            .item
            .filter(|item| item.slot_group() == self.slot_group);
        if command.spec.makes_commander() {
            // The expander, too, fits gear to the first unit of a name.
            *state = command
                .unit_if(|_| true)
                .map(|unit| (command.id, Outfit::new(Some(unit))));
        } else if let (Some(item), Some((bearer, outfit))) = (item, state) {
            match outfit.check(item) {
                Ok(()) => outfit.occupy(item),
                Err(misfit) => drop(
                    self.misfits
                        .entry(command.id)
                        .or_default()
                        .insert(*bearer, misfit),
                ),
            }
        }
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let items = resolved.commands.iter().filter_map(|command| command.item);
    for slot_group in items.map(|item| item.slot_group()).collect::<BTreeSet<_>>() {
        let mut slots = SlotRule {
            slot_group,
            misfits: BTreeMap::new(),
        };
        follow(lint, resolved, &mut slots, None);
        for (id, bearers) in slots.misfits {
            report(lint, resolved, &resolved.commands[id], &bearers);
        }
    }
}

fn report(
    lint: &mut Lint,
    resolved: &ResolvedScript,
    command: &ResolvedCommand,
    bearers: &BTreeMap<usize, Misfit>,
) {
    let Some((&first, misfit)) = bearers.first_key_value() else {
        return;
    };
    let written = command.source.slice(command.span);
    let name = &resolved.commands[first].units[0].name;
    let cause = format!("{written} is left out, as {name} {misfit}");
    let remedy = match misfit {
        Misfit::SlotsFull(_) => "give it to another commander, or remove an earlier item",
        _ => "choose another item, or use `@PICK` to give each commander its own",
    };
    let mut fault = command.warning(NO_SLOT, cause).help(remedy);
    for (&bearer, misfit) in bearers.iter().take(8) {
        let bearer = &resolved.commands[bearer];
        fault = bearer.relate(fault, &format!("{} {misfit}", bearer.units[0].name));
    }
    lint.report(command, fault);
}
