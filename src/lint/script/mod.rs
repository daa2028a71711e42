//! What is wrong with a script that parses: on any branch, and in any fragment that it includes.

mod commander;
mod flow;
mod garrison;
mod gear;
mod god;
mod god_design;
mod habitat;
mod header;
mod leadership;
mod needs;
mod prize;
mod quest;
mod resolved;
mod sites;
mod story;
#[cfg(test)]
mod tests;
mod throne;
mod troop_count;
mod unset;
mod upkeep;
mod values;

use std::collections::BTreeSet;

use super::Findings;
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::{Diagnostic, abridge_borrowed};
use crate::base::message::text;
use crate::game::Tables;
use crate::gan::{Resources, Role, Script};
use resolved::{ResolvedCommand, ResolvedScript};

/// Adds to what [`Script::parse`] and [`Resources::check`] report, and repeats none of it.
///
/// A script that is not for the game of `tables` is checked in the latest game that it is for.
pub(crate) fn check(script: &Script, resources: &Resources, tables: &Tables) -> Findings {
    let other_game = script
        .games()
        .last()
        .filter(|_| !script.is_for(tables.game()));
    // Without its mod, what the full tables lack may well exist.
    let missing_mod = script.missing_mod(tables);
    let other_tables = (other_game.or(missing_mod.map(|_| tables.game()))).map(Tables::built_in);
    let mut lint = Lint {
        script,
        tables: other_tables.as_ref().unwrap_or(tables),
        findings: Findings::default(),
        reported: BTreeSet::new(),
        is_outpost: false,
        has_events: false,
    };
    let is_unbounded =
        |fault: &Diagnostic| [codes::INCLUDE_CYCLE, codes::TOO_LARGE].contains(&fault.code);
    let bounded = !resources.check(script).iter().any(is_unbounded);
    let (resources, tables) = (bounded.then_some(resources), lint.tables);
    let resolve =
        |nodes, province| ResolvedScript::new(&script.source, nodes, province, resources, tables);
    let resolved = resolve(&script.body, script.known_flags());
    if let Some(name) = missing_mod {
        let cause = format!(
            "the script is checked without \"{}\", and placed only with it",
            name.name
        );
        let note = Diagnostic::note(codes::MOD_NOT_GIVEN, &script.source, cause).at(name.span);
        lint.findings
            .push(note.help(text!("give the mod with {option:mod}")));
    }
    header::check(&mut lint);
    throne::check(&mut lint, resources);
    lint.has_events = resources.is_some_and(|it| story::check(&mut lint, it));
    check_province(&mut lint, &resolved, bounded);
    if let Some(resources) = resources.filter(|_| script.role != Role::Fragment) {
        quest::check(&mut lint, &resolved);
        garrison::check(&mut lint, &resolved);
        unset::check(&mut lint, resources);
    }
    god::check(&mut lint, bounded.then_some(&resolved));
    for outpost in &resolved.outposts {
        // An outpost's lines are numbered afresh.
        lint.reported.clear();
        lint.is_outpost = true;
        check_province(
            &mut lint,
            &resolve(&outpost.body, outpost.known_flags()),
            bounded,
        );
    }
    let mut findings = lint.findings;
    findings
        .diagnostics
        .sort_by_cached_key(|it| (it.source.name.clone(), it.span));
    // A list's faults are found once for each line that draws from it.
    findings.diagnostics.dedup();
    abridge_borrowed(&mut findings.diagnostics, &script.source);
    findings.games.insert(tables.game());
    findings
}

/// The rules that hold for each province by itself.
fn check_province(lint: &mut Lint, resolved: &ResolvedScript, bounded: bool) {
    let role = &lint.script.role;
    values::check(lint, resolved);
    if !bounded {
        return;
    }
    commander::check(lint, resolved);
    gear::check(lint, resolved);
    sites::check(lint, resolved);
    // A fragment does not know where it will lie, nor who else will be there.
    if *role != Role::Fragment {
        habitat::check(lint, resolved);
        leadership::check(lint, resolved);
    }
    // A god stands in a capital, which has its own people and defenders.
    if matches!(role, Role::Province(_)) {
        prize::check(lint, resolved);
        needs::check(lint, resolved);
        upkeep::check(lint, resolved);
        troop_count::check(lint, resolved);
        gear::check_artifacts_for_each(lint, resolved);
    }
}

/// One script being checked in one game.
struct Lint<'a> {
    script: &'a Script,
    tables: &'a Tables,
    findings: Findings,
    /// A line is reached by many paths, and gets each kind of fault once.
    reported: BTreeSet<(Code, usize)>,
    /// Whether the lines at hand are those of an `@AROUND` or `@AFAR`.
    is_outpost: bool,
    /// Whether the script has an `@ON` anywhere.
    has_events: bool,
}

impl Lint<'_> {
    fn warn(&mut self, command: &ResolvedCommand, code: Code, cause: String, remedy: &str) {
        self.report(command, command.warning(code, cause).help(remedy));
    }

    /// Reports a fault that depends on the lines around `command`, unless it has been reported.
    fn report(&mut self, command: &ResolvedCommand, mut fault: Diagnostic) {
        if self.reported.insert((fault.code, command.id)) {
            if command.source.name != self.script.source.name {
                fault.message += &format!(", where {} includes it", self.script.source.file_name());
            }
            self.findings.push(fault);
        }
    }
}
