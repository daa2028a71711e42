//! A quest needs a guardian with a name and an artifact, on every roll.

use super::flow::fold_paths;
use super::resolved::{CommandOrigin, ResolvedCommand, ResolvedScript};
use super::{Lint, header};
use crate::base::codes::INCOMPLETE_QUEST;
use crate::base::diagnostic::Diagnostic;
use crate::game::Tables;
use crate::gan::{Role, WrittenValue};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct QuestParts {
    named: bool,
    have_artifact: bool,
}

fn may_give_artifact(command: &ResolvedCommand, tables: &Tables) -> bool {
    let is_artifact = |name: &String| tables.item(name).is_some_and(|item| item.artifact);
    match (&command.value, command.origin) {
        // An item that we lack may be one, and is reported or counted elsewhere.
        (Some(WrittenValue::Name(name)), _) => is_artifact(name) || !tables.is_item(name),
        (_, CommandOrigin::Draw(list)) => {
            list.is_none_or(|it| it.entries().iter().any(is_artifact))
        }
        _ => false,
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let (script, tables) = (lint.script, lint.tables);
    // In a broken script, the line that is missing may be the faulty one.
    if !script.header.quest || script.broken || !matches!(script.role, Role::Province(_)) {
        return;
    }
    let ends = fold_paths(lint, resolved, QuestParts::default(), |parts, command| {
        let is_unseen = matches!(command.origin, CommandOrigin::Unseen);
        parts.named |= is_unseen || command.is("comname");
        parts.have_artifact |=
            is_unseen || command.is("additem") && may_give_artifact(command, tables);
    });
    let mut lacks = |what: &str, remedy: &str| {
        let cause = format!("this quest can be rolled without {what}");
        let fault = Diagnostic::error(INCOMPLETE_QUEST, &script.source, cause);
        let span = header::line_of(script, "QUEST");
        lint.findings.push(fault.at(span).help(remedy));
    };
    if ends.iter().any(|end| !end.named) {
        lacks("a named guardian", "give its commander a `#comname`");
    }
    if ends.iter().any(|end| !end.have_artifact) {
        lacks("an artifact", "give its guardian one with `#additem`");
    }
}
