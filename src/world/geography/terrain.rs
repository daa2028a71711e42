//! Covers the land with forest, farm and the rest, each where it belongs.

use super::builder::{WorldBuilder, all_provinces};
use crate::base::rng::Stream;
use crate::game::{Homeland, Terrain};
use crate::world::Province;
use crate::world::amounts::COVERS;
use crate::world::choose::{lowest, sorted_by, when};

const PROVINCES_PER_LONE_MOUNTAIN: usize = 170;

pub(super) const LAND_COVER: Terrain = Terrain::COVER.difference(Terrain::SEA.union(Terrain::DEEP));

/// How much better a kind of cover suits a province than plain does: about 1 at best, and far below 0 at worst.
pub(super) fn suitability(cover: Terrain, province: &Province) -> f32 {
    let (elevation, moisture) = (province.elevation, province.moisture);
    let temperature = province.temperature;
    let beside_range = when(province.terrain.contains(Terrain::MOUNTAIN), 0.3);
    match cover {
        Terrain::HIGHLAND => 3.0 * (elevation - 0.55) + beside_range,
        Terrain::CAVE => 1.5 * (elevation - 0.5) + beside_range,
        Terrain::SWAMP => 2.0 * (moisture - 0.6) + 3.0 * (0.2 - elevation),
        Terrain::WASTE => 3.0 * (0.25 - moisture) + 0.3 * temperature.abs(),
        Terrain::FOREST => 2.0 * (moisture - 0.5),
        Terrain::FARM => {
            0.7 - 1.5 * (moisture - 0.45).abs()
                - 1.2 * elevation
                - 0.7 * (temperature - 0.15).abs()
                - beside_range
        }
        _ => 0.0,
    }
}

/// Capitals stay plain, unless their nation likes something else.
pub(super) fn cover(builder: &mut WorldBuilder, random: &mut Stream) {
    let lands = builder.lands();
    for _ in 0..builder.len().div_ceil(PROVINCES_PER_LONE_MOUNTAIN) {
        if random.percent(60) {
            raise_lone_mountain(builder);
        }
    }
    for &index in &lands {
        if builder.has_river(index) {
            let province = &mut builder.plane.provinces[index];
            province.moisture += 0.2 * (1.0 - province.moisture);
        }
    }
    let provinces = &mut builder.plane.provinces;
    for ((kind, _), amount) in COVERS.into_iter().zip(builder.amounts.covers) {
        let [least, most] = amount.range;
        let planted = lands.iter().filter(|&&it| provinces[it].is(kind)).count();
        let count = ((lands.len() as f32 * random.range(least, most)).round() as usize)
            .saturating_sub(planted);
        let bare = lands.iter().copied().filter(|&index| {
            builder.reach.steps[index] > 0 && !provinces[index].terrain.intersects(LAND_COVER)
        });
        let ranked = sorted_by(bare, |index| -suitability(kind, &provinces[index])).into_iter();
        for index in ranked.take(count) {
            provinces[index].terrain |= kind;
        }
    }
}

/// A patch of what each nation likes: its capital, and where that suits best nearby.
pub(super) fn plant_homelands(builder: &mut WorldBuilder, random: &mut Stream) {
    let (scorer, constraints, surface) = (&builder.scorer, builder.constraints, builder.len());
    let (mut provinces, mut near) = (all_provinces(builder.plane, builder.below), Vec::new());
    let homeland = |start| {
        constraints
            .liked_terrains(start)
            .map(|it| (scorer.starts[start], it))
    };
    for (capital, likes) in (0..scorer.starts.len()).flat_map(homeland) {
        let liked = Vec::from_iter(likes.iter());
        let Some(&own) = random.pick(&liked) else {
            continue;
        };
        let cover = if capital < surface {
            LAND_COVER
        } else {
            LAND_COVER - Terrain::CAVE
        };
        if !provinces[capital].terrain.intersects(cover) {
            provinces[capital].terrain |= own;
        }
        if capital >= surface || own == Terrain::DEEP {
            continue;
        }
        scorer.foot.two_steps(capital, &mut near);
        let ring = scorer.foot.neighbours(capital).len();
        let count = Homeland::LIKED[1] + random.below(2);
        for (turn, &kind) in liked.iter().cycle().take(count).enumerate() {
            let among = if turn < Homeland::LIKED[0] {
                &near[..ring]
            } else {
                &near[..]
            };
            let bare = among
                .iter()
                .copied()
                .filter(|&it| !provinces[it].terrain.intersects(LAND_COVER));
            let alike = |it| {
                let around = scorer.foot.neighbours(it);
                around.filter(|&other| provinces[other].is(kind)).count()
            };
            if let Some(best) = lowest(bare, |it| {
                -suitability(kind, provinces[it]) - 0.4 * alike(it) as f32
            }) {
                provinces[best].terrain |= kind;
            }
        }
    }
}

/// A peak amid the lowest land, away from rivers and ranges.
fn raise_lone_mountain(builder: &mut WorldBuilder) {
    let provinces = &builder.plane.provinces;
    let around = |index| builder.touching.neighbours(index).map(|it| &provinces[it]);
    let fits = |&index: &usize| {
        builder.reach.steps[index] >= 2
            && provinces[index].terrain.is_empty()
            && !builder.has_river(index)
            && around(index).all(|other| !other.terrain.contains(Terrain::MOUNTAIN))
    };
    let height = |index: usize| {
        around(index)
            .map(|other| other.elevation.abs())
            .fold(provinces[index].elevation, f32::max)
    };
    if let Some(index) = lowest((0..provinces.len()).filter(fits), height) {
        builder.plane.provinces[index].elevation = 0.95;
    }
}

/// Evening out wealth moves some cover to where it suits less. This brings the ground into line with it.
pub(super) fn match_ground(builder: &mut WorldBuilder) {
    for province in &mut builder.plane.provinces {
        let ([low, high], [dry, wet]) = match province.terrain & LAND_COVER {
            _ if province.terrain.contains(Terrain::DEEP) => ([-1.0, -0.7], [0.0, 1.0]),
            _ if province.terrain.contains(Terrain::SEA) => ([-0.4, 0.0], [0.0, 1.0]),
            Terrain::HIGHLAND => ([0.6, 1.0], [0.0, 1.0]),
            Terrain::CAVE => ([0.3, 0.8], [0.0, 1.0]),
            Terrain::SWAMP => ([0.03, 0.15], [0.75, 1.0]),
            Terrain::WASTE => ([0.05, 0.6], [0.0, 0.15]),
            Terrain::FOREST => ([0.05, 0.6], [0.5, 1.0]),
            Terrain::FARM => ([0.05, 0.4], [0.35, 0.8]),
            _ => ([0.05, 0.55], [0.2, 0.8]),
        };
        province.elevation = province.elevation.clamp(low, high);
        province.moisture = province.moisture.clamp(dry, wet);
    }
}
