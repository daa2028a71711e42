//! One plane's terrain and borders, by the numbers that its pixels carry.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::geometry::{Point, Wrap};
use crate::game::{Crossing, Terrain, TerrainKind};
use crate::map::Map;

pub(super) struct Chart {
    pub wrap: Wrap,
    pub terrains: Vec<TerrainKind>,
    /// Whether each province's ground below sea level is rock.
    pub rocky: Vec<bool>,
    /// The links by indices into `terrains`, the lower first.
    pub links: BTreeMap<[usize; 2], Crossing>,
}

impl Chart {
    pub(super) fn new(map: &Map, plane: usize) -> Self {
        let on_plane = (map.links.iter()).filter(|link| map[link.ends[0]].plane == plane);
        let index = |number| map[number].local.index();
        let provinces = || map.planes[plane].numbers().map(|number| &map[number]);
        Self {
            wrap: map.planes[plane].wrap,
            terrains: provinces().map(|it| TerrainKind::of(it.terrain)).collect(),
            rocky: provinces().map(|it| it.is(Terrain::CAVE_LOOK)).collect(),
            links: on_plane
                .map(|link| (link.ends.map(index), Crossing::of(link.border)))
                .collect(),
        }
    }

    pub(super) fn terrain(&self, owner: u16) -> Option<TerrainKind> {
        self.terrains
            .get(usize::from(owner).checked_sub(1)?)
            .copied()
    }

    /// One centre for each province, however many are `found`, and none for a cave wall.
    pub(super) fn centres(
        &self,
        found: impl IntoIterator<Item = Option<Point>>,
    ) -> Vec<Option<Point>> {
        let found = found.into_iter().chain(std::iter::repeat(None));
        found
            .zip(&self.terrains)
            .map(|(centre, &terrain)| centre.filter(|_| terrain != TerrainKind::Wall))
            .collect()
    }

    pub(super) fn terrains_present(&self) -> BTreeSet<TerrainKind> {
        self.terrains.iter().copied().collect()
    }

    pub(super) fn boundary(&self, one: u16, other: u16) -> Crossing {
        let ends = [one.min(other), one.max(other)].map(|owner| usize::from(owner).wrapping_sub(1));
        self.links.get(&ends).copied().unwrap_or(Crossing::Open)
    }
}
