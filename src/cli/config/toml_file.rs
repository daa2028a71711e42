//! Reads `semirandom.toml`.

use std::collections::BTreeMap;

use anyhow::{anyhow, bail};
use toml::Spanned;

use super::setting::Setting;
use crate::base::source::{Source, Span};
use crate::base::tokens::is_quote;

pub(super) fn read(source: &Source) -> anyhow::Result<Vec<Setting>> {
    let text: String = source
        .lines()
        .map(|line| forgiven(line.text) + "\n")
        .collect();
    let plain = Source::plain("", text);
    let line_at = |offset: usize| plain.line_number(Span::new(offset, offset));
    let table: BTreeMap<Spanned<String>, toml::Value> =
        toml::from_str(&plain.text).map_err(|error| {
            let (line, cause) = (
                line_at(error.span().map_or(0, |span| span.start)),
                error.message().trim_end(),
            );
            anyhow!(
                "{}:{line}: {cause}; write each setting like `players = 8` or `name = \"Friday\"`",
                source.name
            )
        })?;
    let mut settings = Vec::new();
    for (key, value) in table {
        let line = line_at(key.span().start);
        let Ok(value) = value.try_into() else {
            bail!(
                "{}:{line}: `{key}` must be a whole number, text in quotes, a list, true or false; sections are not used",
                source.name
            );
        };
        settings.push(Setting {
            key: key.get_ref().to_lowercase().replace('_', "-"),
            value,
            line,
        });
    }
    settings.sort_by_key(|setting| setting.line);
    Ok(settings)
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

#[cfg(test)]
mod tests {
    use super::{Source, read};

    #[test]
    fn a_windows_path_keeps_its_backslashes_however_it_is_written() {
        for written in [
            r#""C:\new\trolls""#,
            r#""C:\\new\\trolls""#,
            r"'C:\new\trolls'",
            r"“C:\new\trolls”",
        ] {
            let settings = read(&Source::decode(
                "s.toml",
                format!("Game_Data = {written}").as_bytes(),
            ))
            .unwrap();
            assert_eq!(settings[0].key, "game-data");
            assert!(settings[0].value.words() == [r"C:\new\trolls"], "{written}");
        }
    }
}
