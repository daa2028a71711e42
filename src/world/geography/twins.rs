//! What a half turn makes of each province, border and corner of a mirrored world.

use std::collections::BTreeMap;

use crate::world::{Plane, World};

/// The twins' indices, all empty unless the world is mirrored.
#[derive(Default)]
pub(super) struct Twins {
    /// Each province's twin, numbered as in the scorer.
    pub provinces: Vec<usize>,
    /// The twin of each border of the surface.
    pub edges: Vec<usize>,
    pub corners: Vec<usize>,
}

impl Twins {
    pub(super) fn of(world: &World) -> Self {
        let (mut provinces, surface) = (Vec::new(), &world.planes[0]);
        for plane in &world.planes {
            let first = provinces.len();
            let twins = plane.provinces.iter().filter_map(|it| it.twin);
            provinces.extend(twins.map(|twin| first + twin.0));
        }
        if provinces.is_empty() {
            return Self::default();
        }
        let sides = surface
            .edges
            .iter()
            .map(|edge| edge.sides.map(|it| it.0).into())
            .collect();
        Self {
            edges: matched(sides, &provinces),
            corners: matched(surface.provinces_at_corners(), &provinces),
            provinces,
        }
    }
}

/// The index of the twins' group, for each group of provinces.
fn matched(groups: Vec<Vec<usize>>, twins: &[usize]) -> Vec<usize> {
    let sorted = |mut group: Vec<usize>| {
        group.sort_unstable();
        group
    };
    let indices: BTreeMap<_, _> = groups.iter().cloned().map(sorted).zip(0..).collect();
    groups
        .iter()
        .map(|group| indices[&sorted(group.iter().map(|&it| twins[it]).collect())])
        .collect()
}

/// An index, and its twin if it has another.
pub(super) fn both(twins: &[usize], index: usize) -> impl Iterator<Item = usize> + use<> {
    [index]
        .into_iter()
        .chain(twins.get(index).copied().filter(|&it| it != index))
}

impl Plane {
    pub(super) fn provinces_at_corners(&self) -> Vec<Vec<usize>> {
        let mut all = vec![Vec::new(); self.corners.len()];
        for (index, province) in self.provinces.iter().enumerate() {
            for corner in &province.outline {
                all[corner.0].push(index);
            }
        }
        all
    }
}
