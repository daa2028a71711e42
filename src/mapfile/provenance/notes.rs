//! Comments that say something of a list of provinces.

use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::mapfile::{LocalNumber, MapFile};

pub(super) const NOTE: &str = "-- semirandom provinces, ";
/// The subject of a note that gives the twin of each province in turn.
pub(crate) const TWINS: &str = "twins";
/// The subject of a note that gives the provinces that the host has changed. An edited map has one, if only an empty one.
pub(crate) const EDITED: &str = "edited";

/// What the game has no command for, and scripts should still know when a generated map is filled again.
pub(crate) struct ProvinceNote<'a> {
    pub subject: &'a str,
    pub provinces: Vec<LocalNumber>,
}

impl std::fmt::Display for ProvinceNote<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{NOTE}{}:", self.subject)?;
        self.provinces.iter().try_for_each(|it| write!(f, " {it}"))
    }
}

pub(crate) fn province_notes(file: &MapFile) -> impl Iterator<Item = ProvinceNote<'_>> {
    let text = &file.source.text;
    memchr::memmem::find_iter(text.as_bytes(), NOTE).filter_map(|at| {
        let (subject, numbers) = text[at + NOTE.len()..].lines().next()?.rsplit_once(':')?;
        let provinces = numbers
            .split_whitespace()
            .filter_map(|it| it.parse().ok().map(LocalNumber))
            .collect();
        Some(ProvinceNote { subject, provinces })
    })
}

/// Takes out the line of a note, if there is one.
pub(crate) fn without_note(file: &MapFile, subject: &str) -> Option<Edit> {
    let start = file.source.text.find(&format!("{NOTE}{subject}:"))?;
    Some(Edit::remove(Span::new(start, file.next_line(start))))
}
