//! What a preview shows.

use std::collections::BTreeMap;

use super::Backdrop;
use crate::fairness::{Fairness, Scorecard, StartView};
use crate::game::Tables;
use crate::gan::story::Retelling;
use crate::map::{Map, Province, Region};
use crate::mapfile::ProvinceNumber;

/// What a script put in one province.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spoiler {
    /// The script's short name.
    pub label: String,
    /// The script's description, which may be empty.
    pub description: String,
    /// One line for each commander, squad or site. An indented line goes on from the one before.
    pub guardians: Vec<String>,
    /// What the map's mod makes happen there. The description opens it.
    pub story: Vec<Retelling>,
}

impl Spoiler {
    /// The guardians, with each indented line joined to the one that it goes on from.
    pub(super) fn entries(&self) -> Vec<String> {
        let groups = self.guardians.chunk_by(|_, next| next.starts_with(' '));
        let joined = |lines: &[String]| Vec::from_iter(lines.iter().map(|it| it.trim())).join("; ");
        groups.map(joined).collect()
    }
}

pub(crate) type Spoilers = BTreeMap<ProvinceNumber, Spoiler>;

pub(crate) struct Preview<'a> {
    pub title: String,
    pub map: &'a Map,
    pub tables: &'a Tables,
    pub fairness: &'a Fairness,
    /// The backdrop of each plane of the map.
    pub planes: Vec<Backdrop>,
    /// The spoilers. If `None`, nothing in any output tells which provinces are scripted.
    pub spoilers: Option<Spoilers>,
    pub starts: StartView,
}

impl Preview<'_> {
    pub(super) fn scorecard(&self) -> Scorecard {
        Scorecard::new(self.map, self.fairness, self.tables, self.starts)
    }

    pub(super) fn name<'a>(&self, province: &'a Province) -> Option<&'a str> {
        if self.starts.is_hidden() {
            self.public_name(province)
        } else {
            province.name.as_deref()
        }
    }

    /// An author or a god's script may name a capital for its nation, so only our own names keep the starts hidden.
    pub(super) fn public_name<'a>(&self, province: &'a Province) -> Option<&'a str> {
        let are_ours =
            self.map.generated && self.map.players.gods.is_empty() && !self.regions_reveal_starts();
        province.name.as_deref().filter(|_| are_ours)
    }

    pub(super) fn regions(&self, plane: usize) -> &[Region] {
        if self.starts.is_hidden() {
            self.public_regions(plane)
        } else {
            &self.map.planes[plane].regions
        }
    }

    /// The regions, or none where they would give a start away.
    pub(super) fn public_regions(&self, plane: usize) -> &[Region] {
        if self.regions_reveal_starts() {
            &[]
        } else {
            &self.map.planes[plane].regions
        }
    }

    /// A named nation's homeland is a region of its culture, whose names would point to the start.
    pub(super) fn regions_reveal_starts(&self) -> bool {
        self.map.starts.iter().any(|it| it.nation.is_some())
            && self.map.planes.iter().any(|it| !it.regions.is_empty())
    }

    pub(super) fn spoiler(&self, province: ProvinceNumber) -> Option<&Spoiler> {
        self.spoilers.as_ref()?.get(&province)
    }
}
