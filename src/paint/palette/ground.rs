//! The washes of land and water, and the inks of the lines on them.

use super::Setting;
use crate::game::{Terrain, TerrainKind};
use crate::paint::Season;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::ease;
use crate::world::PlaneKind;

pub(crate) fn ground(setting: Setting) -> Colour {
    let cover = TerrainKind::underfoot(setting.terrain);
    if setting.underground {
        return hex(match cover {
            TerrainKind::Forest => 0x55705f,
            TerrainKind::Swamp => 0x5f6a58,
            TerrainKind::Highland => 0x70688c,
            TerrainKind::Waste => 0x94664c,
            TerrainKind::Farm => 0x8c8458,
            _ => 0x8c7e6c,
        });
    }
    if setting.snowy {
        return setting.by_climate(match cover {
            TerrainKind::Forest => [0xd8e0e6, 0xdae0e2, 0xdae0da],
            TerrainKind::Swamp => [0xc4d0d2, 0xc5cfcc, 0xc6cec4],
            TerrainKind::Waste => [0xdcdad8, 0xe2ddd4, 0xe8e0d0],
            TerrainKind::Highland => [0xd8dde3, 0xdbdcdc, 0xe0dbd2],
            TerrainKind::Cave => [0xc6c9d0, 0xc8c8cb, 0xcdc8c4],
            _ => [0xe3eaf0, 0xe6eaec, 0xe8eae6],
        });
    }
    setting.by_climate(match cover {
        TerrainKind::Farm => [0xb4b88e, 0xbdbc80, 0xcdbd7e],
        TerrainKind::Forest => [0x9cab8c, 0x9faa70, 0x9ca864],
        TerrainKind::Highland => [0xb3b09c, 0xbcab80, 0xc8a878],
        TerrainKind::Swamp => [0x919e8a, 0x929c78, 0x939a6c],
        TerrainKind::Waste => [0xc0bfb0, 0xdcc59c, 0xe6c890],
        TerrainKind::Cave | TerrainKind::Wall => [0xa2a49e, 0xa5a292, 0xaca48c],
        _ => {
            let dry = setting.by_climate([0xc0c6b0, 0xc5c38c, 0xd6c588]);
            let lush = setting.by_climate([0xb0c0ac, 0xb0bb80, 0xc2be7c]);
            return dry.mix(lush, ease(0.25, 0.75, setting.moisture));
        }
    })
}

/// Glazes for the damp and the dry patches of a wash.
pub(crate) fn weathering(snowy: bool) -> [Colour; 2] {
    if snowy {
        [0xf2f6fc, 0xfffefc]
    } else {
        [0xe2ecde, 0xfff8ea]
    }
    .map(hex)
}

/// A translucent colour over a province's water.
pub(crate) fn water_tint(setting: Setting) -> Colour {
    match TerrainKind::underfoot(setting.terrain) {
        TerrainKind::Swamp => hex(if setting.snowy { 0x9cb4b8 } else { 0x5c8480 }) * 0.6,
        TerrainKind::Sea | TerrainKind::DeepSea if setting.terrain.contains(Terrain::FOREST) => {
            hex(0x3c7c60) * 0.24
        }
        _ => hex(0x40a8a8) * (0.08 * setting.heat) + hex(0x788ca0) * (0.1 * setting.cold),
    }
}

/// Colours that are the same all over a picture.
pub(crate) struct Inks {
    /// At the shore, in open sea, in deep sea and in a gorge.
    depths: [Colour; 4],
    pub river: Colour,
    pub paper: Colour,
    /// Lies all year in the hollows of the coldest lands.
    pub old_snow: Colour,
    pub shoreline: Colour,
    /// Translucent, like those that follow.
    pub beach: Colour,
    pub ripple: Colour,
    pub ice: Option<Colour>,
    pub frontier: Colour,
    pub sea_frontier: Colour,
    /// A glaze either side of a frontier.
    pub frontier_band: Colour,
    /// Pale, so that a frontier shows on dark ground too.
    pub frontier_halo: Colour,
    /// Glazes for the ground beside fresh water, and for the lee of a dune.
    pub bank: Colour,
    pub dune_shade: Colour,
    pub road: Colour,
    pub road_side: Colour,
    pub trail: Colour,
    pub hedge: Colour,
    pub crops: [Colour; 6],
}

impl Inks {
    pub(crate) fn sea(&self, depth: f32) -> Colour {
        let lower = (depth as usize).min(2);
        self.depths[lower].mix(self.depths[lower + 1], (depth - lower as f32).min(1.0))
    }

    pub(crate) fn new(kind: PlaneKind, season: Season) -> Self {
        let summer = Self {
            depths: [0xa8cac0, 0x6798a2, 0x3c6682, 0x1c3450].map(hex),
            river: hex(0x7cacb8),
            paper: hex(0xe6d8b4),
            old_snow: hex(0xe6ecec) * 0.72,
            shoreline: hex(0x2f3834),
            beach: hex(0xe8dcae) * 0.85,
            ripple: hex(0xe2f0e6) * 0.5,
            ice: None,
            frontier: hex(0x48281e) * 0.92,
            sea_frontier: hex(0xe4f0ec) * 0.78,
            frontier_band: hex(0xd2b4a4),
            frontier_halo: hex(0xe8dcb4) * 0.36,
            bank: hex(0xc8dcc0),
            dune_shade: hex(0xc0ac9c),
            road: hex(0xf2e0b0),
            road_side: hex(0x5c3c24) * 0.92,
            trail: hex(0x9c3420),
            hedge: hex(0x566636) * 0.75,
            crops: [0xdec678, 0xd2b068, 0xa8b26c, 0xb8986c, 0xe2d498, 0x98a866]
                .map(|code| hex(code) * 0.86),
        };
        match (kind, season) {
            (PlaneKind::Surface, Season::Summer) => summer,
            (PlaneKind::Surface, Season::Winter) => Self {
                depths: [0xa4c0ca, 0x6a8ea4, 0x405f7e, 0x1e304c].map(hex),
                river: hex(0x9cc0d8),
                old_snow: Colour::default(),
                shoreline: hex(0x3a4a5a),
                beach: hex(0xf2f4f6) * 0.6,
                ice: Some(hex(0xd6e6ee) * 0.9),
                frontier: hex(0x4c3434) * 0.92,
                frontier_band: hex(0xd6ccd4),
                frontier_halo: hex(0xf0f0f0) * 0.3,
                bank: hex(0xdce4ec),
                dune_shade: hex(0xbcb8c4),
                road: hex(0xd8c4a0),
                hedge: hex(0x6c6862) * 0.7,
                crops: [0xeeeeea, 0xdcd4c0, 0xd6dee2, 0xcdc2b4, 0xf2f2f0, 0xdadcd2]
                    .map(|code| hex(code) * 0.86),
                ..summer
            },
            (PlaneKind::Caves, _) => Self {
                depths: [0x4c8c90, 0x28566c, 0x183450, 0x0c182c].map(hex),
                river: hex(0x3c7c88),
                paper: hex(0x786c60),
                old_snow: Colour::default(),
                shoreline: hex(0x141c24),
                beach: hex(0xa09884) * 0.5,
                ripple: hex(0x9cdcdc) * 0.35,
                frontier: hex(0xf0e2c4) * 0.9,
                frontier_halo: hex(0x201820) * 0.25,
                ..summer
            },
        }
    }
}
