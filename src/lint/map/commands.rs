//! Each command by itself: its name, its arguments, and whether it has something to act on.

use super::{FaultLog, PlaneFile};
use crate::base::codes::{
    AREA_OUT_OF_RANGE, BAD_LINK, LONG_PROVINCE_NAME, MISPLACED_COMMAND, NEEDS_MOD,
    OTHER_GAME_COMMAND, OUT_OF_RANGE, UNCLOSED_QUOTE, UNKNOWN_COMMAND, UNKNOWN_PROVINCE,
    WRONG_ARGUMENTS,
};
use crate::base::diagnostic::Severity::{Error, Warning};
use crate::base::diagnostic::{Diagnostic, nearest};
use crate::base::message::text;
use crate::base::tokens::{Token, TokenKind};
use crate::game::{CommandSpec, MAX_NAME_BYTES, Param, Scope};
use crate::lint::names::NameKind;
use crate::mapfile::Command;
use crate::mapfile::provenance::stories::is_marker;

pub(super) fn check(plane: &PlaneFile, log: &mut FaultLog) {
    let (file, game) = (plane.file, plane.map.game);
    let (mut has_province, mut has_commander) = (false, false);
    // The sites of the stories are those of the map's own mod.
    let is_marker = is_marker(file);
    for command in file.commands().filter(|it| !is_marker(it)) {
        let Some(spec) = CommandSpec::find(command.name) else {
            log.add(unknown(plane, command));
            continue;
        };
        if !spec.exists_in(game) {
            let cause = format!("{game} has no #{}", spec.name);
            let fault = file.fault(Warning, OTHER_GAME_COMMAND, command, cause);
            log.add(fault.help(text!(
                "remove the line, or name the map's game with {option:game}"
            )));
            continue;
        }
        let lacking = match spec.scope {
            Scope::Province if !has_province => Some(("province", "#land or #setland")),
            Scope::Commander if !has_commander => Some(("commander", "#commander or #god")),
            _ => None,
        };
        if let Some((what, openers)) = lacking {
            let cause = format!("#{} has no {what} to act on", spec.name);
            let fault = file.fault(Error, MISPLACED_COMMAND, command, cause);
            log.add(fault.help(format!("put {openers} before it")));
        }
        if command.selects_province() {
            (has_province, has_commander) = (true, false);
        }
        has_commander |= spec.makes_commander();
        if let Some(fault) = check_arguments(plane, command, spec) {
            log.add(fault);
        }
    }
}

fn unknown(plane: &PlaneFile, command: Command) -> Diagnostic {
    let name: String = command.name.chars().take(40).collect();
    // The manuals print `#scale chaos`, but maps write `#scale_chaos`.
    let joined = command
        .args()
        .next()
        .and_then(|word| CommandSpec::find(&format!("{name}_{}", word.text)));
    let cause = format!("#{name} is not a map command");
    let fault = plane.file.fault(Warning, UNKNOWN_COMMAND, command, cause);
    match joined.or_else(|| CommandSpec::meant_by(&name)) {
        Some(meant) => fault.help(format!("did you mean #{}?", meant.name)),
        None => fault.help("remove the line, or make it a comment with --"),
    }
}

/// The first thing wrong with a command's arguments.
fn check_arguments(plane: &PlaneFile, command: Command, spec: &CommandSpec) -> Option<Diagnostic> {
    let file = plane.file;
    let is_unclosed = |it: &Token| it.kind == TokenKind::Unclosed;
    // Free text may hold a lone quote, but a description must close the one that it opens with.
    let unclosed = match spec.params {
        [Param::Free] if command.is("description") => command.args().next().filter(is_unclosed),
        [Param::Free] => None,
        _ => command.args().find(is_unclosed),
    };
    if let Some(token) = unclosed {
        let fault = file
            .fault(Error, UNCLOSED_QUOTE, command, "this quote is never closed")
            .help("end the text with \"");
        return Some(if token.text.contains('\n') {
            fault
        } else {
            fault.at(token.span)
        });
    }
    if spec.params == [Param::Free] {
        return None;
    }
    let misuse = |severity, cause: &str| {
        let cause = format!("#{} {cause}", spec.name);
        let fault = file.fault(severity, WRONG_ARGUMENTS, command, cause);
        fault.help(spec.usage(spec.params))
    };
    let mut args = command.args();
    for &param in spec.params {
        let Some(token) = args.next() else {
            return Some(misuse(Error, "lacks an argument"));
        };
        // Only scripts may give a fort or a population type by name.
        let takes_name = param.takes_name() && !matches!(param, Param::Fort | Param::Poptype);
        let fits = match token.kind {
            TokenKind::Word => param.takes_number() && token.number().is_some(),
            _ => takes_name,
        };
        let fault = if fits {
            check_value(plane, command, spec, param, token)
        } else {
            let wanted = match (param.takes_number(), takes_name) {
                (true, true) => "a number or a name in quotes",
                (true, false) => "a number",
                (false, _) => "a name in quotes",
            };
            Some(misuse(Error, &format!("needs {wanted} here")))
        };
        if let Some(fault) = fault {
            return Some(fault.at(token.span));
        }
    }
    args.next()
        .map(|extra| misuse(Warning, "has more arguments than it takes").at(extra.span))
}

fn check_value(
    plane: &PlaneFile,
    command: Command,
    spec: &CommandSpec,
    param: Param,
    token: Token,
) -> Option<Diagnostic> {
    let (file, name) = (plane.file, spec.name);
    let within = |low: i64, high: i64| {
        let number = token
            .number()
            .filter(|number| !(low..=high).contains(number))?;
        let remedy = if high == i64::MAX {
            format!("use {low} or more")
        } else {
            format!("use {low} to {high}")
        };
        let cause = format!("{number} is out of range for #{name}");
        Some(
            file.fault(Warning, OUT_OF_RANGE, command, cause)
                .help(remedy),
        )
    };
    match param {
        Param::Amount(low, high) => within(low, high),
        Param::Scale => within(-plane.map.game.max_scale(), plane.map.game.max_scale()),
        Param::Province => check_province(plane, command, name, token.number()?),
        Param::Name if name == "landname" && token.text.len() > MAX_NAME_BYTES => {
            let cause = format!(
                "the name is {} bytes long, and the game may cut it short",
                token.text.len()
            );
            Some(
                file.fault(Warning, LONG_PROVINCE_NAME, command, cause)
                    .help(format!("keep it to {MAX_NAME_BYTES}")),
            )
        }
        _ if !plane.tables.is_complete() => None,
        Param::Unit => check_known(plane, command, NameKind::Unit, token),
        Param::Item => check_known(plane, command, NameKind::Item, token),
        Param::Site => check_known(plane, command, NameKind::Site, token),
        _ => None,
    }
}

fn check_province(
    plane: &PlaneFile,
    command: Command,
    name: &str,
    number: i64,
) -> Option<Diagnostic> {
    let (found, count) = if name.ends_with("start") {
        (
            plane.map.counted_from(plane.facts(), number),
            (plane.map.provinces.len() - plane.facts().offset as usize) as i64,
        )
    } else {
        (plane.province(number), plane.count())
    };
    // The game's own editor gives negative owners to some pixels.
    if found.is_some() || (name == "pb" && number <= 0) {
        return None;
    }
    let (code, remedy) = match name {
        "pb" => (
            AREA_OUT_OF_RANGE,
            "the areas may be those of another map: export the map again, or redo them in the game's editor",
        ),
        "neighbour" | "neighbourspec" => (BAD_LINK, "correct the number, or remove the link"),
        _ if plane.map.planes.len() > 1 && !name.ends_with("start") => (
            UNKNOWN_PROVINCE,
            "use the province's number within its own plane, in that plane's file",
        ),
        _ => (UNKNOWN_PROVINCE, "correct the number"),
    };
    let cause = format!("#{name} names province {number} of {count}");
    Some(plane.file.fault(Error, code, command, cause).help(remedy))
}

fn check_known(
    plane: &PlaneFile,
    command: Command,
    kind: NameKind,
    token: Token,
) -> Option<Diagnostic> {
    let (tables, text) = (plane.tables, token.text);
    let is_known = match (kind, token.number()) {
        (NameKind::Unit, Some(number)) => tables.unit_numbered(number).is_some(),
        (NameKind::Site, number) => tables.site_given(number, Some(text)).is_some(),
        _ => kind.is_in(tables, text),
    };
    if is_known {
        return None;
    }
    let meant = match token.number() {
        Some(_) => None,
        None => nearest(text, kind.names(tables)),
    };
    let kind = kind.noun();
    let cause = format!(
        "{} has no {kind} {}",
        tables.game(),
        plane.file.source.slice(token.span)
    );
    let remedy = meant.map_or(
        text!("if a mod adds it, give the mod with {option:mod}"),
        |meant| text!("did you mean \"{meant}\"?", meant),
    );
    Some(
        plane
            .file
            .fault(Warning, NEEDS_MOD, command, cause)
            .help(remedy),
    )
}
