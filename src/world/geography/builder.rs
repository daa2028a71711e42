//! A world while its geography is added, with the look-ups that the stages share.

use super::twins::{Twins, both};
use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::Reach;
use crate::game::{Border, Terrain};
use crate::world::amounts::Amounts;
use crate::world::effort::Effort;
use crate::world::mesh::spacing;
use crate::world::scoring::{FairnessScorer, LayoutLimits, Links};
use crate::world::shape::HeightField;
use crate::world::waves::Waves;
use crate::world::{Constraints, Plane, Province, World};

pub(in crate::world) struct WorldBuilder<'a> {
    /// The surface.
    pub plane: &'a mut Plane,
    pub below: &'a mut [Plane],
    pub constraints: &'a Constraints,
    pub height_field: &'a HeightField<'a>,
    pub stop: &'a Stop,
    pub effort: &'a Effort,
    pub amounts: Amounts,
    pub(super) twins: Twins,
    pub scorer: FairnessScorer,
    /// What stages could not reach, beyond what the scorer sees.
    pub faults: f32,
    /// Every border of the surface, of whatever kind.
    pub touching: Links,
    /// The distances from the starts.
    pub reach: Reach,
    pub edges_at_corner: Vec<Vec<usize>>,
    pub provinces_at_corner: Vec<Vec<usize>>,
    pub edges_of_province: Vec<Vec<usize>>,
    /// What no new border may add to.
    walk_faults: f32,
    foot_faults: f32,
    dry_faults: f32,
    reachable: usize,
}

impl<'a> WorldBuilder<'a> {
    pub(in crate::world) fn new(
        world: &'a mut World,
        constraints: &'a Constraints,
        height_field: &'a HeightField,
        limits: LayoutLimits,
        stop: &'a Stop,
        effort: &'a Effort,
    ) -> Self {
        let twins = Twins::of(world);
        let scorer = FairnessScorer::of(world, constraints, limits);
        let (plane, below) = world
            .planes
            .split_first_mut()
            .expect("a world has a surface");
        let mut touching = Links::new(plane.provinces.len());
        let mut edges_at_corner = vec![Vec::new(); plane.corners.len()];

        let mut edges_of_province = vec![Vec::new(); plane.provinces.len()];
        for (index, edge) in plane.edges.iter().enumerate() {
            touching.set(edge.sides.map(|side| side.0), true);
            for (side, end) in edge.sides.iter().zip(edge.ends) {
                edges_of_province[side.0].push(index);
                edges_at_corner[end.0].push(index);
            }
        }
        Self {
            reach: Reach::default(),
            walk_faults: 0.0,
            foot_faults: 0.0,
            dry_faults: 0.0,
            reachable: 0,
            faults: 0.0,
            provinces_at_corner: plane.provinces_at_corners(),
            amounts: Amounts::of(constraints),
            height_field,
            stop,
            effort,
            twins,
            plane,
            below,
            constraints,
            scorer,
            touching,
            edges_at_corner,
            edges_of_province,
        }
    }

    /// Notes how things stand. Until the next time, no new border may make them less fair.
    pub(super) fn record_fairness(&mut self) {
        self.reach = Reach::from(&self.scorer.walk, &self.scorer.starts);
        self.walk_faults = self.scorer.walk_faults();
        self.foot_faults = self.scorer.foot_faults(false);
        self.dry_faults = self.scorer.dry_faults();
        self.reachable = self.scorer.reachable();
    }

    /// Whether a province decides what it and its twin are: true on the side of the first start.
    pub(super) fn decides_for_twin(&self, province: usize) -> bool {
        let rank = |it: usize| (self.reach.nearest[it].trailing_zeros(), it);
        self.twins
            .provinces
            .get(province)
            .is_none_or(|&twin| rank(province) < rank(twin))
    }

    /// Makes each twin like the one that leads.
    pub(super) fn copy_to_twins(&mut self) {
        let pairs = self.twins.provinces.iter().copied().enumerate();
        let pairs = Vec::from_iter(pairs.filter(|&(it, _)| self.decides_for_twin(it)));
        let mut provinces = all_provinces(self.plane, self.below);
        for (from, to) in pairs {
            let Ok([from, to]) = provinces.get_disjoint_mut([from, to]) else {
                continue;
            };
            (to.terrain, to.elevation) = (from.terrain, from.elevation);
            (to.temperature, to.moisture) = (from.temperature, from.moisture);
        }
        for (corner, &twin) in self.twins.corners.iter().enumerate() {
            self.plane.corners[twin].elevation = self.plane.corners[corner].elevation;
        }
    }

    /// The borders and their twins, each once.
    pub(super) fn with_twins(&self, edges: &[usize]) -> Vec<usize> {
        let mut all = Vec::from_iter(edges.iter().flat_map(|&edge| both(&self.twins.edges, edge)));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// How many borders have land on both sides.
    pub(super) fn land_borders(&self) -> usize {
        (0..self.plane.edges.len())
            .filter(|&edge| self.sides(edge).iter().all(|&side| !self.is_sea(side)))
            .count()
    }

    pub(super) fn len(&self) -> usize {
        self.plane.provinces.len()
    }

    pub(super) fn is_sea(&self, province: usize) -> bool {
        self.plane.provinces[province].is(Terrain::SEA)
    }

    pub(super) fn centre(&self, province: usize) -> Point {
        self.plane.provinces[province].centre.middle()
    }

    pub(super) fn seas(&self) -> Vec<usize> {
        (0..self.len()).filter(|&it| self.is_sea(it)).collect()
    }

    pub(super) fn lands(&self) -> Vec<usize> {
        (0..self.len()).filter(|&it| !self.is_sea(it)).collect()
    }

    pub(super) fn sides(&self, edge: usize) -> [usize; 2] {
        self.plane.edges[edge].sides.map(|side| side.0)
    }

    pub(super) fn ends(&self, edge: usize) -> [usize; 2] {
        self.plane.edges[edge].ends.map(|end| end.0)
    }

    pub(super) fn other_end(&self, edge: usize, corner: usize) -> usize {
        let [a, b] = self.ends(edge);
        if a == corner { b } else { a }
    }

    /// Whether a border may get a river, a range or a road: it has land on both sides, and no capital.
    pub(super) fn is_inland(&self, edge: usize) -> bool {
        self.sides(edge)
            .iter()
            .all(|&side| !self.is_sea(side) && self.reach.steps[side] > 0)
    }

    /// Whether a border is inland, and has no river, range or road yet.
    pub(super) fn is_bare(&self, edge: usize) -> bool {
        self.is_inland(edge) && self.plane.edges[edge].border.is_empty()
    }

    pub(super) fn has_river(&self, province: usize) -> bool {
        self.edges_of_province[province]
            .iter()
            .any(|&edge| self.plane.edges[edge].flow.is_some())
    }

    /// Changes these borders and their twins, as far as the game knows their kind, unless that makes the world less fair.
    pub(super) fn try_borders(&mut self, edges: &[usize], border: Border) -> bool {
        let border = border & (self.constraints.game.borders() | Border::MOUNTAINS);
        let edges = self.with_twins(edges);
        let before: Vec<Border> = edges
            .iter()
            .map(|&edge| self.set_border(edge, border))
            .collect();
        let scorer = &mut self.scorer;
        let dry_faults = scorer.dry_faults();
        let fair = dry_faults <= self.dry_faults
            && (!border.contains(Border::IMPASSABLE)
                || scorer.foot_faults(false) <= self.foot_faults
                    && scorer.walk_faults() <= self.walk_faults
                    && scorer.reachable() == self.reachable);
        if fair {
            self.dry_faults = dry_faults;
        } else {
            for (&edge, border) in edges.iter().zip(before) {
                self.set_border(edge, border);
            }
        }
        fair
    }

    fn set_border(&mut self, edge: usize, border: Border) -> Border {
        self.scorer.set_border(self.sides(edge), border);
        std::mem::replace(&mut self.plane.edges[edge].border, border)
    }
}

impl Plane {
    /// A smooth random value for each province, whose crests are about `wavelength` provinces apart.
    pub(super) fn sample_field(&self, wavelength: f32, random: &mut Stream) -> Vec<f32> {
        let spacing = spacing(self.frame, self.provinces.len());
        let field = Waves::new(self.frame, wavelength * spacing, random);
        let own = |it: &Province| field.at(it.centre.middle());
        let shared = |it: &Province| {
            it.twin.map_or(own(it), |twin| {
                (own(it) + own(&self.provinces[twin.0])) * std::f32::consts::FRAC_1_SQRT_2
            })
        };
        self.provinces.iter().map(shared).collect()
    }
}

/// Each index with its place in the order given, from just above 0 to just below 1.
pub(super) fn with_ranks(order: Vec<usize>) -> impl Iterator<Item = (usize, f32)> {
    let count = order.len() as f32;
    let ranks = (0..order.len()).map(move |rank| (rank as f32 + 0.5) / count);
    order.into_iter().zip(ranks)
}

/// The provinces of all planes, numbered as in the scorer.
pub(super) fn all_provinces<'a>(
    surface: &'a mut Plane,
    below: &'a mut [Plane],
) -> Vec<&'a mut Province> {
    std::iter::once(surface)
        .chain(below)
        .flat_map(|plane| &mut plane.provinces)
        .collect()
}
