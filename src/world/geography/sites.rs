//! The flags that change no figure: fresh water, magic sites, and what grows at sea and in caves.

use super::country::{Country, all_provinces};
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::{Game, Terrain};
use crate::world::Province;
use crate::world::anneal::{lowest, when};

const PROVINCES_PER_BIAS: usize = 64;
const STRAY_BIAS_PERCENT: u32 = 45;
const KELP_PERCENT: u32 = 45;
const PROVINCES_PER_MANY_SITES: usize = 16;
/// Each bias, and the terrain that draws it.
fn biases() -> [(Terrain, Terrain); 10] {
    use Terrain as T;
    [
        (T::FIRE_SITES, T::WASTE | T::WARMER),
        (T::AIR_SITES, T::HIGHLAND | T::MOUNTAIN),
        (T::WATER_SITES, T::SEA | T::FRESH_WATER | T::SWAMP),
        (T::EARTH_SITES, T::HIGHLAND | T::CAVE | T::WASTE),
        (T::ASTRAL_SITES, T::MOUNTAIN | T::DEEP),
        (T::DEATH_SITES, T::SWAMP | T::WASTE),
        (T::NATURE_SITES, T::FOREST),
        (T::GLAMOUR_SITES, T::FOREST | T::SWAMP),
        (T::BLOOD_SITES, T::CAVE | T::WASTE | T::FOREST),
        (T::HOLY_SITES, T::FARM | T::HIGHLAND),
    ]
}

const WILDS: Terrain = Terrain::HIGHLAND
    .union(Terrain::FOREST)
    .union(Terrain::WASTE)
    .union(Terrain::SWAMP)
    .union(Terrain::DEEP);

/// Fresh water lies beside every river, and beside lakes but for capitals and wastes.
pub(super) fn water(country: &mut Country) {
    for index in country.lands() {
        let is_lake = |other: usize| {
            country.is_sea(other)
                && !country
                    .touching
                    .neighbours(other)
                    .any(|beyond| country.is_sea(beyond))
        };
        let has_lake = country.touching.neighbours(index).any(is_lake);
        let has_river = country.has_river(index);
        let terrain = &mut country.plane.provinces[index].terrain;
        if has_river
            || has_lake && country.reach.steps[index] > 0 && !terrain.contains(Terrain::WASTE)
        {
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
        if let Some(index) = favourite(&provinces, own, WILDS, random) {
            provinces[index].terrain |= Terrain::MANY_SITES;
        }
    }
    let any_bias: Terrain = biases().iter().map(|row| row.0).collect();
    for (bias, drawn_by) in biases().into_iter().filter(|row| game.has_bit(row.0)) {
        for _ in 0..reach.order.len().div_ceil(PROVINCES_PER_BIAS) {
            let unbiased = free
                .iter()
                .copied()
                .filter(|&index| !provinces[index].terrain.intersects(any_bias));
            if let Some(index) = favourite(&provinces, unbiased, drawn_by, random) {
                provinces[index].terrain |= bias;
            }
        }
    }
}

/// Many lie anywhere, so that a script for air sites on a plain finds a home too.
fn favourite(
    provinces: &[&mut Province],
    among: impl Iterator<Item = usize>,
    drawn_by: Terrain,
    random: &mut Stream,
) -> Option<usize> {
    let strays = random.percent(STRAY_BIAS_PERCENT);
    lowest(among, |index| {
        let is_drawn = !strays && provinces[index].terrain.intersects(drawn_by);
        -(random.range(0.0, 1.3) + when(is_drawn, 1.0))
    })
}

/// Only on seas without any other flag, as Dominions 6 paints no others as kelp.
pub(super) fn grow_kelp(country: &mut Country, random: &mut Stream) {
    if !country.constraints.game.has_highlands() {
        return;
    }
    for (province, &steps) in country.plane.provinces.iter_mut().zip(&country.reach.steps) {
        if province.terrain == Terrain::SEA && steps > 0 && random.percent(KELP_PERCENT) {
            province.terrain |= Terrain::FOREST;
        }
    }
}

/// Gorges at sea; forests, drip caves and crystal caves below ground.
fn overgrow(province: &mut Province, underground: bool, game: Game, random: &mut Stream) {
    let (growth, chance) = match province.moisture {
        _ if province.terrain.contains(Terrain::DEEP) => (Terrain::HIGHLAND, 30),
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
