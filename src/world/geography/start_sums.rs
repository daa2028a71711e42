//! What each start has round it, and how far that is from the interval in which all of its kind should lie.

use self::Quantity::{Barren, Farms, Liked, LikedByTwin, Resources, Sites, Size, Worth};
use self::SumArea::{Open, Ring, Territory, TwoSteps};
use self::SumRule::{AtLeast, SoftAtMost, SoftRange, Target};
use crate::fairness::{Figure, Interval, ROUNDING_F32, Reach, StartSet, each_bit, ratio_miss};
use crate::game::{Homeland, Terrain};
use crate::map::{is_site_rich, resources, size, worth};
use crate::world::Constraints;
use crate::world::amounts::{Amounts, COVERS};
use crate::world::choose::when;
use crate::world::scoring::FairnessScorer;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SumArea {
    Ring,
    TwoSteps,
    Territory,
    /// Its territory in the first year, when rivers and passes are shut and thrones are walls.
    Open,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quantity {
    Worth,
    Size,
    Resources,
    Sites,
    Farms,
    Liked,
    /// Terrain that the start's twin likes, in a mirrored world.
    LikedByTwin,
    /// Swamp and waste that the nation does not like, unless the whole world is full of it.
    Barren,
}

/// What a sum must keep to.
#[derive(Clone, Copy)]
enum SumRule {
    Target(Figure),
    AtLeast(usize),
    /// A greatest count that is no target, and is kept as far as that comes cheaply.
    SoftAtMost(usize),
    /// A greatest gap between the starts, which is no target either.
    SoftRange(f32),
}

/// Each sum that is kept of a start, and what a unit outside its interval costs.
const SUMS: [(SumArea, Quantity, SumRule, f32); 15] = [
    (Ring, Worth, Target(Figure::RingIncome), 1.0),
    (Ring, Size, Target(Figure::RingIncome), 1.0),
    (Ring, Resources, Target(Figure::RingResources), 0.7),
    (Ring, Liked, AtLeast(Homeland::LIKED[0]), 1.0),
    (TwoSteps, Worth, Target(Figure::Income), 0.8),
    (TwoSteps, Size, Target(Figure::Income), 0.8),
    (TwoSteps, Resources, Target(Figure::Resources), 0.6),
    (TwoSteps, Liked, AtLeast(Homeland::LIKED[1]), 1.0),
    (Territory, Sites, Target(Figure::SiteLand), 0.7),
    (Territory, Worth, Target(Figure::TerritoryIncome), 0.6),
    (Ring, LikedByTwin, AtLeast(Homeland::LIKED[0]), 1.0),
    (TwoSteps, LikedByTwin, AtLeast(Homeland::LIKED[1]), 1.0),
    // A farm may pay for a third swamp on paper, but no player would take that ring.
    (Ring, Barren, SoftAtMost(2), 3.0),
    // Nor do farms behind a river pay for the first year's armies.
    (Open, Worth, SoftRange(1.0), 1.5),
    (Open, Farms, SoftRange(1.0), 2.0),
];
/// The least cost of any fault, so that even the smallest is mended.
const FAULT: f32 = 0.15;

/// A province's part in a start's sums.
#[derive(Clone, Copy)]
struct Contribution {
    start: usize,
    steps: u16,
    part: f32,
    open_part: f32,
}

#[derive(Clone, Copy)]
struct OwnSums {
    sums: [f32; SUMS.len()],
    intervals: [Interval<f32>; SUMS.len()],
    likes: [Terrain; 2],
    /// What its ring's income and resources count for. The less that is, the more of them it gets.
    ring_weight: f32,
}

/// The cost of missed targets, and of missed soft rules.
#[derive(Clone, Copy, Default)]
pub(super) struct SumCost {
    pub faults: f32,
    pub soft_misses: f32,
}

pub(super) struct StartSums<'a> {
    scorer: &'a FairnessScorer,
    contributions: Vec<Vec<Contribution>>,
    starts: Vec<OwnSums>,
    /// The covers that no ring can be kept clear of.
    common: Terrain,
    /// The provinces that count for each start, those of its ring twice.
    pub lands: Vec<Vec<usize>>,
}

impl<'a> StartSums<'a> {
    pub(super) fn new(
        scorer: &'a FairnessScorer,
        constraints: &Constraints,
        terrain: impl Fn(usize) -> Terrain,
    ) -> Self {
        let own_sums = |start| OwnSums {
            sums: [0.0; SUMS.len()],
            intervals: [Interval::new(0.0, f32::MAX); SUMS.len()],
            likes: constraints.liked_terrains(start),
            ring_weight: 1.0 / (1.0 + 0.1 * constraints.starts[start].bonus as f32),
        };
        let covers = COVERS.into_iter().zip(Amounts::of(constraints).covers);
        let mut start_sums = Self {
            scorer,
            common: covers
                .filter(|(_, amount)| amount.range[0] > 0.25)
                .map(|((kind, _), _)| kind)
                .collect(),
            contributions: vec![Vec::new(); scorer.foot.len()],
            starts: (0..constraints.starts.len()).map(own_sums).collect(),
            lands: vec![Vec::new(); scorer.starts.len()],
        };
        let reach = Reach::from(&scorer.foot, &scorer.starts);
        let mut open = Reach::default();
        open.walk_round(&scorer.dry, &scorer.starts, &scorer.thrones);
        for start in each_bit(scorer.kinds.all()) {
            let own = Reach::from(&scorer.foot, &scorer.starts[start..=start]);
            for &province in &own.order[1..] {
                let [part, open_part] = [&reach, &open].map(|it| {
                    let mut owners = it.owners(province);
                    let own = owners.find(|&(owner, _)| owner == start);
                    own.map_or(0.0, |(_, part)| part)
                });
                let steps = own.steps[province];
                if steps <= 2 || part + open_part > 0.0 {
                    start_sums.contributions[province].push(Contribution {
                        start,
                        steps,
                        part,
                        open_part,
                    });
                    let times = if steps == 1 { 2 } else { 1 };
                    start_sums.lands[start].extend(std::iter::repeat_n(province, times));
                }
            }
        }
        (0..scorer.foot.len())
            .for_each(|province| start_sums.credit(province, terrain(province), 1.0));
        start_sums
    }

    /// `sign` is 1 to give a province this terrain, and -1 to take it away.
    pub(super) fn credit(&mut self, province: usize, terrain: Terrain, sign: f32) {
        let quantities = [
            worth(terrain),
            size(terrain),
            resources(terrain),
            is_site_rich(terrain).into(),
            terrain.contains(Terrain::FARM).into(),
        ];
        for contribution in &self.contributions[province] {
            let Contribution { start, steps, .. } = *contribution;
            let own_sums = &mut self.starts[start];
            let [own, twins] = own_sums.likes;
            let disliked = terrain - own - twins - self.common;
            for (sum, (area, quantity, ..)) in own_sums.sums.iter_mut().zip(SUMS) {
                let amount = match quantity {
                    Liked => when(terrain.intersects(own), 1.0),
                    LikedByTwin => when(terrain.intersects(twins), 1.0),
                    Barren => when(disliked.intersects(Terrain::SWAMP | Terrain::WASTE), 1.0),
                    Worth | Resources if steps == 1 => {
                        own_sums.ring_weight * quantities[quantity as usize] as f32
                    }
                    quantity => quantities[quantity as usize] as f32,
                };
                let weight = match area {
                    Ring => when(steps == 1, 1.0),
                    TwoSteps => when(steps <= 2, 1.0),
                    Territory => contribution.part,
                    Open => contribution.open_part,
                };
                *sum += sign * amount * weight;
            }
        }
    }

    /// The starts for which a province counts.
    pub(super) fn owners(&self, province: usize) -> StartSet {
        self.contributions[province]
            .iter()
            .fold(0, |all, it| all | 1 << it.start)
    }

    pub(super) fn cost(&self, starts: StartSet) -> SumCost {
        let mut cost = SumCost::default();
        for own_sums in each_bit(starts).map(|start| &self.starts[start]) {
            for ((&sum, interval), (.., rule, weight)) in
                own_sums.sums.iter().zip(own_sums.intervals).zip(SUMS)
            {
                let off = weight * interval.miss_of_sum(sum);
                match rule {
                    SoftAtMost(_) | SoftRange(_) => cost.soft_misses += off,
                    _ => cost.faults += off + when(off > 0.0, FAULT),
                }
            }
        }
        cost
    }

    /// Fits each interval to the starts of a kind. Gives the faults in the targets, 0 if all are met.
    pub(super) fn fit_intervals(&mut self) -> f32 {
        let mut faults = 0.0;
        for kind in self.scorer.kinds.each() {
            for (at, (area, quantity, rule, _)) in SUMS.into_iter().enumerate() {
                // A richer ring needs larger provinces.
                let is_richer = |&it: &usize| quantity == Size && self.starts[it].ring_weight < 1.0;
                let kind = each_bit(kind)
                    .filter(is_richer)
                    .fold(kind, |rest, it| rest & !(1 << it));
                let sums = Vec::from_iter(each_bit(kind).map(|start| self.starts[start].sums[at]));
                let ratio = match rule {
                    _ if kind == 0 || quantity == Sites && kind != self.scorer.kinds.land => {
                        continue;
                    }
                    Target(figure) => self.scorer.limits.ratio(figure),
                    SoftAtMost(most) => {
                        each_bit(kind)
                            .for_each(|start| self.starts[start].intervals[at].high = most as f32);
                        continue;
                    }
                    SoftRange(width) => {
                        let low = sums.iter().sum::<f32>() / sums.len() as f32 - width / 2.0;
                        let interval = Interval::new(low, low + width);
                        each_bit(kind).for_each(|it| self.starts[it].intervals[at] = interval);
                        continue;
                    }
                    AtLeast(least) => {
                        for start in each_bit(kind) {
                            let own_sums = &mut self.starts[start];
                            let likes = own_sums.likes[usize::from(quantity == LikedByTwin)];
                            own_sums.intervals[at].low = when(!likes.is_empty(), least as f32);
                            faults += own_sums.intervals[at].miss_of_sum(own_sums.sums[at]);
                        }
                        continue;
                    }
                };
                faults += ratio_miss(&sums, ratio + ROUNDING_F32);
                let mut interval = Interval::fitted(&sums, ratio);
                if quantity == Size {
                    // Sizes come in halves.
                    let mut halves = (2.0 * interval.low).round();
                    if area == Ring {
                        // Not every ring has provinces that look small, but every one can be all normal.
                        let ring = |start: usize| {
                            self.scorer.foot.neighbours(self.scorer.starts[start]).len()
                        };
                        let normal = 2.0 * each_bit(kind).map(ring).max().unwrap_or(0) as f32;
                        halves = halves.clamp((normal / ratio).ceil(), normal);
                    }
                    interval = Interval::new(halves / 2.0, (halves * ratio).floor() / 2.0);
                }
                each_bit(kind).for_each(|start| self.starts[start].intervals[at] = interval);
            }
        }
        faults
    }
}
