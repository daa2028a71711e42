//! What grows or stands on each terrain, in each climate.

use crate::base::climate::Biome;
use crate::game::{Terrain, TerrainKind};
use crate::paint::palette::Conditions;
use crate::paint::sprites::Motif;

/// One sweep over a province. Later sweeps keep clear of large things placed by earlier ones.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// What is placed; `None` for the mixed trees of the climate.
    pub motif: Option<Motif>,
    /// The distance between places, in pixels at the usual scale.
    pub spacing: f32,
    /// Roughly the share of places that are used.
    pub density: f32,
    /// How far groves and glades, rather than chance, decide which places are used.
    pub clumping: f32,
    /// Whether the motif grows only beside rivers and ponds.
    pub needs_water: bool,
}

fn even(motif: Motif, spacing: f32, density: f32) -> Layer {
    Layer {
        motif: Some(motif),
        spacing,
        density,
        clumping: 0.0,
        needs_water: false,
    }
}

fn clumped(motif: Motif, spacing: f32, density: f32) -> Layer {
    Layer {
        clumping: 0.75,
        ..even(motif, spacing, density)
    }
}

fn woodland(spacing: f32, density: f32) -> Layer {
    Layer {
        motif: None,
        ..clumped(Motif::Broadleaf, spacing, density)
    }
}

/// `roll` runs from 0 to 1.
pub(super) fn tree(conditions: Conditions, roll: f32) -> Motif {
    match conditions.biome {
        Some(Biome::Ice) => return Motif::Conifer,
        Some(Biome::Desert) if roll < 0.6 => return Motif::Palm,
        Some(Biome::Desert) => return Motif::Acacia,
        Some(Biome::Jungle) if roll < 0.3 => return Motif::Palm,
        Some(Biome::Jungle) if (0.5..0.53).contains(&roll) || roll > 0.85 => return Motif::Kapok,
        Some(Biome::Jungle) => return Motif::Broadleaf,
        Some(Biome::Fen) if (0.4..0.46).contains(&roll) => return Motif::DeadTree,
        Some(Biome::Fen) | None => {}
    }
    let upland = if conditions.terrain.contains(Terrain::HIGHLAND) {
        0.3
    } else {
        0.0
    };
    if roll < conditions.heat * 0.62 - 0.12 {
        Motif::Palm
    } else if 1.0 - roll < 0.24 + upland + 0.9 * conditions.cold - 0.7 * conditions.heat {
        Motif::Conifer
    } else {
        Motif::Broadleaf
    }
}

pub(super) fn layers(conditions: Conditions) -> Vec<Layer> {
    let cover = TerrainKind::underfoot(conditions.terrain);
    if cover.is_sea() {
        at_sea(conditions)
    } else if conditions.underground {
        underground(cover)
    } else {
        on_land(conditions, cover)
    }
}

fn at_sea(conditions: Conditions) -> Vec<Layer> {
    if conditions.terrain.contains(Terrain::FOREST) {
        vec![
            clumped(Motif::Kelp, 15.0, 0.46),
            even(Motif::Kelp, 21.0, 0.6),
        ]
    } else if conditions.biome == Some(Biome::Ice) {
        vec![
            clumped(Motif::Floe, 19.0, 0.42),
            clumped(Motif::IceChunk, 13.0, 0.36),
        ]
    } else {
        let density = if conditions.underground { 0.3 } else { 0.6 };
        vec![even(Motif::Wave, 44.0, density)]
    }
}

fn underground(cover: TerrainKind) -> Vec<Layer> {
    let rubble = even(Motif::Boulder, 26.0, 0.35);
    match cover {
        TerrainKind::Wall => vec![
            clumped(Motif::Peak, 34.0, 0.45),
            clumped(Motif::Crag, 26.0, 0.55),
        ],
        TerrainKind::Forest | TerrainKind::Farm => vec![
            clumped(Motif::Fungus, 14.0, 0.5),
            even(Motif::Fungus, 18.0, 0.6),
        ],
        TerrainKind::Highland => vec![
            clumped(Motif::Crystal, 20.0, 0.42),
            even(Motif::Crystal, 27.0, 0.6),
            rubble,
        ],
        TerrainKind::Swamp => vec![even(Motif::Stalagmite, 17.0, 0.7)],
        _ => vec![clumped(Motif::Stalagmite, 17.0, 0.26), rubble],
    }
}

fn on_land(conditions: Conditions, cover: TerrainKind) -> Vec<Layer> {
    let has = |bit: Terrain| conditions.terrain.contains(bit);
    let mut layers = Vec::new();
    if has(Terrain::CAVE) {
        layers.extend([
            even(Motif::CaveMouth, 74.0, 0.5),
            even(Motif::Crag, 34.0, 0.4),
            clumped(Motif::Stalagmite, 17.0, 0.34),
            even(Motif::Boulder, 24.0, 0.4),
            even(Motif::Tuft, 19.0, 0.3),
        ]);
    }
    if has(Terrain::HIGHLAND) {
        let room = if cover == TerrainKind::Highland {
            1.0
        } else {
            0.55
        };
        layers.extend([
            clumped(Motif::Crag, 30.0, 0.26 * room),
            even(Motif::Hill, 29.0, 0.95 * room),
            even(Motif::Knoll, 22.0, 0.6 * room),
        ]);
    }
    if has(Terrain::FOREST) {
        layers.push(if cover == TerrainKind::Forest {
            woodland(9.0, 0.82)
        } else {
            woodland(11.0, 0.5)
        });
    }
    if conditions.biome == Some(Biome::Desert)
        && !matches!(cover, TerrainKind::Forest | TerrainKind::Swamp)
    {
        layers.push(Layer {
            needs_water: true,
            ..even(Motif::Palm, 10.0, 0.6)
        });
    }
    let of_biome = conditions.biome.and_then(|biome| in_biome(biome, cover));
    layers.extend(of_biome.unwrap_or_else(|| usual(conditions, cover)));
    layers
}

/// The layers of a biome; `None` where it changes only the colours.
fn in_biome(biome: Biome, cover: TerrainKind) -> Option<Vec<Layer>> {
    Some(match (biome, cover) {
        (Biome::Ice, TerrainKind::Plain) => {
            vec![woodland(10.0, 0.12), even(Motif::Tuft, 19.0, 0.4)]
        }
        (Biome::Ice, TerrainKind::Waste) => vec![
            even(Motif::Mesa, 44.0, 0.6),
            even(Motif::Boulder, 34.0, 0.25),
        ],
        (Biome::Desert, TerrainKind::Plain) => vec![
            even(Motif::Acacia, 56.0, 0.4),
            clumped(Motif::Bush, 24.0, 0.16),
            even(Motif::Tuft, 15.0, 0.55),
        ],
        (Biome::Jungle, TerrainKind::Plain) => vec![
            clumped(Motif::Palm, 13.0, 0.15),
            clumped(Motif::Bush, 14.0, 0.26),
            even(Motif::Tuft, 14.0, 0.55),
        ],
        (Biome::Jungle, TerrainKind::Highland) => {
            vec![woodland(14.0, 0.22), even(Motif::Bush, 20.0, 0.4)]
        }
        (Biome::Jungle, TerrainKind::Swamp) => vec![
            even(Motif::Palm, 34.0, 0.45),
            clumped(Motif::Bush, 16.0, 0.3),
            even(Motif::Reeds, 13.0, 0.55),
        ],
        (Biome::Fen, TerrainKind::Plain) => vec![
            woodland(11.0, 0.11),
            even(Motif::DeadTree, 60.0, 0.25),
            even(Motif::Tuft, 13.0, 0.6),
        ],
        _ => return None,
    })
}

fn usual(conditions: Conditions, cover: TerrainKind) -> Vec<Layer> {
    let (hot, cold) = (conditions.heat > 0.5, conditions.cold > 0.5);
    let dry_plant = if hot { Motif::Cactus } else { Motif::DeadTree };
    match cover {
        TerrainKind::Plain if hot => vec![
            even(Motif::Acacia, 44.0, 0.5),
            clumped(Motif::Bush, 20.0, 0.16),
            even(Motif::Tuft, 14.0, 0.55),
        ],
        TerrainKind::Plain => vec![
            woodland(10.0, 0.13),
            clumped(Motif::Bush, 17.0, 0.2),
            even(Motif::Tuft, 15.0, 0.5),
        ],
        TerrainKind::Highland => vec![
            woodland(16.0, 0.1),
            even(Motif::Boulder, 26.0, 0.25),
            even(Motif::Tuft, 18.0, 0.4),
        ],
        TerrainKind::Swamp => vec![
            even(Motif::DeadTree, 36.0, 0.5),
            clumped(Motif::Bush, 20.0, 0.2),
            clumped(Motif::Reeds, 13.0, 0.36),
            even(Motif::Reeds, 17.0, 0.42),
        ],
        TerrainKind::Waste if cold => vec![
            even(Motif::Mesa, 52.0, 0.6),
            even(Motif::DeadTree, 34.0, 0.5),
            clumped(Motif::Boulder, 19.0, 0.32),
        ],
        TerrainKind::Waste => vec![
            even(Motif::Mesa, 56.0, 0.4),
            even(dry_plant, 38.0, 0.35),
            even(Motif::Boulder, 34.0, 0.25),
        ],
        TerrainKind::Forest => vec![even(Motif::Tuft, 14.0, 0.3)],
        _ => Vec::new(),
    }
}
