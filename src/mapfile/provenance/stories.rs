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
use crate::mapfile::{Command, LocalNumber, MapFile};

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

/// Whether a command places the site of a story. The user may have written other lines among or below them.
pub(crate) fn is_marker(file: &MapFile) -> impl Fn(&Command) -> bool + use<> {
    let start = starts_of(MARKERS, &file.source.text).next();
    move |command| {
        start.is_some_and(|it| it < command.span.start)
            && command.is("feature")
            && command
                .args()
                .next()
                .is_some_and(|it| it.text.starts_with(MARKER_NAME))
    }
}

/// Takes out the markers with their heading, and each line that selects a province for nothing else.
fn without_markers(file: &MapFile) -> Vec<Edit> {
    let text = &file.source.text;
    let Some(start) = starts_of(MARKERS, text).next() else {
        return Vec::new();
    };
    let heading = Span::new(super::with_blank_line(text, start), file.next_line(start));
    let (mut edits, is_marker) = (vec![Edit::remove(heading)], is_marker(file));
    let commands = Vec::from_iter(file.commands_in(Span::new(start, text.len())));
    for group in commands.chunk_by(|_, next| !next.selects_province()) {
        let is_ours =
            group.len() > 1 && group[0].is("setland") && group[1..].iter().all(&is_marker);
        edits.extend(
            group
                .iter()
                .filter(|it| is_ours || is_marker(it))
                .map(|it| file.without(it)),
        );
    }
    edits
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
        let (from, found) = (description.rest_start(), NEED.find(description.rest)?);
        Some(Span::new(from + found.start(), from + found.end()))
    });
    let edits = need
        .map(Edit::remove)
        .into_iter()
        .chain(without_markers(&file))
        .collect();
    file.with(edits)
}
