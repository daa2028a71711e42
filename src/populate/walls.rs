//! The hard places of a map that is being filled. With the thrones, they are the walls of the first year.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::mirror::Mirror;
use crate::base::graph::{Graph, Linked};
use crate::base::rng::mix;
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
    /// A hash of the walls that have been raised or taken down, whatever their order.
    changes: u64,
    /// The faults after such changes. A search comes back to the same walls again and again.
    known: FxHashMap<u64, f64>,
}

impl<'a> Walls<'a> {
    /// The walls that the map has before it is filled.
    pub(super) fn of(map: &'a Map, existing: &Guardians, limits: &Limits) -> Self {
        let thrones = map.thrones().map(|it| it.number);
        let provinces = thrones.chain(existing.hard_places());
        let dry = map.graph(Route::Dry);
        Self {
            dry: Rc::new(
                (0..dry.len())
                    .map(|it| dry.neighbours(it).collect())
                    .collect(),
            ),
            mirror: Mirror::of(map),
            ground: OpenGround::new(Contestants::of(map), limits),
            provinces: provinces.map(ProvinceNumber::index).collect(),
            changes: 0,
            known: FxHashMap::default(),
        }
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
        self.changes ^= mix(u64::from(province.0));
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
        *self.known.entry(self.changes).or_insert_with(faults)
    }

    /// The faults with one more wall.
    pub(super) fn faults_with(&mut self, province: ProvinceNumber) -> f64 {
        self.set(province, true);
        let faults = self.faults();
        self.set(province, false);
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
        self.known.remove(&self.changes);
        self.faults();
        &self.ground
    }
}
