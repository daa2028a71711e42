//! What a province looks like, of which its terrain bits may ask for several things at once.

use crate::game::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Plain,
    Farm,
    Forest,
    Highland,
    Swamp,
    Waste,
    /// A cave province on the surface.
    Cave,
    /// Solid rock on a cave plane.
    Wall,
    Sea,
    DeepSea,
}

impl Cover {
    /// The one that colours the ground. The others still add their trees, hills or reeds.
    pub(super) fn of(terrain: Terrain) -> Self {
        [
            (Terrain::CAVE_WALL, Self::Wall),
            (Terrain::SEA | Terrain::DEEP, Self::DeepSea),
            (Terrain::SEA, Self::Sea),
            (Terrain::SWAMP, Self::Swamp),
            (Terrain::WASTE, Self::Waste),
            (Terrain::FARM, Self::Farm),
            (Terrain::FOREST, Self::Forest),
            (Terrain::HIGHLAND, Self::Highland),
            (Terrain::CAVE, Self::Cave),
        ]
        .into_iter()
        .find(|&(bits, _)| terrain.contains(bits))
        .map_or(Self::Plain, |(_, cover)| cover)
    }

    pub(super) fn is_sea(self) -> bool {
        matches!(self, Self::Sea | Self::DeepSea)
    }
}
