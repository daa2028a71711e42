//! The entries of item lists.

use super::Findings;
use super::names::{Missing, NameKind};
use super::spelling::is_misspelling;
use crate::base::diagnostic::{nearest, say_more_follow};
use crate::game::Tables;
use crate::lists::List;

/// Looking for a misspelling reads every item's name, so only this many entries are tried.
const SAMPLE: usize = 12;
/// No game has this many items.
const MOST_UNKNOWN: usize = 1000;

/// A list says nothing of what it is for. It holds items if a third of its entries are, or most of the first look so.
pub(super) fn holds_items(list: &List, tables: &Tables) -> bool {
    let entries = list.entries();
    let is_mostly_misspelt = || {
        let known = NameKind::Item.names(tables);
        let is_meant_as_one = |entry: &&String| {
            nearest(entry, known.iter().copied())
                .is_some_and(|meant| is_misspelling(entry, meant, &known))
        };
        let sample = entries.iter().take(SAMPLE);
        sample.clone().filter(is_meant_as_one).count() * 2 >= sample.count().max(1)
    };
    let items = entries.iter().filter(|it| tables.is_item(it));
    list.is_plain() && (items.count() * 3 >= entries.len().max(1) || is_mostly_misspelt())
}

/// A list of names has no findings.
pub(crate) fn check(list: &List, tables: &Tables) -> Findings {
    if holds_items(list, tables) {
        Findings {
            games: [tables.game()].into(),
            ..check_items(list, tables)
        }
    } else {
        Findings::default()
    }
}

/// Checks a list from which a script is known to draw items.
pub(super) fn check_items(list: &List, tables: &Tables) -> Findings {
    let mut findings = Findings::default();
    let Some(source) = list.sources().next().filter(|_| list.is_plain()) else {
        return findings;
    };
    let entries = list.entries().iter().zip(list.entry_spans());
    let mut unknown = entries.filter(|(entry, _)| !tables.is_item(entry));
    for (entry, &span) in unknown.by_ref().take(MOST_UNKNOWN) {
        let missing = Missing {
            kind: NameKind::Item,
            source,
            span,
            tables,
        };
        missing.name(entry, &mut findings);
    }
    if unknown.next().is_some() {
        say_more_follow(&mut findings.diagnostics);
    }
    findings
}
