//! One list file: its name and its entries.

use std::sync::Arc;

use super::culture::{Culture, Gender};
use crate::base::codes::{BAD_LIST_ENTRY, UNKNOWN_CULTURE};
use crate::base::diagnostic::{Diagnostic, MOST_ALIKE, say_more_follow, suggestion};
use crate::base::rng::Stream;
use crate::base::source::{Source, Span, is_blank, plain_name, single_spaced};
use crate::base::tokens::{is_quote, starts_comment};
use crate::game::overlong_name;

const SINGLE_QUOTES: [char; 3] = ['\'', '\u{2018}', '\u{2019}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartNumber {
    First,
    Second,
}

/// What a file's name says.
pub(super) struct ListFileName {
    /// The list's name in capitals.
    pub list: String,
    pub part: PartNumber,
}

impl ListFileName {
    pub(super) fn from_name(file_name: &str) -> Option<Self> {
        let is_text = plain_name(file_name).len() < file_name.len();
        let stem = plain_name(&plain_name(file_name)).to_uppercase();
        let (list, part) = match stem.rsplit_once('_').filter(|_| is_text)? {
            (list, "DATA1") => (list, PartNumber::First),
            (list, "DATA2") => (list, PartNumber::Second),
            _ => return None,
        };
        (!list.is_empty()).then(|| Self {
            list: list.into(),
            part,
        })
    }
}

/// A request for a generated name: an `@NAME` entry.
#[derive(Clone, Copy, Debug)]
struct GeneratedName(Culture, Gender);

/// The entries of one file.
#[derive(Clone, Debug)]
pub(super) struct ListPart {
    pub source: Arc<Source>,
    pub plain: Vec<String>,
    /// Where each of `plain` stands.
    pub spans: Vec<Span>,
    /// The cultures to which `@IN` keeps each of `plain`; empty for one that suits any.
    kept_to: Vec<Vec<Culture>>,
    generated: Vec<GeneratedName>,
}

impl ListPart {
    /// Faulty entries are reported and left out.
    pub(super) fn parse(source: &Arc<Source>) -> (Self, Vec<Diagnostic>) {
        let mut part = Self {
            source: Arc::clone(source),
            plain: Vec::new(),
            spans: Vec::new(),
            kept_to: Vec::new(),
            generated: Vec::new(),
        };
        let mut diagnostics = Vec::new();
        // Within a line only `--` opens a comment, as a name may hold a dash.
        for line in source.lines().filter(|line| !starts_comment(line.text)) {
            let text = line.text.split("--").next().unwrap_or_default();
            let text = text.trim_end_matches(is_blank);
            let span = Span::new(line.span.start, line.span.start + text.len());
            if let Err(fault) = part.add(text, span)
                && diagnostics.len() <= MOST_ALIKE
            {
                diagnostics.push(fault.at(span));
            }
        }
        if diagnostics.len() > MOST_ALIKE {
            diagnostics.truncate(MOST_ALIKE);
            say_more_follow(&mut diagnostics);
        }
        (part, diagnostics)
    }

    fn add(&mut self, text: &str, span: Span) -> Result<(), Box<Diagnostic>> {
        let source = &self.source;
        let refuse = |cause: &str, remedy: &str| {
            Err(Diagnostic::warning(BAD_LIST_ENTRY, source, cause)
                .help(remedy)
                .into())
        };
        let (cultures, text) = parse_in_prefix(text, source)?;
        let entry = unquote(text);
        if text.starts_with('@') {
            self.generated.push(parse_directive(text, source)?);
        } else if let Some(fault) = overlong_name(entry, source, span) {
            return Err(fault.into());
        } else if entry.contains(is_quote) {
            let cause = "a double quote would end this name early, so it is left out";
            return refuse(cause, "use single quotes inside a name");
        } else if entry.contains(|it: char| it.is_control() && !is_blank(it)) {
            let cause = "this entry holds an invisible control character, so it is left out";
            return refuse(cause, "type it again, and save the file as UTF-8");
        } else if !entry.is_empty() {
            self.plain.push(single_spaced(entry));
            self.spans.push(span);
            self.kept_to.push(cultures);
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.plain.is_empty() && !self.generates()
    }

    pub(super) fn generates(&self) -> bool {
        !self.generated.is_empty()
    }

    /// Entries of other cultures are passed over, unless there are no others.
    pub(super) fn draw(&self, culture: Culture, stream: &mut Stream) -> String {
        let suits = |kept_to: &Vec<_>| kept_to.is_empty() || kept_to.contains(&culture);
        let has_choice = self.generates() || self.kept_to.iter().any(suits);
        let mut entries = (self.plain.iter().zip(&self.kept_to))
            .filter(|(_, kept_to)| !has_choice || suits(kept_to))
            .map(|(entry, _)| entry);
        let index = stream.below(self.generated.len() + entries.clone().count());
        match self.generated.get(index) {
            Some(&GeneratedName(culture, gender)) => culture.person(gender, stream),
            None => {
                let entry = entries.nth(index - self.generated.len());
                entry.cloned().unwrap_or_default()
            }
        }
    }
}

/// Splits `@IN celtic norse: Loch` into its cultures and its entry. Any other line is all entry.
fn parse_in_prefix<'a>(
    text: &'a str,
    source: &Arc<Source>,
) -> Result<(Vec<Culture>, &'a str), Box<Diagnostic>> {
    let (head, entry) = text.split_once(':').unwrap_or((text, ""));
    let mut words = head.split_whitespace();
    if !words
        .next()
        .is_some_and(|it| it.eq_ignore_ascii_case("@in"))
    {
        return Ok((Vec::new(), text));
    }
    let cultures = words.map(|name| parse_culture(name, source));
    let (cultures, entry) = (cultures.collect::<Result<Vec<_>, _>>(), unquote(entry));
    if entry.is_empty() || entry.starts_with('@') || cultures.as_ref().is_ok_and(Vec::is_empty) {
        let message = "@IN needs cultures, a colon and a plain entry";
        let fault = Diagnostic::error(BAD_LIST_ENTRY, source, message);
        return Err(fault.help("write it like `@IN celtic norse: Loch`").into());
    }
    Ok((cultures?, entry))
}

/// A double quote at either end goes even without its partner; a lone single quote is an apostrophe.
fn unquote(text: &str) -> &str {
    let inner = text
        .strip_prefix(SINGLE_QUOTES)
        .and_then(|rest| rest.strip_suffix(SINGLE_QUOTES));
    inner
        .unwrap_or(text)
        .trim_matches(|character| is_blank(character) || is_quote(character))
}

fn parse_directive(text: &str, source: &Arc<Source>) -> Result<GeneratedName, Box<Diagnostic>> {
    let text = text.to_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let (name, gender) = match words[..] {
        ["@name", name] | ["@name", name, "male"] => (name, Gender::Male),
        ["@name", name, "female"] => (name, Gender::Female),
        _ => {
            let message = "an entry that starts with @ must be @NAME and a culture";
            let remedy = "write it like `@NAME norse` or `@NAME norse female`";
            return Err(Diagnostic::error(BAD_LIST_ENTRY, source, message)
                .help(remedy)
                .into());
        }
    };
    Ok(GeneratedName(parse_culture(name, source)?, gender))
}

fn parse_culture(name: &str, source: &Arc<Source>) -> Result<Culture, Box<Diagnostic>> {
    Culture::named(name).ok_or_else(|| {
        let names = || Culture::all().map(Culture::name);
        let usual = format!("use one of {}", Vec::from_iter(names()).join(", "));
        let remedy = suggestion(name, names(), usual);
        let message = format!("there is no culture called `{name}`");
        Diagnostic::error(UNKNOWN_CULTURE, source, message)
            .help(remedy)
            .into()
    })
}
