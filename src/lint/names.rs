//! What to say of a unit, item or site that the tables lack.

use std::sync::Arc;

use super::Findings;
use super::spelling::{is_misspelling, misremembered};
use crate::base::codes;
use crate::base::codes::Code;
use crate::base::diagnostic::{Diagnostic, nearest};
use crate::base::message::text;
use crate::base::source::{Source, Span};
use crate::game::{Game, Tables};

/// Finding a suggestion reads a whole table, so a file of nonsense gets only this many.
const MAX_SEARCHES: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NameKind {
    Unit,
    Item,
    Site,
}

impl NameKind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Unit => "unit",
            Self::Item => "item",
            Self::Site => "site",
        }
    }

    fn code(self) -> Code {
        match self {
            Self::Unit => codes::UNKNOWN_UNIT,
            Self::Item => codes::UNKNOWN_ITEM,
            Self::Site => codes::UNKNOWN_SITE,
        }
    }

    pub(super) fn names(self, tables: &Tables) -> Vec<&str> {
        match self {
            Self::Unit => tables.unit_names().collect(),
            Self::Item => tables.item_names().collect(),
            Self::Site => tables.site_names().collect(),
        }
    }

    pub(super) fn is_in(self, tables: &Tables, name: &str) -> bool {
        match self {
            Self::Unit => !tables.units_named(name).is_empty(),
            Self::Item => tables.item(name).is_some(),
            Self::Site => tables.site_named(name).is_some(),
        }
    }
}

/// A place where a file uses something that the tables lack.
pub(super) struct Missing<'a> {
    pub kind: NameKind,
    pub source: &'a Arc<Source>,
    pub span: Span,
    pub tables: &'a Tables,
}

impl Missing<'_> {
    pub(super) fn number(&self, number: i64, findings: &mut Findings) {
        let what = format!("{} {number}", self.kind.noun());
        if self.tables.is_complete() {
            let remedy =
                text!("look the number up in the mod inspector, or name its mod with {option:mod}");
            findings.push(self.error(&what).help(remedy));
        } else {
            findings.unverified.insert(what);
        }
    }

    pub(super) fn name(&self, name: &str, findings: &mut Findings) {
        let what = format!("{} \"{name}\"", self.kind.noun());
        let is_real = |game| self.kind.is_in(&Tables::built_in(game), name);
        let in_other_game = Game::ALL.into_iter().any(is_real);
        let searches = findings.diagnostics.len() + findings.unverified.len();
        let known = if in_other_game || searches > MAX_SEARCHES {
            Vec::new()
        } else {
            self.kind.names(self.tables)
        };
        // The built-in tables have nearly every item, but too few units and sites to rule out a rival.
        let knows_rivals = self.tables.is_complete() || self.kind == NameKind::Item;
        let near = nearest(name, known.iter().copied());
        let certain = near.filter(|meant| is_misspelling(name, meant, &known));
        let likely = certain.or_else(|| misremembered(name, &known).filter(|_| knows_rivals));
        let meant = likely.or(near);
        let fault = match (self.tables.is_complete(), likely) {
            (true, _) => self.error(&what),
            (false, Some(_)) => {
                let cause = format!("the {what} looks misspelt");
                Diagnostic::warning(self.kind.code(), self.source, cause).at(self.span)
            }
            (false, None) => return findings.unverified.extend([what.to_lowercase()]),
        };
        let fault = fault.help(match meant {
            Some(meant) => text!("did you mean \"{meant}\"?", meant),
            None if in_other_game => "another game has it; say which with `@GAMES`".into(),
            None => text!("check the spelling, or name its mod with {option:mod}"),
        });
        let place = self.source.slice(self.span).find(name);
        findings.push(match (certain.filter(|_| knows_rivals), place) {
            (Some(meant), Some(at)) => {
                let start = self.span.start + at;
                fault.fix(Span::new(start, start + name.len()), meant)
            }
            _ => fault,
        });
    }

    fn error(&self, what: &str) -> Diagnostic {
        let cause = format!("the game has no {what}");
        Diagnostic::error(self.kind.code(), self.source, cause).at(self.span)
    }
}
