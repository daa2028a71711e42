//! Where and how a script is rolled.

use super::{Claims, Resources};
use crate::game::{NationId, Tables};
use crate::mapfile::LocalNumber;

/// How strong guardians are, and how good their loot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strength {
    /// Three fifths of the troops
    Easy,
    /// As the scripts are written
    #[default]
    Normal,
    /// Half as many again
    Hard,
    /// More than twice as many
    Brutal,
}

impl Strength {
    pub(super) fn factor(self) -> f64 {
        match self {
            Self::Easy => 0.6,
            Self::Normal => 1.0,
            Self::Hard => 1.5,
            Self::Brutal => 2.25,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RollContext<'a> {
    pub tables: &'a Tables,
    pub resources: &'a Resources,
    /// What the rest of the map has taken.
    pub claims: &'a Claims,
    pub province: LocalNumber,
    /// More than three steps from every start, which improves the loot.
    pub remote: bool,
    pub strength: Strength,
    /// Whether to write `#landname`.
    pub names: bool,
    /// Whether to write `#xp`.
    pub experience: bool,
    /// Whose god this is.
    pub nation: Option<NationId>,
    /// The nations that `#allies` may join; `None` keeps every such line.
    pub computers: Option<&'a [NationId]>,
    /// Whether to write lines that come before any commander, as for a snippet shown by itself.
    pub orphans: bool,
}

impl<'a> RollContext<'a> {
    /// For a script shown by itself, as if in province 1.
    pub(crate) fn bare(tables: &'a Tables, resources: &'a Resources, claims: &'a Claims) -> Self {
        Self {
            tables,
            resources,
            claims,
            province: LocalNumber(1),
            remote: false,
            strength: Strength::Normal,
            names: true,
            experience: true,
            nation: None,
            computers: None,
            orphans: true,
        }
    }
}
