//! Each line's arguments against the game's tables. Nothing here depends on the lines around it.

mod things;

use super::Lint;
use super::resolved::{CommandOrigin, ResolvedCommand, ResolvedScript};
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::nearest;
use crate::base::message::Text;
use crate::game::{ByName, MAX_NAME_BYTES, NationError, NationId, Param, Tables};
use crate::gan::WrittenValue;
use crate::lint::Findings;

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    for command in &resolved.commands {
        let known = lint.findings.diagnostics.len();
        let mut line = LineCheck {
            command,
            tables: lint.tables,
            is_for_a_god: lint.script.is_god(),
            findings: &mut lint.findings,
        };
        line.check();
        if let CommandOrigin::Entry(list) = command.origin {
            for fault in &mut lint.findings.diagnostics[known..] {
                fault.message = format!("in the list {}: {}", list.name, fault.message);
                fault.fix = None;
            }
        }
    }
}

struct LineCheck<'a> {
    command: &'a ResolvedCommand<'a>,
    tables: &'a Tables,
    is_for_a_god: bool,
    findings: &'a mut Findings,
}

impl<'a> LineCheck<'a> {
    fn check(&mut self) {
        let command = self.command;
        match (command.spec.params.last(), &command.value) {
            (Some(Param::Unit), Some(value)) => self.unit(value),
            (Some(Param::Item), Some(value @ WrittenValue::Name(name))) => self.item(value, name),
            (Some(Param::Item), None) => self.item_list(),
            (Some(Param::Site), Some(value)) => self.site(value),
            (Some(Param::Fort), Some(value)) => self.fort(value),
            (Some(Param::Poptype), Some(value)) => self.poptype(value),
            (Some(Param::Nation), _) => self.nations(),
            (Some(Param::Scale), Some(value)) => self.scale(value),
            (_, Some(WrittenValue::Name(name))) if command.is("landname") => self.land_name(name),
            _ => {}
        }
    }

    fn comment(&self) -> &'a str {
        self.command.comment().unwrap_or("").trim()
    }

    fn warn(&mut self, code: Code, cause: String, remedy: impl Into<Text>) {
        self.findings
            .push(self.command.warning(code, cause).help(remedy));
    }

    fn fail(&mut self, code: Code, cause: String, remedy: impl Into<Text>) {
        self.findings
            .push(self.command.error(code, cause).help(remedy));
    }

    /// Warns of a fort or a poptype, as `noun` says, that no game has.
    fn unknown_name(&mut self, code: Code, noun: &str, name: &str, meant: Option<&str>) {
        let cause = format!("no game has a {noun} called \"{name}\", so it is left out");
        let remedy = match meant {
            Some(meant) => format!("did you mean \"{meant}\"?"),
            None => "check the spelling, or write its number".into(),
        };
        self.warn(code, cause, remedy);
    }

    fn fort(&mut self, value: &WrittenValue) {
        let tables = self.tables;
        match value {
            WrittenValue::Name(name) if tables.fort(name) == ByName::Unknown => {
                let meant = nearest(name, tables.fort_names());
                self.unknown_name(codes::UNKNOWN_FORT, "fort", name, meant);
            }
            WrittenValue::Number(fort)
                if number(value).is_none_or(|it| tables.has_fort(it) == Some(false)) =>
            {
                let remedy =
                    "forts have other numbers in each game, so write a name such as \"Castle\"";
                self.fail(
                    codes::UNKNOWN_FORT,
                    format!("the game has no fort {fort}"),
                    remedy,
                );
            }
            _ => {}
        }
    }

    fn poptype(&mut self, value: &WrittenValue) {
        let tables = self.tables;
        match value {
            WrittenValue::Name(name) if tables.poptype(name) == ByName::Unknown => {
                let meant = nearest(name, tables.poptype_names());
                self.unknown_name(codes::UNKNOWN_POPTYPE, "poptype", name, meant);
            }
            // Authors use a number that is too high on purpose, and then say so.
            _ if self.comment().to_lowercase().contains("no recruit") => {}
            WrittenValue::Number(poptype)
                if !number(value).is_some_and(|it| tables.has_poptype(it)) =>
            {
                let cause =
                    format!("there is no poptype {poptype}, so the province has no recruits");
                let remedy =
                    "write a name such as \"Trolls\", or add `-- no recruits` if that is meant";
                self.warn(codes::UNKNOWN_POPTYPE, cause, remedy);
            }
            _ => {}
        }
    }

    /// `#owner` and `#allies`.
    fn nations(&mut self) {
        let Some(line) = self.command.line() else {
            return;
        };
        let unplayed = self.tables.game().unplayed_nations();
        for (arg, id) in line
            .args
            .iter()
            .filter_map(|arg| Some((arg, number(&arg.value)?)))
        {
            let may_own = self.command.is("owner") && unplayed.contains(&id.into());
            if !may_own && self.tables.nation(NationId(id)).is_none() {
                let cause = format!("nobody can play nation {id}");
                let fault = if self.command.is("owner") {
                    self.command.error(codes::UNKNOWN_NATION, cause)
                } else {
                    self.command.warning(codes::UNKNOWN_NATION, cause)
                };
                self.findings
                    .push(fault.at(arg.span).help(NationError::remedy()));
            }
        }
    }

    fn scale(&mut self, value: &WrittenValue) {
        let most = self.tables.game().max_scale();
        if value
            .bounds()
            .is_some_and(|(low, high)| low < -most || high > most)
        {
            let cause = format!("scales end at {most} either way, so this is cut to that");
            let remedy = format!("use -{most} to {most}, or add `@GAMES 6`");
            self.warn(codes::OUT_OF_RANGE, cause, remedy);
        }
    }

    fn land_name(&mut self, name: &str) {
        if name.len() > MAX_NAME_BYTES {
            let kept = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
            let cause = format!(
                "this name has {} bytes, and is cut to \"{kept}\"",
                name.len()
            );
            let remedy =
                format!("shorten it to {MAX_NAME_BYTES}; a letter with an accent counts twice");
            self.warn(codes::NAME_TOO_LONG, cause, remedy);
        }
    }
}

fn number(value: &WrittenValue) -> Option<u32> {
    match value {
        WrittenValue::Number(number) => u32::try_from(*number).ok(),
        _ => None,
    }
}
