//! Lists of names and items, and the generator of names.

mod culture;
mod file;
mod list;
mod pattern;
#[cfg(test)]
mod tests;

pub(crate) use culture::{Culture, Gender};

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::codes::{EMPTY_LIST, LIST_FILE_NAME, LIST_WITHOUT_DATA1};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use file::{ListFileName, ListPart, PartNumber};
pub(crate) use list::List;

/// Every list, by name. Files arrive in layers, such as the bundled lists and then the user's folder.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    lists: BTreeMap<String, List>,
    /// The DATA2 files of the open layer, which wait because a DATA1 may still come.
    second_parts: BTreeMap<String, ListPart>,
}

impl Default for Lists {
    /// The lists with only `COMMANDER`, which needs no file.
    fn default() -> Self {
        Self {
            lists: BTreeMap::from([(list::COMMANDER.into(), List::new(list::COMMANDER, None))]),
            second_parts: BTreeMap::new(),
        }
    }
}

impl Lists {
    pub(crate) fn is_list_file(file_name: &str) -> bool {
        ListFileName::from_name(file_name).is_some()
    }

    /// Replaces any earlier file of the same name. A DATA1 also discards the DATA2 of an earlier layer.
    pub(crate) fn add_file(&mut self, source: &Arc<Source>) -> Vec<Diagnostic> {
        let Some(ListFileName { list, part }) = ListFileName::from_name(source.file_name()) else {
            return vec![
                Diagnostic::error(
                    LIST_FILE_NAME,
                    source,
                    "this is not the name of a list file",
                )
                .help("name it like FOREST_DATA1.txt or FOREST_DATA2.txt"),
            ];
        };
        let (file, mut diagnostics) = ListPart::parse(source);
        if file.is_empty() {
            diagnostics.push(
                Diagnostic::warning(
                    EMPTY_LIST,
                    source,
                    "this list has no entries, so it is not used",
                )
                .help("write one entry on each line, or delete the file"),
            );
            return diagnostics;
        }
        match part {
            PartNumber::First => {
                let mut fresh = List::new(&list, Some(file));
                fresh.second = self.second_parts.get(&list).cloned();
                self.lists.insert(list, fresh);
            }
            PartNumber::Second => {
                if let Some(existing) = self.lists.get_mut(&list) {
                    existing.second = Some(file.clone());
                }
                self.second_parts.insert(list, file);
            }
        }
        diagnostics
    }

    /// Call after each layer, the last included. Reports each DATA2 that has found no DATA1.
    pub(crate) fn next_layer(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.second_parts)
            .into_iter()
            .filter(|(name, _)| !self.lists.contains_key(name))
            .map(|(name, file)| {
                let message =
                    format!("the list {name} has no first part, so this file is not used");
                Diagnostic::warning(LIST_WITHOUT_DATA1, &file.source, message)
                    .help(format!("add {name}_DATA1.txt, or give this file that name"))
            })
            .collect()
    }

    pub(crate) fn get(&self, name: &str) -> Option<&List> {
        (self.lists.get(name)).or_else(|| self.lists.get(&name.to_uppercase()))
    }

    /// The lists' names in capitals, sorted.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.keys().map(String::as_str)
    }
}
