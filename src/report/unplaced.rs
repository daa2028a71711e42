//! Scripts that are not placed, and why.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use crate::base::message::{Text, text};
use crate::base::words::some_of;
use crate::gan::Script;
use crate::library::{bundled_path, needs_mod};
use crate::make::Context;
use crate::options::Options;
use crate::populate::{Plan, Refusal};

#[derive(Serialize)]
pub(super) struct Unplaced {
    pub script: String,
    pub reason: Text,
}

pub(super) fn filtered() -> Text {
    text!("is left out by {option:only} or {option:skip}")
}

/// Why a script with `@THRONE` was not placed. Its places are no candidates for other scripts, and are not counted.
pub(super) fn unthroned(options: &Options) -> Text {
    match options.guarded_thrones {
        Some(1..) => text!(
            "is a throne's place that was not drawn, or suits none that is marked; {option:require} tells which"
        ),
        _ => text!(
            "is a throne's place, which only {option:guarded-thrones} or {option:require} places"
        ),
    }
}

/// The user's own scripts that a map lacks.
pub(super) fn unplaced(plan: &Plan, context: &Context) -> Vec<Unplaced> {
    let is_missing = |script: &&Arc<Script>| {
        let mut placed = plan.placements.iter().map(|it| &it.script);
        bundled_path(&script.source).is_none() && !placed.any(|it| Arc::ptr_eq(it, script))
    };
    let explained = |script: &Arc<Script>| {
        let reason = match Refusal::of_all(&plan.candidates, script, context.game()) {
            _ if !script.is_admitted(&context.options) => filtered(),
            Some(Refusal::NeedsThrone) => unthroned(&context.options),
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
    let scripts = context.library.scripts.iter();
    let places = scripts.filter(is_missing).map(explained);
    let waiting = context
        .library
        .waiting
        .iter()
        .map(|(script, name)| Unplaced {
            script: script.label().into(),
            reason: needs_mod(name).text,
        });
    places
        .chain(unposted(plan, context))
        .chain(waiting)
        .collect()
}

/// The user's own garrisons that a map lacks.
fn unposted(plan: &Plan, context: &Context) -> impl Iterator<Item = Unplaced> {
    let is_missing = |script: &&Arc<Script>| {
        let mut posted = plan.garrisons.iter().map(|it| &it.script);
        bundled_path(&script.source).is_none() && !posted.any(|it| Arc::ptr_eq(it, script))
    };
    let explained = |script: &Arc<Script>| Unplaced {
        script: script.label().into(),
        reason: match () {
            () if script.weight() == 0 => Refusal::SwitchedOff.to_string().into(),
            () if !context.wants_garrisons() => {
                text!("is a garrison, which only {option:independents} even places")
            }
            () => text!(
                "is a garrison that was not drawn; {command:explain} says whether it fits a province"
            ),
        },
    };
    let garrisons = context.library.garrisons.iter();
    garrisons.filter(is_missing).map(explained)
}

pub(super) fn by_reason(all: &[Unplaced]) -> BTreeMap<String, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for Unplaced { script, reason } in all {
        groups.entry(reason.with_flags()).or_default().push(script);
    }
    groups
}

pub(super) fn unplaced_text(all: &[Unplaced]) -> String {
    if all.is_empty() {
        return String::new();
    }
    let mut text = String::from("\nYour scripts that are not on this map:\n");
    for (reason, scripts) in by_reason(all) {
        text += &format!("  {}: {reason}\n", some_of(scripts));
    }
    text
}
