//! The entries of item lists.

use super::Findings;
use super::names::{Kind, Missing};
use crate::game::Tables;
use crate::lists::List;

/// Whether some game has an item of this name.
pub(super) fn is_item(name: &str, tables: &Tables) -> bool {
    tables.item(name).is_some() || tables.item_in_other_game(name)
}

/// A list says nothing of what it is for, so it is taken for a list of items if a third of its entries are.
fn holds_items(list: &List, tables: &Tables) -> bool {
    let items = list.entries().iter().filter(|it| is_item(it, tables));
    list.is_plain() && items.count() * 3 >= list.entries().len().max(1)
}

/// Nothing for a list of names.
pub(crate) fn check(list: &List, tables: &Tables) -> Findings {
    let mut findings = Findings::default();
    let Some(source) = list.sources().next().filter(|_| holds_items(list, tables)) else {
        return findings;
    };
    let entries = list.entries().iter().zip(list.entry_spans());
    for (entry, &span) in entries.filter(|(entry, _)| !is_item(entry, tables)) {
        let missing = Missing {
            kind: Kind::Item,
            source,
            span,
            tables,
        };
        missing.name(entry, &mut findings);
    }
    findings
}
