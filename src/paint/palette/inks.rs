//! The colours of water and of lines, which are the same all over a picture.

use crate::base::climate::Biome;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::{Canvas, Season};
use crate::world::PlaneKind;

pub(crate) struct Inks {
    /// The water at the shore, in open sea, in deep sea and in a gorge.
    depths: [Colour; 4],
    pub river: Colour,
    pub paper: Colour,
    /// Snow that lies all year in the hollows of the coldest lands.
    pub old_snow: Colour,
    /// Mist that drifts over land and water.
    pub mist: Option<Colour>,
    /// What grows beside fresh water, where little grows elsewhere.
    pub oasis: Option<Colour>,
    pub shoreline: Colour,
    /// The beach and the colours that follow are translucent.
    pub beach: Colour,
    pub ripple: Colour,
    pub ice: Option<Colour>,
    pub frontier: Colour,
    pub sea_frontier: Colour,
    /// A glaze either side of a frontier.
    pub frontier_band: Colour,
    /// A pale edge, so that a frontier shows on dark ground too.
    pub frontier_halo: Colour,
    /// Glazes for the ground beside fresh water, and for the lee of a dune.
    pub bank: Colour,
    pub dune_shade: Colour,
    pub road: Colour,
    pub road_side: Colour,
    pub trail: Colour,
    pub trail_dot: Colour,
    /// The line along an impassable border.
    pub wall: Colour,
    pub hedge: Colour,
    pub crops: [Colour; 6],
}

impl Inks {
    pub(crate) fn sea(&self, depth: f32) -> Colour {
        let lower = (depth as usize).min(2);
        self.depths[lower].mix(self.depths[lower + 1], (depth - lower as f32).min(1.0))
    }

    pub(crate) fn new(canvas: &Canvas, season: Season) -> Self {
        let summer = Self {
            depths: [0xb0d6c8, 0x649aa8, 0x3c6684, 0x1c3450].map(hex),
            river: hex(0x5890ac),
            paper: hex(0xe6d8b4),
            old_snow: hex(0xeaf0f2) * 0.9,
            mist: None,
            oasis: None,
            shoreline: hex(0x2f3834),
            beach: hex(0xe8dcae) * 0.85,
            ripple: hex(0xe2f0e6) * 0.5,
            ice: None,
            frontier: hex(0x44201a) * 0.96,
            sea_frontier: hex(0xe8f4f0) * 0.85,
            frontier_band: hex(0xd2b4a4),
            frontier_halo: hex(0xf0e6bc) * 0.66,
            bank: hex(0xc8dcc0),
            dune_shade: hex(0xc0ac9c),
            road: hex(0xf2e0b0),
            road_side: hex(0x5c3c24) * 0.92,
            trail: hex(0xf8ecc8),
            trail_dot: hex(0xa82c1c),
            wall: hex(0x2c1816),
            hedge: hex(0x566636) * 0.75,
            crops: [0xdec678, 0xd2b068, 0xa8b26c, 0xb8986c, 0xe2d498, 0x98a866]
                .map(|code| hex(code) * 0.86),
        };
        match (canvas.plane.kind, season) {
            (PlaneKind::Surface, Season::Summer) => match canvas.biome() {
                Some(biome) => summer.in_biome(biome),
                None => summer,
            },
            (PlaneKind::Surface, Season::Winter) => Self {
                depths: [0xa4c0ca, 0x6a8ea4, 0x405f7e, 0x1e304c].map(hex),
                river: hex(0x74a0c4),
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

    /// The inks of land that lies under water, through which its roads and rivers still show.
    pub(crate) fn drowned(self) -> Self {
        Self {
            river: self.sea(1.5),
            oasis: None,
            shoreline: self.sea(2.0),
            beach: self.sea(0.0) * 0.7,
            frontier: self.sea_frontier,
            frontier_band: hex(0xd8e0e4),
            frontier_halo: Colour::default(),
            road: self.sea(0.2),
            road_side: self.sea(1.5) * 0.6,
            ..self
        }
    }

    fn in_biome(self, biome: Biome) -> Self {
        match biome {
            Biome::Ice => Self {
                depths: [0x90bcc8, 0x54849c, 0x34587c, 0x1a2c48].map(hex),
                river: hex(0x5c94c0),
                shoreline: hex(0x344454),
                beach: hex(0xf0f4f6) * 0.8,
                ice: Some(hex(0xd0e6f0) * 0.9),
                frontier_band: hex(0xd6ccd4),
                frontier_halo: hex(0xf0f0ec) * 0.6,
                bank: hex(0xdce4ec),
                dune_shade: hex(0xa0bcd8),
                road: hex(0xdcc8a0),
                crops: [0xe8e0c0, 0xd0bc90, 0xbcccb4, 0xb8a490, 0xf0f0f0, 0xe4eaec]
                    .map(|code| hex(code) * 0.86),
                ..self
            },
            Biome::Desert => Self {
                depths: [0xb0dccc, 0x5ca4b4, 0x346c94, 0x1c3458].map(hex),
                river: hex(0x4898b8),
                oasis: Some(hex(0x88b05c) * 0.92),
                ..self
            },
            Biome::Jungle => Self {
                depths: [0xa8e0cc, 0x4ca0a8, 0x28688c, 0x143454].map(hex),
                river: hex(0x408ca8),
                beach: hex(0xf4e8bc) * 0.9,
                crops: [0xdcd068, 0xccb45c, 0x98c864, 0xb89060, 0xa4d0a8, 0x7cb058]
                    .map(|code| hex(code) * 0.86),
                ..self
            },
            Biome::Fen => Self {
                depths: [0x94ac98, 0x587c7c, 0x345058, 0x182830].map(hex),
                river: hex(0x487488),
                mist: Some(hex(0xbcc8c0) * 0.5),
                beach: hex(0x9c9470) * 0.8,
                ripple: hex(0xc8d8c8) * 0.4,
                frontier_halo: hex(0xd8d4b0) * 0.62,
                crops: self.crops.map(|crop| crop.greyed(0.2).lit(-0.16)),
                ..self
            },
        }
    }
}
