//! What a preview shows.

use std::collections::BTreeMap;

use super::Backdrop;
use crate::fairness::Fairness;
use crate::game::Tables;
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// What a script put in one province.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spoiler {
    /// The script's short name.
    pub label: String,
    /// May be empty.
    pub description: String,
    /// One line for each commander, squad or site. An indented line goes on from the one before.
    pub guardians: Vec<String>,
}

impl Spoiler {
    /// The guardians, with each indented line joined to the one that it goes on from.
    pub(super) fn entries(&self) -> Vec<String> {
        let groups = self.guardians.chunk_by(|_, next| next.starts_with(' '));
        let joined = |lines: &[String]| {
            lines
                .iter()
                .map(|line| line.trim())
                .collect::<Vec<_>>()
                .join("; ")
        };
        groups.map(joined).collect()
    }
}

pub(crate) type Spoilers = BTreeMap<ProvinceNumber, Spoiler>;

pub(crate) struct Preview<'a> {
    pub title: &'a str,
    pub map: &'a Map,
    pub tables: &'a Tables,
    pub fairness: &'a Fairness,
    /// One for each plane of the map.
    pub planes: Vec<Backdrop>,
    /// With `None`, nothing in any output tells which provinces are scripted.
    pub spoilers: Option<&'a Spoilers>,
}

impl Preview<'_> {
    pub(super) fn spoiler(&self, province: ProvinceNumber) -> Option<&Spoiler> {
        self.spoilers?.get(&province)
    }
}
