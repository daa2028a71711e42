//! Troops, items and skills that have no commander to go to.

use std::collections::{BTreeMap, BTreeSet};

use super::Lint;
use super::flow::{Lost, PathRule, follow};
use super::resolved::{CommandOrigin, ResolvedCommand, ResolvedNode, ResolvedScript};
use crate::base::codes::NO_COMMANDER;

#[derive(Default)]
struct Leaderless {
    /// The lines that some path writes.
    written: BTreeSet<usize>,
    /// The lines that some path leaves out, with the gravest reason.
    left_out: BTreeMap<usize, Option<Lost>>,
}

impl PathRule for Leaderless {
    type State = ();

    fn advance(&mut self, _: &mut (), command: &ResolvedCommand) {
        self.written.insert(command.id);
    }

    fn leaderless(&mut self, command: &ResolvedCommand, lost: Option<Lost>) {
        let reason = self.left_out.entry(command.id).or_insert(lost);
        *reason = lost.max(*reason);
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut leaderless = Leaderless::default();
    if follow(lint, resolved, &mut leaderless, ()).is_empty() {
        return;
    }
    let is_among_commanders = resolved.body.nodes.iter().any(
        |node| matches!(node, ResolvedNode::Fork(choice) if choice.makes_commander && choice.is_counted()),
    );
    for (&id, &lost) in &leaderless.left_out {
        let command = &resolved.commands[id];
        let line = match command.origin {
            CommandOrigin::Treasure => "`@TREASURE`".into(),
            _ => format!("`#{}`", command.spec.name),
        };
        let fault = match lost {
            _ if !leaderless.written.contains(&id) => command
                .error(NO_COMMANDER, format!("{line} has no commander to go to"))
                .help(if is_among_commanders {
 "put a `#commander` before it; `@n` takes only one line, so use `@PICK` to choose a commander with its gear"
 } else { "put a `#commander` before it" }),
            Some(Lost::ByOption) => continue,
            _ => {
                let cause = format!("on some rolls {line} has no commander, and is left out");
                let remedy = "move it into the block of its commander, or give every branch one";
                command.warning(NO_COMMANDER, cause).help(remedy)
            }
        };
        let fault = match lost {
            Some(Lost::ByBlock(Some(span))) if command.source.name == lint.script.source.name => {
                fault.related(span, "this block may end with no commander")
            }
            _ => fault,
        };
        lint.report(command, fault);
    }
}
