//! What `@SET` has drawn, and the `{name}` that stands for it.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::base::tokens::plain_text;

/// Filling stops once a text has grown by this many bytes.
const MAX_GROWTH: usize = 4096;

/// The name of a value or a mark, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ValueName(String);

impl ValueName {
    pub(crate) fn new(word: &str) -> Option<Self> {
        let is_word = !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || it == '_');
        is_word.then(|| Self(word.to_lowercase()))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Each `{name}` in `text`, with where it stands.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = (Range<usize>, Self)> {
        memchr::memchr_iter(b'{', text.as_bytes()).filter_map(|open| {
            let close = open + 1 + text[open + 1..].find(['{', '}'])?;
            let name = Self::new(&text[open + 1..close])?;
            text[close..]
                .starts_with('}')
                .then_some((open..close + 1, name))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct DrawnValues {
    drawn: BTreeMap<ValueName, String>,
    /// How the script wrote each text that got a value, so that a twin can fill it with its own.
    templates: BTreeMap<String, String>,
}

impl DrawnValues {
    pub(super) fn set(&mut self, name: &ValueName, value: String) {
        self.drawn.insert(name.clone(), value);
    }

    /// Braces that name no value stay as they are.
    pub(super) fn fill(&self, text: &str) -> String {
        let (mut filled, mut done) = (String::new(), 0);
        for (place, name) in ValueName::all_in(text) {
            let has_room = filled.len() <= done + MAX_GROWTH;
            if let Some(value) = self.drawn.get(&name).filter(|_| has_room) {
                filled.extend([&text[done..place.start], value]);
                done = place.end;
            }
        }
        match done {
            0 => text.to_owned(),
            // Two safe texts can meet in a `--`.
            _ => plain_text(&(filled + &text[done..])),
        }
    }

    pub(super) fn is_used_in(&self, text: &str) -> bool {
        ValueName::all_in(text).any(|(_, name)| self.drawn.contains_key(&name))
    }

    pub(super) fn remember(&mut self, filled: &str, written: String) {
        self.templates.insert(filled.to_owned(), written);
    }

    pub(super) fn fill_and_remember(&mut self, written: &str) -> String {
        let filled = self.fill(written);
        if filled != written {
            self.remember(&filled, written.to_owned());
        }
        filled
    }

    /// What `filled` would have been with the present values, if it had any.
    pub(super) fn refill(&self, filled: &str) -> Option<String> {
        self.templates.get(filled).map(|written| self.fill(written))
    }

    /// The number of names that have the same value in both sets.
    pub(super) fn shared_with(&self, other: &Self) -> usize {
        let is_shared = |(name, value): &(_, _)| other.drawn.get(*name) == Some(*value);
        self.drawn.iter().filter(is_shared).count()
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        self.drawn.extend(other.drawn.clone());
    }
}
