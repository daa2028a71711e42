//! The marks of a map that comes with a mod of stories. They are a stored format.
//!
//! The note stays in a map's text. What depends on the mod is added as the map is written, and taken off as it is read,
//! so that nothing else sees a difference.

use std::sync::LazyLock;

use regex::Regex;

use super::{before_block, starts_of};
use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::base::tokens::TokenKind;
use crate::mapfile::{LocalNumber, MapFile};

const NOTE: &str = "-- semirandom stories: ";
const MARKERS: &str = "-- semirandom story sites";
/// The opening of a marker's name. No site of the games begins so.
pub(crate) const MARKER_NAME: &str = "Tale of ";

static NEED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[This map needs the mod \w+\.dm\.\] ?").expect("a valid pattern")
});

/// Says that a map has stories, and from which number on its events may remember things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoriesNote {
    pub first_memory: i64,
}

impl StoriesNote {
    pub(crate) fn of(main: &MapFile) -> Option<Self> {
        let line = main.source.slice(note_span(main)?);
        let first_memory = line[NOTE.len()..].trim().parse().unwrap_or_default();
        Some(Self { first_memory })
    }

    /// Puts the `note` in place of any that the map has.
    pub(crate) fn put(note: Option<Self>, main: &MapFile) -> Option<Edit> {
        let text = note.map(|it| format!("{NOTE}{}\n", it.first_memory));
        match note_span(main) {
            Some(span) => Some(Edit {
                span,
                text: text.unwrap_or_default(),
            }),
            None => text.map(|it| before_block(main, it)),
        }
    }
}

fn note_span(main: &MapFile) -> Option<Span> {
    let start = starts_of(NOTE, &main.source.text).next()?;
    Some(Span::new(start, main.next_line(start)))
}

/// Adds the marker sites at the end of a plane's file, so that every prize gets its slot first.
pub(crate) fn with_markers<'a>(
    file: &MapFile,
    markers: impl Iterator<Item = (LocalNumber, &'a str)>,
) -> Option<Edit> {
    let lines =
        markers.map(|(province, name)| format!("#setland {province}\n#feature \"{name}\"\n"));
    let (text, lines) = (&file.source.text, String::from_iter(lines));
    let gap = if text.ends_with('\n') { "\n" } else { "\n\n" };
    (!lines.is_empty()).then(|| Edit::insert(text.len(), format!("{gap}{MARKERS}\n{lines}")))
}

/// The lines of the markers, with the blank line above them. What the user wrote below them is no part of it.
pub(crate) fn markers_span(file: &MapFile) -> Option<Span> {
    let text = &file.source.text;
    let start = starts_of(MARKERS, text).next()?;
    let mut end = file.next_line(start);
    let marker = format!("#feature \"{MARKER_NAME}");
    while text[end..].starts_with("#setland ") && text[file.next_line(end)..].starts_with(&marker) {
        end = file.next_line(file.next_line(end));
    }
    Some(Span::new(super::with_blank_line(text, start), end))
}

/// Opens the description with the mod's file, as no map command can ask for a mod.
pub(crate) fn with_need_told(main: &MapFile, mod_file: &str) -> Edit {
    let need = format!("[This map needs the mod {mod_file}.]");
    let first = main.first("description").and_then(|it| it.args().next());
    match first {
        Some(word) if word.kind == TokenKind::Word => Edit::insert(word.span.start, need + " "),
        Some(quoted) => {
            let quote = main.source.slice(quoted.span).chars().next();
            Edit::insert(
                quoted.span.start + quote.map_or(0, char::len_utf8),
                need + " ",
            )
        }
        None => super::described(main, &need),
    }
}

/// A plane's file without what [`with_markers`] and [`with_need_told`] have added.
pub(crate) fn without_mod(file: MapFile) -> MapFile {
    let need = file.first("description").and_then(|description| {
        let (from, found) = (
            description.span.end - description.rest.len(),
            NEED.find(description.rest)?,
        );
        Some(Span::new(from + found.start(), from + found.end()))
    });
    let edits = need
        .into_iter()
        .chain(markers_span(&file))
        .map(Edit::remove)
        .collect();
    file.with(edits)
}
