//! Every treasure list, by name.

use std::sync::Arc;

use super::list::{ListsByName, TreasureList};
use super::{endless, parse};
use crate::base::codes::TREASURE_DEFINED_TWICE;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span, plain_name};

#[derive(Clone, Debug, Default)]
pub(crate) struct Treasury {
    pub(super) lists: ListsByName,
}

impl Treasury {
    /// `treasures` or `*.treasures`, also with the `.txt` that Notepad adds.
    pub(crate) fn is_treasure_file(file_name: &str) -> bool {
        plain_name(file_name).rsplit('.').next() == Some("treasures")
    }

    /// Replaces earlier lists of the same names. A list with an error is left out, and replaces nothing.
    pub(crate) fn add_file(&mut self, source: &Arc<Source>) -> Vec<Diagnostic> {
        let (lists, mut diagnostics) = parse::parse(source);
        let mut added = ListsByName::new();
        for list in lists {
            let span = list.span;
            if let Some(first) = added.insert(list.name.to_lowercase(), Arc::new(list)) {
                let cause = format!(
                    "the list {} is defined twice, and only this one counts",
                    first.name
                );
                let warning = Diagnostic::warning(TREASURE_DEFINED_TWICE, source, cause).at(span);
                diagnostics.push(
                    warning
                        .related(first.span, "first defined here")
                        .help("rename or remove one"),
                );
            }
        }
        let mut together = self.lists.clone();
        together.extend(added.clone());
        for (key, error) in endless::find(&together) {
            if added.remove(key).is_some() {
                diagnostics.push(error);
            }
        }
        self.lists.extend(added);
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        diagnostics
    }

    /// The lists' names as written, in alphabetical order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.values().map(|list| list.name.as_str())
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The file that defines a list, and where.
    pub(crate) fn definition(&self, name: &str) -> Option<(&Arc<Source>, Span)> {
        self.get(name).map(|list| (&list.source, list.whole))
    }

    pub(super) fn get(&self, name: &str) -> Option<&TreasureList> {
        self.lists
            .get(name)
            .or_else(|| self.lists.get(&name.to_lowercase()))
            .map(Arc::as_ref)
    }
}
