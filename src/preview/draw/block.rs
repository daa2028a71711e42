//! Page layout: small pictures put together into larger ones, on paper.

use super::PAPER;
use crate::base::geometry::{Grid, Size};
use crate::mapfile::picture::Picture;

/// Copies `block` with its top left corner so far from the page's. The block must fit.
pub(crate) fn paste(page: &mut Picture, block: &Picture, left: u32, down: u32) {
    let rows = page
        .cells
        .chunks_exact_mut(page.size.width.max(1) as usize)
        .rev();
    for (row, from) in rows.skip(down as usize).zip(block.rows().rev()) {
        row[left as usize..][..from.len()].copy_from_slice(from);
    }
}

/// Lays blocks out from top to bottom, each against the left edge.
pub(crate) fn stack(blocks: &[Picture], gap: u32) -> Picture {
    flow(blocks, 0, Size::new(0, gap))
}

/// Lays blocks out from left to right, each against the top edge.
pub(crate) fn side_by_side(blocks: &[Picture], gap: u32) -> Picture {
    flow(blocks, u32::MAX, Size::new(gap, 0))
}

/// The block on paper `width` wide, indented by a part of the width that is to spare.
pub(crate) fn padded(block: &Picture, width: u32, indent: impl Fn(u32) -> u32) -> Picture {
    let mut page = Grid::filled(Size::new(width, block.size.height), PAPER);
    paste(&mut page, block, indent(width - block.size.width), 0);
    page
}

/// Lays blocks out from left to right, beginning a new row where `width` would be passed.
pub(crate) fn flow(blocks: &[Picture], width: u32, gap: Size) -> Picture {
    let mut size = Size::new(0, 0);
    let (mut left, mut down) = (0, 0);
    let mut corners = Vec::new();
    for block in blocks {
        if left > 0 && left + block.size.width > width {
            (left, down) = (0, size.height + gap.height);
        }
        corners.push((left, down));
        size.width = size.width.max(left + block.size.width);
        size.height = size.height.max(down + block.size.height);
        left += block.size.width + gap.width;
    }
    let mut page = Grid::filled(size, PAPER);
    for (block, (left, down)) in blocks.iter().zip(corners) {
        paste(&mut page, block, left, down);
    }
    page
}
