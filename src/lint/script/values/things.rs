//! Units, items and sites, of which the tables may hold only a part.

use super::{LineCheck, number};
use crate::base::codes;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::game::{Game, Tables, Unit};
use crate::gan::WrittenValue;
use crate::lint::list;
use crate::lint::names::{Missing, NameKind};
use crate::lint::script::resolved::CommandOrigin;

impl LineCheck<'_> {
    fn missing(&mut self, kind: NameKind, value: &WrittenValue) {
        let missing = Missing {
            kind,
            source: self.command.source,
            span: self.command.span,
            tables: self.tables,
        };
        match value {
            WrittenValue::Name(name) => missing.name(name, self.findings),
            WrittenValue::Number(number) | WrittenValue::Range(number, _) => {
                missing.number(*number, self.findings)
            }
        }
    }

    /// The finding is only a note, as the name is the one way of writing these that serves every game.
    fn namesakes(&mut self, kind: NameKind, name: &str, remedy: &str) {
        let cause = format!(
            "\"{name}\" is ambiguous: more than one {} has that name",
            kind.noun()
        );
        let note = Diagnostic::note(codes::AMBIGUOUS_NAME, self.command.source, cause);
        self.findings.push(note.at(self.command.span).help(remedy));
    }

    pub(super) fn unit(&mut self, value: &WrittenValue) {
        if let Some(unit) = self.command.units.first()
            && let Some(reason) = self.tables.why_unplaceable(unit)
        {
            let cause = format!(
                "{} is a mod's new unit, which a map can place only by name, but {reason}",
                unit.name
            );
            let remedy = "give it a plain `#name` in the mod that no other unit has";
            return self.fail(codes::AMBIGUOUS_NAME, cause, remedy);
        }
        match (&self.command.units[..], value) {
            ([], _) => self.missing(NameKind::Unit, value),
            ([unit], WrittenValue::Number(_)) => self.unit_comment(unit),
            ([_], _) => {}
            ([first, ..], _) => {
                let numbers: Vec<_> = self
                    .command
                    .units
                    .iter()
                    .map(|it| it.id.0.to_string())
                    .collect();
                let cause = format!(
                    "\"{}\" is ambiguous: units {} have that name",
                    first.name,
                    numbers.join(", ")
                );
                let mut remedy =
                    format!("write the number, as in `{} -- {}`", first.id.0, first.name);
                if self.command.units.iter().any(|unit| unit.is_new) {
                    remedy += ", or give the mod's unit a `#name` of its own";
                }
                self.warn(codes::AMBIGUOUS_NAME, cause, remedy);
            }
        }
    }

    /// Only a comment that is exactly another unit's name is judged. Anything else may be the author's own words.
    fn unit_comment(&mut self, unit: &Unit) {
        let comment = self.comment();
        let named = self.tables.units_named(comment);
        // The same number may have another name in another game.
        let is_its_name = |tables: &Tables| {
            tables
                .unit(unit.id)
                .is_some_and(|it| it.name.eq_ignore_ascii_case(comment))
        };
        if named.is_empty()
            || is_its_name(self.tables)
            || Game::ALL.map(Tables::built_in).iter().any(is_its_name)
        {
            return;
        }
        let (number, own) = (unit.id.0.to_string(), unit.name.to_lowercase());
        let slip = named
            .iter()
            .find(|other| strsim::osa_distance(&number, &other.id.0.to_string()) == 1);
        // "Knight" will do for a Knight Commander, unless the Knight's number is one slip away.
        let is_short = comment
            .to_lowercase()
            .split(' ')
            .all(|word| own.contains(word));
        if let Some(meant) = slip.or(named.first().filter(|_| !is_short)) {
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

    pub(super) fn item(&mut self, value: &WrittenValue, name: &str) {
        if self.command.is_lost_item {
            let cause = format!("a mod takes \"{name}\" out of the game, so it is left out");
            self.warn(codes::UNKNOWN_ITEM, cause, "choose one of the mod's items");
        } else if !self.tables.is_item(name) {
            self.missing(NameKind::Item, value);
        } else if self.command.item.is_some_and(|item| item.has_namesake) {
            self.namesakes(
                NameKind::Item,
                name,
                "choose another item if it matters which",
            );
        }
    }

    pub(super) fn item_list(&mut self) {
        let CommandOrigin::Draw(Some(list)) = self.command.origin else {
            return;
        };
        // The roll passes over such entries, so they do not make this script wrong.
        let mut entries = list::check_items(list, self.tables);
        for fault in &mut entries.diagnostics {
            fault.severity = fault.severity.min(Severity::Warning);
        }
        // Without the full tables, a plain list may hold nothing but items that we lack.
        let is_sure = self.tables.is_complete() || !list.is_plain();
        if is_sure && !list.entries().iter().any(|it| self.tables.is_item(it)) {
            let cause = format!(
                "{} holds no items",
                self.command.source.slice(self.command.span)
            );
            self.warn(
                codes::NOT_AN_ITEM_LIST,
                cause,
                "use a list of items, such as MISCITEM",
            );
            // Only the entries that look like items are worth a line each.
            entries
                .diagnostics
                .retain(|_| list::holds_items(list, self.tables));
        }
        self.findings.add(entries);
    }

    pub(super) fn site(&mut self, value: &WrittenValue) {
        match self.command.site {
            Some(site) if site.is_throne() => {
                let cause = format!(
                    "{} is a throne, and the game places those itself",
                    site.name
                );
                let remedy = "choose another site, or make this a throne's place with `@THRONE`";
                self.fail(codes::THRONE_SITE, cause, remedy);
            }
            // A god stands in a capital already.
            Some(site) if site.capital && !self.is_for_a_god => {
                let cause = format!("{} is a capital's own site", site.name);
                self.warn(
                    codes::CAPITAL_SITE,
                    cause,
                    "choose a site that the game places at random",
                );
            }
            Some(site) if number(value).is_none() => {
                let sites = self.tables.sites_named(&site.name);
                if sites.len() > 1 {
                    let numbers: Vec<_> = sites.iter().map(|it| it.id.0.to_string()).collect();
                    let (game, numbers) = (self.tables.game(), numbers.join(" or "));
                    let remedy =
                        format!("if it matters which, write its number: {numbers} in {game}");
                    self.namesakes(NameKind::Site, &site.name, &remedy);
                }
            }
            Some(_) => {}
            None => self.missing(NameKind::Site, value),
        }
    }
}
