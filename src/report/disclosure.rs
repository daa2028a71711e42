//! How much of a map's secrets is told.

use crate::fairness::StartView;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Disclosure {
    NoStarts,
    #[default]
    Starts,
    /// The starts, and what guards which province.
    Spoilers,
}

impl Disclosure {
    pub(crate) fn starts(self) -> StartView {
        match self {
            Self::NoStarts => StartView::Hidden,
            Self::Starts | Self::Spoilers => StartView::Shown,
        }
    }

    pub(crate) fn has_spoilers(self) -> bool {
        self == Self::Spoilers
    }

    pub(crate) fn without_spoilers(self) -> Self {
        match self {
            Self::Spoilers => Self::Starts,
            other => other,
        }
    }
}
