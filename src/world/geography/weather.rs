//! Temperature and moisture.

use super::builder::{WorldBuilder, all_provinces, with_ranks};
use crate::base::climate::{Biome, Climate, Zone};
use crate::base::rng::Stream;
use crate::fairness::Reach;
use crate::game::Terrain;
use crate::world::choose::sorted_by;
use crate::world::{Plane, Province};

/// The temperatures of each zone keep clear of the third that parts them.
pub(super) const MILD: f32 = 0.3;
const HARSH: f32 = 0.37;
/// How hot it is at least, by steps from the capital of a nation that likes heat; and likewise for cold.
const WARMTH_BY_STEP: [f32; 4] = [0.65, 0.5, 0.2, -0.2];
const PROVINCES_PER_EXTREME: usize = 70;
const PROVINCES_PER_EXTREME_OF_BIOME: usize = 7;

/// Zones go by rank from the south, as on any map, but give way to the nations.
pub(super) fn set_temperature(builder: &mut WorldBuilder) {
    let climate = builder.constraints.options.zones();
    warm_plane(builder.plane, climate);
    for plane in &mut *builder.below {
        warm_plane(plane, climate);
    }
    bend_zones(builder);
}

/// Draws each nation's own climate over its capital and ring, and lets it fade over the next steps.
fn bend_zones(builder: &mut WorldBuilder) {
    let (mut provinces, scorer) = (all_provinces(builder.plane, builder.below), &builder.scorer);
    for (start, &capital) in scorer.starts.iter().enumerate() {
        let Some(zone @ (Zone::Hot | Zone::Cold)) = builder.constraints.climate_of(start) else {
            continue;
        };
        let own = Reach::from(&scorer.walk, &[capital]);
        let warmth = f32::from(zone.warmth());
        for &index in &own.order {
            let Some(least) = WARMTH_BY_STEP.get(usize::from(own.steps[index])) else {
                break;
            };
            // Another capital's ring is its own, and where two climates meet it is temperate.
            if own.steps[index] > 1 && builder.reach.steps[index] <= 1 {
                continue;
            }
            let is_own = builder.reach.nearest[index] == 1 << start;
            let least = if is_own {
                *least
            } else {
                least.min(-MILD / 2.0)
            };
            let temperature = &mut provinces[index].temperature;
            *temperature = warmth * (warmth * *temperature).max(least);
        }
    }
}

fn warm_plane(plane: &mut Plane, climate: Climate) {
    let (count, wrap) = (plane.provinces.len(), plane.frame.wrap);
    let zones: Vec<Zone> = (0..count)
        .map(|rank| climate.zone(rank, count, wrap))
        .collect();
    let window = count / 6;
    for (rank, province) in plane.provinces.iter_mut().enumerate() {
        // The mean over the latitudes round it, so that one zone fades into the next.
        let near = (count + rank - window..=count + rank + window).map(|other| {
            if wrap.y() {
                other % count
            } else {
                other.clamp(count, 2 * count - 1) - count
            }
        });
        let mean = near
            .map(|other| f32::from(zones[other].warmth()))
            .sum::<f32>()
            / (2 * window + 1) as f32;
        let felt = 0.9 * mean - 0.2 * (province.elevation.max(0.0) - 0.3);
        province.temperature = match zones[rank] {
            Zone::Hot => felt.clamp(HARSH, 1.0),
            Zone::Temperate => (0.7 * felt).clamp(-MILD, MILD),
            Zone::Cold => felt.clamp(-1.0, -HARSH),
        };
    }
}

/// Rain falls in belts with patches between, and less of it far inland or in the heat.
pub(super) fn set_moisture(builder: &mut WorldBuilder, random: &mut Stream) {
    let belts = builder.plane.sample_field(7.0, random);
    let patches = builder.plane.sample_field(3.2, random);
    for province in builder.seas() {
        builder.plane.provinces[province].moisture = 1.0;
    }
    let from_sea = Reach::from(&builder.touching, &builder.seas()).steps;
    let lands = sorted_by(builder.lands(), |index| {
        let heat = builder.plane.provinces[index].temperature.max(0.0);
        0.65 * belts[index] + 0.75 * patches[index]
            - 0.25 * f32::from(from_sea[index].min(4))
            - 0.7 * heat
    });
    for (province, rank) in with_ranks(lands) {
        builder.plane.provinces[province].moisture = rank;
    }
}

/// The highest hills are colder, and the driest lowlands warmer, in the games that have those bits.
pub(super) fn mark_extremes(builder: &mut WorldBuilder, random: &mut Stream) {
    for (bit, home, sign) in [
        (Terrain::COLDER, Terrain::HIGHLAND, -1.0),
        (Terrain::WARMER, Terrain::WASTE, 1.0),
    ] {
        if !builder.constraints.game.has_bit(bit) {
            continue;
        }
        let (terrain, each) = match (builder.constraints.options.biome, bit) {
            (Some(Biome::Desert), Terrain::WARMER) => (home, PROVINCES_PER_EXTREME_OF_BIOME),
            (Some(Biome::Jungle), Terrain::WARMER) => (
                Terrain::FOREST | Terrain::SWAMP,
                PROVINCES_PER_EXTREME_OF_BIOME,
            ),
            (None | Some(Biome::Fen), _) => (home, PROVINCES_PER_EXTREME),
            _ => continue,
        };
        let provinces = &mut builder.plane.provinces;
        let fits = (0..provinces.len()).filter(|&index| {
            let province = &provinces[index];
            province.terrain.intersects(terrain)
                && !province.terrain.contains(Terrain::SEA)
                && builder.reach.steps[index] >= 2
                && sign * province.temperature > -MILD
        });
        let order = sorted_by(fits, |index| {
            sign * provinces[index].elevation + random.range(0.0, 0.3)
        });
        for index in order.into_iter().take(provinces.len().div_ceil(each)) {
            make_extreme(&mut provinces[index], bit, sign);
        }
    }
}

/// `sign` is 1 for the warmer bit and -1 for the colder.
pub(super) fn make_extreme(province: &mut Province, bit: Terrain, sign: f32) {
    province.terrain |= bit;
    province.temperature = sign * (sign * province.temperature + 0.3).clamp(HARSH, 1.0);
}

pub(super) fn mark_deserts(builder: &mut WorldBuilder) {
    if builder.constraints.game.has_bit(Terrain::DESERT_LOOK) {
        for province in &mut builder.plane.provinces {
            province.terrain |= province.desert_look(province.terrain);
        }
    }
}
