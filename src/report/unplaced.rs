//! The user's own scripts that a map lacks, and why.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::explanation::filtered;
use crate::base::message::{Text, text};
use crate::base::words::some_of;
use crate::gan::Script;
use crate::library::bundled_path;
use crate::make::Context;
use crate::populate::{Plan, Refusal};

#[derive(Serialize)]
pub(super) struct Unplaced {
    script: String,
    reason: Text,
}

pub(super) fn unplaced(plan: &Plan, context: &Context) -> Vec<Unplaced> {
    let is_lacking = |script: &&Arc<Script>| {
        bundled_path(&script.source).is_none()
            && !plan
                .placements
                .iter()
                .any(|it| Arc::ptr_eq(&it.script, script))
    };
    let explained = |script: &Arc<Script>| {
        let reason = match Refusal::of_all(&plan.candidates, script, context.game()) {
            _ if !script.is_admitted(&context.options) => filtered(),
            Some(refusal) => text!("fits no province, as it {refusal}", refusal),
            None if script.weight() == 0 => Refusal::SwitchedOff.to_string().into(),
            None if plan.candidates.is_empty() => "found no province that may be scripted".into(),
            None if !script.is_plain() => {
                text!(
                    "was not drawn, or found too little room; {option:require} places it or says why not"
                )
            }
            None => text!("fits, but was not drawn; {option:require} makes sure of it"),
        };
        Unplaced {
            script: script.label().into(),
            reason,
        }
    };
    context
        .library
        .scripts
        .iter()
        .filter(is_lacking)
        .map(explained)
        .collect()
}

/// A line for each reason.
pub(super) fn unplaced_text(all: &[Unplaced]) -> String {
    let mut by_reason = BTreeMap::<_, Vec<_>>::new();
    all.iter().for_each(|it| {
        by_reason
            .entry(it.reason.with_flags())
            .or_default()
            .push(&it.script)
    });
    let lines = String::from_iter(
        by_reason
            .into_iter()
            .map(|(reason, scripts)| format!("  {}: {reason}\n", some_of(scripts))),
    );
    if lines.is_empty() {
        lines
    } else {
        format!("\nYour scripts that are not on this map:\n{lines}")
    }
}
