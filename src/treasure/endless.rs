//! Finds the lists that can only call themselves.

use std::collections::BTreeSet;

use super::MAX_DEPTH;
use super::list::{Entry, ListsByName, Target, TreasureList, flatten};
use crate::base::codes::TREASURE_ENDLESS;
use crate::base::diagnostic::Diagnostic;

/// The keys of the lists that are not yet known to be sound.
type Doubtful<'a> = BTreeSet<&'a str>;

/// The lists that never finish, or that reach nothing but each other.
pub(super) fn find(lists: &ListsByName) -> Vec<(&str, Diagnostic)> {
    let mut stuck = never(lists, can_finish);
    stuck.extend(never(lists, reaches_something));
    stuck
        .iter()
        .map(|&key| (key, report(lists, key, &stuck)))
        .collect()
}

/// Each round clears the lists that are sound given those cleared before, and so allows one more level of calls.
fn never(lists: &ListsByName, is_sound: fn(&TreasureList, &Doubtful) -> bool) -> Doubtful<'_> {
    let mut doubtful: Doubtful = lists.keys().map(String::as_str).collect();
    for _ in 0..=MAX_DEPTH {
        let left: Doubtful = doubtful
            .iter()
            .copied()
            .filter(|&key| !is_sound(&lists[key], &doubtful))
            .collect();
        if left.len() == doubtful.len() {
            break;
        }
        doubtful = left;
    }
    doubtful
}

fn doubtful_call<'a>(entry: &'a Entry, doubtful: &Doubtful) -> Option<&'a str> {
    match &entry.target {
        Target::List(key) if doubtful.contains(key.as_str()) => Some(key),
        _ => None,
    }
}

fn reaches_something(list: &TreasureList, doubtful: &Doubtful) -> bool {
    list.entries.is_empty()
        || flatten(&list.entries)
            .iter()
            .any(|entry| doubtful_call(entry, doubtful).is_none())
}

/// At a difficulty that opens every entry.
fn can_finish(list: &TreasureList, doubtful: &Doubtful) -> bool {
    if !list.one_of {
        return all_can_finish(&list.entries, doubtful);
    }
    let mut possible = list.entries.iter().filter(|entry| entry.can_come_up());
    list.entries.iter().all(|entry| entry.weight() == 0)
        || possible.any(|entry| finishes_if_taken(entry, doubtful))
}

fn all_can_finish(entries: &[Entry], doubtful: &Doubtful) -> bool {
    entries.iter().all(|entry| {
        finishes_if_taken(entry, doubtful)
            || entry.can_miss() && all_can_finish(&entry.no, doubtful)
    })
}

fn finishes_if_taken(entry: &Entry, doubtful: &Doubtful) -> bool {
    doubtful_call(entry, doubtful).is_none() && all_can_finish(&entry.yes, doubtful)
}

fn report(lists: &ListsByName, key: &str, stuck: &Doubtful) -> Diagnostic {
    let list = &lists[key];
    let callee = |key: &&str| {
        flatten(&lists[*key].entries)
            .into_iter()
            .find_map(|entry| doubtful_call(entry, stuck))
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
