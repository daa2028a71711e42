//! Truevision TGA, which every game reads.

use rayon::prelude::*;

use super::reader::ByteReader;
use super::{Picture, PictureError, Rgb, common};

pub(super) const HEADER_LENGTH: usize = 18;
const RAW: u8 = 2;
const RUN_LENGTH: u8 = 10;

/// Marks a packet that repeats one pixel.
const REPEAT: u8 = 0x80;
const LONGEST_PACKET: usize = 128;
const BAND_ROWS: usize = 256;

/// TGA has no magic number, so go by the fields that take few values.
pub(super) fn looks_like(bytes: &[u8]) -> bool {
    matches!(bytes, [_, 0 | 1, 1..=3 | 9..=11, ..])
}

/// The library reads more kinds than the games do.
pub(super) fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let header: [u8; HEADER_LENGTH] = ByteReader::new(bytes).array()?;
    match (header[2], header[16]) {
        (RAW | RUN_LENGTH, 24 | 32) => common::decode(bytes, image::ImageFormat::Tga),
        (RAW | RUN_LENGTH, depth) => Err(PictureError::Unsupported(format!("a {depth}-bit TGA"))),
        _ => Err(PictureError::Unsupported("a grey or indexed TGA".into())),
    }
}

/// 24 bits, bottom row first, run-length encoded: the kind that every game is known to read.
/// Neither side may be over 65,535 pixels.
pub(crate) fn encode_tga(picture: &Picture) -> Vec<u8> {
    let side = |length: u32| u16::try_from(length).expect("a TGA's sides fit 16 bits");
    let mut bytes = vec![0; HEADER_LENGTH];
    bytes[2] = RUN_LENGTH;
    bytes[12..14].copy_from_slice(&side(picture.size.width).to_le_bytes());
    bytes[14..16].copy_from_slice(&side(picture.size.height).to_le_bytes());
    bytes[16] = 24;
    let width = picture.size.width.max(1) as usize;
    // Reserves room for a picture that hardly packs at all, so that the bytes are never held twice.
    bytes.reserve_exact(picture.cells.len() * 3 + picture.cells.len() / 16);
    for band in picture.cells.chunks(width * BAND_ROWS) {
        let rows: Vec<_> = band.par_chunks(width).map(encode_row).collect();
        rows.iter().for_each(|row| bytes.extend_from_slice(row));
    }
    bytes.extend(b"\0\0\0\0\0\0\0\0TRUEVISION-XFILE.\0");
    bytes.shrink_to_fit();
    bytes
}

fn encode_row(mut row: &[Rgb]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(row.len() * 3 + row.len() / LONGEST_PACKET + 1);
    while let [first, ..] = row {
        let ahead = &row[..row.len().min(LONGEST_PACKET)];
        let repeats = ahead.iter().take_while(|&colour| colour == first).count();
        let (head, stored, count) = if repeats > 1 {
            (REPEAT, 1, repeats)
        } else {
            let next_run = ahead.windows(2).position(|pair| pair[0] == pair[1]);
            let count = next_run.unwrap_or(ahead.len());
            (0, count, count)
        };
        bytes.push(head | (count - 1) as u8);
        bytes.extend(row[..stored].iter().flat_map(|&[r, g, b]| [b, g, r]));
        row = &row[count..];
    }
    bytes
}
