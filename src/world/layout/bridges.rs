//! Separates the lands that are to lie apart, sets isles between them, and joins the starts again by land.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Layout;
use super::shores::Shores;
use crate::base::geometry::Frame;
use crate::world::choose::{lowest, when};
use crate::world::mirror::{per_choice, with_twin};
use crate::world::scoring::Links;

/// What a step of a way costs: on land, and at sea before its depth is counted.
const DRY_STEP: f32 = 0.15;
const WET_STEP: f32 = 2.0;

impl Shores {
    /// Floods the lower side wherever two lands touch.
    pub(super) fn open_straits(&mut self, walk: &Links, heights: &[f32]) {
        for here in 0..heights.len() {
            for there in walk.neighbours(here).filter(|&it| it < here) {
                if self.lands[here] != self.lands[there] && !self.wet[here] && !self.wet[there] {
                    let loose = [here, there].into_iter().filter(|&it| !self.fixed[it]);
                    if let Some(lower) = lowest(loose, |it| heights[it]) {
                        self.set(lower, true, false);
                    }
                }
            }
        }
    }

    /// Raises isles in open water, or failing that off one shore.
    pub(super) fn raise_isles(&mut self, count: usize, walk: &Links, heights: &[f32]) {
        for _ in 0..count.div_ceil(per_choice(self.is_mirrored)) {
            let shores = |province| {
                walk.neighbours(province)
                    .filter(|&it| !self.wet[it])
                    .count()
            };
            let open =
                (0..heights.len()).filter(|&it| self.wet[it] && !self.fixed[it] && shores(it) <= 1);
            if let Some(isle) = lowest(open, |it| 9.0 * shores(it) as f32 + heights[it]) {
                self.make_own_land(isle);
            }
        }
    }

    fn make_own_land(&mut self, province: usize) {
        self.set(province, false, true);
        with_twin(province, self.is_mirrored).for_each(|it| self.lands[it] = usize::MAX - it);
    }

    /// Lays dry the cheapest ways that join all `starts`. With `twice`, no land is left with only one way out.
    pub(super) fn bridge(&mut self, starts: &[usize], twice: bool, walk: &Links, heights: &[f32]) {
        let mut bridged = Vec::new();
        let mut joined = Vec::from_iter(starts.first().copied());
        while let Some(way) = self.cheapest_way(
            &joined,
            |it| starts.contains(&it) && !joined.contains(&it),
            walk,
            heights,
        ) {
            joined.push(way[0]);
            bridged.extend(self.lay_dry(&way));
        }
        for &start in starts.iter().filter(|_| twice) {
            let own = self.lands[start];
            let across = |ends: &[usize; 2]| {
                ends.contains(&own)
                    .then(|| ends[usize::from(ends[0] == own)])
            };
            if let [only] = Vec::from_iter(bridged.iter().filter_map(across))[..] {
                let home =
                    Vec::from_iter(starts.iter().copied().filter(|&it| self.lands[it] == own));
                let is_new =
                    |it: usize| starts.contains(&it) && ![own, only].contains(&self.lands[it]);
                let way = self.cheapest_way(&home, is_new, &self.without_land(only, walk), heights);
                bridged.extend(way.and_then(|way| self.lay_dry(&way)));
            }
        }
    }

    /// The graph without a land, and without the bridges that there are.
    fn without_land(&self, land: usize, walk: &Links) -> Links {
        let mut rest = walk.clone();
        let is_in_bridge =
            |it: usize| self.pinned.contains(&it) && self.lands[it] == usize::MAX - it;
        let barred = (0..walk.len()).filter(|&it| {
            self.lands[it] == land && !self.wet[it]
                || is_in_bridge(it)
                || self.wet[it] && walk.neighbours(it).any(is_in_bridge)
        });
        barred.for_each(|it| rest.isolate(it));
        rest
    }

    /// Gives the two lands that it joins, if they are two.
    fn lay_dry(&mut self, way: &[usize]) -> Option<[usize; 2]> {
        let ends = [self.lands[*way.first()?], self.lands[*way.last()?]];
        for &province in way {
            if self.wet[province] && ends[0] != ends[1] {
                self.make_own_land(province);
                self.pinned.extend(with_twin(province, self.is_mirrored));
            } else {
                self.set(province, false, true);
            }
        }
        (ends[0] != ends[1]).then_some(ends)
    }

    /// The cheapest way from a goal back to one of `origins`.
    fn cheapest_way(
        &self,
        origins: &[usize],
        is_goal: impl Fn(usize) -> bool,
        walk: &Links,
        heights: &[f32],
    ) -> Option<Vec<usize>> {
        let mut behind = vec![None; walk.len()];
        let mut frontier = BinaryHeap::from_iter(origins.iter().map(|&it| Reverse((0, it, it))));
        while let Some(Reverse((cost, here, from))) = frontier.pop() {
            if behind[here].is_some() {
                continue;
            }
            behind[here] = Some(from);
            if is_goal(here) {
                let back = |&it: &usize| behind[it].filter(|&next| next != it);
                return Some(std::iter::successors(Some(here), back).collect());
            }
            let ways = walk.neighbours(here);
            for there in ways.filter(|&it| !(self.wet[it] && self.fixed[it])) {
                let depth = heights.get(there).map_or(0.0, |it| (-it).max(0.0));
                let toll = DRY_STEP + when(self.wet[there], WET_STEP + 0.5 * depth);
                frontier.push(Reverse((cost + (100.0 * toll) as u32, there, here)));
            }
        }
        None
    }
}

impl Layout {
    /// The links that cross no seam but those of `frame`, so that an isthmus in an ocean can be seen whole.
    pub(super) fn within(&self, frame: Frame) -> Links {
        let (mesh, mut links) = (self.surface(), self.scorer.walk.clone());
        for (here, ring) in mesh.rings.iter().enumerate() {
            let crosses = |&&there: &&usize| {
                frame.distance(mesh.points[here], mesh.points[there])
                    > mesh.frame.distance(mesh.points[here], mesh.points[there])
            };
            ring.iter()
                .filter(crosses)
                .for_each(|&there| links.set([here, there], false));
        }
        links
    }
}
