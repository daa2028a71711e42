//! Everything wrong with some files of a library, in one game or several.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Findings, list, script};
use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span};
use crate::game::{Game, Tables};
use crate::gan::{Node, Resources, Role, Script};
use crate::library::Library;
use crate::lists::{List, Lists};
use crate::treasure::Treasury;

/// `library` gives the lists and fragments that `files` call on, and has been loaded with them.
///
/// Each file is read afresh, since the library keeps only one of several with the same name.
/// A script is checked in each of `games` that it is for, or else in one that it is for.
pub(crate) fn check(files: &[Arc<Source>], library: &Library, games: &[Tables]) -> Findings {
    let resources = &library.resources;
    let names: BTreeSet<_> = files.iter().map(|file| file.name.as_str()).collect();
    let mut findings = Findings::default();
    let loading = library.diagnostics.iter();
    let of_files = loading.filter(|it| names.contains(it.source.name.as_str()));
    findings.diagnostics.extend(of_files.cloned());
    let mut scripts = Vec::new();
    for file in files {
        if Lists::is_list_file(file.file_name()) {
            findings.add(list_file(file, resources, games));
        } else if Script::is_script_file(file.file_name()) {
            let (script, faults) = Script::parse(file);
            findings.diagnostics.extend(faults);
            findings.diagnostics.extend(resources.check(&script));
            scripts.push(script);
        } else if Treasury::is_treasure_file(file.file_name()) {
            findings.add(treasure_file(file, resources, games));
        }
    }
    let mut included = BTreeSet::new();
    for node in scripts.iter().flat_map(Script::nodes) {
        if let Node::Include(name) = node
            && let Some(fragment) = resources.fragment(&name.name)
        {
            included.insert(fragment.source.name.as_str());
        }
    }
    // An included fragment is checked as a part of its script, in that script's games.
    scripts.retain(|it| it.role != Role::Fragment || !included.contains(it.source.name.as_str()));
    for script in &scripts {
        let mut own: Vec<_> = games.iter().filter(|it| script.is_for(it.game())).collect();
        if own.is_empty() {
            own.extend(games.first());
        }
        findings.add(in_each(own, |tables| {
            script::check(script, resources, tables)
        }));
    }
    findings.diagnostics.sort_by_cached_key(identity);
    findings.diagnostics.dedup_by_key(|it| identity(it));
    findings
}

fn list_file(file: &Arc<Source>, resources: &Resources, games: &[Tables]) -> Findings {
    let mut alone = Lists::default();
    let faults = alone.add_file(file);
    let is_this = |list: &&List| list.sources().next().is_some_and(|it| it.name == file.name);
    let find = |lists| {
        Lists::names(lists)
            .filter_map(|name| Lists::get(lists, name))
            .find(is_this)
    };
    let mut findings = match find(&resources.lists).or_else(|| find(&alone)) {
        Some(list) => in_each(games, |tables| list::check(list, tables)),
        None => Findings::default(),
    };
    findings.diagnostics.extend(faults);
    findings
}

fn treasure_file(file: &Arc<Source>, resources: &Resources, games: &[Tables]) -> Findings {
    let mut treasury = resources.treasury.clone();
    let faults = treasury.add_file(file);
    let mut findings = in_each(games, |tables| {
        let mut diagnostics = treasury.lint(tables, |name| resources.lists.get(name).is_some());
        diagnostics.retain(|it| it.source.name == file.name);
        Findings {
            diagnostics,
            games: [tables.game()].into(),
            ..Findings::default()
        }
    });
    findings.diagnostics.extend(faults);
    findings
}

/// Two diagnostics with the same identity say the same thing.
fn identity(it: &Diagnostic) -> (String, Option<Span>, Code, String) {
    (it.source.name.clone(), it.span, it.code, it.message.clone())
}

/// Merges what `check` finds in each game. A fault that only some of them have says which.
fn in_each<'a>(
    games: impl IntoIterator<Item = &'a Tables>,
    check: impl Fn(&Tables) -> Findings,
) -> Findings {
    let (mut merged, mut checked) = (Findings::default(), 0);
    let mut found: BTreeMap<_, (Diagnostic, BTreeSet<Game>)> = BTreeMap::new();
    for tables in games {
        let findings = check(tables);
        checked += 1;
        merged.unverified.extend(findings.unverified);
        merged.games.extend(findings.games);
        for fault in findings.diagnostics {
            let entry = found.entry(identity(&fault));
            let (kept, games) = entry.or_insert_with(|| (fault.clone(), BTreeSet::new()));
            kept.severity = kept.severity.max(fault.severity);
            games.insert(tables.game());
        }
    }
    for (mut fault, games) in found.into_values() {
        if games.len() < checked {
            fault.message += &format!(" (in {})", Game::listed(games));
        }
        merged.push(fault);
    }
    merged
}
