//! A god script's file name against its nation, and the `#god` that it must have.

use super::flow::fold_paths;
use super::resolved::{CommandOrigin, ResolvedScript};
use super::{Lint, god_design};
use crate::base::codes::{GOD_MISMATCH, NO_GOD, UNKNOWN_NATION};
use crate::base::diagnostic::Diagnostic;
use crate::game::{Home, NationError, Tables};
use crate::gan::{GodName, Role};

/// The nation decides where it starts, whatever the file's name says.
pub(super) fn starts_at_sea(name: &GodName, tables: &Tables) -> bool {
    let nation = name.nation.and_then(|id| tables.nation(id));
    nation.map_or(name.at_sea, |nation| nation.home == Home::Sea)
}

pub(super) fn check(lint: &mut Lint, resolved: Option<&ResolvedScript>) {
    let script = lint.script;
    let Role::God(name) = &script.role else {
        return;
    };
    nation(lint, name);
    let Some(resolved) = resolved.filter(|_| !script.broken) else {
        return;
    };
    god_design::check(lint, resolved, name);
    let ends = fold_paths(lint, resolved, false, |has_god, command| {
        *has_god |= command.is("god") || matches!(command.origin, CommandOrigin::Unseen);
    });
    if ends.contains(&false) {
        let fault = if ends.contains(&true) {
            let cause = "some rolls of this script have no `#god`";
            Diagnostic::warning(NO_GOD, &script.source, cause)
        } else {
            Diagnostic::error(NO_GOD, &script.source, "this god script has no `#god`")
        };
        lint.findings
            .push(fault.help("give every branch a `#god`, before its magic and items"));
    }
}

fn nation(lint: &mut Lint, name: &GodName) {
    let source = &lint.script.source;
    let Some(id) = name.nation else {
        return;
    };
    let Some(nation) = lint.tables.nation(id) else {
        let cause = format!("the file name says nation {}, which nobody can play", id.0);
        let fault = Diagnostic::error(UNKNOWN_NATION, source, cause);
        return lint.findings.push(fault.help(NationError::remedy()));
    };
    let mut mismatch = |cause: String, remedy: String| {
        let fault = Diagnostic::warning(GOD_MISMATCH, source, cause);
        lint.findings.push(fault.help(remedy));
    };
    if let Some(era) = name.era.filter(|&era| era != nation.era) {
        mismatch(
            format!("the file name says {era}, but nation {} is {nation}", id.0),
            format!("write {} in its place, or correct the number", nation.era),
        );
    }
    match (name.at_sea, nation.home == Home::Sea) {
        (true, false) => mismatch(
            format!("the file name says SEA, but {nation} starts on land"),
            "take SEA out of it, or correct the number".into(),
        ),
        (false, true) => mismatch(
            format!("{nation} starts at sea, but the file name has no SEA"),
            "add SEA to it, or correct the number".into(),
        ),
        _ => {}
    }
}
