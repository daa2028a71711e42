//! Chooses province sizes, and swaps terrain, until the land round every start is worth about the same.

use super::country::{Country, all_provinces};
use super::terrain::{COVER, suitability};
use crate::base::rng::Stream;
use crate::fairness::{Figure, Reach};
use crate::game::Terrain;
use crate::options::MAX_PLAYERS;
use crate::world::anneal::{allowance, when};
use crate::world::scoring::{FairnessScorer, excess, worth};
use crate::world::{Plane, Province};

const STEPS_PER_PROVINCE: usize = 60;
const HEAT: [f32; 2] = [0.35, 0.05];
const SIZES: Terrain = Terrain::LARGE.union(Terrain::SMALL);
/// The reward for each neighbour with the same cover, which makes regions.
const REGION: f32 = 0.17;
/// Beyond the target, a capital's ring and its whole share are evened out as far as comes cheaply: a ratio and a weight.
const RING: (f32, f32) = (1.3, 1.5);
const SHARE: (f32, f32) = (1.15, 0.7);

/// What each start has within two steps, in its ring and in its share.
#[derive(Clone, Copy, Default)]
struct Totals([[f32; MAX_PLAYERS]; 3]);

/// A province's part in one of the totals.
struct Portion {
    table: usize,
    start: usize,
    part: f32,
}

struct WealthTotals<'a> {
    provinces: Vec<&'a mut Province>,
    /// Against the plane's mean.
    areas: Vec<f32>,
    portions: Vec<Vec<Portion>>,
    totals: Totals,
    scorer: &'a FairnessScorer,
}

pub(super) fn even_out(country: &mut Country, random: &mut Stream) {
    let (scorer, surface) = (&country.scorer, country.len());
    let reach = Reach::from(&scorer.walk, &scorer.starts);
    let areas = std::iter::once(&*country.plane)
        .chain(&*country.below)
        .flat_map(areas)
        .collect();
    let mut wealth = WealthTotals::new(
        all_provinces(country.plane, country.below),
        areas,
        scorer,
        &reach,
    );
    let sizable = &reach.order[scorer.starts.len()..];
    let is_home_cave = |index: usize| {
        let cave = |index: usize| wealth.provinces[index].terrain.contains(Terrain::CAVE);
        cave(index)
            && reach
                .owners(index)
                .any(|(start, _)| cave(scorer.starts[start]))
    };
    let swappable: Vec<usize> = (sizable.iter().copied())
        .filter(|&index| {
            index < surface
                && !wealth.provinces[index].terrain.contains(Terrain::SEA)
                && !is_home_cave(index)
        })
        .collect();
    let steps = STEPS_PER_PROVINCE * sizable.len();
    let (mut faults, mut unevenness) = wealth.score();
    for step in 0..3 * steps {
        if faults == 0.0 && step >= steps {
            break;
        }
        let terrain = |index: usize| wealth.provinces[index].terrain;
        let changes = match (random.pick(&swappable), random.pick(&swappable)) {
            (Some(&a), Some(&b)) if random.percent(65) => {
                let difference = (terrain(a) ^ terrain(b)) & COVER;
                [(a, difference), (b, difference)]
            }
            _ => {
                let index = sizable[random.below(sizable.len())];
                let size = [Terrain::SMALL, Terrain::empty(), Terrain::LARGE][random.below(3)];
                [
                    (index, (terrain(index) & SIZES) ^ size),
                    (index, Terrain::empty()),
                ]
            }
        };
        if changes[0].1.is_empty() {
            continue;
        }
        let progress = step as f32 / steps as f32;
        let weight = 2.0 + 30.0 * progress * progress * progress;
        let before = wealth.totals;
        let rise: f32 = changes
            .iter()
            .map(|&(index, bits)| wealth.toggle(index, bits))
            .sum();
        let allowed = allowance(HEAT, step, steps, random) - rise + weight * faults + unevenness;
        match (allowed >= 0.0).then(|| wealth.score()) {
            Some(after) if weight * after.0 + after.1 <= allowed => (faults, unevenness) = after,
            _ => {
                wealth.totals = before;
                changes
                    .iter()
                    .for_each(|&(index, bits)| wealth.provinces[index].terrain ^= bits);
            }
        }
    }
    country.faults += faults;
}

fn areas(plane: &Plane) -> Vec<f32> {
    let mean = plane.frame.size.area() as f32 / plane.provinces.len() as f32;
    let area = |province: &Province| {
        let corners = province.outline.iter().map(|corner| {
            plane
                .frame
                .delta(province.centre.middle(), plane.corners[corner.0].at)
        });
        corners
            .clone()
            .zip(corners.cycle().skip(1))
            .map(|(a, b)| a.cross(b) / 2.0)
            .sum::<f32>()
    };
    plane
        .provinces
        .iter()
        .map(|province| area(province) / mean)
        .collect()
}

impl<'a> WealthTotals<'a> {
    fn new(
        provinces: Vec<&'a mut Province>,
        areas: Vec<f32>,
        scorer: &'a FairnessScorer,
        reach: &Reach,
    ) -> Self {
        let shared = |index| {
            reach
                .owners(index)
                .map(|(start, part)| Portion {
                    table: 2,
                    start,
                    part,
                })
                .collect()
        };
        let mut portions: Vec<Vec<Portion>> = (0..provinces.len()).map(shared).collect();
        let mut near = Vec::new();
        for (start, &capital) in scorer.starts.iter().enumerate() {
            scorer.walk.two_steps(capital, &mut near);
            let ring = scorer.walk.neighbours(capital).map(|index| (1, index));
            for (table, index) in near.iter().map(|&index| (0, index)).chain(ring) {
                portions[index].push(Portion {
                    table,
                    start,
                    part: 1.0,
                });
            }
        }
        let mut wealth = Self {
            provinces,
            areas,
            portions,
            totals: Totals::default(),
            scorer,
        };
        for index in 0..wealth.provinces.len() {
            wealth.credit(index, worth(wealth.provinces[index].terrain));
        }
        wealth
    }

    fn credit(&mut self, index: usize, amount: f32) {
        for portion in &self.portions[index] {
            self.totals.0[portion.table][portion.start] += portion.part * amount;
        }
    }

    /// The faults in `wealth`, and the cost of what else is uneven.
    fn score(&self) -> (f32, f32) {
        let over = |table: usize, ratio: f32| {
            excess(&self.totals.0[table][..self.scorer.starts.len()], ratio)
        };
        (
            over(0, self.scorer.aims.ratio(Figure::Wealth)),
            RING.1 * over(1, RING.0) + SHARE.1 * over(2, SHARE.0),
        )
    }

    /// Flips bits of a province's terrain, and returns how much less natural that looks.
    fn toggle(&mut self, index: usize, bits: Terrain) -> f32 {
        let (oddness, value) = (self.oddness(index), worth(self.provinces[index].terrain));
        self.provinces[index].terrain ^= bits;
        self.credit(index, worth(self.provinces[index].terrain) - value);
        self.oddness(index) - oddness
    }

    fn oddness(&self, index: usize) -> f32 {
        let province = &*self.provinces[index];
        let cover = province.terrain & COVER;
        let alike =
            |&other: &usize| !cover.is_empty() && self.provinces[other].terrain & COVER == cover;
        let region = self.scorer.walk.neighbours(index).filter(alike).count();
        // Seas are drawn wide without being worth more.
        let area = self.areas[index]
            / if province.terrain.contains(Terrain::SEA) {
                1.15
            } else {
                1.0
            };
        let misfit = match province.terrain & SIZES {
            Terrain::LARGE => 1.2 - area + when(area < 0.95, 9.0),
            Terrain::SMALL => area - 0.78 + when(area > 1.0, 9.0),
            _ => 0.0,
        };
        5.0 * misfit - suitability(cover, province) - REGION * region.min(4) as f32
    }
}
