//! One use of a script while a map is being filled.

use std::rc::Rc;

use crate::base::rng::Seed;
use crate::gan::{Expansion, Unique};
use crate::mapfile::ProvinceNumber;

/// An index into the candidates of a `FillState`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateId(pub usize);

/// An index into the inputs' scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScriptId(pub usize);

/// What the balancing may not change about a placed script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protection {
    Free,
    /// The map's one island or lake: it is left alone unless nothing else will do.
    IslandOrLake,
    /// The script stays where it is, and stays a quest.
    Quest,
    /// The script may move, but stays on the map.
    Required,
    /// Neither its place nor its script may change.
    Pinned,
    /// One of the hard places round a sea nation's waters, which stays just as it is.
    Guard,
}

#[derive(Clone)]
pub(super) struct PlacedScript {
    pub script: ScriptId,
    /// The same seed gives the same guardians in another province.
    pub seed: Seed,
    /// It is shared with the copies that a search keeps of its best moments.
    pub roll: Rc<Expansion>,
    /// The province of each of the roll's outposts.
    pub outposts: Vec<ProvinceNumber>,
    /// What lies on the other side of a mirrored map.
    pub twin: Option<Expansion>,
    pub protection: Protection,
}

impl PlacedScript {
    pub(super) fn uniques(&self) -> impl Iterator<Item = &[Unique]> {
        std::iter::once(&*self.roll)
            .chain(&self.twin)
            .map(|it| &it.uniques[..])
    }

    /// Whether the roll has an artifact, which a quest lacks if the map already had its own.
    pub(super) fn has_artifact(&self) -> bool {
        self.roll.has_artifact()
    }
}
