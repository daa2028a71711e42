//! The washes of land and water, and the inks of the lines on them.

use super::Setting;
use crate::game::Terrain;
use crate::paint::Season;
use crate::paint::cover::Cover;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::ease;
use crate::world::PlaneKind;

pub(crate) fn ground(setting: Setting) -> Colour {
    let cover = Cover::of(setting.terrain);
    if setting.underground {
        return hex(match cover {
            Cover::Forest => 0x55705f,
            Cover::Swamp => 0x5f6a58,
            Cover::Highland => 0x70688c,
            Cover::Waste => 0x94664c,
            Cover::Farm => 0x8c8458,
            _ => 0x8c7e6c,
        });
    }
    if setting.snowy {
        return setting.by_climate(match cover {
            Cover::Forest => [0xc9d5da, 0xcdd4d2, 0xcbd3c2],
            Cover::Swamp => [0xbccbcc, 0xbdc9c2, 0xbcc6b2],
            Cover::Waste => [0xd9d8d8, 0xe2dbcf, 0xe9dcc2],
            Cover::Highland => [0xd8dde3, 0xdbdcdc, 0xe0dbd2],
            Cover::Cave => [0xc6c9d0, 0xc8c8cb, 0xcdc8c4],
            _ => [0xe3eaf0, 0xe6eaec, 0xe9e9e0],
        });
    }
    setting.by_climate(match cover {
        Cover::Farm => [0xb2b98c, 0xbcbf78, 0xcdbf74],
        Cover::Forest => [0x7f9a80, 0x819c58, 0x7a9c4c],
        Cover::Highland => [0xaaab9c, 0xb5a878, 0xc7a26e],
        Cover::Swamp => [0x80928a, 0x7e8d66, 0x7c8d54],
        Cover::Waste => [0xbdb6ab, 0xd6bf96, 0xe9c88a],
        Cover::Cave | Cover::Wall => [0x9c9c9c, 0x9e988c, 0xab9884],
        Cover::Plain | Cover::Sea | Cover::DeepSea => {
            let dry = setting.by_climate([0xbac2a6, 0xc2c384, 0xd9c67e]);
            let lush = setting.by_climate([0xa9bda2, 0xa8bc76, 0xc0c070]);
            return dry.mix(lush, ease(0.25, 0.75, setting.moisture));
        }
    })
}

/// The water at the shore and well away from it.
pub(crate) fn water(setting: Setting) -> [Colour; 2] {
    let cover = Cover::of(setting.terrain);
    let shore = setting.by_climate([0xa2c3c6, 0x97c5be, 0x93cfc0]);
    let [near, far] = match cover {
        Cover::DeepSea => [shore, setting.by_climate([0x38597a, 0x305a7c, 0x2a5c82])],
        Cover::Sea => [shore, setting.by_climate([0x62909f, 0x5693a4, 0x4c9aa8])],
        Cover::Swamp => [hex(0x6c9490); 2],
        _ => [shore.mix(hex(0x5c9cb8), 0.6); 2],
    };
    let far = if setting.terrain.contains(Terrain::SEA | Terrain::FOREST) {
        far.mix(hex(0x428672), 0.6)
    } else {
        far
    };
    [near, far].map(|colour| {
        if setting.underground {
            colour.glazed(hex(0x7099b0), 1.0)
        } else if setting.snowy && cover.is_sea() {
            colour.mix(hex(0x6c8ca8), 0.3)
        } else if setting.snowy {
            colour.mix(hex(0x9cc2dc), 0.62)
        } else {
            colour
        }
    })
}

/// Colours that are the same all over a picture.
pub(crate) struct Inks {
    pub shoreline: Colour,
    /// Translucent, like those that follow.
    pub beach: Colour,
    pub ripple: Colour,
    pub ice: Colour,
    pub frontier: Colour,
    pub sea_frontier: Colour,
    /// A glaze either side of a frontier.
    pub frontier_band: Colour,
    pub road: Colour,
    pub road_side: Colour,
    pub trail: Colour,
    pub hedge: Colour,
    pub crops: [Colour; 6],
}

impl Inks {
    pub(crate) fn new(kind: PlaneKind, season: Season) -> Self {
        let summer = Self {
            shoreline: hex(0x2f3d3a),
            beach: hex(0xe8dcae) * 0.85,
            ripple: hex(0xe2f0e6) * 0.5,
            ice: Colour::default(),
            frontier: hex(0x4c2e22) * 0.85,
            sea_frontier: hex(0xe4f0ec) * 0.7,
            frontier_band: hex(0xd2b4a4),
            road: hex(0xf0dfb0),
            road_side: hex(0x684426) * 0.85,
            trail: hex(0x9c3420),
            hedge: hex(0x566636) * 0.75,
            crops: [0xe2c668, 0xd6b058, 0xa4b45c, 0xb98f5c, 0xe6d690, 0x8fa856]
                .map(|code| hex(code) * 0.86),
        };
        match (kind, season) {
            (PlaneKind::Surface, Season::Summer) => summer,
            (PlaneKind::Surface, Season::Winter) => Self {
                shoreline: hex(0x3a4a5a),
                beach: hex(0xf2f4f6) * 0.6,
                ice: hex(0xd6e6ee) * 0.9,
                frontier: hex(0x56403e) * 0.85,
                frontier_band: hex(0xd6ccd4),
                road: hex(0xcdb692),
                hedge: hex(0x6c6862) * 0.7,
                crops: [0xeeeeea, 0xdcd4c0, 0xd6dee2, 0xcdc2b4, 0xf2f2f0, 0xdadcd2]
                    .map(|code| hex(code) * 0.86),
                ..summer
            },
            (PlaneKind::Caves, _) => Self {
                shoreline: hex(0x141c24),
                beach: hex(0xa09884) * 0.5,
                ripple: hex(0x9cdcdc) * 0.35,
                frontier: hex(0xf0e2c4) * 0.8,
                ..summer
            },
        }
    }
}
