//! Lines that came along when a script was cut out of a map. No correction deletes anything that the author wrote.

use std::collections::BTreeSet;

use crate::base::codes::{
    LAND_IN_BODY, MISPLACED_COMMAND, OUT_OF_RANGE, STRAY_LINE, WRONG_ARGUMENTS,
};
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::source::{Line, Span};
use crate::base::tokens::{Token, TokenKind, Tokens};
use crate::game::{CommandSpec, Param, Scope};
use crate::mapfile::provenance::{GARRISON, NEED, POPULATIONS, SCRIPT};

/// Commands whose greatest value is the game's own limit, so that more can only mean the most.
const CAPPED: [&str; 5] = ["xp", "randomequip", "unrest", "population", "defence"];

/// A line that begins with a known command.
struct KnownCommand<'a> {
    spec: &'static CommandSpec,
    args: Tokens<'a>,
}

impl<'a> KnownCommand<'a> {
    fn of(line: &Line<'a>) -> Option<Self> {
        let mut args = Tokens::new(line.text, line.span.start);
        let spec = CommandSpec::find(args.next()?.text.strip_prefix('#')?)?;
        Some(Self { spec, args })
    }
}

/// Gives a correction to each of `faults` that a leftover explains.
pub(super) fn offer_fixes(lines: &[Line], faults: &mut [Diagnostic]) {
    if faults.is_empty() {
        return;
    }
    let is_one_province = is_one_province(lines);
    for fault in faults.iter_mut().filter(|it| it.fix.is_none()) {
        let line = (fault.span)
            .and_then(|span| lines.get(lines.partition_point(|it| it.span.end < span.start)));
        if let Some(line) = line {
            offer_fix(fault, line, is_one_province);
        }
    }
}

/// The lines of several provinces must not be run together.
fn is_one_province(lines: &[Line]) -> bool {
    let (mut selected, mut named) = (BTreeSet::new(), BTreeSet::new());
    let mut has_acted = false;
    for KnownCommand { spec, mut args } in lines.iter().filter_map(KnownCommand::of) {
        let number = args.next().and_then(|it| it.number());
        match spec.name {
            "land" | "setland" if has_acted && selected.is_empty() => return false,
            "land" | "setland" => _ = selected.insert(number),
            "landname" => named.extend(number),
            _ => has_acted |= matches!(spec.scope, Scope::Province | Scope::Commander),
        }
    }
    selected.len() < 2 && named.len() < 2
}

fn offer_fix(fault: &mut Diagnostic, line: &Line, is_one_province: bool) {
    let switched_off = || Some(Edit::insert(line.span.start, "-- ".into()));
    if let Some(span) = slash_comment(line)
        && (fault.code == WRONG_ARGUMENTS
            || fault.code == STRAY_LINE && line.text.starts_with("//"))
    {
        fault.help = Some("a comment begins with `--`, not `//`".into());
        let text = "--".into();
        fault.fix = Some(Edit { span, text });
        return;
    }
    let Some(KnownCommand { spec, mut args }) = KnownCommand::of(line) else {
        return;
    };
    match (fault.code, args.next(), args.next()) {
        (LAND_IN_BODY, ..) if is_one_province => fault.fix = switched_off(),
        (MISPLACED_COMMAND, ..) if spec.scope == Scope::Map && spec.name != "allies" => {
            fault.fix = switched_off();
        }
        (WRONG_ARGUMENTS, Some(province), Some(name))
            if spec.name == "landname" && province.number().is_some() =>
        {
            fault.help = Some("delete the number: the province is chosen for you".into());
            let number = Span::new(province.span.start, name.span.start);
            // If the name has no quotes, the number may be its first word.
            let is_sure = is_one_province && name.kind == TokenKind::Quoted;
            fault.fix = is_sure.then(|| Edit::remove(number));
        }
        (OUT_OF_RANGE, Some(amount), None) => fault.fix = capped(spec, amount),
        _ => {}
    }
}

/// Where `//` begins a comment, outside any quotes.
fn slash_comment(line: &Line) -> Option<Span> {
    let mut words = Tokens::new(line.text, line.span.start).filter(|it| it.kind == TokenKind::Word);
    // Slashes after a colon belong to a web address.
    let start = words.find_map(|word| {
        let (before, _) = word.text.split_once("//")?;
        (!before.ends_with(':')).then_some(word.span.start + before.len())
    })?;
    Some(Span::new(start, start + 2))
}

fn capped(spec: &CommandSpec, amount: Token) -> Option<Edit> {
    let &[Param::Amount(_, most)] = spec.params else {
        return None;
    };
    let given = amount.number()?;
    (CAPPED.contains(&spec.name) && given > most).then(|| Edit {
        span: amount.span,
        text: format!("{most} -- was {given}"),
    })
}

/// A comment's text, in brackets if it would pass for one of the marks by which we read our own maps.
pub(super) fn escaped_comment(comment: String) -> String {
    let line = format!("-- {comment}");
    let marks = ["-- semirandom ", SCRIPT, GARRISON, POPULATIONS, NEED];
    if marks.iter().any(|mark| line.starts_with(mark)) {
        format!("({comment})")
    } else {
        comment
    }
}
