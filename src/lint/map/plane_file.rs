//! One plane's file, with all that the rules look up about it.

use std::collections::BTreeMap;

use crate::game::Tables;
use crate::map::{Map, Plane, Province};
use crate::mapfile::{Command, MapFile};

pub(super) struct PlaneFile<'a> {
    pub file: &'a MapFile,
    pub map: &'a Map,
    pub tables: &'a Tables,
    /// The plane's index, which is 0 for the main file.
    pub index: usize,
}

impl<'a> PlaneFile<'a> {
    pub(super) fn facts(&self) -> &'a Plane {
        &self.map.planes[self.index]
    }
    pub(super) fn count(&self) -> i64 {
        self.facts().count.into()
    }
    pub(super) fn province(&self, local: i64) -> Option<&'a Province> {
        Some(&self.map[self.facts().number(local)?])
    }
    pub(super) fn provinces(&self) -> impl Iterator<Item = &'a Province> {
        self.facts().numbers().map(|number| &self.map[number])
    }

    /// Each pair of neighbours, the lower first, with the first line that links them.
    pub(super) fn links(&self) -> BTreeMap<[u16; 2], Command<'a>> {
        let mut links = BTreeMap::new();
        for (command, [a, b]) in self.file.numbered("neighbour") {
            if a != b && self.province(a).and(self.province(b)).is_some() {
                links
                    .entry([a.min(b) as u16, a.max(b) as u16])
                    .or_insert(command);
            }
        }
        links
    }

    /// Each province's last `#terrain`, by its index within the plane.
    pub(super) fn terrain_lines(&self) -> Vec<Option<Command<'a>>> {
        let mut lines = vec![None; self.facts().count as usize];
        for (command, [local, _]) in self.file.numbered("terrain") {
            if let Some(province) = self.province(local) {
                lines[province.local.index()] = Some(command);
            }
        }
        lines
    }
}
