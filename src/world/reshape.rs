//! Changes to a finished world, which keep it fit to be painted.

use super::{Edge, Flow, Plane, Province, ProvinceId};
use crate::game::{Border, Terrain};

/// The height or depth of a province that has just risen from the sea, or sunk in it.
const NEAR_THE_SHORE: f32 = 0.15;

impl Province {
    pub(crate) fn set_terrain(&mut self, terrain: Terrain) {
        if (self.terrain ^ terrain).contains(Terrain::SEA) {
            let sinks = terrain.contains(Terrain::SEA);
            self.elevation = NEAR_THE_SHORE * if sinks { -1.0 } else { 1.0 };
        }
        self.terrain = terrain;
    }
}

impl Edge {
    fn separates(&self, [one, other]: [ProvinceId; 2]) -> bool {
        self.sides == [one, other] || self.sides == [other, one]
    }
}

impl Plane {
    pub(crate) fn edge(&self, sides: [ProvinceId; 2]) -> Option<&Edge> {
        self.edges.iter().find(|it| it.separates(sides))
    }

    /// Whether a seam runs through a border or between its provinces. On a `.d6m` the game would draw a bridge there out of place.
    pub(crate) fn meets_seam(&self, edge: &Edge) -> bool {
        let [first, second] = edge.sides.map(|it| self.provinces[it.0].centre.middle());
        let [one, other] = edge.ends.map(|end| self.corners[end.0].at);
        [second, one, other]
            .into_iter()
            .any(|point| self.frame.distance(first, point) < (point - first).length())
    }

    pub(crate) fn set_border(&mut self, sides: [ProvinceId; 2], border: Border, has_water: bool) {
        for edge in self.edges.iter_mut().filter(|it| it.separates(sides)) {
            let [first, last] = edge.ends.map(|it| self.corners[it.0].elevation);
            let spring = Flow {
                downstream: edge.ends[usize::from(last < first)],
                volume: 1,
            };
            edge.border = border;
            edge.flow = has_water.then(|| edge.flow.unwrap_or(spring));
        }
    }

    /// The terrain that a province has from the ranges and rivers round it.
    pub(crate) fn marks_of_borders(&self, province: ProvinceId) -> Terrain {
        let mut marks = Terrain::empty();
        for edge in self.edges.iter().filter(|it| it.sides.contains(&province)) {
            if edge.is_range() {
                marks |= Terrain::MOUNTAIN;
            }
            if edge.flow.is_some() {
                marks |= Terrain::FRESH_WATER;
            }
        }
        marks
    }
}
