//! What the starts ask of the sea: where it must and must not be, and how much of it there is.

use std::ops::RangeInclusive;

use super::Layout;

use crate::base::words::percent_of;
use crate::fairness::Reach;
use crate::game::{Home, Homeland};
use crate::world::Constraints;
use crate::world::choose::{lowest, sorted_by};
use crate::world::mirror::{twin, with_twin};
use crate::world::province_counts::ProvinceCounts;

/// How many points of sea more than a shape's most will do, and by how many an ocean may miss its aim.
const MORE_SEA: f32 = 1.0;
const OCEAN_LEEWAY: f32 = 2.0;
/// A coastal start's sea is more than a pond.
const HARBOUR_SEA: usize = 3;

pub(super) struct Shores {
    pub wet: Vec<bool>,
    /// What may no longer change.
    pub fixed: Vec<bool>,
    /// How many provinces of sea are aimed at, and how many will do.
    pub quota: usize,
    pub allowed: RangeInclusive<usize>,
    /// A province of sea, and how large that sea has to be.
    pub anchors: Vec<(usize, usize)>,
    /// How large the largest sea has to be.
    pub largest: usize,
    /// Provinces whose neighbours must stay as they are: capitals, the waters round an island start, and the islands and lakes that were set aside.
    pub pinned: Vec<usize>,
    /// The land that each province belongs to. Those of two lands should not touch.
    pub lands: Vec<usize>,
    pub is_mirrored: bool,
}

impl Shores {
    pub(super) fn of(
        layout: &Layout,
        constraints: &Constraints,
        reach: &Reach,
        heights: &[f32],
    ) -> Self {
        let (walk, surface) = (&layout.scorer.walk, heights.len());
        // A surface with only sea nations must keep some land.
        let (depth, part) = if layout.counts.sea > 0 {
            (1, 0.9)
        } else if layout.scorer.kinds.land != 0 {
            (u16::MAX, 0.9)
        } else {
            (1, 0.8)
        };
        let home_water = |province: usize| {
            let nearest = reach.nearest[province];
            nearest.is_power_of_two()
                && nearest & layout.scorer.kinds.sea != 0
                && reach.steps[province] <= depth
        };
        let mut wet: Vec<bool> = (0..walk.len()).map(home_water).collect();
        let mut fixed: Vec<bool> = (0..walk.len())
            .map(|province| reach.steps[province] < 2 + u16::from(wet[province]))
            .collect();
        let gates = layout.scorer.gates.as_flattened().iter().copied();
        for province in gates.chain(surface..walk.len()) {
            (wet[province], fixed[province]) = (false, true);
        }
        let (mut homelands, mut harbours, mut pinned) =
            (0, Vec::new(), layout.scorer.starts.clone());
        let requests = constraints.starts.iter().zip(&layout.scorer.starts);
        for ((request, &start), share) in requests.zip(reach.shares()) {
            if request.home == Home::Sea {
                homelands += (part * share)
                    .min(constraints.provinces_each() as f32)
                    .round() as usize;
            } else if request.home == Home::Island {
                let mut shores = Vec::new();
                walk.two_steps(start, &mut shores);
                for water in walk.neighbours(start) {
                    wet[water] = true;
                    pinned.push(water);
                }
                shores.retain(|&it| !wet[it] && it < surface);
                let highest = sorted_by(shores, |it| -heights[it]).into_iter();
                for shore in highest.take(Homeland::SHORES) {
                    fixed[shore] = true;
                }
            } else if request.home == Home::Coast {
                let ring = walk
                    .neighbours(start)
                    .filter(|&province| province < surface && !layout.is_gate(province));
                harbours.extend(lowest(ring, |province| heights[province]));
            }
        }
        harbours.iter().for_each(|&harbour| wet[harbour] = true);

        let needed = homelands.max(wet.iter().filter(|&&wet| wet).count());
        let (quota, allowed) = quota(
            constraints,
            layout.counts,
            needed,
            homelands,
            harbours.len(),
        );
        let largest = (quota / 2)
            .clamp(3, 7)
            .min(allowed.end().saturating_sub(harbours.len()));
        let mut anchors = Vec::new();
        if *allowed.end() >= homelands + HARBOUR_SEA * harbours.len() {
            anchors.extend(harbours.into_iter().map(|harbour| (harbour, HARBOUR_SEA)));
        }
        let mut shores = Self {
            wet,
            fixed,
            quota,
            allowed,
            anchors,
            largest,
            pinned,
            lands: vec![0; walk.len()],
            is_mirrored: layout.is_mirrored(),
        };
        // A start and its twin may have chosen differently between two equally high provinces.
        for province in (0..surface).step_by(2).filter(|_| layout.is_mirrored()) {
            let pair = [province, twin(province)];
            let [wet, fixed] =
                [&shores.wet, &shores.fixed].map(|all| pair.iter().any(|&it| all[it]));
            shores.set(province, wet, fixed);
        }
        shores
    }

    pub(super) fn flooded(&self) -> usize {
        self.wet.iter().filter(|&&wet| wet).count()
    }

    /// Sets a province, and its twin in a mirrored world.
    pub(super) fn set(&mut self, province: usize, wet: bool, fixed: bool) {
        for it in with_twin(province, self.is_mirrored) {
            (self.wet[it], self.fixed[it]) = (wet, fixed);
        }
    }

    /// Floods the lowest provinces that are free, until there is sea enough.
    pub(super) fn fill(&mut self, heights: &[f32]) {
        let loose =
            (0..heights.len()).filter(|&province| !self.fixed[province] && !self.wet[province]);
        let mut flooded = self.flooded();
        for province in sorted_by(loose, |province| heights[province]) {
            if flooded >= self.quota {
                break;
            }
            flooded += with_twin(province, self.is_mirrored)
                .filter(|&it| !self.wet[it])
                .count();
            self.set(province, true, false);
        }
    }
}

fn quota(
    constraints: &Constraints,
    counts: ProvinceCounts,
    needed: usize,
    homelands: usize,
    harbours: usize,
) -> (usize, RangeInclusive<usize>) {
    let (surface, shape) = (counts.surface, &constraints.shape);
    let part = |percent: f32| surface as f32 * percent / 100.0;
    let stated = part(shape.least_sea.0).ceil() as usize;
    let (aim, least, most) = match constraints.options.sea {
        asked if counts.sea > 0 => {
            let leeway = part(OCEAN_LEEWAY).max(2.0) as usize;
            let stated = if asked.is_none() { stated } else { 0 };
            let least = counts.sea.saturating_sub(leeway).max(stated);
            (counts.sea, least, least.max(counts.sea + leeway))
        }
        Some(percent) => {
            let asked = percent_of(surface, percent);
            (asked, asked, asked.max(homelands * 9 / 8))
        }
        None if homelands > 0 => {
            let open_sea = surface.saturating_sub(homelands) / 14 + HARBOUR_SEA * harbours;
            (
                homelands + open_sea,
                homelands,
                homelands * 5 / 4 + 2 * open_sea,
            )
        }
        None => {
            let drawn = part(counts.sea_percent) as usize;
            (
                drawn.max(HARBOUR_SEA * harbours),
                stated,
                stated.max(part(shape.sea.0[1] + MORE_SEA) as usize),
            )
        }
    };
    let (least, most) = (least.max(needed), most.max(needed));
    (aim.clamp(least, most), least..=most)
}
