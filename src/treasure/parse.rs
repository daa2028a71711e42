//! Reads a file of treasure lists.

use std::iter::Peekable;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::vec;

use super::MAX_DEPTH;
use super::key_line::KeyLine;
use super::list::{
    EntryTarget, PROPERTIES, Property, PropertyChange, TreasureEntry, TreasureList, TreasureStyle,
};
use crate::base::codes::Code;
use crate::base::codes::{
    TREASURE_MISSING_MORE, TREASURE_SYNTAX, TREASURE_UNKNOWN_KEY, TREASURE_VALUE,
};
use crate::base::diagnostic::{Diagnostic, suggestion};
use crate::base::message::Text;
use crate::base::source::{Source, Span, single_spaced};
use crate::game::overlong_name;

const KEYS: [&str; 17] = [
    "treasure",
    "treasureone",
    "arch",
    "list",
    "none",
    "more",
    "end",
    "yes",
    "no",
    "chance",
    "chance_fix",
    "nrof",
    "magic",
    "magic_chance",
    "artifact_chance",
    "difficulty",
    "t_style",
];
const COUNT: RangeInclusive<i32> = 0..=i32::MAX;

/// The sound lists of a file. One with an error is left out.
pub(super) fn parse(source: &Arc<Source>) -> (Vec<TreasureList>, Vec<Diagnostic>) {
    let statements: Vec<_> = source.lines().filter_map(KeyLine::new).collect();
    let mut parser = TreasureParser {
        source,
        statements: statements.into_iter().peekable(),
        diagnostics: Vec::new(),
    };
    let mut lists = Vec::new();
    while let Some(statement) = parser.statements.next() {
        if statement.begins_list() {
            lists.extend(parser.list(&statement));
        } else {
            parser.stray(&statement);
        }
    }
    (lists, parser.diagnostics)
}

struct TreasureParser<'a> {
    source: &'a Arc<Source>,
    statements: Peekable<vec::IntoIter<KeyLine<'a>>>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> TreasureParser<'a> {
    fn error(&mut self, code: Code, line: &KeyLine, cause: &str, remedy: impl Into<Text>) {
        let fault = Diagnostic::error(code, self.source, cause).at(line.span());
        self.diagnostics.push(fault.help(remedy));
    }

    fn next_in_list(&mut self) -> Option<KeyLine<'a>> {
        self.statements
            .next_if(|statement| !statement.begins_list())
    }

    /// One report stands for everything up to the next list.
    fn stray(&mut self, statement: &KeyLine) {
        let usual = "begin a list with `treasure NAME`, or remove an `end` that comes too early";
        let remedy = suggestion(&statement.key, KEYS[..2].iter().copied(), usual);
        let cause = "this line is outside any treasure list";
        self.error(TREASURE_SYNTAX, statement, cause, remedy);
        while self.next_in_list().is_some() {}
    }

    fn list(&mut self, head: &KeyLine) -> Option<TreasureList> {
        let earlier = self.diagnostics.len();
        if head.value.is_empty() || head.value.eq_ignore_ascii_case("none") {
            let cause = "a treasure list needs a name other than `none`";
            let remedy = format!("write `{} pirate`, for example", head.key);
            self.error(TREASURE_SYNTAX, head, cause, remedy);
        }
        let (entries, end) = self.block(head, 0)?;
        let sound = !self.diagnostics[earlier..].iter().any(Diagnostic::is_error);
        sound.then(|| TreasureList {
            name: head.value.into(),
            source: Arc::clone(self.source),
            span: head.value_span,
            whole: head.span().to(end),
            one_of: head.key == "treasureone",
            entries,
        })
    }

    /// The entries up to the `end` that closes `head`, and where that is; `None` if the list breaks off.
    fn block(&mut self, head: &KeyLine, depth: usize) -> Option<(Vec<TreasureEntry>, Span)> {
        if depth > MAX_DEPTH {
            let cause = format!("branches nest deeper than the limit of {MAX_DEPTH}");
            let remedy = "move the inner ones to a list of their own";
            self.error(TREASURE_SYNTAX, head, &cause, remedy);
            while self.next_in_list().is_some() {}
            return None;
        }
        let mut entries: Vec<TreasureEntry> = Vec::new();
        let mut entry_is_open = false;
        while let Some(statement) = self.next_in_list() {
            match (
                statement.key.as_str(),
                entries.last_mut().filter(|_| entry_is_open),
            ) {
                ("end", _) => return Some((entries, statement.key_span)),
                ("more", _) => entry_is_open = false,
                ("arch" | "list" | "none", _) => {
                    if entry_is_open {
                        self.missing_more(&statement);
                    }
                    entries.push(self.entry(&statement));
                    entry_is_open = true;
                }
                ("yes", Some(entry)) => entry.yes.extend(self.block(&statement, depth + 1)?.0),
                ("no", Some(entry)) => entry.no.extend(self.block(&statement, depth + 1)?.0),
                (_, Some(entry)) => self.set(entry, &statement),
                (_, None) => {
                    let usual = "begin the entry with `arch NAME` or `list NAME`";
                    let remedy = suggestion(&statement.key, ["arch", "list", "end"], usual);
                    let cause = format!("`{}` belongs to no entry", statement.key);
                    self.error(TREASURE_SYNTAX, &statement, &cause, remedy);
                    entries.push(TreasureEntry::default());
                    entry_is_open = true;
                }
            }
        }
        let remedy = "close each list, and each `yes` and `no` in it, with an `end` of its own";
        let cause = format!("this `{}` has no `end`", head.key);
        self.error(TREASURE_SYNTAX, head, &cause, remedy);
        None
    }

    fn missing_more(&mut self, statement: &KeyLine) {
        let start = statement.key_span.start;
        let indent = self.source.text[..start]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        let cause = "there is no `more` before this entry";
        let warning = Diagnostic::warning(TREASURE_MISSING_MORE, self.source, cause)
            .at(statement.span())
            .help("put `more` on a line between the two entries")
            .fix(Span::new(start, start), format!("more\n{indent}"));
        self.diagnostics.push(warning);
    }

    fn entry(&mut self, statement: &KeyLine) -> TreasureEntry {
        let (key, name) = (statement.key.as_str(), statement.value);
        if name.is_empty() && key != "none" {
            let remedy = format!("write the name after `{key}`");
            let cause = format!("`{key}` has no name");
            self.error(TREASURE_SYNTAX, statement, &cause, remedy);
        }
        let target = match key {
            _ if name.eq_ignore_ascii_case("none") => EntryTarget::Nothing,
            "arch" => EntryTarget::Arch(single_spaced(name)),
            "list" => EntryTarget::List(name.to_lowercase()),
            _ => EntryTarget::Nothing,
        };
        TreasureEntry {
            target,
            span: statement.value_span,
            ..TreasureEntry::default()
        }
    }

    fn set(&mut self, entry: &mut TreasureEntry, statement: &KeyLine) {
        let mut count = |range| self.number(statement, range).map(i32::unsigned_abs);
        match statement.key.as_str() {
            "chance" => entry.chance = count(COUNT),
            "chance_fix" => entry.chance_fix = count(1..=i32::MAX),
            "nrof" => entry.nrof = count(COUNT).unwrap_or(0),
            "difficulty" => entry.difficulty = count(COUNT).unwrap_or(0),
            "magic_chance" => entry.odds.magic_chance = count(0..=100),
            "artifact_chance" => entry.odds.artifact_chance = count(0..=100),
            "magic" => entry.magic = self.number(statement, -i32::MAX..=i32::MAX).unwrap_or(0),
            "t_style" => {
                entry.odds.style = TreasureStyle(self.number(statement, -i32::MAX..=i32::MAX))
            }
            _ => self.set_property(entry, statement),
        }
    }

    fn set_property(&mut self, entry: &mut TreasureEntry, statement: &KeyLine) {
        let (key, value) = (&statement.key, statement.value);
        let Some(property) = PROPERTIES.iter().position(|it| it == key).map(Property) else {
            return self.unknown_key(statement);
        };
        if value.is_empty() {
            let remedy = "write the value after it, or remove the line";
            let cause = format!("`{key}` has no value");
            return self.error(TREASURE_VALUE, statement, &cause, remedy);
        }
        if property.names_bearer() {
            let fault = overlong_name(value, self.source, statement.value_span);
            self.diagnostics.extend(fault);
        }
        entry.changes.retain(|change| change.property != property);
        entry.changes.push(PropertyChange {
            property,
            value: value.into(),
            span: statement.span(),
        });
    }

    fn number(&mut self, statement: &KeyLine, range: RangeInclusive<i32>) -> Option<i32> {
        let number = statement
            .value
            .trim_end_matches('%')
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        if number.is_none() {
            let wanted = match (*range.start(), *range.end()) {
                (low, _) if low < 0 => String::new(),
                (low, i32::MAX) => format!(" of {low} or more"),
                (low, high) => format!(" from {low} to {high}"),
            };
            let cause = format!("`{}` cannot be \"{}\"", statement.key, statement.value);
            let remedy = format!("give it a whole number{wanted}");
            self.error(TREASURE_VALUE, statement, &cause, remedy);
        }
        number
    }

    /// An unknown key is only a warning, since other games' files have keys of their own.
    fn unknown_key(&mut self, statement: &KeyLine) {
        let cause = format!(
            "`{}` is not a key of treasure lists, so the line is ignored",
            statement.key
        );
        let warning =
            Diagnostic::warning(TREASURE_UNKNOWN_KEY, self.source, cause).at(statement.span());
        let usual = "remove the line, or begin it with `#` to make it a comment";
        let remedy = suggestion(&statement.key, KEYS.into_iter().chain(PROPERTIES), usual);
        self.diagnostics.push(warning.help(remedy));
    }
}
