//! What the host is told of a change.

use serde::Serialize;

/// A change that was made.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct ChangeReport {
    pub what: String,
    /// What else had to change, or did not.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Note {
    Plain(String),
    /// A note that tells what guarded a province.
    Spoiler(String),
}

impl ChangeReport {
    pub(crate) fn sentences(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.what.as_str()).chain(self.notes.iter().map(Note::text))
    }
}

impl Note {
    pub(crate) fn text(&self) -> &str {
        let (Self::Plain(text) | Self::Spoiler(text)) = self;
        text
    }

    pub(crate) fn is_spoiler(&self) -> bool {
        matches!(self, Self::Spoiler(_))
    }
}
