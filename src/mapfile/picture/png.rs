//! PNG, which Dominions 5 reads and previews are written in.

use std::io::Cursor;

use png::{BitDepth, ColorType, Compression, Decoder, DecodingError, Encoder, Transformations};

use super::{Picture, PictureError, Rgb, checked_size, turn_over};

pub(super) const MAGIC: &[u8] = b"\x89PNG";
/// The most that deflate can shrink anything by.
const BEST_COMPRESSION: u64 = 1032;

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let info = decoder.read_header_info()?;
    let size = checked_size(info.width, info.height)?;
    let unpacked = size.area() as u64 * info.bits_per_pixel() as u64 / 8;
    if unpacked > bytes.len() as u64 * BEST_COMPRESSION {
        return Err(PictureError::Truncated);
    }
    let interlaced = info.interlaced;
    let mut reader = decoder.read_info()?;
    let step = reader.output_color_type().0.samples();
    let mut cells = Vec::new();
    if interlaced {
        let mut whole = vec![0; size.area() * step];
        reader.next_frame(&mut whole)?;
        cells.extend(colours(&whole, step));
    } else {
        while let Some(row) = reader.next_row()? {
            cells.extend(colours(row.data(), step));
        }
    }
    if cells.len() != size.area() {
        return Err(PictureError::corrupt("its pixels do not fill its size"));
    }
    let mut picture = Picture { size, cells };
    turn_over(&mut picture);
    Ok(picture)
}

fn colours(bytes: &[u8], step: usize) -> impl Iterator<Item = Rgb> {
    bytes.chunks_exact(step).map(|samples| match *samples {
        [red, green, blue, ..] => [red, green, blue],
        _ => [samples[0]; 3],
    })
}

impl From<DecodingError> for PictureError {
    fn from(error: DecodingError) -> Self {
        match error {
            // Reading from memory fails in no other way.
            DecodingError::IoError(_) => Self::Truncated,
            other => Self::corrupt(other.to_string().trim_end_matches('.')),
        }
    }
}

/// Favours speed: the default compression takes thirty times as long.
pub(crate) fn encode_png(picture: &Picture) -> Vec<u8> {
    let from_the_top: Vec<_> = picture.rows().rev().collect();
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.size.width, picture.size.height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(from_the_top.concat().as_flattened()))
        .expect("a picture with pixels can be written to memory");
    bytes
}
