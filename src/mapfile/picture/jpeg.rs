//! JPEG, for small pictures that only people look at.

use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

use super::Picture;

const QUALITY: u8 = 80;

pub(crate) fn encode_jpeg(picture: &Picture) -> Vec<u8> {
    let from_the_top = Vec::from_iter(picture.rows().rev()).concat();
    let (size, mut bytes) = (picture.size, Vec::new());
    JpegEncoder::new_with_quality(&mut bytes, QUALITY)
        .encode(
            from_the_top.as_flattened(),
            size.width,
            size.height,
            ExtendedColorType::Rgb8,
        )
        .expect("a small picture can be written to memory");
    bytes
}
