//! The entries of item lists.

use super::Findings;
use super::names::{Missing, NameKind};
use crate::game::Tables;
use crate::lists::List;

/// A list says nothing of what it is for, so it is taken for a list of items if a third of its entries are.
fn holds_items(list: &List, tables: &Tables) -> bool {
    let items = list.entries().iter().filter(|it| tables.is_item(it));
    list.is_plain() && items.count() * 3 >= list.entries().len().max(1)
}

/// Nothing for a list of names.
pub(crate) fn check(list: &List, tables: &Tables) -> Findings {
    let mut findings = Findings::default();
    let Some(source) = list.sources().next().filter(|_| holds_items(list, tables)) else {
        return findings;
    };
    let entries = list.entries().iter().zip(list.entry_spans());
    for (entry, &span) in entries.filter(|(entry, _)| !tables.is_item(entry)) {
        let missing = Missing {
            kind: NameKind::Item,
            source,
            span,
            tables,
        };
        missing.name(entry, &mut findings);
    }
    findings
}
