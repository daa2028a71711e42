//! Where and how a script is rolled.

use std::sync::LazyLock;

use super::story::Beat;
use super::{Flags, Resources, TakenUniques};
use crate::base::rng::Seed;
use crate::game::{AiLevel, NationId, Tables, Terrain};
use crate::lists::Culture;
use crate::mapfile::LocalNumber;
use crate::options::Options;

/// A free province beside a realm's seat, or within reach of a saga's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbour {
    pub province: LocalNumber,
    pub flags: Flags,
    pub terrain: Terrain,
    pub touches: bool,
    /// The steps from the seat, if `@AFAR` may use the province.
    pub steps: Option<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct RollContext<'a> {
    pub tables: &'a Tables,
    pub resources: &'a Resources,
    /// The names, artifacts and gods that the rest of the map has taken.
    pub uniques: &'a TakenUniques,
    pub province: LocalNumber,
    /// The province's flags, which `@IF` tests. `None` for a script shown by itself.
    pub flags: Option<Flags>,
    /// The provinces that `@AROUND` and `@AFAR` may use, the best first. `None` for a script shown by itself.
    pub around: Option<&'a [Neighbour]>,
    /// The stories of the realm's outposts so far, which this one would rather not repeat.
    pub told: &'a [Beat],
    /// Whether the province is more than three steps from every start, which improves the loot.
    pub remote: bool,
    /// The culture of generated names; `None` for any.
    pub culture: Option<Culture>,
    /// Gives other names and stories to the same guardians.
    pub wording: Seed,
    pub options: &'a Options,
    /// The nation that a god script is rolled for.
    pub nation: Option<NationId>,
    /// The level that sets the budget of `@DESIGN`; `None` for that of `options`.
    pub level: Option<AiLevel>,
    /// Whether `@DESIGN` must choose a chassis that may lead a team.
    pub leads_team: bool,
    /// The nations that `#allies` may join; `None` keeps every such line.
    pub computers: Option<&'a [NationId]>,
    /// Whether to write lines that come before any commander, as for a snippet shown by itself.
    pub orphans: bool,
}

impl<'a> RollContext<'a> {
    /// The context of a script shown by itself, as if in province 1.
    pub(crate) fn bare(
        tables: &'a Tables,
        resources: &'a Resources,
        uniques: &'a TakenUniques,
    ) -> Self {
        static USUAL: LazyLock<Options> = LazyLock::new(Options::default);
        Self {
            tables,
            resources,
            uniques,
            province: LocalNumber(1),
            flags: None,
            around: None,
            told: &[],
            remote: false,
            culture: None,
            wording: Seed(0),
            options: &USUAL,
            nation: None,
            level: None,
            leads_team: false,
            computers: None,
            orphans: true,
        }
    }
}
