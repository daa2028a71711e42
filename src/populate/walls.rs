//! The hard places of a map that is being filled. With the thrones, they are the walls of the first year.

use std::rc::Rc;

use super::mirror::Mirror;
use crate::base::graph::{Graph, Linked};
use crate::fairness::{Contestants, Limits, OpenGround};
use crate::game::Route;
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;

/// What any miss counts besides its size. It takes a whole wall to mend even the smallest.
const FAULT: f64 = 1.0;

#[derive(Clone)]
pub(super) struct Walls<'a> {
    /// Each province's neighbours with rivers, passes and coasts closed.
    dry: Rc<Vec<Vec<usize>>>,
    mirror: Option<Mirror<'a>>,
    ground: OpenGround,
    /// Each wall's province, by its index.
    provinces: Vec<usize>,
    /// The faults, unless a wall has been raised or taken down since they were counted.
    faults: Option<f64>,
    /// Whether `ground` was last scored with these very walls.
    is_scored: bool,
}

impl<'a> Walls<'a> {
    /// The walls that the map has before it is filled.
    pub(super) fn of(map: &'a Map, existing: &Guardians, limits: &Limits) -> Self {
        let thrones = map.thrones().map(|it| it.number);
        let provinces = thrones.chain(existing.hard_places());
        let dry = map.graph(Route::Dry);
        let mut walls = Self {
            dry: Rc::new(
                (0..dry.len())
                    .map(|it| dry.neighbours(it).collect())
                    .collect(),
            ),
            mirror: Mirror::of(map),
            ground: OpenGround::new(Contestants::of(map), limits, dry.len()),
            provinces: provinces.map(ProvinceNumber::index).collect(),
            faults: None,
            is_scored: false,
        };
        // Every copy then has only its own changes to look at.
        walls.faults();
        walls
    }

    /// Raises a wall, and on a mirrored map its twin, or takes it down.
    pub(super) fn set(&mut self, province: ProvinceNumber, stands: bool) {
        let twin = self.mirror.map(|it| it.twin(province));
        for index in [province]
            .into_iter()
            .chain(twin)
            .map(ProvinceNumber::index)
        {
            match self.provinces.iter().rposition(|&it| it == index) {
                Some(at) if !stands => _ = self.provinces.swap_remove(at),
                _ => self.provinces.extend(stands.then_some(index)),
            }
        }
        (self.faults, self.is_scored) = (None, false);
    }

    pub(super) fn has(&self, province: ProvinceNumber) -> bool {
        self.provinces.contains(&province.index())
    }

    /// How far the open ground is from its targets, in provinces.
    pub(super) fn faults(&mut self) -> f64 {
        let dry = Linked(self.dry.len(), |it: usize| self.dry[it].iter().copied());
        let faults = || match self.ground.faults(&dry, &self.provinces) {
            0.0 => 0.0,
            faults => FAULT + f64::from(faults),
        };
        self.is_scored |= self.faults.is_none();
        *self.faults.get_or_insert_with(faults)
    }

    /// The faults as they were last counted, which for a map's own walls they always are.
    pub(super) fn known_faults(&self) -> Option<f64> {
        self.faults
    }

    /// The faults with one more wall.
    pub(super) fn faults_with(&mut self, province: ProvinceNumber) -> f64 {
        let without = self.faults;
        self.set(province, true);
        let faults = self.faults();
        self.set(province, false);
        self.faults = without;
        faults
    }

    /// The starts that have too much open ground, or too little. On a mirrored map, one stands for its twin.
    pub(super) fn blamed(&mut self) -> Vec<ProvinceNumber> {
        if self.faults() == 0.0 {
            return Vec::new();
        }
        let mirror = self.mirror;
        let blamed = self.ground().blamed().map(ProvinceNumber::from_index);
        blamed
            .map(|it| mirror.map_or(it, |mirror| mirror.first(it)))
            .collect()
    }

    /// The open ground as the walls now stand.
    pub(super) fn ground(&mut self) -> &OpenGround {
        self.faults = self.faults.filter(|_| self.is_scored);
        self.faults();
        &self.ground
    }
}
