//! How large a painting with terrain sheets is, as every player must download it.

use std::fmt;

use serde::Serialize;

use crate::document::{Document, DocumentFile, FileContents, FileRole};

#[derive(Serialize)]
pub(crate) struct SheetSummary {
    /// How many pictures were painted, the main ones among them.
    pictures: usize,
    bytes: usize,
}

impl SheetSummary {
    /// `None` unless sheets were painted among the `files`.
    pub(crate) fn of(document: &Document, files: &[(DocumentFile, FileContents)]) -> Option<Self> {
        document.world.as_ref().filter(|it| it.sheets)?;
        let sizes = Vec::from_iter(files.iter().filter_map(|(file, contents)| {
            match (&file.role, contents) {
                (FileRole::Painting(_), FileContents::Bytes(bytes)) => Some(bytes.len()),
                _ => None,
            }
        }));
        (!sizes.is_empty()).then(|| Self {
            pictures: sizes.len(),
            bytes: sizes.iter().sum(),
        })
    }
}

impl fmt::Display for SheetSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pictures, megabytes) = (self.pictures, self.bytes.div_ceil(1_000_000));
        write!(
            f,
            "With the terrain sheets, {pictures} pictures were painted: {megabytes} MB, which every player needs."
        )
    }
}
