//! Silicon Graphics `.rgb`, which the older games' generators write.

use super::reader::ByteReader;
use super::{Picture, PictureError, checked_size};

pub(super) const MAGIC: u16 = 474;
const HEADER_LENGTH: usize = 512;
/// Marks a packet of differing values.
const LITERAL: u8 = 0x80;

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let mut reader = ByteReader::new(bytes);
    let header = reader.take(HEADER_LENGTH)?;
    let word = |at: usize| u16::from_be_bytes([header[at], header[at + 1]]);
    let (storage, bytes_per_value, channels) = (header[2], header[3], word(10));
    if bytes_per_value != 1 || !matches!(channels, 3 | 4) {
        return Err(PictureError::Unsupported(
            "an SGI file of other than 24 or 32 bits".into(),
        ));
    }
    let size = checked_size(word(6).into(), word(8).into())?;
    let (width, height) = (size.width as usize, size.height as usize);
    let cells = match storage {
        0 => {
            let planes = reader.take(size.area() * usize::from(channels))?;
            let colour = |at| [0, 1, 2].map(|channel| planes[channel * size.area() + at]);
            (0..size.area()).map(colour).collect()
        }
        1 => {
            let (offsets, _) = reader.take(4 * height * usize::from(channels))?.as_chunks();
            let row_at = |offset: &[u8; 4]| bytes.get(u32::from_be_bytes(*offset) as usize..);
            // A first pass proves that the pixels are there before room is made for them.
            let mut row = Vec::with_capacity(width);
            for offset in offsets {
                unpack_row(row_at(offset), width, &mut row)?;
            }
            let mut cells = vec![[0; 3]; size.area()];
            for (index, offset) in offsets[..3 * height].iter().enumerate() {
                unpack_row(row_at(offset), width, &mut row)?;
                let (channel, y) = (index / height, index % height);
                for (cell, &value) in cells[y * width..].iter_mut().zip(&row) {
                    cell[channel] = value;
                }
            }
            cells
        }
        _ => return Err(PictureError::corrupt("its compression is unknown")),
    };
    Ok(Picture { size, cells })
}

fn unpack_row(packed: Option<&[u8]>, width: usize, row: &mut Vec<u8>) -> Result<(), PictureError> {
    let mut reader = ByteReader::new(packed.ok_or(PictureError::Truncated)?);
    row.clear();
    while row.len() < width {
        let head = reader.byte()?;
        let count = usize::from(head & !LITERAL);
        if count == 0 || row.len() + count > width {
            return Err(PictureError::corrupt("a row has the wrong length"));
        }
        if head & LITERAL == 0 {
            row.resize(row.len() + count, reader.byte()?);
        } else {
            row.extend(reader.take(count)?);
        }
    }
    Ok(())
}
