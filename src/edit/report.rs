//! What the host is told of a change.

use serde::Serialize;

use crate::base::message::Text;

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
    Plain(Text),
    /// A note that tells what guarded a province.
    Spoiler(Text),
}

impl ChangeReport {
    pub(crate) fn sentences(&self) -> impl Iterator<Item = String> {
        let notes = self.notes.iter().map(|it| it.text().with_flags());
        std::iter::once(self.what.clone()).chain(notes)
    }
}

impl Note {
    pub(crate) fn text(&self) -> &Text {
        let (Self::Plain(text) | Self::Spoiler(text)) = self;
        text
    }

    pub(crate) fn is_spoiler(&self) -> bool {
        matches!(self, Self::Spoiler(_))
    }
}
