//! Files that are plainly scripts or treasure lists, under names that make them none.

use std::sync::Arc;

use super::Library;
use crate::base::codes::MISNAMED_FILE;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, stem_before};
use crate::base::tokens::{Tokens, is_quote, starts_comment};
use crate::game::{CommandSpec, Scope};

/// The number of bytes that are read to tell what a file is.
pub(crate) const OPENING_BYTES: u64 = 4096;

/// Whether a file of this name is worth a look. Any ending but Notepad's, such as `.bak`, was given on purpose.
pub(crate) fn is_possible(file_name: &str) -> bool {
    let name = file_name.to_ascii_lowercase();
    let is_text = !name.contains('.') || name.ends_with(".txt");
    // A readme may well be all examples.
    is_text && !name.starts_with("readme") && !Library::wants(file_name)
}

/// The `opening` of a file, if the file is a misnamed one to warn of.
pub(crate) fn recognised(name: String, opening: &[u8]) -> Option<Arc<Source>> {
    Some(Source::decode(name, opening)).filter(|file| warning(file).is_some())
}

/// A readme, a map, a mod and the like get no warning.
pub(crate) fn warning(file: &Arc<Source>) -> Option<Diagnostic> {
    let (kind, ending) = kind_of(file)?;
    let mut stem = file.file_name();
    // Notepad may have added its ending twice.
    while let Some(shorter) = stem_before(stem, "").filter(|it| it.len() < stem.len()) {
        stem = shorter;
    }
    let stem = stem_before(stem, ending).unwrap_or(stem);
    let cause = format!("this is {kind}, but it is skipped, as its name does not end in {ending}");
    let remedy = format!("rename it to {stem}{ending}");
    Some(Diagnostic::warning(MISNAMED_FILE, file, cause).help(remedy))
}

/// What a message calls the file, and how its name should end.
fn kind_of(file: &Source) -> Option<(&'static str, &'static str)> {
    let lines = file.lines().map(|line| line.text);
    let lines = Vec::from_iter(lines.filter(|it| !it.is_empty() && !starts_comment(it)));
    let words = lines.iter().filter_map(|line| Tokens::new(line, 0).next());
    let words = Vec::from_iter(words.map(|word| word.text.to_ascii_lowercase()));
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.as_str()));
    let first = words.iter().find(|word| !word.starts_with('#'));
    if first.is_some_and(|it| it == "treasure" || it == "treasureone") && has(&["arch", "list"]) {
        return Some(("a treasure list", ".treasures"));
    }
    let command = |word: &str| CommandSpec::find(word.strip_prefix('#')?);
    let is_counted = |word: &str| {
        word.strip_prefix('@')
            .is_some_and(|it| it.parse::<u16>().is_ok())
    };
    let acts = |word: &String| {
        command(word).is_some_and(|it| it.scope != Scope::Map || it.name == "landname")
            || is_counted(word)
            || word == "@design"
            || word == "@random"
    };
    let is_script_line = |line: &&&str| {
        line.starts_with(['#', '@'])
            || line.starts_with(is_quote)
            || line.starts_with(|it: char| it.is_ascii_digit())
    };
    let is_script = words.iter().any(acts)
        && !has(&["#dom2title", "#imagefile", "#modname", "#end"])
        && 3 * lines.iter().filter(is_script_line).count() >= 2 * lines.len();
    is_script.then(|| match has(&["#god", "@design"]) {
        true => ("a god script", ".god"),
        false => ("a script", ".gan"),
    })
}
