//! Directives and flags that cannot do what they say.

use super::Lint;
use crate::base::codes::{NEVER_FITS, NO_EFFECT};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Span;
use crate::base::tokens::Tokens;
use crate::game::Terrain;
use crate::gan::{Flag, Script};

/// Where a directive about the whole script stands.
pub(super) fn line_of(script: &Script, directive: &str) -> Option<Span> {
    let mut lines = script.source.lines();
    let found = lines.find(|line| {
        let word = line
            .text
            .strip_prefix('@')
            .and_then(|it| Tokens::new(it, 0).next());
        word.is_some_and(|word| word.text.eq_ignore_ascii_case(directive))
    });
    found.map(|line| line.span)
}

pub(super) fn check(lint: &mut Lint) {
    let (script, flags) = (lint.script, lint.script.flags());
    let header = &script.header;
    let mut idle = |directive: &str, reason: &str, remedy: &str| {
        let cause = format!("`@{directive}` has no effect, as {reason}");
        let fault = Diagnostic::warning(NO_EFFECT, &script.source, cause).help(remedy);
        lint.findings.push(fault.at(line_of(script, directive)));
    };
    if script.is_god() {
        let used = [
            ("MAX", header.max.is_some()),
            ("DEPTH", header.depth.is_some()),
            ("QUEST", header.quest),
            ("EACH", header.each),
            ("CENTRE", header.centre),
            ("GARRISON", script.is_garrison()),
        ];
        for (directive, _) in used.into_iter().filter(|&(_, is_used)| is_used) {
            idle(directive, "this is a god script", "delete the line");
        }
    } else if header.max.is_some() && script.is_garrison() {
        idle(
            "MAX",
            "a garrison is used as often as it is needed",
            "delete the line",
        );
    } else if header.max.is_some() && header.each {
        idle(
            "MAX",
            "`@EACH` makes one copy for every start",
            "delete the line",
        );
    } else if header.max.is_some() && header.quest {
        idle("MAX", "a quest is placed only once", "delete the line");
    } else if header.max.is_some() && header.throne.is_some() {
        idle("MAX", "a throne is placed only once", "delete the line");
    } else if header.max.is_some() && !flags.has(Flag::MULTIPLE) {
        let remedy = "put M in the file name in place of U, or delete the line";
        idle("MAX", "a script without M is placed only once", remedy);
    }
    if script.is_garrison() && flags.has(Flag::ADD) {
        let cause = "`A` has no effect, as a garrison always replaces the defenders";
        let fault = Diagnostic::warning(NO_EFFECT, &script.source, cause);
        lint.findings
            .push(fault.help("put R in the file name in its place"));
    }
    let features = flags.of(Flag::GLAMOUR_SITES.group());
    if !lint.tables.game().has_bit(Terrain::GLAMOUR_SITES)
        && features.iter().eq([Flag::GLAMOUR_SITES])
    {
        let cause = "`GS` holds nowhere, as only Dominions 6 has glamour sites";
        let fault = Diagnostic::warning(NEVER_FITS, &script.source, cause);
        let remedy = "add `@GAMES 6`, or a second site flag for the other games";
        lint.findings.push(fault.help(remedy));
    }
}
