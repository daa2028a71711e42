//! Reads `semirandom.toml`.

use std::collections::BTreeMap;

use anyhow::{anyhow, bail};
use toml::Spanned;

use super::setting::Setting;
use crate::base::source::Source;
use crate::base::toml_text::TomlText;

pub(super) fn read(source: &Source) -> anyhow::Result<Vec<Setting>> {
    let text = TomlText::of(source);
    let table: BTreeMap<Spanned<String>, toml::Value> = text.read().map_err(|cause| {
        let cause = cause.with_flags();
        anyhow!("{cause}; write each setting like `players = 8` or `name = \"Friday\"`")
    })?;
    let mut settings = Vec::new();
    for (key, value) in table {
        let line = text.line_at(key.span().start);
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
