//! Lines that need another line in their province: a known site its lab or fort, and `#defence` an owner.

use super::Lint;
use super::flow::{PathRule, follow};
use super::resolved::{CommandOrigin, ResolvedCommand, ResolvedScript};
use crate::base::codes::{MISSING_BUILDING, NO_EFFECT};
use crate::lint::no_effect;

type CommandTest<'a> = &'a dyn Fn(&ResolvedCommand) -> bool;

struct Need<'a> {
    needs: CommandTest<'a>,
    meets: CommandTest<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NeedState {
    Idle,
    /// The first line whose need is not yet met.
    Waiting(usize),
    Met,
}

impl PathRule for Need<'_> {
    type State = NeedState;

    fn advance(&mut self, state: &mut NeedState, command: &ResolvedCommand) {
        if (self.meets)(command) {
            *state = NeedState::Met;
        } else if *state == NeedState::Idle && (self.needs)(command) {
            *state = NeedState::Waiting(command.id);
        }
    }
}

impl Need<'_> {
    /// The lines that wait in vain on some path.
    fn unmet<'r, 's>(
        mut self,
        lint: &mut Lint,
        resolved: &'r ResolvedScript<'s>,
    ) -> Vec<&'r ResolvedCommand<'s>> {
        if !resolved.commands.iter().any(self.needs) {
            return Vec::new();
        }
        let waiting = |end| match end {
            NeedState::Waiting(id) => Some(&resolved.commands[id]),
            _ => None,
        };
        let ends = follow(lint, resolved, &mut self, NeedState::Idle);
        ends.into_iter().filter_map(waiting).collect()
    }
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
    let owner = Need {
        needs: &|it| it.is("defence") && it.amount().is_none_or(|(_, most)| most > 0),
        meets: &|it| {
            it.is("owner") && (it.amount()).is_none_or(|(id, _)| !independents.contains(&id))
        },
    };
    for command in owner.unmet(lint, resolved) {
        let fault = command.warning(NO_EFFECT, no_effect::NO_DEFENCE);
        lint.report(command, fault.help(no_effect::NO_DEFENCE_REMEDY));
    }
}

fn check_building(lint: &mut Lint, resolved: &ResolvedScript, building: &str) {
    let need = Need {
        needs: &|it| {
            let comment = match it.origin {
                CommandOrigin::Line(line) => line.comment.as_deref(),
                _ => None,
            };
            let mut given = it.site.iter().flat_map(|site| site.discovery.commands());
            it.is("knownfeature")
                && given.any(|it| it == building)
                && !no_effect::is_waived(comment, building)
        },
        meets: &|it| it.is(building),
    };
    for command in need.unmet(lint, resolved) {
        if let Some(site) = command.site {
            let fault = command.warning(MISSING_BUILDING, no_effect::no_building(site, building));
            lint.report(command, fault.help(no_effect::no_building_remedy(building)));
        }
    }
}
