//! Lines that need another line in their province: a known site its lab or fort, and `#defence` an owner.

use super::Lint;
use super::flow::fold_paths;
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::{MISSING_BUILDING, NO_EFFECT};
use crate::lint::no_effect::{self, NO_DEFENCE, NO_DEFENCE_REMEDY};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NeedState {
    Idle,
    /// The first line whose need is not yet met.
    Waiting(usize),
    Met,
}

/// The lines that `needs` holds for, on some path where no line `meets` the need.
fn unmet<'r, 's>(
    lint: &mut Lint,
    resolved: &'r ResolvedScript<'s>,
    needs: impl Fn(&ResolvedCommand) -> bool,
    meets: impl Fn(&ResolvedCommand) -> bool,
) -> Vec<&'r ResolvedCommand<'s>> {
    if !resolved.commands.iter().any(&needs) {
        return Vec::new();
    }
    let ends = fold_paths(lint, resolved, NeedState::Idle, |state, command| {
        if meets(command) {
            *state = NeedState::Met;
        } else if *state == NeedState::Idle && needs(command) {
            *state = NeedState::Waiting(command.id);
        }
    });
    let waiting = |end| match end {
        NeedState::Waiting(id) => Some(&resolved.commands[id]),
        _ => None,
    };
    ends.into_iter().filter_map(waiting).collect()
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    // In a broken script, what is needed may be on the faulty line.
    if lint.script.broken {
        return;
    }
    for building in ["lab", "fort"] {
        check_building(lint, resolved, building);
    }
    let independents = lint.tables.game().unplayed_nations();
    let defends =
        |it: &ResolvedCommand| it.is("defence") && it.amount().is_none_or(|(_, most)| most > 0);
    let owns = |it: &ResolvedCommand| {
        it.is("owner")
            && it
                .amount()
                .is_none_or(|(id, _)| !independents.contains(&id))
    };
    for command in unmet(lint, resolved, defends, owns) {
        lint.warn(command, NO_EFFECT, NO_DEFENCE.into(), NO_DEFENCE_REMEDY);
    }
}

fn check_building(lint: &mut Lint, resolved: &ResolvedScript, building: &str) {
    let needs = |it: &ResolvedCommand| {
        let mut given = it.site.iter().flat_map(|site| site.discovery.commands());
        it.is("knownfeature")
            && given.any(|it| it == building)
            && !no_effect::is_waived(it.comment(), building)
    };
    for command in unmet(lint, resolved, needs, |it| it.is(building)) {
        if let Some(site) = command.site {
            let fault = command.warning(MISSING_BUILDING, no_effect::no_building(site, building));
            lint.report(command, fault.help(no_effect::no_building_remedy(building)));
        }
    }
}
