//! Each line's arguments against the game's tables. Nothing here depends on the lines around it.

use super::Lint;
use super::plan::{Deed, Origin, Plan};
use crate::diagnostic::{Code, nearest};
use crate::game::{ByName, Game, NationId, Param, SiteId, Tables, Unit};
use crate::gan::{MAX_NAME_BYTES, Written};
use crate::lint::list::is_item;
use crate::lint::names::{Kind, Missing};
use crate::lint::{Findings, codes};

pub(super) fn check(lint: &mut Lint, plan: &Plan) {
    for deed in &plan.deeds {
        let known = lint.findings.diagnostics.len();
        let mut line = Line {
            deed,
            tables: lint.tables,
            findings: &mut lint.findings,
        };
        line.check();
        if let Origin::Entry(list) = deed.origin {
            for fault in &mut lint.findings.diagnostics[known..] {
                fault.message = format!("in the list {}: {}", list.name, fault.message);
                fault.fix = None;
            }
        }
    }
}

struct Line<'a> {
    deed: &'a Deed<'a>,
    tables: &'a Tables,
    findings: &'a mut Findings,
}

impl<'a> Line<'a> {
    fn check(&mut self) {
        let deed = self.deed;
        match (deed.command.params.last(), &deed.value) {
            (Some(Param::Unit), Some(value)) => self.unit(value),
            (Some(Param::Item), Some(value @ Written::Name(name))) => {
                if !is_item(name, self.tables) {
                    self.missing(Kind::Item, value);
                }
            }
            (Some(Param::Item), None) => self.item_list(),
            (Some(Param::Site), Some(value)) => self.site(value),
            (Some(Param::Fort), Some(value)) => self.fort(value),
            (Some(Param::Poptype), Some(value)) => self.poptype(value),
            (Some(Param::Nation), _) => self.nations(),
            (Some(Param::Scale), Some(value)) => self.scale(value),
            (_, Some(Written::Name(name))) if deed.is("landname") => self.land_name(name),
            _ => {}
        }
    }

    fn comment(&self) -> &'a str {
        match self.deed.origin {
            Origin::Line(line) => line.comment.as_deref().unwrap_or("").trim(),
            _ => "",
        }
    }

    fn warn(&mut self, code: Code, cause: String, remedy: impl Into<String>) {
        self.findings
            .push(self.deed.warning(code, cause).help(remedy));
    }

    fn fail(&mut self, code: Code, cause: String, remedy: impl Into<String>) {
        self.findings
            .push(self.deed.error(code, cause).help(remedy));
    }

    fn missing(&mut self, kind: Kind, value: &Written) {
        let missing = Missing {
            kind,
            source: self.deed.source,
            span: self.deed.span,
            tables: self.tables,
        };
        match value {
            Written::Name(name) => missing.name(name, self.findings),
            Written::Number(number) | Written::Range(number, _) => {
                missing.number(*number, self.findings)
            }
        }
    }

    fn unit(&mut self, value: &Written) {
        match (&self.deed.units[..], value) {
            ([], _) => self.missing(Kind::Unit, value),
            ([unit], Written::Number(_)) => self.unit_comment(unit),
            ([_], _) => {}
            ([first, ..], _) => {
                let numbers: Vec<_> = self
                    .deed
                    .units
                    .iter()
                    .map(|it| it.id.0.to_string())
                    .collect();
                let cause = format!(
                    "\"{}\" is ambiguous: units {} have that name",
                    first.name,
                    numbers.join(", ")
                );
                let remedy = format!("write the number, as in `{} -- {}`", first.id.0, first.name);
                self.warn(codes::AMBIGUOUS_NAME, cause, remedy);
            }
        }
    }

    /// Only a comment that is exactly the name of a unit whose number is one slip away, and is nothing like this one's.
    fn unit_comment(&mut self, unit: &Unit) {
        let comment = self.comment();
        let own = unit.name.to_lowercase();
        if comment
            .to_lowercase()
            .split(' ')
            .any(|word| own.contains(word))
        {
            return;
        }
        let number = unit.id.0.to_string();
        let is_slip = |other: &&&Unit| strsim::osa_distance(&number, &other.id.0.to_string()) == 1;
        if let Some(meant) = self.tables.units_named(comment).iter().find(is_slip) {
            let cause = format!(
                "unit {number} is {}, but the comment says {comment}",
                unit.name
            );
            let remedy = format!(
                "write {} for {}, or correct the comment",
                meant.id.0, meant.name
            );
            self.warn(codes::WRONG_COMMENT, cause, remedy);
        }
    }

    fn item_list(&mut self) {
        let Origin::Draw(Some(list)) = self.deed.origin else {
            return;
        };
        // Without the full tables, a plain list may hold nothing but items that we lack.
        let is_sure = self.tables.is_complete() || !list.is_plain();
        if is_sure && !list.entries().iter().any(|it| is_item(it, self.tables)) {
            let cause = format!("{} holds no items", self.deed.source.slice(self.deed.span));
            self.warn(
                codes::NOT_AN_ITEM_LIST,
                cause,
                "use a list of items, such as MISCITEM",
            );
        }
    }

    fn site(&mut self, value: &Written) {
        let site = match value {
            Written::Name(name) => self.tables.site_named(name),
            _ => number(value).and_then(|id| self.tables.site(SiteId(id))),
        };
        match site {
            Some(site) if site.throne => {
                let cause = format!(
                    "{} is a throne, and the game places those itself",
                    site.name
                );
                self.fail(codes::THRONE_SITE, cause, "choose another site");
            }
            Some(_) => {}
            None => self.missing(Kind::Site, value),
        }
    }

    fn fort(&mut self, value: &Written) {
        let tables = self.tables;
        match value {
            Written::Name(name) if tables.fort(name) == ByName::Unknown => {
                let cause = format!("no game has a fort called \"{name}\", so it is left out");
                self.warn(
                    codes::UNKNOWN_FORT,
                    cause,
                    suggest(name, tables.fort_names()),
                );
            }
            Written::Number(fort)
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

    fn poptype(&mut self, value: &Written) {
        let tables = self.tables;
        match value {
            Written::Name(name) if tables.poptype(name) == ByName::Unknown => {
                let cause = format!("no game has a poptype called \"{name}\", so it is left out");
                self.warn(
                    codes::UNKNOWN_POPTYPE,
                    cause,
                    suggest(name, tables.poptype_names()),
                );
            }
            Written::Number(poptype) if !number(value).is_some_and(|it| tables.has_poptype(it)) => {
                // Authors do this on purpose, and then say so.
                if !self.comment().to_lowercase().contains("no recruit") {
                    let cause =
                        format!("there is no poptype {poptype}, so the province has no recruits");
                    let remedy =
                        "write a name such as \"Trolls\", or add `-- no recruits` if that is meant";
                    self.warn(codes::UNKNOWN_POPTYPE, cause, remedy);
                }
            }
            _ => {}
        }
    }

    /// `#owner` and `#allies`.
    fn nations(&mut self) {
        let Origin::Line(line) = self.deed.origin else {
            return;
        };
        // The independents and the special monsters own provinces, but are not played.
        let unplayed = if self.tables.game() == Game::Dom3 {
            23..=25
        } else {
            0..=4
        };
        for (arg, id) in line
            .args
            .iter()
            .filter_map(|arg| Some((arg, number(&arg.value)?)))
        {
            let may_own = self.deed.is("owner") && unplayed.contains(&id);
            if !may_own && self.tables.nation(NationId(id)).is_none() {
                let cause = format!("nobody can play nation {id}");
                let fault = if self.deed.is("owner") {
                    self.deed.error(codes::UNKNOWN_NATION, cause)
                } else {
                    self.deed.warning(codes::UNKNOWN_NATION, cause)
                };
                let remedy = "`semirandom library list nations` lists the nations; name a mod's file with --mod";
                self.findings.push(fault.at(arg.span).help(remedy));
            }
        }
    }

    fn scale(&mut self, value: &Written) {
        let most = self.tables.game().max_scale();
        let reach = match *value {
            Written::Number(level) => level.abs(),
            Written::Range(low, high) => low.abs().max(high.abs()),
            Written::Name(_) => 0,
        };
        if reach > most {
            let cause = format!("scales end at {most} either way, so this is cut to that");
            let remedy = format!("use -{most} to {most}, or add `@GAMES 6`");
            self.warn(crate::gan::codes::OUT_OF_RANGE, cause, remedy);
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

fn number(value: &Written) -> Option<u32> {
    match value {
        Written::Number(number) => u32::try_from(*number).ok(),
        _ => None,
    }
}

fn suggest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    nearest(name, known).map_or_else(
        || "check the spelling, or write its number".into(),
        |meant| format!("did you mean \"{meant}\"?"),
    )
}
