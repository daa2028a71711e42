//! What is wrong with lists that parse.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Treasury;
use super::list::{
    EntryTarget, PROPERTIES, PropertyChange, TreasureEntry, TreasureList, TreasureStyle, flatten,
};
use crate::base::codes::Code;
use crate::base::codes::{
    CAPITAL_SITE, TREASURE_NEVER, TREASURE_NO_EFFECT, TREASURE_THRONE, TREASURE_UNKNOWN_ARCH,
    TREASURE_UNKNOWN_LIST,
};
use crate::base::diagnostic::{Diagnostic, nearest};
use crate::base::message::text;
use crate::base::source::{Source, Span};
use crate::game::{Tables, Tier};

/// A file with this many unknown names is another game's, and is no longer searched for misspellings.
const FOREIGN_AFTER: usize = 300;

impl Treasury {
    /// Call once every file is added, since a list may be used before it is defined.
    pub(crate) fn lint(
        &self,
        tables: &Tables,
        is_item_list: impl Fn(&str) -> bool,
    ) -> Vec<Diagnostic> {
        self.lint_among(self.lists.values().map(Arc::as_ref), tables, is_item_list)
    }

    /// The faults of one list alone, which cost no more to find in a large file than in a small one.
    pub(crate) fn lint_list(
        &self,
        name: &str,
        tables: &Tables,
        is_item_list: impl Fn(&str) -> bool,
    ) -> Vec<Diagnostic> {
        self.lint_among(self.get(name), tables, is_item_list)
    }

    fn lint_among<'a>(
        &'a self,
        lists: impl IntoIterator<Item = &'a TreasureList>,
        tables: &Tables,
        is_item_list: impl Fn(&str) -> bool,
    ) -> Vec<Diagnostic> {
        let mut files: BTreeMap<&str, Vec<&TreasureList>> = BTreeMap::new();
        for list in lists {
            files.entry(&list.source.name).or_default().push(list);
        }
        let lint_file = |mut lists: Vec<&TreasureList>| {
            lists.sort_by_key(|list| list.span);
            let mut file = FileCheck {
                treasury: self,
                tables,
                is_item_list: &is_item_list,
                source: &lists[0].source,
                found: Vec::new(),
                unchecked: Vec::new(),
                too_deep: Vec::new(),
                unused: Vec::new(),
            };
            lists.iter().for_each(|list| file.list(list));
            file.finish()
        };
        files.into_values().flat_map(lint_file).collect()
    }
}

/// The checks of one file. Its last three kinds of fault get one report each, as another game's file has hundreds.
struct FileCheck<'a> {
    treasury: &'a Treasury,
    tables: &'a Tables,
    is_item_list: &'a dyn Fn(&str) -> bool,
    source: &'a Arc<Source>,
    found: Vec<Diagnostic>,
    unchecked: Vec<Span>,
    too_deep: Vec<Span>,
    unused: Vec<&'a PropertyChange>,
}

impl<'a> FileCheck<'a> {
    fn warn(&mut self, code: Code, span: Span, cause: impl Into<String>, remedy: &str) {
        self.found.push(
            Diagnostic::warning(code, self.source, cause)
                .at(span)
                .help(remedy),
        );
    }

    fn list(&mut self, list: &'a TreasureList) {
        if list.entries.is_empty() {
            let cause = format!("the list {} is empty", list.name);
            self.warn(TREASURE_NEVER, list.span, cause, "give it an `arch`");
        }
        self.chances(&list.entries, list.one_of);
        for entry in flatten(&list.entries) {
            self.chances(&entry.yes, false);
            self.chances(&entry.no, false);
            self.keys(entry);
            match &entry.target {
                EntryTarget::Arch(name) => self.arch(name, entry),
                EntryTarget::List(key) => self.call(key, entry.span),
                EntryTarget::Nothing => {}
            }
        }
    }

    fn chances(&mut self, entries: &[TreasureEntry], are_weights: bool) {
        for entry in entries.iter().filter(|entry| entry.chance_fix.is_none()) {
            if entry.weight() == 0 {
                let cause = "an entry with `chance 0` never comes up";
                self.warn(
                    TREASURE_NEVER,
                    entry.span,
                    cause,
                    "raise it, or remove the entry",
                );
            } else if entry.weight() > 100 && !are_weights {
                let cause = format!("`chance {}` is no more likely than 100", entry.weight());
                self.warn(
                    TREASURE_NO_EFFECT,
                    entry.span,
                    cause,
                    "chances are weights only in a `treasureone`",
                );
            }
        }
    }

    fn keys(&mut self, entry: &'a TreasureEntry) {
        if entry.difficulty.max(entry.gate()) > Tier::HIGHEST.0.into() {
            self.too_deep.push(entry.span);
        }
        if let Some(style) = entry
            .odds
            .style
            .0
            .filter(|style| style.unsigned_abs() as usize > TreasureStyle::PATHS.len())
        {
            let remedy = "use 1 fire, 2 water, 3 air, 4 nature, 5 earth, 6 astral, 7 death, 8 blood or 9 glamour";
            let cause = format!("no item has `t_style {style}`");
            self.warn(TREASURE_NEVER, entry.span, cause, remedy);
        }
        self.unused.extend(
            entry
                .changes
                .iter()
                .filter(|change| !change.property.names_bearer()),
        );
    }

    fn call(&mut self, key: &str, span: Span) {
        if self.treasury.contains(key) {
            return;
        }
        let name = self.source.slice(span);
        let remedy = match nearest(key, self.treasury.names()) {
            _ if (self.is_item_list)(key) || self.tables.item(key).is_some() => {
                format!("write `arch {name}`")
            }
            Some(near) => format!("did you mean {near}?"),
            None => format!("define it with `treasure {name}`"),
        };
        let cause = format!("there is no treasure list {name}");
        let error = Diagnostic::error(TREASURE_UNKNOWN_LIST, self.source, cause);
        self.found.push(error.at(span).help(remedy));
    }

    fn arch(&mut self, name: &str, entry: &TreasureEntry) {
        let tables = self.tables;
        let is_item = tables.item(name).is_some();
        if !is_item && (self.is_item_list)(name) {
            return;
        }
        let site = tables.site_named(name);
        let has_odds = entry.odds.artifact_chance > Some(0) || entry.odds.style.0.is_some();
        if site.is_some_and(|site| site.is_throne()) {
            let cause = "the game places thrones itself, so this is left out";
            self.warn(TREASURE_THRONE, entry.span, cause, "choose another site");
        } else if site.is_some_and(|site| site.capital) {
            let cause = format!("{name} is a capital's own site");
            let remedy = "choose a site that the game places at random";
            self.warn(CAPITAL_SITE, entry.span, cause, remedy);
        } else if !is_item && site.is_none() {
            if !tables.is_item(name) && !tables.site_in_other_game(name) {
                self.unknown_arch(name, entry.span);
            }
        } else if entry.magic != 0 || has_odds {
            let cause = format!("`magic`, `artifact_chance` and `t_style` do not change {name}");
            let remedy = "use them with an item list such as HELMET";
            self.warn(TREASURE_NO_EFFECT, entry.span, cause, remedy);
        }
    }

    fn unknown_arch(&mut self, name: &str, span: Span) {
        let known = self.tables.item_names().chain(self.tables.site_names());
        let is_foreign = self.unchecked.len() + self.found.len() >= FOREIGN_AFTER;
        let near = (!is_foreign).then(|| nearest(name, known)).flatten();
        let remedy = match near {
            Some(near) => text!("did you mean {near}?", near),
            None if self.treasury.contains(name) => {
                text!("write `list {name}` to roll that treasure list", name)
            }
            None if !self.tables.is_complete() => return self.unchecked.push(span),
            None => text!("check the spelling, or name its mod with {option:mod}"),
        };
        let report = if self.tables.is_complete() {
            Diagnostic::error
        } else {
            Diagnostic::warning
        };
        let cause = format!("{name} is not an item, an item list or a site of the game");
        let fault = report(TREASURE_UNKNOWN_ARCH, self.source, cause);
        self.found.push(fault.at(span).help(remedy));
    }

    fn finish(mut self) -> Vec<Diagnostic> {
        let in_all = |count: usize| {
            if count > 1 {
                format!(" ({count} in this file)")
            } else {
                String::new()
            }
        };
        if let Some(&first) = self.too_deep.first() {
            let cause = format!(
                "no guardian reaches a difficulty above 5{}",
                in_all(self.too_deep.len())
            );
            self.warn(TREASURE_NEVER, first, cause, "ask for 1 to 5");
        }
        if let Some(first) = self.unused.first() {
            let unused = BTreeSet::from_iter(self.unused.iter().map(|it| it.property.0));
            let keys = Vec::from_iter(unused.iter().map(|&it| format!("`{}`", PROPERTIES[it])));
            let cause = format!(
                "a map has no place for {}{}",
                keys.join(", "),
                in_all(self.unused.len())
            );
            let note = Diagnostic::note(TREASURE_NO_EFFECT, self.source, cause).at(first.span);
            self.found.push(note.help(text!(
                "only {command:roll} with {option:treasure} shows such keys"
            )));
        }
        if let Some(&first) = self.unchecked.first() {
            let cause = format!(
                "a name that the built-in tables lack gives nothing on a map{}",
                in_all(self.unchecked.len())
            );
            let note = Diagnostic::note(TREASURE_UNKNOWN_ARCH, self.source, cause).at(first);
            self.found.push(note.help(text!(
                "{option:game-data} adds every item and site of the game"
            )));
        }
        self.found.sort_by_key(|diagnostic| diagnostic.span);
        self.found
    }
}
