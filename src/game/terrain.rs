//! The bits of `#terrain` and `#neighbourspec`, which move between games.

use bitflags::bitflags;

use super::Game;

/// A mask as one game's files hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RawTerrain(pub u64);

bitflags! {
    /// A province's terrain, whatever the game. The layout is that of Dominions 6.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    #[serde(transparent)]
    pub(crate) struct Terrain: u64 {
        const SMALL = 1;
        const LARGE = 1 << 1;
        const SEA = 1 << 2;
        const FRESH_WATER = 1 << 3;
        /// Dominions 3 and 4 call this terrain mountain.
        const HIGHLAND = 1 << 4;
        const SWAMP = 1 << 5;
        const WASTE = 1 << 6;
        const FOREST = 1 << 7;
        const FARM = 1 << 8;
        const NO_START = 1 << 9;
        const MANY_SITES = 1 << 10;
        const DEEP = 1 << 11;
        const CAVE = 1 << 12;
        const FIRE_SITES = 1 << 13;
        const AIR_SITES = 1 << 14;
        const WATER_SITES = 1 << 15;
        const EARTH_SITES = 1 << 16;
        const ASTRAL_SITES = 1 << 17;
        const DEATH_SITES = 1 << 18;
        const NATURE_SITES = 1 << 19;
        const GLAMOUR_SITES = 1 << 20;
        const BLOOD_SITES = 1 << 21;
        const HOLY_SITES = 1 << 22;
        /// Mountains along a border.
        const MOUNTAIN = 1 << 23;
        const THRONE = 1 << 25;
        const START = 1 << 26;
        const NO_THRONE = 1 << 27;
        const WARMER = 1 << 30;
        const COLDER = 1 << 31;
        const CAVE_WALL = 1 << 36;
        const GATEWAY = 1 << 37;
        /// Dominions 6 paints ground below sea level as rock, not water.
        const CAVE_LOOK = 1 << 59;
        /// Dominions 6 paints a waste as a desert.
        const DESERT_LOOK = 1 << 61;
        const _ = !0;
    }
}

impl Terrain {
    pub(crate) const SIZES: Self = Self::SMALL.union(Self::LARGE);
    /// All that another kind of terrain replaces.
    pub(crate) const COVER: Self = Self::FARM
        .union(Self::FOREST)
        .union(Self::HIGHLAND)
        .union(Self::SWAMP)
        .union(Self::WASTE)
        .union(Self::CAVE)
        .union(Self::SEA)
        .union(Self::DEEP);
}

bitflags! {
    /// What lies on the border between two provinces.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    #[serde(transparent)]
    pub(crate) struct Border: u32 {
        const PASS = 1;
        const RIVER = 1 << 1;
        const IMPASSABLE = 1 << 2;
        const ROAD = 1 << 3;
        const BRIDGE = 1 << 4;
        /// Mountains are drawn; by itself it does not affect movement.
        const MOUNTAINS = 1 << 5;
        const _ = !0;
    }
}

/// Which borders a walk may cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Any,
    /// Coasts are closed, so that land starts walk and sea starts swim.
    Foot,
    /// Rivers, passes and coasts are closed.
    Dry,
}

impl Route {
    /// Whether the route leads over `border` between provinces of these terrains. A gate is an empty border.
    pub(crate) fn crosses(self, border: Border, [one, other]: [Terrain; 2]) -> bool {
        let is_closed =
            border.contains(Border::IMPASSABLE) || (one | other).contains(Terrain::CAVE_WALL);
        let is_coast = (one ^ other).contains(Terrain::SEA);
        !is_closed
            && match self {
                Self::Any => true,
                Self::Foot => !is_coast,
                Self::Dry => !is_coast && !border.intersects(Border::PASS | Border::RIVER),
            }
    }
}

/// Bits 0 to 19 mean the same in every game. Dominions 6 put glamour sites at 20 and moved the rest up.
const UNMOVED: u64 = (1 << 20) - 1;

impl Game {
    fn terrain_bits(self) -> u64 {
        match self {
            Self::Dom3 => (1 << 23) - 1,
            Self::Dom4 => (1 << 26) - 1,
            Self::Dom5 => (1 << 31) - 1,
            Self::Dom6 => u64::MAX,
        }
    }

    pub(crate) fn read_terrain(self, raw: RawTerrain) -> Terrain {
        let bits = raw.0 & self.terrain_bits();
        Terrain::from_bits_retain(if self == Self::Dom6 {
            bits
        } else {
            bits & UNMOVED | (bits & !UNMOVED) << 1
        })
    }

    /// Leaves out what this game has no bit for.
    pub(crate) fn write_terrain(self, terrain: Terrain) -> RawTerrain {
        let bits = terrain.bits();
        let moved = if self == Self::Dom6 {
            bits
        } else {
            bits & UNMOVED | (bits >> 1) & !UNMOVED
        };
        RawTerrain(moved & self.terrain_bits())
    }

    pub(crate) fn has_bit(self, bit: Terrain) -> bool {
        self.write_terrain(bit).0 != 0
    }

    /// The kinds of border that this game knows.
    pub(crate) fn borders(self) -> Border {
        Border::from_bits_retain(match self {
            Self::Dom3 => 0,
            Self::Dom4 => 0b111,
            Self::Dom5 => 0b1111,
            Self::Dom6 => 0b11_1111,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, RawTerrain, Terrain};

    #[test]
    fn bits_above_19_move_in_dominions_6() {
        for (game, terrain, raw) in [
            (
                Game::Dom3,
                Terrain::BLOOD_SITES | Terrain::FOREST,
                1_048_576 + 128,
            ),
            (Game::Dom4, Terrain::START, 33_554_432),
            (
                Game::Dom5,
                Terrain::MOUNTAIN | Terrain::COLDER,
                4_194_304 + 1_073_741_824,
            ),
            (
                Game::Dom6,
                Terrain::THRONE | Terrain::CAVE_WALL,
                33_554_432 + 68_719_476_736,
            ),
        ] {
            assert_eq!(game.write_terrain(terrain), RawTerrain(raw));
            assert_eq!(game.read_terrain(RawTerrain(raw)), terrain);
        }
    }

    #[test]
    fn what_a_game_lacks_is_left_out() {
        assert_eq!(
            Game::Dom5.write_terrain(Terrain::GLAMOUR_SITES),
            RawTerrain(0)
        );
        assert_eq!(Game::Dom4.write_terrain(Terrain::WARMER), RawTerrain(0));
        assert_eq!(Game::Dom3.write_terrain(Terrain::THRONE), RawTerrain(0));
    }
}
