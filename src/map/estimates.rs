//! What a province is worth to its owner. All are our own estimates, a plain of normal size being 1.

use crate::game::{Terrain, TerrainKind};

pub(crate) type Estimate = fn(Terrain) -> f64;

pub(crate) fn size(terrain: Terrain) -> f64 {
    match terrain {
        _ if terrain.contains(Terrain::LARGE) => 1.5,
        _ if terrain.contains(Terrain::SMALL) => 0.5,
        _ => 1.0,
    }
}

/// A province's income.
pub(crate) fn worth(terrain: Terrain) -> f64 {
    use TerrainKind::{
        Cave, DeepSea, Farm, Forest, Highland, Kelp, Mountains, Plain, Sea, Swamp, Wall, Waste,
    };
    size(terrain)
        * match TerrainKind::of(terrain) {
            Waste => 0.3,
            DeepSea | Swamp => 0.5,
            Highland => 0.6,
            Sea | Kelp | Cave | Wall | Forest => 0.7,
            Plain | Mountains => 1.0,
            Farm => 1.6,
        }
}

pub(crate) fn resources(terrain: Terrain) -> f64 {
    let factors = [
        (Terrain::FARM, 0.5),
        (Terrain::FOREST, 1.6),
        (Terrain::HIGHLAND, 1.4),
        (Terrain::MOUNTAIN, 2.0),
    ];
    let applies = |bit| terrain.contains(bit) && !terrain.contains(Terrain::SEA);
    factors
        .iter()
        .filter(|&&(bit, _)| applies(bit))
        .fold(size(terrain), |value, (_, factor)| value * factor)
}

/// Whether magic sites are likelier there.
pub(crate) fn is_site_rich(terrain: Terrain) -> bool {
    use Terrain as T;
    terrain.intersects(
        T::FOREST | T::HIGHLAND | T::SWAMP | T::WASTE | T::CAVE | T::MOUNTAIN | T::MANY_SITES,
    )
}

/// A province's population, where we set it. The game's own mean is about the same.
pub(crate) fn people(terrain: Terrain) -> i64 {
    (14_000.0 * worth(terrain)).round() as i64
}
