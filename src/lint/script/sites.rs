//! A script that gives a province more sites than it holds, or leaves no slot for the marker of its story.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::fold_paths;
use super::resolved::ResolvedScript;
use crate::base::codes::{STORY_LIMIT, TOO_MANY_SITES};
use crate::game::MAX_SITES;

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let (mut last, mut too_late) = (BTreeSet::new(), BTreeSet::new());
    let throne = usize::from(lint.script.header.throne.is_some() && !lint.is_outpost);
    fold_paths(lint, resolved, throne, |sites, command| {
        if command.is_site() && *sites == MAX_SITES {
            too_late.insert(command.id);
        } else if command.is_site() && *sites == MAX_SITES - 1 {
            last.insert(command.id);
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
    let game = lint.tables.game();
    let needs_marker = lint.has_events && game.has_events() && !game.numbers_event_provinces();
    if let Some(command) = last.first().filter(|_| needs_marker) {
        let command = &resolved.commands[*command];
        let cause = format!(
            "this site takes the last of {MAX_SITES} slots, which the story needs for a site of its own"
        );
        let fault = command.error(STORY_LIMIT, cause);
        lint.report(command, fault.help("remove a site, or add `@GAMES 6`"));
    }
}
