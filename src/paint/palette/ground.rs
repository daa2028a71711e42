//! The washes of land and water.

use super::Conditions;
use crate::base::climate::Biome;
use crate::game::{Terrain, TerrainKind};
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::ease;

pub(crate) fn ground(conditions: Conditions) -> Colour {
    let cover = TerrainKind::underfoot(conditions.terrain);
    if conditions.underground {
        return hex(match cover {
            TerrainKind::Forest => 0x55705f,
            TerrainKind::Swamp => 0x5f6a58,
            TerrainKind::Highland => 0x70688c,
            TerrainKind::Waste => 0x94664c,
            TerrainKind::Farm => 0x8c8458,
            _ => 0x8c7e6c,
        });
    }
    if conditions.snowy {
        return conditions.by_climate(match cover {
            TerrainKind::Forest => [0xd8e0e6, 0xdae0e2, 0xdae0da],
            TerrainKind::Swamp => [0xc4d0d2, 0xc5cfcc, 0xc6cec4],
            TerrainKind::Waste if conditions.biome == Some(Biome::Ice) => [0xd4c4c0; 3],
            TerrainKind::Waste => [0xdcdad8, 0xe2ddd4, 0xe8e0d0],
            TerrainKind::Highland => [0xd8dde3, 0xdbdcdc, 0xe0dbd2],
            TerrainKind::Cave => [0xc6c9d0, 0xc8c8cb, 0xcdc8c4],
            _ => [0xe3eaf0, 0xe6eaec, 0xe8eae6],
        });
    }
    let usual = usual_ground(conditions, cover);
    // A little of the usual colour is left, so that neighbours of one kind still differ.
    (conditions.biome).map_or(usual, |biome| biome_ground(biome, cover).mix(usual, 0.15))
}

/// Plains are green in every climate, and wastes never are.
fn usual_ground(conditions: Conditions, cover: TerrainKind) -> Colour {
    conditions.by_climate(match cover {
        TerrainKind::Farm => [0xc4bc88, 0xccbe7c, 0xdabe78],
        TerrainKind::Forest => [0x809c74, 0x88a064, 0x88a05c],
        TerrainKind::Highland => [0xaaa490, 0xb8a480, 0xbc9c74],
        TerrainKind::Swamp => [0x849488, 0x849078, 0x849074],
        TerrainKind::Waste => [0xd4c4b4, 0xe6cea8, 0xf0d0a0],
        TerrainKind::Cave | TerrainKind::Wall => [0xa2a49e, 0xa5a292, 0xaca48c],
        _ => {
            let dry = conditions.by_climate([0xacc098, 0xb2c284, 0xc0c67c]);
            let lush = conditions.by_climate([0x9cbc94, 0xa4be7c, 0xb4c274]);
            return dry.mix(lush, ease(0.25, 0.75, conditions.moisture));
        }
    })
}

fn biome_ground(biome: Biome, cover: TerrainKind) -> Colour {
    let [ice, desert, jungle, fen] = match cover {
        TerrainKind::Farm => [0xdcd8c4, 0xb4bc64, 0xc4c46c, 0xa8a070],
        TerrainKind::Forest => [0x88a498, 0xa4a05c, 0x548c4c, 0x5c7450],
        TerrainKind::Highland => [0xa4a8b4, 0xac8464, 0x949860, 0x847878],
        TerrainKind::Swamp => [0x94aca8, 0x7c9c84, 0x5c8470, 0x586860],
        TerrainKind::Waste => [0xe0a898, 0xf8c480, 0xd4a87c, 0xb0a89c],
        TerrainKind::Cave | TerrainKind::Wall => [0x8c8c98, 0xac9c8c, 0x909888, 0x7c8080],
        _ => [0xb8c8ac, 0xd6d0a0, 0x8cbc68, 0x84946c],
    };
    hex(match biome {
        Biome::Ice => ice,
        Biome::Desert => desert,
        Biome::Jungle => jungle,
        Biome::Fen => fen,
    })
}

/// How much snow outlasts the summer: none below 0.4, and about half the ground at 1.
pub(crate) fn lingering_snow(conditions: Conditions) -> f32 {
    if conditions.biome != Some(Biome::Ice) {
        return 0.74 * ease(0.6, 1.0, conditions.cold);
    }
    conditions.cold
        * match TerrainKind::underfoot(conditions.terrain) {
            TerrainKind::Waste => 0.5,
            TerrainKind::Farm | TerrainKind::Highland | TerrainKind::Cave => 0.68,
            TerrainKind::Swamp => 0.85,
            TerrainKind::Forest => 1.1,
            _ => 1.38,
        }
}

/// Glazes for the damp and the dry patches of a wash.
pub(crate) fn weathering(all_conditions: &[Conditions]) -> [Colour; 2] {
    if all_conditions.iter().any(|it| it.is_frozen()) {
        [0xf2f6fc, 0xfffefc]
    } else {
        [0xe2ecde, 0xfff8ea]
    }
    .map(hex)
}

/// A translucent colour over a province's water.
pub(crate) fn water_tint(conditions: Conditions) -> Colour {
    match TerrainKind::underfoot(conditions.terrain) {
        TerrainKind::Swamp if conditions.snowy => hex(0x9cb4b8) * 0.6,
        TerrainKind::Swamp if conditions.is_frozen() => hex(0x4478a0) * 0.6,
        TerrainKind::Swamp => hex(0x5c8480) * 0.6,
        TerrainKind::Sea | TerrainKind::DeepSea if conditions.terrain.contains(Terrain::FOREST) => {
            hex(0x3c7c60) * 0.24
        }
        _ => hex(0x40a8a8) * (0.08 * conditions.heat) + hex(0x788ca0) * (0.1 * conditions.cold),
    }
}

#[cfg(test)]
mod tests {
    use super::{Biome, Conditions, TerrainKind, ground};
    use crate::paint::tests::{BIOMES, difference};

    #[test]
    fn each_kind_of_land_has_its_own_wash_in_every_climate() {
        use TerrainKind::{Farm, Forest, Highland, Plain, Swamp, Waste};
        let kinds = [Plain, Farm, Forest, Highland, Swamp, Waste];
        let wash = |kind: TerrainKind, biome: Option<Biome>, (cold, heat)| {
            let conditions = Conditions {
                terrain: kind.bits(),
                moisture: 0.5,
                cold,
                heat,
                biome,
                underground: false,
                snowy: false,
            };
            ground(conditions).to_rgb()
        };
        for biome in BIOMES {
            for climate in [(1.0, 0.0), (0.0, 0.0), (0.0, 1.0)] {
                for (index, &kind) in kinds.iter().enumerate() {
                    for &other in &kinds[..index] {
                        let apart =
                            difference(wash(kind, biome, climate), wash(other, biome, climate));
                        let least = if (other, kind) == (Plain, Waste) {
                            60.0
                        } else {
                            24.0
                        };
                        assert!(
                            apart >= least,
                            "{kind:?} and {other:?} are {apart} apart in {biome:?} at {climate:?}"
                        );
                    }
                }
            }
        }
    }
}
