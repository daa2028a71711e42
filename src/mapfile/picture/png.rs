//! PNG, which Dominions 5 reads and previews are written in.

use rayon::prelude::*;

use super::Picture;

pub(super) const MAGIC: &[u8] = b"\x89PNG";

/// The length of the chunk that ends every PNG.
const END_LENGTH: usize = 12;

/// How a PNG is saved, if Dominions 5 cannot load that kind.
pub(crate) fn unloadable_png(bytes: &[u8]) -> Option<&'static str> {
    // The header's colour type, compression, filter and interlacing.
    match bytes.strip_prefix(MAGIC)?.get(21..25)? {
        [3, ..] => Some("an indexed"),
        [.., 1] => Some("an interlaced"),
        _ => None,
    }
}

/// Adds a comment, which no viewer shows, to what [`encode_png`] gave.
pub(crate) fn add_png_comment(png: &mut Vec<u8>, comment: &str) {
    let chunk = format!("tEXtComment\0{comment}").into_bytes();
    let [length, check] = [chunk.len() as u32 - 4, crc32fast::hash(&chunk)].map(u32::to_be_bytes);
    let end = png.len() - END_LENGTH;
    png.splice(end..end, [&length[..], &chunk, &check].concat());
}

/// Favours speed: the default compression takes thirty times as long.
pub(crate) fn encode_png(picture: &Picture) -> Vec<u8> {
    into_png(picture.clone())
}

/// As [`encode_png`], without a copy.
pub(crate) fn into_png(mut picture: Picture) -> Vec<u8> {
    let mut rows = picture.rows_mut();
    let middle = rows.len() / 2;
    let (lower, upper) = rows.split_at_mut(middle);
    let pairs = lower.par_iter_mut().zip(upper.par_iter_mut().rev());
    pairs.with_min_len(64).for_each(|(lower, upper)| {
        lower
            .as_flattened_mut()
            .swap_with_slice(upper.as_flattened_mut())
    });
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.size.width, picture.size.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Paeth);
    let written = (encoder.write_header())
        .and_then(|mut it| it.write_image_data(picture.cells.as_flattened()));
    written.expect("a picture with pixels can be written to memory");
    bytes
}

#[cfg(test)]
mod tests {
    use super::{Picture, add_png_comment, encode_png, unloadable_png};
    use crate::base::geometry::Size;
    use crate::mapfile::picture::decode;

    fn plain() -> Vec<u8> {
        encode_png(&Picture::filled(Size::new(3, 1), [1, 2, 3]))
    }

    #[test]
    fn interlacing_is_told_from_the_header() {
        let mut png = plain();
        assert_eq!(unloadable_png(&png), None);
        png[28] = 1;
        assert_eq!(unloadable_png(&png), Some("an interlaced"));
    }

    #[test]
    fn a_comment_is_a_whole_chunk_and_changes_no_pixel() {
        let mut png = plain();
        add_png_comment(&mut png, "a");
        let end = b"\0\0\0\x09tEXtComment\0a\xB3\x9F\xDC\xC8\0\0\0\0IEND\xAE\x42\x60\x82";
        assert!(png.ends_with(end));
        assert_eq!(decode(&png), decode(&plain()));
    }
}
