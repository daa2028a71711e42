//! What each start has round it, and how far that is from the band in which all of its kind should lie.

use crate::fairness::{Band, Figure, ROUNDING_F32, Reach, StartSet, each_bit, ratio_miss};
use crate::game::{Homeland, Terrain};
use crate::map::{is_site_rich, resources, size, worth};
use crate::world::Constraints;
use crate::world::amounts::{Amounts, COVERS};
use crate::world::choose::when;
use crate::world::scoring::FairnessScorer;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Area {
    Ring,
    TwoSteps,
    Territory,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Good {
    Worth,
    Size,
    Resources,
    Sites,
    Liked,
    /// In a mirrored world.
    LikedByTwin,
    /// Swamp and waste that the nation does not like, unless the whole world is full of it.
    Barren,
}

/// What a sum must keep to.
#[derive(Clone, Copy)]
enum Rule {
    Target(Figure),
    AtLeast(usize),
    /// A ratio that is no target, and is kept as far as that comes cheaply.
    Hope(f32),
    /// The same for a count.
    Few(usize),
}

/// Each sum that is kept of a start, and what a unit out of its band costs.
const SUMS: [(Area, Good, Rule, f32); 13] = [
    (
        Area::Ring,
        Good::Worth,
        Rule::Target(Figure::RingIncome),
        1.0,
    ),
    (
        Area::Ring,
        Good::Size,
        Rule::Target(Figure::RingIncome),
        1.0,
    ),
    (
        Area::Ring,
        Good::Resources,
        Rule::Target(Figure::RingResources),
        0.7,
    ),
    (
        Area::Ring,
        Good::Liked,
        Rule::AtLeast(Homeland::LIKED[0]),
        1.0,
    ),
    (
        Area::TwoSteps,
        Good::Worth,
        Rule::Target(Figure::Income),
        0.8,
    ),
    (
        Area::TwoSteps,
        Good::Size,
        Rule::Target(Figure::Income),
        0.8,
    ),
    (
        Area::TwoSteps,
        Good::Resources,
        Rule::Target(Figure::Resources),
        0.6,
    ),
    (
        Area::TwoSteps,
        Good::Liked,
        Rule::AtLeast(Homeland::LIKED[1]),
        1.0,
    ),
    (
        Area::Territory,
        Good::Sites,
        Rule::Target(Figure::SiteLand),
        0.7,
    ),
    (Area::Territory, Good::Worth, Rule::Hope(1.2), 0.4),
    (
        Area::Ring,
        Good::LikedByTwin,
        Rule::AtLeast(Homeland::LIKED[0]),
        1.0,
    ),
    (
        Area::TwoSteps,
        Good::LikedByTwin,
        Rule::AtLeast(Homeland::LIKED[1]),
        1.0,
    ),
    // A farm may pay for a third swamp on paper, but no player would take that ring.
    (Area::Ring, Good::Barren, Rule::Few(2), 3.0),
];
/// Any fault costs this much at least, so that the last hair's breadth is mended too.
const FAULT: f32 = 0.15;

/// A province's part in a start's sums.
#[derive(Clone, Copy)]
struct Portion {
    start: usize,
    steps: u16,
    part: f32,
}

#[derive(Clone, Copy)]
struct Account {
    sums: [f32; SUMS.len()],
    bands: [Band<f32>; SUMS.len()],
    likes: [Terrain; 2],
}

/// The misses of targets, and of hopes.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub faults: f32,
    pub regrets: f32,
}

pub(super) struct Tally<'a> {
    scorer: &'a FairnessScorer,
    portions: Vec<Vec<Portion>>,
    accounts: Vec<Account>,
    /// The covers that no ring can be kept clear of.
    common: Terrain,
    /// The provinces that count for each start, those of its ring twice.
    pub lands: Vec<Vec<usize>>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(
        scorer: &'a FairnessScorer,
        constraints: &Constraints,
        terrain: impl Fn(usize) -> Terrain,
    ) -> Self {
        let account = |start| Account {
            sums: [0.0; SUMS.len()],
            bands: [Band::new(0.0, f32::MAX); SUMS.len()],
            likes: constraints.likings(start),
        };
        let covers = COVERS.into_iter().zip(Amounts::of(constraints).covers);
        let mut tally = Self {
            scorer,
            common: covers
                .filter(|it| it.1.range[0] > 0.25)
                .map(|it| it.0.0)
                .collect(),
            portions: vec![Vec::new(); scorer.foot.len()],
            accounts: (0..constraints.starts.len()).map(account).collect(),
            lands: vec![Vec::new(); scorer.starts.len()],
        };
        let reach = Reach::from(&scorer.foot, &scorer.starts);
        for start in each_bit(scorer.kinds.walkers()) {
            let own = Reach::from(&scorer.foot, &scorer.starts[start..=start]);
            for &province in &own.order[1..] {
                let (steps, part) = (
                    own.steps[province],
                    reach
                        .owners(province)
                        .find(|it| it.0 == start)
                        .map(|it| it.1),
                );
                if steps <= 2 || part.is_some() {
                    tally.portions[province].push(Portion {
                        start,
                        steps,
                        part: part.unwrap_or(0.0),
                    });
                    tally.lands[start].extend(std::iter::repeat_n(
                        province,
                        if steps == 1 { 2 } else { 1 },
                    ));
                }
            }
        }
        (0..scorer.foot.len()).for_each(|province| tally.credit(province, terrain(province), 1.0));
        tally
    }

    /// `sign` is 1 to give a province this terrain, and -1 to take it away.
    pub(super) fn credit(&mut self, province: usize, terrain: Terrain, sign: f32) {
        let goods = [
            worth(terrain),
            size(terrain),
            resources(terrain),
            is_site_rich(terrain).into(),
        ];
        for &Portion { start, steps, part } in &self.portions[province] {
            let account = &mut self.accounts[start];
            for (sum, (area, good, ..)) in account.sums.iter_mut().zip(SUMS) {
                let amount = match good {
                    Good::Liked => when(terrain.intersects(account.likes[0]), 1.0),
                    Good::LikedByTwin => when(terrain.intersects(account.likes[1]), 1.0),
                    Good::Barren => when(
                        (terrain - account.likes[0] - account.likes[1] - self.common)
                            .intersects(Terrain::SWAMP | Terrain::WASTE),
                        1.0,
                    ),
                    good => goods[good as usize] as f32,
                };
                *sum += sign
                    * amount
                    * match area {
                        Area::Ring => when(steps == 1, 1.0),
                        Area::TwoSteps => when(steps <= 2, 1.0),
                        Area::Territory => part,
                    };
            }
        }
    }

    /// The starts for which a province counts.
    pub(super) fn owners(&self, province: usize) -> StartSet {
        self.portions[province]
            .iter()
            .fold(0, |all, it| all | 1 << it.start)
    }

    pub(super) fn cost(&self, starts: StartSet) -> Cost {
        let mut cost = Cost::default();
        for account in each_bit(starts).map(|start| &self.accounts[start]) {
            for ((&sum, band), (.., rule, weight)) in
                account.sums.iter().zip(account.bands).zip(SUMS)
            {
                let off = weight * band.miss_of_sum(sum);
                match rule {
                    Rule::Hope(_) | Rule::Few(_) => cost.regrets += off,
                    _ => cost.faults += off + when(off > 0.0, FAULT),
                }
            }
        }
        cost
    }

    /// Lays each band where the starts of a kind are nearest to it. Gives the faults in the targets, which is 0 if all are met.
    pub(super) fn lay_bands(&mut self) -> f32 {
        let mut faults = 0.0;
        for kind in self
            .scorer
            .kinds
            .each()
            .into_iter()
            .filter(|&kind| kind != 0)
        {
            for (at, (area, good, rule, _)) in SUMS.into_iter().enumerate() {
                let sums =
                    Vec::from_iter(each_bit(kind).map(|start| self.accounts[start].sums[at]));
                let ratio = match rule {
                    _ if good == Good::Sites && kind != self.scorer.kinds.land => continue,
                    Rule::Target(figure) => self.scorer.aims.ratio(figure),
                    Rule::Hope(ratio) => ratio,
                    Rule::Few(most) => {
                        each_bit(kind)
                            .for_each(|start| self.accounts[start].bands[at].high = most as f32);
                        continue;
                    }
                    Rule::AtLeast(least) => {
                        for start in each_bit(kind) {
                            let account = &mut self.accounts[start];
                            account.bands[at].low = when(
                                !account.likes[usize::from(good == Good::LikedByTwin)].is_empty(),
                                least as f32,
                            );
                            faults += account.bands[at].miss_of_sum(account.sums[at]);
                        }
                        continue;
                    }
                };
                faults += when(
                    matches!(rule, Rule::Target(_)),
                    ratio_miss(&sums, ratio + ROUNDING_F32),
                );
                let mut band = Band::fitted(&sums, ratio);
                if good == Good::Size {
                    // Sizes come in halves.
                    let mut halves = (2.0 * band.low).round();
                    if area == Area::Ring {
                        // Not every ring has provinces that look small, but every one can be all normal.
                        let ring = |start: usize| {
                            self.scorer.foot.neighbours(self.scorer.starts[start]).len()
                        };
                        let normal = 2.0 * each_bit(kind).map(ring).max().unwrap_or(0) as f32;
                        halves = halves.clamp((normal / ratio).ceil(), normal);
                    }
                    band = Band::new(halves / 2.0, (halves * ratio).floor() / 2.0);
                }
                each_bit(kind).for_each(|start| self.accounts[start].bands[at] = band);
            }
        }
        faults
    }
}
