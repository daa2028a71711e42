//! The picture formats that maps use.

mod areas;
mod common;
mod d6m;
mod error;
mod jpeg;
mod names;
mod png;
mod reader;
mod sgi;
#[cfg(test)]
pub(crate) mod tests;
mod tga;

pub(crate) use self::jpeg::encode_jpeg;
pub(crate) use self::png::{encode_png, unloadable_png, write_png};
pub(crate) use d6m::{encode_d6m, write_d6m};
pub(crate) use error::{MAX_MEGAPIXELS, PictureError, checked_size};
pub(crate) use names::{
    PICTURE_COMMANDS, Season, Sheet, Variant, reserved_suffix_in, variant_endings,
};
pub(crate) use tga::encode_tga;

use std::sync::Arc;

use crate::base::geometry::{Grid, Pixel, Size};
use crate::game::Terrain;

/// Red, green and blue. Exactly white marks a province's centre.
pub(crate) type Rgb = [u8; 3];
pub(crate) const WHITE: Rgb = [255; 3];

pub(crate) type Picture = Grid<Rgb>;

/// Each pixel's province, numbered within its plane from 1; 0 for none.
pub(crate) type Owners = Grid<u16>;

/// What a `.d6m` file holds: the shape of the land, which Dominions 6 paints itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Relief {
    /// The distance between provinces in pixels, by which the game scales trees, mountains, rivers and borders.
    pub spacing: f32,
    /// The centres in province order.
    pub centres: Vec<ReliefCentre>,
    /// A height below 0 is water, or rock in a province with the look of a cave.
    pub heights: Grid<i16>,
    pub owners: Arc<Owners>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReliefCentre {
    pub at: Pixel,
    /// Only sea and deep sea are stored.
    pub terrain: Terrain,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decoded {
    Picture(Picture),
    Relief(Relief),
}

impl Decoded {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Picture(picture) => picture.size,
            Self::Relief(relief) => relief.heights.size,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Tga,
    Sgi,
    Png,
    D6m,
}

impl Format {
    /// Tells the format by the content, since pictures are often renamed rather than converted.
    pub(crate) fn of(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(png::MAGIC) {
            Some(Self::Png)
        } else if bytes.starts_with(&d6m::MAGIC.to_le_bytes()) {
            Some(Self::D6m)
        } else if bytes.starts_with(&sgi::MAGIC.to_be_bytes()) {
            Some(Self::Sgi)
        } else {
            tga::looks_like(bytes).then_some(Self::Tga)
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Tga => "TGA",
            Self::Sgi => "SGI",
            Self::Png => "PNG",
            Self::D6m => "d6m",
        }
    }
}

/// Reads a picture in any format that one of the games takes. Alpha is dropped.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, PictureError> {
    match Format::of(bytes) {
        Some(Format::Tga) => tga::decode(bytes).map(Decoded::Picture),
        Some(Format::Sgi) => sgi::decode(bytes).map(Decoded::Picture),
        Some(Format::Png) => common::decode(bytes, image::ImageFormat::Png).map(Decoded::Picture),
        Some(Format::D6m) => d6m::decode(bytes).map(Decoded::Relief),
        None if bytes.len() < tga::HEADER_LENGTH => Err(PictureError::Truncated),
        None => Err(PictureError::UnknownFormat),
    }
}

/// The provinces' centres, in the order in which the game numbers them.
pub(crate) fn each_white_pixel(picture: &Picture) -> impl Iterator<Item = Pixel> {
    picture.rows().zip(0..).flat_map(|(row, y)| {
        let white = row.iter().zip(0..).filter(|(colour, _)| **colour == WHITE);
        white.map(move |(_, x)| Pixel { y, x })
    })
}
