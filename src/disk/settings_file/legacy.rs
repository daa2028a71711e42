//! Reads the original `SemiRandom.cfg`, which has one value a line.

use std::path::Path;

use super::setting::{Setting, path_in, refusal};
use crate::base::error::Error;
use crate::base::message::{message, text};
use crate::base::source::Source;
use crate::base::tokens::is_quote;
use crate::options::Given;
use crate::session::Listener;

const KNOWN_LINES: usize = 9;

pub(super) fn read(
    source: &Source,
    folder: &Path,
    listener: &dyn Listener,
) -> Result<Vec<Setting>, Error> {
    let lines: Vec<&str> = source
        .lines()
        .map(|line| line.text.trim_matches(is_quote))
        .collect();
    let number = |line: usize, meaning: &str| match lines
        .get(line - 1)
        .filter(|text| !text.is_empty())
    {
        None => Ok(None),
        Some(text) => (text.trim_end_matches(['%', ' ']).parse::<u64>().map(Some)).map_err(|_| {
            refusal(
                source,
                line,
                text!(
                    "`{text}` is not a whole number; this line holds {meaning}",
                    text,
                    meaning
                ),
            )
        }),
    };
    let switch = |line: usize, meaning: &str| match number(line, meaning)? {
        Some(2..) => Err(refusal(
            source,
            line,
            text!("write 0 or 1; this line holds {meaning}", meaning),
        )),
        number => Ok(number.map(|number| number == 1)),
    };
    let word = Given::Text;
    let percent = |line, meaning| {
        Ok::<_, Error>(number(line, meaning)?.map(|number| word(number.min(100).to_string())))
    };

    let scripts = lines.first().filter(|text| !text.is_empty());
    let exists = |text: &str| path_in(folder, text).is_ok_and(|path| path.is_dir());
    if let Some(missing) = scripts.filter(|text| !exists(text)) {
        let note = message!(
            "no-such-folder",
            "there is no folder {missing}, so it is not used",
            missing
        );
        listener.note(note.in_file(&source.name).on_line(1));
    }
    let bands =
        (7..=KNOWN_LINES).map(|line| number(line, "the province number that ends a climate band"));
    let bands: Vec<u64> = bands
        .filter_map(Result::transpose)
        .collect::<Result<_, _>>()?;
    let listed = bands
        .iter()
        .map(u64::to_string)
        .collect::<Vec<_>>()
        .join(",");
    if lines.iter().skip(KNOWN_LINES).any(|text| !text.is_empty()) {
        let note = message!(
            "lines-ignored",
            "the lines after line {KNOWN_LINES} were ignored, as their meaning is not known",
            KNOWN_LINES
        );
        listener.note(note.in_file(&source.name));
    }
    let zones = [5, 6].map(|line| {
        number(line, "a percentage")
            .ok()
            .flatten()
            .unwrap_or(0)
            .min(100)
    });
    if zones[0] + zones[1] > 100 {
        let cause = text!("the hot and cold percentages come to more than 100; lower line 5 or 6");
        return Err(refusal(source, 6, cause));
    }
    let names = switch(3, "whether scripts name provinces")?;
    let needs = switch(4, "whether to note what found no script")?;
    let mut settings = Vec::new();
    let mut set = |line, key: &str, value: Option<Given>| {
        let key = key.into();
        settings.extend(value.map(|value| Setting { key, value, line }));
    };
    let scripts = scripts.filter(|text| exists(text));
    set(1, "gan", scripts.map(|text| word((*text).into())));
    set(2, "percent", percent(2, "the percentage to script")?);
    set(3, "no-names", names.map(|names| Given::Switch(!names)));
    set(4, "show-need", needs.map(Given::Switch));
    set(5, "hot", percent(5, "the percentage of hot provinces")?);
    set(6, "cold", percent(6, "the percentage of cold provinces")?);
    let has_bands = bands.iter().any(|&end| end > 0);
    set(7, "bands", has_bands.then(|| word(listed)));
    Ok(settings)
}
