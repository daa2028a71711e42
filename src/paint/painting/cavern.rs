//! Lays the rock of a cave plane over its floors: dark on top, with a lit face where it falls away southwards.

use super::Scene;
use super::row::PixelRow;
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
pub(super) fn paint(
    scene: &Scene,
    from_rock: &mut [FieldRows; 3],
    row: &PixelRow,
    out: &mut [Colour],
) {
    let scale = scene.canvas.scale;
    let [here, halfway, behind] = [0, 1, 2].map(|halves| {
        Vec::from_iter(from_rock[halves].at(row.y + 0.5 * halves as f32 * WALL_HEIGHT * scale))
    });
    let (light, mottle, flutes) = (&row.texture.light, &row.texture.mottle, &row.texture.flutes);
    let per_scale = 1.0 / scale;
    // Numbers come first and colours after, since numbers alone are worked out several at once.
    let tops = here.iter().zip(mottle);
    let tops = Vec::from_iter(tops.map(|(it, mottle)| it + 0.9 * scale * mottle));
    let darkness = Vec::from_iter(tops.iter().map(|top| ease(-8.0, 46.0, -top * per_scale)));
    let lights = tops.iter().zip(mottle.iter().zip(light));
    let lights = Vec::from_iter(
        lights.map(|(top, (&mottle, &light))| rock_light(-top * per_scale, mottle, light)),
    );
    let rock = |x: usize| RIM.mix(DEPTHS, darkness[x]).lit(lights[x]);
    for (x, (pixel, &top)) in out.iter_mut().zip(&tops).enumerate() {
        if top < -1.0 - 0.45 * scale {
            *pixel = rock(x);
            continue;
        }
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
            colour = colour.mix(rock(x), coverage(top));
        }
        if top.abs() < 0.5 + 0.45 * scale {
            colour = colour.mix(INK, 0.85 * coverage(top.abs() - 0.45 * scale));
        }
        *pixel = colour;
    }
}

/// The light on rock: a bright lip, and strata that fade as one goes farther `within`.
#[inline]
fn rock_light(within: f32, mottle: f32, light: f32) -> f32 {
    let stratum =
        ease(0.8, 1.0, zigzag((within + 2.5 * mottle) * (1.0 / 11.0))) * ease(50.0, 10.0, within);
    1.7 * light + 0.55 * ease(3.4, 1.0, within) - 0.22 * stratum
}
