//! Reads the formats that other programs know too: TGA and PNG.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::{Picture, PictureError, checked_size};

/// The most pixels that either format can pack into a byte.
const BEST_COMPRESSION: usize = 8 * 1032;

pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<Picture, PictureError> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    let size = checked_size(width, height)?;
    if size.area() > bytes.len() * BEST_COMPRESSION {
        return Err(PictureError::Truncated);
    }
    let mut image = DynamicImage::from_decoder(decoder)?.into_rgb8();
    image::imageops::flip_vertical_in_place(&mut image);
    Ok(Picture {
        size,
        cells: image.as_chunks().0.to_vec(),
    })
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            // Reading from memory fails in no other way.
            ImageError::IoError(_) => Self::Truncated,
            other => Self::corrupt(other.to_string().trim_end_matches('.')),
        }
    }
}
