//! Smooth random fields without a seam, for heights and rainfall.

use std::f32::consts::TAU;

use crate::base::geometry::{Frame, Point};
use crate::base::rng::Stream;

const WAVES: usize = 20;

/// A sum of waves, with a mean of 0 and a standard deviation of 1.
pub(super) struct Waves(Vec<Wave>);

struct Wave {
    radians_per_pixel: Point,
    phase: f32,
    amplitude: f32,
}

impl Waves {
    /// `wavelength` is the typical distance from crest to crest, in pixels.
    pub(super) fn new(frame: Frame, wavelength: f32, random: &mut Stream) -> Self {
        let fitted = |frequency: f32, length: u32, wraps: bool| {
            let cycles = frequency * length as f32;
            TAU * if wraps { cycles.round() } else { cycles } / length as f32
        };
        let mut waves: Vec<_> = (0..WAVES)
            .map(|_| {
                let scale = random.range(0.45, 1.5);
                let frequency =
                    Point::heading(random.range(0.0, TAU)) * (1.0 / (wavelength * scale));
                Wave {
                    radians_per_pixel: Point::new(
                        fitted(frequency.x, frame.size.width, frame.wrap.x()),
                        fitted(frequency.y, frame.size.height, frame.wrap.y()),
                    ),
                    phase: random.range(0.0, TAU),
                    amplitude: scale,
                }
            })
            .collect();
        let power: f32 = waves
            .iter()
            .map(|wave| wave.amplitude * wave.amplitude / 2.0)
            .sum();
        for wave in &mut waves {
            wave.amplitude /= power.sqrt();
        }
        Self(waves)
    }

    pub(super) fn at(&self, point: Point) -> f32 {
        let height = |wave: &Wave| {
            wave.amplitude * libm::sinf(wave.radians_per_pixel.dot(point) + wave.phase)
        };
        self.0.iter().map(height).sum()
    }
}
