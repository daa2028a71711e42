//! Named items that their bearer has no room for, or may not carry, and artifacts that would be doubled.

use std::collections::{BTreeMap, BTreeSet};

use super::Lint;
use super::flow::fold_paths;
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::{ARTIFACT_FOR_EACH, NO_SLOT};
use crate::game::{Misfit, Outfit};

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let items = resolved.commands.iter().filter_map(|command| command.item);
    // One kind of slot is followed at a time, since helmets never crowd out boots.
    for slot_group in items.map(|item| item.slot_group()).collect::<BTreeSet<_>>() {
        // The misfits by the item's line, and then by the bearer's.
        let mut misfits = BTreeMap::<usize, BTreeMap<usize, Misfit>>::new();
        // The state is the commander's line, and the room that it has left.
        fold_paths(lint, resolved, None, |state, command| {
            let item = command.item.filter(|it| it.slot_group() == slot_group);
            if command.spec.makes_commander() {
                // The expander, too, fits gear to the first unit of a name.
                let unit = command.unit_if(|_| true);
                *state = unit.map(|unit| (command.id, Outfit::new(Some(unit))));
            } else if let (Some(item), Some((bearer, outfit))) = (item, state) {
                match outfit.check(item) {
                    Ok(()) => outfit.occupy(item),
                    Err(misfit) => {
                        let bearers = misfits.entry(command.id).or_default();
                        bearers.insert(*bearer, misfit);
                    }
                }
            }
        });
        for (id, bearers) in misfits {
            report(lint, resolved, &resolved.commands[id], &bearers);
        }
    }
}

/// A script for every start cannot give them all one artifact.
pub(super) fn check_artifacts_for_each(lint: &mut Lint, resolved: &ResolvedScript) {
    if !lint.script.header.each {
        return;
    }
    for command in &resolved.commands {
        if let Some(item) = command.item.filter(|it| it.artifact) {
            let cause = format!(
                "{} is an artifact, so only one copy of this `@EACH` script could have it",
                item.name
            );
            let remedy = "choose another item, or delete `@EACH`";
            lint.report(
                command,
                command.error(ARTIFACT_FOR_EACH, cause).help(remedy),
            );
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
