//! Finds the lists that can only call themselves.

use std::collections::BTreeSet;

use super::MAX_DEPTH;
use super::list::{EntryTarget, ListsByName, TreasureEntry, TreasureList, flatten};
use crate::base::codes::TREASURE_ENDLESS;
use crate::base::diagnostic::Diagnostic;

/// The keys of the lists that are not yet known to be sound.
type UnprovenLists<'a> = BTreeSet<&'a str>;

/// The lists that never finish, or that reach nothing but each other.
pub(super) fn find(lists: &ListsByName) -> Vec<(&str, Diagnostic)> {
    let mut stuck = unprovable(lists, can_finish);
    stuck.extend(unprovable(lists, reaches_something));
    stuck
        .iter()
        .map(|&key| (key, report(lists, key, &stuck)))
        .collect()
}

/// Each round clears the lists that are sound given those cleared before, and so allows one more level of calls.
fn unprovable(
    lists: &ListsByName,
    is_sound: fn(&TreasureList, &UnprovenLists) -> bool,
) -> UnprovenLists<'_> {
    let mut unproven: UnprovenLists = lists.keys().map(String::as_str).collect();
    for _ in 0..=MAX_DEPTH {
        let left: UnprovenLists = unproven
            .iter()
            .copied()
            .filter(|&key| !is_sound(&lists[key], &unproven))
            .collect();
        if left.len() == unproven.len() {
            break;
        }
        unproven = left;
    }
    unproven
}

fn unproven_call<'a>(entry: &'a TreasureEntry, unproven: &UnprovenLists) -> Option<&'a str> {
    match &entry.target {
        EntryTarget::List(key) if unproven.contains(key.as_str()) => Some(key),
        _ => None,
    }
}

fn reaches_something(list: &TreasureList, unproven: &UnprovenLists) -> bool {
    list.entries.is_empty()
        || flatten(&list.entries)
            .iter()
            .any(|entry| unproven_call(entry, unproven).is_none())
}

/// Whether the list can finish at a difficulty that opens every entry.
fn can_finish(list: &TreasureList, unproven: &UnprovenLists) -> bool {
    if !list.one_of {
        return all_can_finish(&list.entries, unproven);
    }
    let mut possible = list.entries.iter().filter(|entry| entry.can_come_up());
    list.entries.iter().all(|entry| entry.weight() == 0)
        || possible.any(|entry| finishes_if_taken(entry, unproven))
}

fn all_can_finish(entries: &[TreasureEntry], unproven: &UnprovenLists) -> bool {
    entries.iter().all(|entry| {
        finishes_if_taken(entry, unproven)
            || entry.can_miss() && all_can_finish(&entry.no, unproven)
    })
}

fn finishes_if_taken(entry: &TreasureEntry, unproven: &UnprovenLists) -> bool {
    unproven_call(entry, unproven).is_none() && all_can_finish(&entry.yes, unproven)
}

fn report(lists: &ListsByName, key: &str, stuck: &UnprovenLists) -> Diagnostic {
    let list = &lists[key];
    let callee = |key: &&str| {
        flatten(&lists[*key].entries)
            .into_iter()
            .find_map(|entry| unproven_call(entry, stuck))
    };
    let chain: Vec<_> = std::iter::successors(callee(&key), callee)
        .take(MAX_DEPTH)
        .collect();
    let cause = match chain.iter().position(|&each| each == key) {
        Some(0) => "can only call itself".into(),
        Some(steps) => format!(
            "can only call itself, through {}",
            chain[..steps].join(" and ")
        ),
        None => format!("always calls lists deeper than the limit of {MAX_DEPTH}"),
    };
    let cause = format!("the list {} {cause}", list.name);
    Diagnostic::error(TREASURE_ENDLESS, &list.source, cause)
        .at(list.span)
        .help("give it an `arch`, and the `list` entry a `chance` below 100")
}
