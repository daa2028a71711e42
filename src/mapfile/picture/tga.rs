//! Truevision TGA, which every game reads.

use rayon::prelude::*;

use super::reader::Reader;
use super::{Picture, PictureError, Rgb, checked_size, turn_over};

pub(super) const HEADER_LENGTH: usize = 18;
const RAW: u8 = 2;
const RUN_LENGTH: u8 = 10;
const RIGHT_TO_LEFT: u8 = 0x10;
const TOP_TO_BOTTOM: u8 = 0x20;
/// Marks a packet that repeats one pixel.
const REPEAT: u8 = 0x80;
const LONGEST_PACKET: usize = 128;

/// TGA has no magic number, so go by the fields that take few values.
pub(super) fn looks_like(bytes: &[u8]) -> bool {
    matches!(bytes, [_, 0 | 1, 1..=3 | 9..=11, ..])
}

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, PictureError> {
    let mut reader = Reader::new(bytes);
    let header: [u8; HEADER_LENGTH] = reader.array()?;
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let (kind, depth, descriptor) = (header[2], header[16], header[17]);
    if kind != RAW && kind != RUN_LENGTH {
        return Err(PictureError::Unsupported("a grey or indexed TGA".into()));
    }
    if depth != 24 && depth != 32 {
        return Err(PictureError::Unsupported(format!("a {depth}-bit TGA")));
    }
    let size = checked_size(word(12).into(), word(14).into())?;
    let unused_palette = usize::from(header[1] * header[7].div_ceil(8)) * usize::from(word(5));
    reader.take(usize::from(header[0]) + unused_palette)?;

    let step = usize::from(depth / 8);
    let cells = if kind == RAW {
        colours(reader.take(size.area() * step)?, step).collect()
    } else {
        // A first pass proves that the pixels are there before room is made for them.
        each_packet(reader, size.area(), step, |_, _| ())?;
        let mut cells = Vec::with_capacity(size.area());
        each_packet(reader, size.area(), step, |pixels, times| {
            for colour in colours(pixels, step) {
                cells.extend(std::iter::repeat_n(colour, times));
            }
        })?;
        cells
    };
    let mut picture = Picture { size, cells };
    if descriptor & TOP_TO_BOTTOM != 0 {
        turn_over(&mut picture);
    }
    if descriptor & RIGHT_TO_LEFT != 0 {
        let rows = picture.cells.chunks_exact_mut(size.width as usize);
        rows.for_each(<[Rgb]>::reverse);
    }
    Ok(picture)
}

fn colours(bytes: &[u8], step: usize) -> impl Iterator<Item = Rgb> {
    bytes.chunks_exact(step).map(|bgr| [bgr[2], bgr[1], bgr[0]])
}

/// Hands over each packet's pixels, and how often each is repeated.
fn each_packet(
    mut reader: Reader,
    mut remaining: usize,
    step: usize,
    mut visit: impl FnMut(&[u8], usize),
) -> Result<(), PictureError> {
    while remaining > 0 {
        let head = reader.byte()?;
        let count = usize::from(head & !REPEAT) + 1;
        remaining = remaining
            .checked_sub(count)
            .ok_or_else(|| PictureError::corrupt("it holds more pixels than its size allows"))?;
        if head & REPEAT == 0 {
            visit(reader.take(count * step)?, 1);
        } else {
            visit(reader.take(step)?, count);
        }
    }
    Ok(())
}

/// 24 bits, bottom row first, run-length encoded: the kind that every game is known to read.
/// Neither side may be over 65,535 pixels.
pub(crate) fn encode_tga(picture: &Picture) -> Vec<u8> {
    let side = |length: u32| u16::try_from(length).expect("a TGA's sides fit 16 bits");
    let mut header = vec![0; HEADER_LENGTH];
    header[2] = RUN_LENGTH;
    header[12..14].copy_from_slice(&side(picture.size.width).to_le_bytes());
    header[14..16].copy_from_slice(&side(picture.size.height).to_le_bytes());
    header[16] = 24;
    let rows = picture.cells.par_chunks(picture.size.width.max(1) as usize);
    let mut parts = vec![header];
    parts.par_extend(rows.map(encode_row));
    parts.push(b"\0\0\0\0\0\0\0\0TRUEVISION-XFILE.\0".into());
    parts.concat()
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
