//! The `.d6m` files of Dominions 6: heights and owners, which the game paints itself.

use std::io::{self, Write};

use super::reader::ByteReader;
use super::{PictureError, Relief, ReliefCentre, checked_size};
use crate::base::geometry::{Grid, Pixel, Size};
use crate::game::Terrain;

pub(super) const MAGIC: u32 = 898_933;
const END_MARK: u32 = 1155;
const VERSION: u32 = 3;
const FRACTION: f32 = 65536.0;
/// Grids are written in pieces, so that none is held twice.
const CELLS_AT_ONCE: usize = 1 << 17;
const STORED_TERRAIN: Terrain = Terrain::SEA.union(Terrain::DEEP);

pub(super) fn decode(bytes: &[u8]) -> Result<Relief, PictureError> {
    let mut reader = ByteReader::new(bytes);
    let number = |reader: &mut ByteReader| reader.array().map(u32::from_le_bytes);
    number(&mut reader)?;
    let version = number(&mut reader)?;
    if !(1..=VERSION).contains(&version) {
        return Err(PictureError::Unsupported(format!(
            "a d6m of version {version}"
        )));
    }
    let size = checked_size(number(&mut reader)?, number(&mut reader)?)?;
    if version > 1 {
        reader.take(8)?;
    }
    let fraction = f32::from(u16::from_le_bytes(reader.array()?)) / FRACTION;
    let spacing = number(&mut reader)? as f32 + fraction;
    let centres = (0..number(&mut reader)?)
        .map(|index| read_centre(&mut reader, version, size, index + 1))
        .collect::<Result<Vec<_>, _>>()?;
    let (heights, owners) = (reader.take(2 * size.area())?, reader.take(2 * size.area())?);
    if number(&mut reader)? != END_MARK {
        return Err(PictureError::corrupt("its end mark is missing"));
    }
    let owners = grid(size, owners, u16::from_le_bytes);
    let last = owners.cells.iter().copied().max().unwrap_or(0);
    if usize::from(last) > centres.len() {
        let count = centres.len();
        return Err(PictureError::corrupt(format!(
            "it has pixels for province {last} of {count}"
        )));
    }
    let heights = grid(size, heights, i16::from_le_bytes);
    Ok(Relief {
        spacing,
        centres,
        heights,
        owners: owners.into(),
    })
}

fn read_centre(
    reader: &mut ByteReader,
    version: u32,
    size: Size,
    province: u32,
) -> Result<ReliefCentre, PictureError> {
    let x = u16::from_le_bytes(reader.array()?).into();
    let y = u16::from_le_bytes(reader.array()?).into();
    let bits = if version < 3 {
        0
    } else {
        u64::from_le_bytes(reader.array()?)
    };
    if x >= size.width || y >= size.height {
        return Err(PictureError::corrupt(format!(
            "the centre of province {province} lies outside it"
        )));
    }
    Ok(ReliefCentre {
        at: Pixel { y, x },
        terrain: Terrain::from_bits_retain(bits) & STORED_TERRAIN,
    })
}

fn grid<T>(size: Size, bytes: &[u8], read: impl Fn([u8; 2]) -> T) -> Grid<T> {
    let cells = bytes.as_chunks().0.iter().copied().map(read).collect();
    Grid { size, cells }
}

pub(crate) fn encode_d6m(relief: &Relief) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_d6m(relief, &mut bytes).expect("memory can be written");
    bytes
}

/// Neither side may be over 32,767 pixels.
pub(crate) fn write_d6m(relief: &Relief, out: &mut dyn Write) -> io::Result<()> {
    let size = relief.heights.size;
    let mut header = Vec::new();
    for number in [MAGIC, VERSION, size.width, size.height, 0, 0] {
        header.extend(number.to_le_bytes());
    }
    header.extend(((relief.spacing.fract() * FRACTION) as u16).to_le_bytes());
    header.extend((relief.spacing as u32).to_le_bytes());
    header.extend((relief.centres.len() as u32).to_le_bytes());
    for centre in &relief.centres {
        for coordinate in [centre.at.x, centre.at.y] {
            let coordinate = i16::try_from(coordinate).expect("a d6m's sides fit 15 bits");
            header.extend(coordinate.to_le_bytes());
        }
        header.extend((centre.terrain & STORED_TERRAIN).bits().to_le_bytes());
    }
    out.write_all(&header)?;
    write_grid(&relief.heights, i16::to_le_bytes, out)?;
    write_grid(&relief.owners, u16::to_le_bytes, out)?;
    out.write_all(&END_MARK.to_le_bytes())
}

fn write_grid<T: Copy>(
    grid: &Grid<T>,
    bytes: impl Fn(T) -> [u8; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    grid.cells.chunks(CELLS_AT_ONCE).try_for_each(|cells| {
        out.write_all(Vec::from_iter(cells.iter().map(|&it| bytes(it))).as_flattened())
    })
}
