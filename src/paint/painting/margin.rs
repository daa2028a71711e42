//! A ruled margin along the sides of the frame that do not wrap.

use crate::paint::Canvas;
use crate::paint::palette::Inks;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::{coverage, ease, zigzag};
use crate::paint::tools::stroke::RowWindow;

const INK: Colour = hex(0x382c24);

const STAIN: Colour = hex(0xc8b498);
/// The width of the rule, and of the stain inside it, at the usual scale.
const RULE: f32 = 6.0;
const STAIN_REACH: f32 = 40.0;

pub(super) fn paint(canvas: &Canvas, inks: &Inks, window: &RowWindow, out: &mut [Colour]) {
    let (frame, scale) = (canvas.plane.frame, canvas.scale);
    // How far a pixel is from the nearer side, and its place along the other pair in whole checks.
    let place = |index: usize, length: u32, wraps: bool| {
        let (at, length) = (index as f32 + 0.5, length as f32);
        let inset = if wraps { f32::MAX } else { at.min(length - at) };
        (inset, at / length * (length / (90.0 * scale)).ceil())
    };
    let columns: Vec<_> = (0..window.columns)
        .map(|x| place(x, frame.size.width, frame.wrap.x()))
        .collect();
    for (y, row) in (window.rows.start..).zip(out.chunks_exact_mut(window.columns)) {
        let (inset_y, checks_y) = place(y, frame.size.height, frame.wrap.y());
        for (pixel, &(inset_x, checks_x)) in row.iter_mut().zip(&columns) {
            let (inset, checks) = if inset_x < inset_y {
                (inset_x, checks_y)
            } else {
                (inset_y, checks_x)
            };
            if inset < STAIN_REACH * scale {
                let is_paper = zigzag(checks) > 0.5;
                let check = if is_paper {
                    coverage((inset - RULE * scale / 2.0).abs() - 0.3 * RULE * scale)
                } else {
                    0.0
                };
                *pixel = pixel
                    .glazed(STAIN, 0.6 * ease(STAIN_REACH * scale, 0.0, inset))
                    .mix(INK.mix(inks.paper, check), coverage(inset - RULE * scale));
            }
        }
    }
}
