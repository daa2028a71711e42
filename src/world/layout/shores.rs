//! What the starts ask of the sea: where it must and must not be, and how much of it there is.

use std::ops::RangeInclusive;

use super::Layout;
use crate::base::rng::Stream;
use crate::base::words::percent_of;
use crate::fairness::{Reach, each_bit};
use crate::game::{Home, Homeland};
use crate::world::Constraints;
use crate::world::anneal::{lowest, sorted_by};
use crate::world::scoring::Links;

/// The part of the surface that is sea, when that is left to the seed: what is aimed at, and what will do.
const USUAL_SEA: [f32; 2] = [0.11, 0.175];
const ALLOWED_SEA: [usize; 2] = [9, 18];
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
    /// Provinces whose neighbours must stay as they are: capitals, the waters round an island start, and landmarks.
    pub hubs: Vec<usize>,
}

impl Shores {
    pub(super) fn of(
        layout: &Layout,
        constraints: &Constraints,
        reach: &Reach,
        heights: &[f32],
        random: &mut Stream,
    ) -> Self {
        let (walk, surface) = (&layout.scorer.walk, heights.len());
        // Where only sea nations live on the surface, it would otherwise have no land at all.
        let (depth, part) = if layout.scorer.kinds.land != 0 {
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
        for province in layout
            .scorer
            .gates
            .as_flattened()
            .iter()
            .copied()
            .chain(surface..walk.len())
        {
            (wet[province], fixed[province]) = (false, true);
        }
        let (mut homelands, mut harbours, mut hubs) = (0, Vec::new(), layout.scorer.starts.clone());
        for ((request, &start), share) in constraints
            .starts
            .iter()
            .zip(&layout.scorer.starts)
            .zip(reach.shares())
        {
            if request.home == Home::Sea {
                homelands += (part * share)
                    .min(constraints.options.provinces_per_player as f32)
                    .round() as usize;
            } else if request.home == Home::Island {
                let mut shores = Vec::new();
                walk.two_steps(start, &mut shores);
                for water in walk.neighbours(start) {
                    wet[water] = true;
                    hubs.push(water);
                }
                shores.retain(|&it| !wet[it] && it < surface);
                for shore in sorted_by(shores, |it| -heights[it])
                    .into_iter()
                    .take(Homeland::SHORES)
                {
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
            surface,
            needed,
            homelands,
            harbours.len(),
            random,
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
            hubs,
        };
        let kinds = layout.scorer.kinds;
        let on_ground = each_bit(kinds.land | kinds.below).map(|start| layout.scorer.starts[start]);
        shores.keep_mainland(walk, on_ground.collect(), heights);
        shores
    }

    pub(super) fn flooded(&self) -> usize {
        self.wet.iter().filter(|&&wet| wet).count()
    }

    /// Keeps the highest ways between the starts dry, so that none begins on an island.
    fn keep_mainland(&mut self, walk: &Links, mut apart: Vec<usize>, heights: &[f32]) {
        let mut land = walk.clone();
        for sea in (0..walk.len()).filter(|&province| self.wet[province]) {
            walk.neighbours(sea)
                .for_each(|other| land.set([sea, other], false));
        }
        let mut joined = Vec::from_iter(apart.pop());
        while !apart.is_empty() {
            let reach = Reach::from(&land, &joined);
            let ways = apart
                .iter()
                .filter(|&&start| reach.nearest[start] != 0)
                .map(|&start| {
                    let onward = |&here: &usize| {
                        let nearer = land
                            .neighbours(here)
                            .filter(|&other| reach.steps[other] < reach.steps[here]);
                        lowest(nearer, |other| {
                            if self.fixed[other] {
                                f32::MIN
                            } else {
                                -heights[other]
                            }
                        })
                    };
                    std::iter::successors(Some(start), onward).collect::<Vec<_>>()
                });
            let toll = |way: &Vec<usize>| {
                way.iter()
                    .filter(|&&step| !self.fixed[step])
                    .map(|&step| 3.0 - heights[step])
                    .sum::<f32>()
            };
            let Some(way) = ways.min_by(|a, b| toll(a).total_cmp(&toll(b))) else {
                break;
            };
            way.iter().for_each(|&province| self.fixed[province] = true);
            apart.retain(|&start| start != way[0]);
            joined.push(way[0]);
        }
    }
}

fn quota(
    constraints: &Constraints,
    surface: usize,
    needed: usize,
    homelands: usize,
    harbours: usize,
    random: &mut Stream,
) -> (usize, RangeInclusive<usize>) {
    let (aim, least, most) = match constraints.options.sea {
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
            let drawn = (surface as f32 * random.range(USUAL_SEA[0], USUAL_SEA[1])) as usize;
            let [least, most] = ALLOWED_SEA.map(|percent| surface * percent);
            (
                drawn.max(HARBOUR_SEA * harbours),
                least.div_ceil(100),
                most / 100,
            )
        }
    };
    let (least, most) = (least.max(needed), most.max(needed));
    (aim.clamp(least, most), least..=most)
}
