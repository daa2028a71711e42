//! Reads `semirandom.toml`.

use std::collections::BTreeMap;

use toml::Spanned;

use super::setting::{Setting, refusal};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Text, message, text};
use crate::base::source::Source;
use crate::base::toml_text::TomlText;
use crate::session::Listener;

pub(super) fn read(source: &Source, listener: &dyn Listener) -> Result<Vec<Setting>, Error> {
    let text = TomlText::of(source);
    let table: BTreeMap<Spanned<String>, toml::Value> = text.read().map_err(|cause| {
        let remedy = |cause: Text| {
            text!(
                "{cause}; write each setting like `players = 8` or `name = \"Friday\"`",
                cause
            )
        };
        Error::new(ErrorKind::File, cause.reworded(remedy))
    })?;
    let mut settings = Vec::new();
    for (key, value) in table {
        let line = text.line_at(key.span().start);
        let Ok(value) = value.try_into() else {
            let cause = text!(
                "`{key}` must be a whole number, text in quotes, a list, true or false; sections are not used",
                key
            );
            return Err(refusal(source, line, cause));
        };
        settings.push(Setting {
            key: key.get_ref().to_lowercase().replace('_', "-"),
            value,
            line,
        });
    }
    settings.sort_by_key(|setting| setting.line);
    // TOML refuses a key that is repeated, but not one that is spelt in two ways.
    let last_lines = BTreeMap::from_iter(settings.iter().map(|it| (it.key.clone(), it.line)));
    for Setting { key, line, .. } in settings.extract_if(.., |it| it.line != last_lines[&it.key]) {
        let warning = message!(
            "setting-repeated",
            "`{key}` is set again on line {last}, so this line is not used; delete one",
            key,
            last = last_lines[&key]
        );
        listener.warn(warning.in_file(&source.name).on_line(line));
    }
    Ok(settings)
}

#[cfg(test)]
mod tests {
    use super::{Source, read};
    use crate::session::Silent;

    #[test]
    fn a_windows_path_keeps_its_backslashes_however_it_is_written() {
        for written in [
            r#""C:\new\trolls""#,
            r#""C:\\new\\trolls""#,
            r"'C:\new\trolls'",
            r"“C:\new\trolls”",
        ] {
            let source = Source::decode("s.toml", format!("Game_Data = {written}").as_bytes());
            let settings = read(&source, &Silent).unwrap();
            assert_eq!(settings[0].key, "game-data");
            assert!(settings[0].value.words() == [r"C:\new\trolls"], "{written}");
        }
    }
}
