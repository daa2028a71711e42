//! The flags that change no figure: fresh water, magic sites, and what grows at sea and in caves.

use super::country::{Country, all_provinces};
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::{Game, Terrain};
use crate::world::Province;
use crate::world::anneal::lowest;

const PROVINCES_PER_BIAS: usize = 64;
const STRAY_BIAS_PERCENT: u32 = 45;
const PROVINCES_PER_MANY_SITES: usize = 16;
/// Each bias, and the terrain that draws it.
const BIASES: [(Terrain, Terrain); 10] = [
    (Terrain::FIRE_SITES, Terrain::WASTE.union(Terrain::WARMER)),
    (
        Terrain::AIR_SITES,
        Terrain::HIGHLAND.union(Terrain::MOUNTAIN),
    ),
    (
        Terrain::WATER_SITES,
        Terrain::SEA
            .union(Terrain::FRESH_WATER)
            .union(Terrain::SWAMP),
    ),
    (
        Terrain::EARTH_SITES,
        Terrain::HIGHLAND.union(Terrain::CAVE).union(Terrain::WASTE),
    ),
    (
        Terrain::ASTRAL_SITES,
        Terrain::MOUNTAIN.union(Terrain::DEEP),
    ),
    (Terrain::DEATH_SITES, Terrain::SWAMP.union(Terrain::WASTE)),
    (Terrain::NATURE_SITES, Terrain::FOREST),
    (
        Terrain::GLAMOUR_SITES,
        Terrain::FOREST.union(Terrain::SWAMP),
    ),
    (
        Terrain::BLOOD_SITES,
        Terrain::CAVE.union(Terrain::WASTE).union(Terrain::FOREST),
    ),
    (Terrain::HOLY_SITES, Terrain::FARM.union(Terrain::HIGHLAND)),
];
const WILDS: Terrain = Terrain::HIGHLAND
    .union(Terrain::FOREST)
    .union(Terrain::WASTE)
    .union(Terrain::SWAMP)
    .union(Terrain::DEEP);

/// Fresh water lies beside lakes and the larger rivers.
pub(super) fn water(country: &mut Country) {
    for index in country.lands() {
        let is_lake = |other: usize| {
            country.is_sea(other)
                && !country
                    .touching
                    .neighbours(other)
                    .any(|beyond| country.is_sea(beyond))
        };
        let edges = country.edges_of_province[index].iter();
        let volume = edges
            .filter_map(|&edge| country.plane.edges[edge].flow)
            .map(|flow| flow.volume)
            .max();
        let watered = volume > Some(3) || country.touching.neighbours(index).any(is_lake);
        let terrain = &mut country.plane.provinces[index].terrain;
        if watered && country.reach.steps[index] > 0 && !terrain.contains(Terrain::WASTE) {
            *terrain |= Terrain::FRESH_WATER;
        }
    }
}

pub(super) fn scatter(country: &mut Country, random: &mut Stream) {
    let (scorer, game, surface) = (&country.scorer, country.constraints.game, country.len());
    let mut provinces = all_provinces(country.plane, country.below);
    let reach = Reach::from(&scorer.walk, &scorer.starts);
    for &index in &reach.order[scorer.starts.len()..] {
        overgrow(provinces[index], index >= surface, game, random);
    }
    // Scripts can go only to these, so the flags that they ask for go there too.
    let free = |&index: &usize| {
        reach.steps[index] >= 2 && !provinces[index].terrain.contains(Terrain::THRONE)
    };
    let free: Vec<usize> = reach.order.iter().copied().filter(free).collect();
    let each = (reach.order.len() / scorer.starts.len() / PROVINCES_PER_MANY_SITES).max(1);
    for start in (0..scorer.starts.len()).flat_map(|start| std::iter::repeat_n(start, each)) {
        let own = free.iter().copied().filter(|&index| {
            reach.nearest[index] == 1 << start
                && !provinces[index].terrain.contains(Terrain::MANY_SITES)
        });
        let drawn_by = if random.percent(STRAY_BIAS_PERCENT) {
            Terrain::empty()
        } else {
            WILDS
        };
        if let Some(index) = lowest(own, |index| {
            -appeal(provinces[index].terrain, drawn_by, random)
        }) {
            provinces[index].terrain |= Terrain::MANY_SITES;
        }
    }
    let any_bias: Terrain = BIASES.iter().map(|row| row.0).collect();
    for (bias, drawn_by) in BIASES.into_iter().filter(|row| game.has_bit(row.0)) {
        for _ in 0..reach.order.len().div_ceil(PROVINCES_PER_BIAS) {
            // Many lie anywhere, so that a script for air sites on a plain finds a home too.
            let drawn_by = if random.percent(STRAY_BIAS_PERCENT) {
                Terrain::empty()
            } else {
                drawn_by
            };
            let unbiased = free
                .iter()
                .copied()
                .filter(|&index| !provinces[index].terrain.intersects(any_bias));
            if let Some(index) = lowest(unbiased, |index| {
                -appeal(provinces[index].terrain, drawn_by, random)
            }) {
                provinces[index].terrain |= bias;
            }
        }
    }
}

fn appeal(terrain: Terrain, drawn_by: Terrain, random: &mut Stream) -> f32 {
    random.range(0.0, 1.3) + f32::from(u8::from(terrain.intersects(drawn_by)))
}

/// Kelp forests and gorges at sea; forests, drip caves and crystal caves below ground.
fn overgrow(province: &mut Province, underground: bool, game: Game, random: &mut Stream) {
    let (growth, chance) = match province.moisture {
        _ if province.terrain.contains(Terrain::DEEP) => (Terrain::HIGHLAND, 30),
        _ if province.terrain.contains(Terrain::SEA) => (Terrain::FOREST, 25),
        _ if !underground => return,
        ..0.35 => (Terrain::HIGHLAND, 50),
        0.75.. => (Terrain::SWAMP, 60),
        0.55.. => (Terrain::FOREST, 50),
        _ => return,
    };
    if game.has_highlands() && random.percent(chance) {
        province.terrain |= growth;
    }
}
