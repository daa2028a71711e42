//! The picture formats that maps use.

use crate::geometry::{Grid, Pixel};

/// Red, green and blue. Exactly white marks a province's centre.
pub(crate) type Rgb = [u8; 3];
pub(crate) const WHITE: Rgb = [255; 3];

pub(crate) type Picture = Grid<Rgb>;

/// Each pixel's province, numbered within its plane from 1; 0 for none.
pub(crate) type Owners = Grid<u16>;

/// What a `.d6m` file holds: the shape of the land, which Dominions 6 paints itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Relief {
    /// The least distance between two centres, in pixels. The game scales rivers and borders by it.
    pub spacing: f32,
    /// In province order.
    pub centres: Vec<ReliefCentre>,
    /// Below 0 is water.
    pub heights: Grid<i16>,
    pub owners: Owners,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReliefCentre {
    pub at: Pixel,
    /// Only sea and deep sea are stored.
    pub terrain: crate::game::Terrain,
}
