//! Reads TOML as people write it in Notepad.

use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde::de::DeserializeOwned;

use super::message::{Message, message};
use super::source::{Source, Span};
use super::tokens::is_quote;

/// A line whose only escapes are those that [`quoted`] writes. No Windows path has them by chance.
static PLAINLY_ESCAPED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r##"^(?:[^"'\\#]|'''.*?'''|'[^']*'|"(?:[^"\\]|\\["\\]|\\u00[0-9A-F]{2})*")*(?:#.*)?$"##,
    )
    .expect("a valid pattern")
});

pub(crate) struct TomlText(Arc<Source>);

impl TomlText {
    pub(crate) fn of(source: &Source) -> Self {
        let lines = source.lines().map(|line| forgiven(line.text) + "\n");
        Self(Source::plain(source.name.clone(), lines.collect()))
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, Message> {
        toml::from_str(&self.0.text).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            let message = message!("bad-toml", "{cause}", cause = error.message().trim_end());
            message.in_file(&self.0.name).on_line(line)
        })
    }

    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.0.line_number(Span::new(offset, offset))
    }
}

/// `text` as a TOML string, which [`TomlText`] and any other reader take for the same text.
pub(crate) fn quoted(text: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04X}", u32::from(character)),
        _ => character.into(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

/// Straightens curly quotes, and keeps the backslashes of a Windows path, where TOML would read `\n` and `\t` in it.
fn forgiven(line: &str) -> String {
    let may_be_mistaken = line.contains(|it: char| it == '\\' || !it.is_ascii());
    if !may_be_mistaken || PLAINLY_ESCAPED.is_match(line) && line.parse::<toml::Table>().is_ok() {
        return line.into();
    }
    let line = if line.contains('"') {
        line.to_owned()
    } else {
        line.replace(is_quote, "\"")
    };
    let line = line.replace('\u{A0}', " ");
    // Whoever leaves one backslash single has doubled none, so `\\nas\maps` opens with two.
    let are_doubled = !line.replace(r"\\", "").contains('\\');
    let mut inside = false;
    let mut forgiven = String::new();
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        inside ^= character == '"';
        if character == '\\' && inside {
            characters.next_if(|&next| are_doubled && next == '\\');
            forgiven.push('\\');
        }
        forgiven.push(character);
    }
    forgiven
}

#[cfg(test)]
mod tests {
    use super::{Source, TomlText, quoted};

    fn read(line: &str) -> toml::Value {
        let table = TomlText::of(&Source::plain("s.toml", format!("a = {line}")));
        table.read::<toml::Table>().unwrap()["a"].clone()
    }

    #[test]
    fn any_text_comes_back_from_its_quoted_form() {
        for text in [
            "The \"Old\" ''' War",
            r"C:\new\",
            "\\\"",
            "a\nb\t",
            "“Curly” # 1",
            r"\u0041",
        ] {
            let strict: toml::Table = format!("a = {}", quoted(text)).parse().unwrap();
            assert_eq!(strict["a"].as_str(), Some(text));
            assert_eq!(read(&quoted(text)).as_str(), Some(text));
        }
    }

    #[test]
    fn a_network_path_keeps_both_of_its_first_backslashes() {
        for line in [r#""\\nas\maps""#, r"“\\nas\maps”", r"“\\\\nas\\maps”"] {
            assert_eq!(read(line).as_str(), Some(r"\\nas\maps"), "{line}");
        }
    }

    #[test]
    fn a_folder_may_end_in_a_backslash_and_a_literal_string_stays_as_it_is() {
        assert_eq!(read(r#""maps\""#).as_str(), Some(r"maps\"));
        assert_eq!(read(r#"["a\", "b\"]"#)[1].as_str(), Some(r"b\"));
        assert_eq!(read(r#"'''a "b\c" d'''"#).as_str(), Some(r#"a "b\c" d"#));
        assert_eq!(read("'The “Old”'").as_str(), Some("The “Old”"));
    }
}
