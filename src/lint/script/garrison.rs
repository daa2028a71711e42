//! A garrison is a people and its army, and nothing more.

use super::flow::fold_paths;
use super::resolved::{CommandOrigin, ResolvedCommand, ResolvedScript};
use super::{Lint, header};
use crate::base::codes::BAD_GARRISON;
use crate::base::diagnostic::Diagnostic;
use crate::game::Unit;
use crate::gan::{Role, is_garrison_command};
use crate::map::HARD;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GarrisonParts {
    people: bool,
    troops: bool,
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let script = lint.script;
    if !script.is_garrison() || !matches!(script.role, Role::Province(_)) {
        return;
    }
    for command in &resolved.commands {
        if !is_garrison_command(command.spec.name) {
            let line = match command.origin {
                CommandOrigin::Treasure => "@TREASURE".into(),
                _ => format!("#{}", command.spec.name),
            };
            let cause =
                format!("a garrison is only a people and its army, so it cannot have `{line}`");
            let remedy = "delete the line, or delete `@GARRISON` to make this a place";
            lint.report(command, command.error(BAD_GARRISON, cause).help(remedy));
        }
    }
    // In a broken script, the line that is missing may be the faulty one.
    if script.broken {
        return;
    }
    let ends = fold_paths(
        lint,
        resolved,
        GarrisonParts::default(),
        |parts, command| {
            let is_unseen = matches!(command.origin, CommandOrigin::Unseen);
            parts.people |= is_unseen || command.is("poptype");
            parts.troops |= is_unseen || command.is_troops();
        },
    );
    let least_threats = fold_paths(lint, resolved, 0, |threat: &mut u32, command| {
        *threat = (*threat + least_might(command)).min(HARD as u32);
    });
    let mut refuse = |cause: &str, remedy: &str| {
        let fault = Diagnostic::error(BAD_GARRISON, &script.source, cause).help(remedy);
        (lint.findings).push(fault.at(header::line_of(script, "GARRISON")));
    };
    if ends.iter().any(|end| !end.people) {
        let remedy = "give every roll a `#poptype`";
        refuse("this garrison can be rolled without a people", remedy);
    }
    if ends.iter().any(|end| !end.troops) {
        let remedy = "give every roll a `#commander` with `#units`, whose number is then fitted to the province";
        refuse("this garrison can be rolled without troops", remedy);
    }
    if least_threats.contains(&(HARD as u32)) {
        let cause = format!(
            "this garrison can have a threat of {HARD} or more with one soldier in each squad, which is too hard"
        );
        refuse(&cause, "choose fewer or weaker commanders and units");
    }
}

/// What a line adds to the threat when its squad is as small as can be.
fn least_might(command: &ResolvedCommand) -> u32 {
    let mights = command.units.iter().copied().map(Unit::might);
    mights.reduce(f64::min).unwrap_or_default().min(HARD) as u32
}
