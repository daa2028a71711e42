//! Dunes, as light and shade on the ground of a waste.

use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::paint::Canvas;
use crate::paint::landform::Landform;
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::{ease, past_whole, ramp};

/// The distance from one crest to the next, eastwards and northwards, at the usual scale.
const WAVELENGTH: Point = Point::new(52.0, 20.0);

pub(super) struct Dunes {
    /// Crests per pixel. A whole number fit the frame each way, so there is no seam.
    frequency: Point,
    /// A field that bends the crests.
    drift: Field,
    /// The size of the dunes, from 0 where there are none to 1.
    size: Field,
}

impl Dunes {
    /// `None` if the canvas has no waste.
    pub(super) fn new(canvas: &Canvas, landform: &Landform) -> Option<Self> {
        if !canvas.terrains.contains(&TerrainKind::Waste) {
            return None;
        }
        let (scale, lattice, frame) = (canvas.scale, landform.lattice, canvas.plane.frame);
        let sand = lattice.field(|cell, at| {
            let index = landform.province.index_in(cell);
            if canvas.terrains[index] != TerrainKind::Waste {
                return 0.0;
            }
            ease(10.0, 30.0, frame.distance(at, canvas.centre(index)) / scale)
        });
        let sand = sand.blurred(12.0 * scale);
        let gusts = lattice.noise(&[(canvas.noise("gusts", 34.0, 15.0), 1.0)]);
        let crests = |length: u32, wavelength: f32| {
            (length as f32 / (wavelength * scale)).round() / length as f32
        };
        Some(Self {
            frequency: Point::new(
                -crests(frame.size.width, WAVELENGTH.x),
                crests(frame.size.height, WAVELENGTH.y),
            ),
            drift: lattice.noise(&[
                (canvas.noise("drift", 90.0, 90.0), 0.9),
                (canvas.noise("sway", 27.0, 40.0), 0.48),
            ]),
            size: sand.changed(|cell, sand| ease(0.55, 1.0, sand) * ease(-0.6, 0.5, gusts[cell])),
        })
    }

    /// Lights the windward slopes of a row. Gives the pixels in the dunes, and how deep each lies in a lee, from 0 to 1.
    pub(super) fn shade(&self, y: f32, light: &mut [f32]) -> Vec<(usize, f32)> {
        let (pixel, mut lees) = (self.frequency.length(), Vec::new());
        let sandy = self.size.stretches_over(y, 0.0).flat_map(|pixels| {
            let [sizes, drifts] = [&self.size, &self.drift].map(|it| it.stretch(y, pixels.clone()));
            pixels.zip(sizes.into_iter().zip(drifts))
        });
        for (x, (size, drift)) in sandy.filter(|&(_, (size, _))| size > 0.0) {
            let phase = Point::new(x as f32 + 0.5, y).dot(self.frequency) + drift;
            // The crest is at 0, with its lee to the south.
            let past = past_whole(phase);
            let (over_crest, strength) =
                (ramp(-0.7 * pixel, 0.7 * pixel, past), ease(0.0, 0.45, size));
            let lee = ease(-0.48 * size - 0.02, -0.1 * size, past) * (1.0 - over_crest);
            lees.push((x, lee * strength));
            light[x] += 0.09 * ease(0.5, 0.0, past) * over_crest * strength;
        }
        lees
    }
}
