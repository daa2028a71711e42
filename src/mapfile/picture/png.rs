//! PNG, which Dominions 5 reads and previews are written in.

use std::io::{self, Write};

use rayon::prelude::*;

use super::Picture;

pub(super) const MAGIC: &[u8] = b"\x89PNG";

/// How a PNG is saved, if Dominions 5 cannot load that kind.
pub(crate) fn unloadable_png(bytes: &[u8]) -> Option<&'static str> {
    // The header's colour type, compression, filter and interlacing.
    match bytes.strip_prefix(MAGIC)?.get(21..25)? {
        [3, ..] => Some("an indexed"),
        [.., 1] => Some("an interlaced"),
        _ => None,
    }
}

pub(crate) fn encode_png(picture: &Picture) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_png(&mut picture.clone(), None, &mut bytes)
        .expect("a picture with pixels can be written to memory");
    bytes
}

/// Leaves the picture upside down. No viewer shows the `comment`.
/// Favours speed: the default compression takes thirty times as long.
pub(crate) fn write_png(
    picture: &mut Picture,
    comment: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    // The picture is turned over in place, as the encoder is a third slower when it is fed row by row.
    let mut rows = picture.rows_mut();
    let middle = rows.len() / 2;
    let (lower, upper) = rows.split_at_mut(middle);
    let pairs = lower.par_iter_mut().zip(upper.par_iter_mut().rev());
    pairs.with_min_len(64).for_each(|(lower, upper)| {
        lower
            .as_flattened_mut()
            .swap_with_slice(upper.as_flattened_mut())
    });
    let mut encoder = png::Encoder::new(out, picture.size.width, picture.size.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Paeth);
    if let Some(comment) = comment {
        encoder.add_text_chunk("Comment".into(), comment.into())?;
    }
    let mut file = encoder.write_header()?;
    file.write_image_data(picture.cells.as_flattened())?;
    Ok(file.finish()?)
}

#[cfg(test)]
mod tests {
    use super::{Picture, encode_png, unloadable_png, write_png};
    use crate::base::geometry::Size;
    use crate::mapfile::picture::decode;

    fn picture() -> Picture {
        Picture::filled(Size::new(3, 1), [1, 2, 3])
    }

    #[test]
    fn interlacing_is_told_from_the_header() {
        let mut png = encode_png(&picture());
        assert_eq!(unloadable_png(&png), None);
        png[28] = 1;
        assert_eq!(unloadable_png(&png), Some("an interlaced"));
    }

    #[test]
    fn a_comment_can_be_found_in_the_bytes_and_changes_no_pixel() {
        let mut png = Vec::new();
        write_png(&mut picture(), Some("a mark"), &mut png).unwrap();
        assert!(memchr::memmem::find(&png, b"tEXtComment\0a mark").is_some());
        assert_eq!(decode(&png), decode(&encode_png(&picture())));
    }

    #[test]
    fn a_disk_that_fills_at_any_byte_is_an_error() {
        for room in 0..encode_png(&picture()).len() {
            let written = write_png(&mut picture(), None, &mut vec![0; room].as_mut_slice());
            assert!(written.is_err(), "{room}");
        }
    }
}
