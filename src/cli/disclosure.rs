//! The flags that say how much the summary and the previews tell.

use crate::fairness::StartView;
use crate::report::Detail;

#[derive(clap::Args, Clone, Default)]
pub(super) struct DisclosureArgs {
    /// Reveal what guards which province
    #[arg(long)]
    spoilers: bool,
    /// Show no start in the summary or any preview, for a host who also plays
    // Starts and their neighbours are never scripted, so spoilers would show them as gaps.
    #[arg(long, conflicts_with = "spoilers")]
    hide_starts: bool,
    /// List every fairness figure under the verdict
    #[arg(long)]
    verbose: bool,
}

/// How much of a map's secrets is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Disclosure {
    NoStarts,
    Starts,
    /// The starts, and what guards which province.
    Spoilers,
}

impl DisclosureArgs {
    pub(super) fn disclosure(&self) -> Disclosure {
        match (self.hide_starts, self.spoilers) {
            (true, _) => Disclosure::NoStarts,
            (false, true) => Disclosure::Spoilers,
            (false, false) => Disclosure::Starts,
        }
    }

    pub(super) fn detail(&self) -> Detail {
        if self.verbose {
            Detail::Verbose
        } else {
            Detail::Plain
        }
    }
}

impl Disclosure {
    pub(super) fn starts(self) -> StartView {
        match self {
            Self::NoStarts => StartView::Hidden,
            Self::Starts | Self::Spoilers => StartView::Shown,
        }
    }

    /// What asks for it on a command line.
    pub(super) fn flag(self) -> Option<&'static str> {
        match self {
            Self::NoStarts => Some("--hide-starts"),
            Self::Starts => None,
            Self::Spoilers => Some("--spoilers"),
        }
    }

    pub(super) fn has_spoilers(self) -> bool {
        self == Self::Spoilers
    }
}
