//! Chooses province sizes, and moves terrain, until every start has about the same round it, and its homeland.

use super::builder::{WorldBuilder, all_provinces};
use super::start_sums::StartSums;
use super::terrain::{LAND_COVER, suitability};
use super::twins::both;
use crate::base::rng::Stream;
use crate::base::stop::Stop;
use crate::fairness::{Interval, each_bit};
use crate::game::Terrain;
use crate::world::amounts::{AmountRange, COVERS};
use crate::world::anneal::allowed_setback;
use crate::world::choose::when;
use crate::world::scoring::Links;
use crate::world::{CornerId, Plane, Province};

const STEPS_PER_PROVINCE: usize = 80;
/// After the first round, shorter ones follow round the starts that are still at fault.
const ROUNDS: usize = 24;
const STEPS_PER_FAULTY_START: usize = 1200;
/// Steps between two fittings of the intervals.
const STEPS_PER_FIT: usize = 150;
const HEAT: [f32; 2] = [0.35, 0.08];
const GROWTH: Terrain = Terrain::FOREST
    .union(Terrain::HIGHLAND)
    .union(Terrain::SWAMP);
/// The reward for each neighbour with the same cover, which makes regions.
const REGION: f32 = 0.25;
/// How far a kind's part of the land may stray beyond its range in the mix.
const MIX_LEEWAY: f32 = 0.015;
/// The cost of the square of the provinces of a kind that are more or fewer than planned, on a map of 100.
const OFF_MIX: f32 = 0.12;

/// Bits to flip in a province's terrain.
#[derive(Clone, Copy)]
struct Toggle {
    province: usize,
    bits: Terrain,
}

/// How many provinces of the surface have a kind of cover.
struct Quota {
    kind: Terrain,
    count: f32,
    planned: f32,
    allowed: Interval<f32>,
}

struct WealthSearch<'a> {
    provinces: Vec<&'a mut Province>,
    /// Each province's terrain as the earlier stages left it.
    natural: Vec<Terrain>,
    /// Each province's area over the mean of its plane's land, or of its sea.
    areas: Vec<f32>,
    /// The playable provinces other than capitals.
    open: Vec<usize>,
    surface: usize,
    links: &'a Links,
    quotas: [Quota; COVERS.len()],
    twins: &'a [usize],
    start_sums: StartSums<'a>,
    stop: &'a Stop,
}

pub(super) fn equalise(builder: &mut WorldBuilder, random: &mut Stream) {
    let (scorer, surface, lands) = (&builder.scorer, builder.len(), builder.lands());
    let areas = std::iter::once(&*builder.plane)
        .chain(&*builder.below)
        .flat_map(areas)
        .collect();
    let provinces = all_provinces(builder.plane, builder.below);
    let natural = Vec::from_iter(provinces.iter().map(|it| it.terrain));
    let quota = |at: usize| {
        let ((kind, _), AmountRange { range, asked }) = (COVERS[at], builder.amounts.covers[at]);
        let [least, most] = range;
        // A cover that the host set to 0 gets no leeway.
        let leeway = when(asked != Some(0), MIX_LEEWAY);
        let count = lands
            .iter()
            .filter(|&&it| natural[it].contains(kind))
            .count() as f32;
        let land = lands.len() as f32;
        let allowed = Interval::new(
            count.min(land * (least - leeway)),
            count.max(land * (most + leeway)),
        );
        Quota {
            kind,
            count,
            planned: count,
            allowed,
        }
    };
    let mut search = WealthSearch {
        quotas: std::array::from_fn(quota),
        twins: &builder.twins.provinces,
        start_sums: StartSums::new(scorer, builder.constraints, |it| natural[it]),
        open: builder.reach.order[scorer.starts.len()..].to_vec(),
        links: &scorer.foot,
        stop: builder.stop,
        provinces,
        natural,
        areas,
        surface,
    };
    let everywhere = search.open.clone();
    let steps = STEPS_PER_PROVINCE * everywhere.len();
    let mut faults = search.round(&everywhere, steps, true, random);
    for _ in 0..ROUNDS {
        if faults == 0.0 {
            break;
        }
        let is_faulty = |start: &usize| search.start_sums.cost(1 << start).faults > 0.0;
        let faulty = Vec::from_iter(each_bit(scorer.kinds.all()).filter(is_faulty));
        let lands = faulty.iter().flat_map(|&it| &search.start_sums.lands[it]);
        let places = Vec::from_iter(lands.copied());
        let steps = STEPS_PER_FAULTY_START * faulty.len();
        faults = search.round(&places, steps, false, random);
    }

    builder.faults += faults;
}

fn areas(plane: &Plane) -> Vec<f32> {
    let area = |province: &Province| {
        let centre = province.centre.middle();
        let offset = |corner: &CornerId| plane.frame.delta(centre, plane.corners[corner.0].at);
        let corners = province.outline.iter().map(offset);
        corners
            .clone()
            .zip(corners.cycle().skip(1))
            .map(|(a, b)| a.cross(b) / 2.0)
            .sum::<f32>()
    };
    let is_sea = |it: &Province| it.terrain.contains(Terrain::SEA);
    let means = [false, true].map(|sea| {
        let alike = plane.provinces.iter().filter(|it| is_sea(it) == sea);
        alike.clone().map(area).sum::<f32>() / alike.count() as f32
    });
    plane
        .provinces
        .iter()
        .map(|it| area(it) / means[usize::from(is_sea(it))])
        .collect()
}

impl WealthSearch<'_> {
    /// Looks matter most at first, and fairness ever more. Only the `first` goes on when there are no faults. Gives the faults.
    fn round(&mut self, places: &[usize], steps: usize, first: bool, random: &mut Stream) -> f32 {
        for step in self.stop.interrupt(0..steps) {
            if step % STEPS_PER_FIT == 0 && self.start_sums.fit_intervals() == 0.0 && !first {
                return 0.0;
            }
            let progress = step as f32 / steps as f32;
            let weight = if first { 0.5 } else { 2.0 } + 16.0 * progress * progress * progress;
            let toggles = self.propose(places, random);
            if toggles[0].bits.is_empty() {
                continue;
            }
            let twins = self.twins;
            let toggles = || {
                toggles.into_iter().flat_map(|it| {
                    both(twins, it.province).map(move |province| Toggle { province, ..it })
                })
            };
            let starts = toggles().fold(0, |all, it| all | self.start_sums.owners(it.province));
            let cost = |search: &Self| {
                let cost = search.start_sums.cost(starts);
                weight * cost.faults + cost.soft_misses + search.off_mix()
            };
            let before = cost(self);
            let rise: f32 = toggles().map(|it| self.toggle(it)).sum();
            if cost(self) + rise - before > allowed_setback(HEAT, step, steps, random) {
                toggles().for_each(|it| self.flip(it));
            }
        }
        self.start_sums.fit_intervals()
    }

    /// Another size or cover for one of the `places`, or a trade with another province, or both.
    fn propose(&self, places: &[usize], random: &mut Stream) -> [Toggle; 2] {
        let province = places[random.below(places.len())];
        let (terrain, mask) = (self.provinces[province].terrain, self.changeable(province));
        let size = |random: &mut Stream| {
            (terrain & Terrain::SIZES)
                ^ [Terrain::SMALL, Terrain::empty(), Terrain::LARGE][random.below(3)]
        };
        let cover = |random: &mut Stream| {
            let other = mask
                .iter()
                .nth(random.below(mask.bits().count_ones() as usize + 1));
            (terrain & mask) ^ other.unwrap_or_default()
        };
        let alone = |bits| [bits, Terrain::empty()].map(|bits| Toggle { province, bits });
        let traded = |among: &[usize], what: Terrain, random: &mut Stream| {
            let other = among[random.below(among.len())];
            let bits = if self.changeable(other) == mask {
                (terrain ^ self.provinces[other].terrain) & what
            } else {
                Terrain::empty()
            };
            [province, other].map(|province| Toggle { province, bits })
        };
        let own = each_bit(self.start_sums.owners(province))
            .next()
            .map_or(places, |start| &self.start_sums.lands[start]);
        match random.below(7) {
            0 => traded(&self.open, mask, random),
            1 => traded(own, mask, random),
            2 => traded(own, Terrain::SIZES, random),
            3 => alone(size(random)),
            4 | 5 => alone(cover(random)),
            _ => alone(cover(random) | size(random)),
        }
    }

    /// The bits, apart from its size, of which a province may have any one.
    fn changeable(&self, province: usize) -> Terrain {
        match self.natural[province].contains(Terrain::SEA) {
            true if self.start_sums.owners(province) == 0 => Terrain::empty(),
            true => Terrain::DEEP,
            false if province < self.surface => LAND_COVER,
            false => GROWTH,
        }
    }

    fn off_mix(&self) -> f32 {
        let cost = |it: &Quota| {
            let off = it.count - it.planned;
            OFF_MIX * off * off * 100.0 / self.surface as f32
                + when(it.allowed.miss(it.count) > 0.0, 1e3)
        };
        self.quotas.iter().map(cost).sum()
    }

    /// Returns how much less natural that looks.
    fn toggle(&mut self, toggle: Toggle) -> f32 {
        if toggle.bits.is_empty() {
            return 0.0;
        }
        let before = self.oddness(toggle.province);
        self.flip(toggle);
        self.oddness(toggle.province) - before
    }

    fn flip(&mut self, Toggle { province, bits }: Toggle) {
        if bits.is_empty() {
            return;
        }
        let before = self.provinces[province].terrain;
        self.provinces[province].terrain ^= bits;
        self.start_sums.credit(province, before, -1.0);
        self.start_sums.credit(province, before ^ bits, 1.0);
        let quotas = self.quotas.iter_mut();
        for quota in quotas.filter(|it| province < self.surface && bits.contains(it.kind)) {
            quota.count += if before.contains(quota.kind) {
                -1.0
            } else {
                1.0
            };
        }
    }

    fn oddness(&self, index: usize) -> f32 {
        let (province, mask) = (&*self.provinces[index], self.changeable(index));
        let cover = province.terrain & mask;
        let alike =
            |&other: &usize| !cover.is_empty() && self.provinces[other].terrain & mask == cover;
        let region = self.links.neighbours(index).filter(alike).count();
        let area = self.areas[index];
        let misfit = match province.terrain & Terrain::SIZES {
            Terrain::LARGE => 1.2 - area + when(area < 0.95, 9.0),
            Terrain::SMALL => area - 0.85 + when(area > 1.0, 9.0),
            _ => 0.0,
        };
        let suits = if mask == LAND_COVER {
            suitability(cover, province)
        } else {
            when(cover == self.natural[index] & mask, 1.0)
        };
        5.0 * misfit - suits - REGION * region.min(4) as f32
    }
}
