//! Colours that can be mixed.

use std::ops::{Add, Mul, Sub};

use super::maths::whole;
use crate::mapfile::picture::Rgb;

/// The limit of a channel, as exact white would mark a province's centre.
const BRIGHTEST: f32 = 252.0;

/// Red, green and blue from 0 to 255, already multiplied by the opacity that follows them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub(crate) struct Colour([f32; 4]);

/// An opaque colour from `0xRRGGBB`.
pub(crate) const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    Colour([red as f32, green as f32, blue as f32, 1.0])
}

impl Colour {
    pub(crate) const fn black(opacity: f32) -> Self {
        Self([0.0, 0.0, 0.0, opacity])
    }

    pub(crate) fn alpha(self) -> f32 {
        self.0[3]
    }

    #[inline]
    pub(crate) fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// This colour with a possibly translucent one laid over it.
    #[inline]
    pub(crate) fn under(self, top: Self) -> Self {
        self * (1.0 - top.0[3]) + top
    }

    /// The same hue with nothing showing through.
    pub(crate) fn opaque(self) -> Self {
        self * (1.0 / self.0[3])
    }

    /// The colour as if seen through tinted glass; white changes nothing.
    #[inline]
    pub(crate) fn glazed(self, glass: Self, strength: f32) -> Self {
        const TO_UNIT: [f32; 4] = [1.0 / 255.0, 1.0 / 255.0, 1.0 / 255.0, 1.0];
        let tinted = Self(std::array::from_fn(|i| self.0[i] * glass.0[i] * TO_UNIT[i]));
        self.mix(tinted, strength)
    }

    pub(crate) fn greyed(self, share: f32) -> Self {
        let [red, green, blue, opacity] = self.0;
        let grey = 0.3 * red + 0.55 * green + 0.15 * blue;
        self.mix(Self([grey, grey, grey, opacity]), share)
    }

    /// The colour made warmer and brighter by a positive `light`, or cooler and darker by a negative one.
    #[inline]
    pub(crate) fn lit(self, light: f32) -> Self {
        const RESPONSE: [f32; 4] = [1.08, 0.96, 0.78, 0.0];
        Self(std::array::from_fn(|i| {
            self.0[i] * (1.0 + light * RESPONSE[i])
        }))
    }

    /// Gives even values only: the eye cannot tell, and the files come out smaller.
    #[inline]
    pub(crate) fn to_rgb(self) -> Rgb {
        let halves = self
            .0
            .map(|value| whole((0.5 * value - 0.5).clamp(0.0, 0.5 * BRIGHTEST)));
        let [red, green, blue, _] = halves.map(|half| (2 * half) as u8);
        [red, green, blue]
    }
}

impl Add for Colour {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Sub for Colour {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] - other.0[i]))
    }
}

/// Scales the opacity too, so `colour * 0.5` is half transparent.
impl Mul<f32> for Colour {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self(std::array::from_fn(|i| self.0[i] * factor))
    }
}
