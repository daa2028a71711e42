//! Reads TOML as people write it in Notepad.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::source::{Source, Span};
use super::tokens::is_quote;

pub(crate) struct TomlText(Arc<Source>);

impl TomlText {
    pub(crate) fn of(source: &Source) -> Self {
        let text = source
            .lines()
            .map(|line| forgiven(line.text) + "\n")
            .collect();
        Self(Source::plain(source.name.clone(), text))
    }

    /// The error is `file:line: cause`.
    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        toml::from_str(&self.0.text).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            format!("{}:{line}: {}", self.0.name, error.message().trim_end())
        })
    }

    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.0.line_number(Span::new(offset, offset))
    }
}

/// Straightens curly quotes, and keeps the backslashes of a Windows path, where TOML would read `\n` and `\t` in it.
fn forgiven(line: &str) -> String {
    let line = if line.contains('"') {
        line.to_owned()
    } else {
        line.replace(is_quote, "\"")
    };
    let line = line.replace('\u{A0}', " ");
    let mut inside = false;
    let mut forgiven = String::new();
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        inside ^= character == '"';
        if character == '\\' && inside {
            characters.next_if_eq(&'\\');
            forgiven.push('\\');
        }
        forgiven.push(character);
    }
    forgiven
}
