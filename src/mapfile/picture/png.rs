//! PNG, which Dominions 5 reads and previews are written in.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::Picture;

pub(super) const MAGIC: &[u8] = b"\x89PNG";

/// Favours speed: the default compression takes thirty times as long.
pub(crate) fn encode_png(picture: &Picture) -> Vec<u8> {
    let from_the_top = Vec::from_iter(picture.rows().rev()).concat();
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Adaptive)
        .write_image(
            from_the_top.as_flattened(),
            picture.size.width,
            picture.size.height,
            ExtendedColorType::Rgb8,
        )
        .expect("a picture with pixels can be written to memory");
    bytes
}
