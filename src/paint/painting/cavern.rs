//! Lays the rock of a cave plane over its floors: dark on top, with a lit face where it falls away southwards.

use super::Scene;
use super::row::Row;
use crate::paint::rock::WALL_HEIGHT;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::field::FieldRows;
use crate::paint::tools::maths::{coverage, ease, zigzag};

const DEPTHS: Colour = hex(0x26222c);
const RIM: Colour = hex(0x54494c);
const FACE: [Colour; 2] = [hex(0x7c6a5e), hex(0x342c30)];
const GLOOM: Colour = hex(0x6c6880);
const INK: Colour = hex(0x100d12);

/// `from_rock` is read at the row, and half and a whole wall's height north of it.
pub(super) fn paint(scene: &Scene, from_rock: &mut [FieldRows; 3], row: &Row, out: &mut [Colour]) {
    let scale = scene.canvas.scale;
    let [here, halfway, behind] = [0, 1, 2].map(|halves| {
        Vec::from_iter(from_rock[halves].at(row.y + 0.5 * halves as f32 * WALL_HEIGHT * scale))
    });
    let (flutes, per_scale) = (&row.texture.flutes, 1.0 / scale);
    for (x, pixel) in out.iter_mut().enumerate() {
        let top = here[x] + 0.9 * scale * row.texture.mottle[x];
        let foot = halfway[x].min(behind[x]) + 1.3 * scale * flutes[x];
        let mut colour = *pixel;
        if top > -1.0 {
            colour = colour.glazed(GLOOM, 0.9 * ease(22.0, -6.0, top.min(foot) * per_scale));
        }
        if top > -1.0 && foot < 0.5 + 0.3 * scale {
            let down = (top / (top - behind[x].min(0.0)).max(0.01)).clamp(0.0, 1.0);
            let face = FACE[0].mix(FACE[1], down).lit(0.3 * flutes[x]);
            colour = colour
                .mix(face, coverage(foot))
                .mix(INK, 0.5 * coverage(foot.abs() - 0.3 * scale));
        }
        if top < 1.0 {
            let within = -top * per_scale;
            let stratum = ease(
                0.8,
                1.0,
                zigzag((within + 2.5 * row.texture.mottle[x]) * (1.0 / 11.0)),
            ) * ease(50.0, 10.0, within);
            let rock = RIM.mix(DEPTHS, ease(-8.0, 46.0, within));
            let lip = 0.55 * ease(3.4, 1.0, within);
            colour = colour.mix(
                rock.lit(1.7 * row.texture.light[x] + lip - 0.22 * stratum),
                coverage(top),
            );
        }
        if top.abs() < 0.5 + 0.45 * scale {
            colour = colour.mix(INK, 0.85 * coverage(top.abs() - 0.45 * scale));
        }
        *pixel = colour;
    }
}
