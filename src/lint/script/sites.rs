//! A script that gives a province more sites than it holds.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::fold_paths;
use super::resolved::ResolvedScript;
use crate::base::codes::TOO_MANY_SITES;
use crate::game::MAX_SITES;

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut too_late = BTreeSet::new();
    fold_paths(lint, resolved, 0, |sites, command| {
        if command.is_site() && *sites == MAX_SITES {
            too_late.insert(command.id);
        }
        *sites = MAX_SITES.min(*sites + usize::from(command.is_site()));
    });
    if let Some(&id) = too_late.first() {
        let command = &resolved.commands[id];
        let cause =
            format!("a province holds {MAX_SITES} sites, so from here on some are left out");
        let remedy = "remove some, or choose between them with `@n`";
        lint.warn(command, TOO_MANY_SITES, cause, remedy);
    }
}
