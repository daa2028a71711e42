//! A script that gives a province more sites than it holds.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::{PathRule, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::TOO_MANY_SITES;
use crate::game::MAX_SITES;

/// The lines that come too late on some path.
struct Surplus(BTreeSet<usize>);

impl PathRule for Surplus {
    /// The number of sites so far.
    type State = usize;

    fn advance(&mut self, sites: &mut usize, command: &ResolvedCommand) {
        let is_site = command.is_site();
        if is_site && *sites == MAX_SITES {
            self.0.insert(command.id);
        }
        *sites = MAX_SITES.min(*sites + usize::from(is_site));
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut surplus = Surplus(BTreeSet::new());
    follow(lint, resolved, &mut surplus, 0);
    if let Some(&id) = surplus.0.first() {
        let command = &resolved.commands[id];
        let cause =
            format!("a province holds {MAX_SITES} sites, so from here on some are left out");
        let remedy = "remove some, or choose between them with `@n`";
        lint.warn(command, TOO_MANY_SITES, cause, remedy);
    }
}
