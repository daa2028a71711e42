//! Units, items and sites, of which the tables may hold only a part.

use super::{Line, number};
use crate::base::codes;
use crate::base::diagnostic::Diagnostic;
use crate::game::{SiteId, Unit};
use crate::gan::Written;
use crate::lint::names::{Missing, NameKind};
use crate::lint::script::resolved::Origin;

impl Line<'_> {
    fn missing(&mut self, kind: NameKind, value: &Written) {
        let missing = Missing {
            kind,
            source: self.command.source,
            span: self.command.span,
            tables: self.tables,
        };
        match value {
            Written::Name(name) => missing.name(name, self.findings),
            Written::Number(number) | Written::Range(number, _) => {
                missing.number(*number, self.findings)
            }
        }
    }

    /// Only a note, as the name is the one way of writing these that serves every game.
    fn namesakes(&mut self, kind: NameKind, name: &str, remedy: &str) {
        let cause = format!(
            "\"{name}\" is ambiguous: more than one {} has that name",
            kind.noun()
        );
        let note = Diagnostic::note(codes::AMBIGUOUS_NAME, self.command.source, cause);
        self.findings.push(note.at(self.command.span).help(remedy));
    }

    pub(super) fn unit(&mut self, value: &Written) {
        match (&self.command.units[..], value) {
            ([], _) => self.missing(NameKind::Unit, value),
            ([unit], Written::Number(_)) => self.unit_comment(unit),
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

    pub(super) fn item(&mut self, value: &Written, name: &str) {
        if !self.tables.is_item(name) {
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
        let Origin::Draw(Some(list)) = self.command.origin else {
            return;
        };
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
        }
    }

    pub(super) fn site(&mut self, value: &Written) {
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
