//! A quest needs a guardian with a name and an artifact, on every roll.

use super::flow::{PathRule, follow};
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

struct Quest<'a>(&'a Tables);

impl Quest<'_> {
    fn may_give_artifact(&self, command: &ResolvedCommand) -> bool {
        let is_artifact = |name: &String| self.0.item(name).is_some_and(|item| item.artifact);
        match (&command.value, command.origin) {
            // An item that we lack may be one, and is reported or counted elsewhere.
            (Some(WrittenValue::Name(name)), _) => is_artifact(name) || !self.0.is_item(name),
            (_, CommandOrigin::Draw(list)) => {
                list.is_none_or(|it| it.entries().iter().any(is_artifact))
            }
            _ => false,
        }
    }
}

impl PathRule for Quest<'_> {
    type State = QuestParts;

    fn advance(&mut self, state: &mut QuestParts, command: &ResolvedCommand) {
        let is_unseen = matches!(command.origin, CommandOrigin::Unseen);
        state.named |= is_unseen || command.is("comname");
        state.have_artifact |=
            is_unseen || command.is("additem") && self.may_give_artifact(command);
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let script = lint.script;
    // In a broken script, the line that is missing may be the faulty one.
    if !script.header.quest || script.broken || !matches!(script.role, Role::Province(_)) {
        return;
    }
    let ends = follow(
        lint,
        resolved,
        &mut Quest(lint.tables),
        QuestParts::default(),
    );
    let lacks = [
        (
            ends.iter().any(|end| !end.named),
            "a named guardian",
            "give its commander a `#comname`",
        ),
        (
            ends.iter().any(|end| !end.have_artifact),
            "an artifact",
            "give its guardian one with `#additem`",
        ),
    ];
    for (_, what, remedy) in lacks.into_iter().filter(|&(is_lacking, ..)| is_lacking) {
        let cause = format!("this quest can be rolled without {what}");
        let fault = Diagnostic::error(INCOMPLETE_QUEST, &script.source, cause);
        let span = header::line_of(script, "QUEST");
        lint.findings
            .push(Diagnostic { span, ..fault }.help(remedy));
    }
}
