//! The lesser flags: fresh water, magic sites, and what grows at sea and in caves.

use super::builder::{WorldBuilder, all_provinces};
use crate::base::graph::FAR;
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::Terrain;
use crate::world::Province;
use crate::world::choose::{lowest, when};

const PROVINCES_PER_BIAS: usize = 64;
const STRAY_BIAS_PERCENT: u32 = 45;
const GORGE_PERCENT: u32 = 30;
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
pub(super) fn mark_fresh_water(builder: &mut WorldBuilder) {
    for index in builder.lands() {
        let seas_beside = |it| {
            builder
                .touching
                .neighbours(it)
                .filter(|&it| builder.is_sea(it))
        };
        let has_lake = seas_beside(index).any(|sea| seas_beside(sea).next().is_none());
        let has_river = builder.has_river(index);
        let terrain = &mut builder.plane.provinces[index].terrain;
        if has_river
            || has_lake && builder.reach.steps[index] > 0 && !terrain.contains(Terrain::WASTE)
        {
            *terrain |= Terrain::FRESH_WATER;
        }
    }
}

/// The provinces that scripts can go to, where the flags that they ask for must go too.
fn free(provinces: &[&mut Province], reach: &Reach) -> Vec<usize> {
    let is_free = |&index: &usize| {
        reach.steps[index] >= 2 && !provinces[index].terrain.contains(Terrain::THRONE)
    };
    reach.order.iter().copied().filter(is_free).collect()
}

/// Gives every start as many provinces with many sites.
pub(super) fn add_many_sites(builder: &mut WorldBuilder, random: &mut Stream) {
    let scorer = &builder.scorer;
    let mut provinces = all_provinces(builder.plane, builder.below);
    let reach = Reach::from(&scorer.foot, &scorer.starts);
    let free = free(&provinces, &reach);
    let each = (scorer.reachable() / scorer.starts.len() / PROVINCES_PER_MANY_SITES).max(1);
    for start in (0..scorer.starts.len()).flat_map(|start| std::iter::repeat_n(start, each)) {
        let own = free.iter().copied().filter(|&index| {
            reach.nearest[index] == 1 << start
                && !provinces[index].terrain.contains(Terrain::MANY_SITES)
        });
        if let Some(index) = pick_province(&provinces, own, WILDS, random) {
            provinces[index].terrain |= Terrain::MANY_SITES;
        }
    }
}

/// The biases towards one path's sites.
pub(super) fn add_path_biases(builder: &mut WorldBuilder, random: &mut Stream) {
    let (reach, game) = (&builder.reach, builder.constraints.game);
    let mut provinces = all_provinces(builder.plane, builder.below);
    let free = free(&provinces, reach);
    let any_bias: Terrain = biases().iter().map(|&(bias, _)| bias).collect();
    for (bias, drawn_by) in biases().into_iter().filter(|&(bias, _)| game.has_bit(bias)) {
        for _ in 0..reach.order.len().div_ceil(PROVINCES_PER_BIAS) {
            let unbiased = free
                .iter()
                .copied()
                .filter(|&index| !provinces[index].terrain.intersects(any_bias));
            if let Some(index) = pick_province(&provinces, unbiased, drawn_by, random) {
                provinces[index].terrain |= bias;
            }
        }
    }
}

/// Picks a province, often of any terrain, so that a script for air sites on a plain finds a place too.
fn pick_province(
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

/// Kelp grows only in seas without any other flag, as Dominions 6 paints no others as kelp.
pub(super) fn grow_kelp(builder: &mut WorldBuilder, random: &mut Stream) {
    if !builder.constraints.game.has_highlands() {
        return;
    }
    for (province, &steps) in builder.plane.provinces.iter_mut().zip(&builder.reach.steps) {
        if province.terrain == Terrain::SEA && steps > 0 && random.percent(KELP_PERCENT) {
            province.terrain |= Terrain::FOREST;
        }
    }
}

pub(super) fn cut_gorges(builder: &mut WorldBuilder, random: &mut Stream) {
    if !builder.constraints.game.has_highlands() {
        return;
    }
    for (province, &steps) in builder.plane.provinces.iter_mut().zip(&builder.reach.steps) {
        if province.is(Terrain::DEEP) && steps > 0 && random.percent(GORGE_PERCENT) {
            province.terrain |= Terrain::HIGHLAND;
        }
    }
}

/// Forests, drip caves and crystal caves.
pub(super) fn overgrow_caves(builder: &mut WorldBuilder, random: &mut Stream) {
    let steps = &builder.reach.steps[builder.len()..];
    let caves = builder.below.iter_mut().flat_map(|it| &mut it.provinces);
    for (cave, &steps) in caves.zip(steps) {
        let (growth, chance) = match cave.moisture {
            ..0.35 => (Terrain::HIGHLAND, 50),
            0.75.. => (Terrain::SWAMP, 60),
            0.55.. => (Terrain::FOREST, 50),
            _ => continue,
        };
        if (1..FAR).contains(&steps) && random.percent(chance) {
            cave.terrain |= growth;
        }
    }
}
