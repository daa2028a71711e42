//! A drawing whose pixels say how much of each paint to use, so that climate and season can choose the colours.

use std::ops::Range;

use crate::base::geometry::Point;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::{floor, lerp};
use crate::paint::tools::stroke::RowWindow;

/// The colours of one stamp. Each pair is a colour in shade and in light.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paints {
    pub body: [Colour; 2],
    /// The parts of the body on which snow settles.
    pub cap: [Colour; 2],
    /// A trunk, a wall or a summit.
    pub trim: [Colour; 2],
    pub ink: Colour,
    /// The shadow on the ground. Things that shine cast a glow instead.
    pub shadow: Colour,
}

/// Shares of the paints, in the order of [`Paints`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mix([f32; 8]);

/// What a sprite's pixels hold. Scenery has a [`Mix`], and a landmark has its own colours.
pub(crate) trait Pigment: Copy + Default {
    const INK: Self;
    const SHADOW: Self;

    fn faded(self, opacity: f32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn opacity(self) -> f32;
}

impl Mix {
    pub(super) fn body(light: f32) -> Self {
        Self::pair(0, light)
    }

    pub(super) fn cap(light: f32) -> Self {
        Self::pair(2, light)
    }

    pub(super) fn trim(light: f32) -> Self {
        Self::pair(4, light)
    }

    /// The body, with `snow` of it open to the sky.
    pub(super) fn capped(light: f32, snow: f32) -> Self {
        Self::body(light).towards(Self::cap(light), snow)
    }

    fn pair(first: usize, light: f32) -> Self {
        let mut shares = [0.0; 8];
        shares[first + 1] = light.clamp(0.0, 1.0);
        shares[first] = 1.0 - shares[first + 1];
        Self(shares)
    }

    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| lerp(self.0[i], other.0[i], share)))
    }
}

impl Pigment for Mix {
    const INK: Self = Self([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    const SHADOW: Self = Self([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]);

    fn faded(self, opacity: f32) -> Self {
        Self(self.0.map(|share| share * opacity))
    }

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }

    fn opacity(self) -> f32 {
        self.0.iter().sum()
    }
}

impl Pigment for Colour {
    const INK: Self = hex(0x2e2420);
    const SHADOW: Self = Self::black(0.4);

    fn faded(self, opacity: f32) -> Self {
        self * opacity
    }

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn opacity(self) -> f32 {
        self.alpha()
    }
}

impl Paints {
    /// Gives the colour of each mix.
    pub(crate) fn mixer(self) -> impl Fn(&Mix) -> Colour {
        let Self {
            body,
            cap,
            trim,
            ink,
            shadow,
        } = self;
        let colours = [
            body[0], body[1], cap[0], cap[1], trim[0], trim[1], ink, shadow,
        ];
        move |Mix(shares)| {
            let two = |i: usize| colours[i] * shares[i] + colours[i + 1] * shares[i + 1];
            (two(0) + two(2)) + (two(4) + two(6))
        }
    }
}

/// The pixels of one row that are not blank, placed from the sprite's foot.
struct Run {
    x: i32,
    y: i32,
    texels: Range<usize>,
}

pub(crate) struct Sprite<T = Mix> {
    runs: Vec<Run>,
    texels: Vec<T>,
}

impl<T: Pigment> Sprite<T> {
    /// A sprite from rows of `width` texels, with the foot at column and row `foot`.
    pub(super) fn new(texels: &[T], width: usize, foot: [i32; 2]) -> Self {
        let mut sprite = Self {
            runs: Vec::new(),
            texels: Vec::new(),
        };
        let shows = |texel: &T| texel.opacity() > 0.01;
        for (y, row) in (0..).zip(texels.chunks_exact(width)) {
            if let (Some(first), Some(last)) =
                (row.iter().position(shows), row.iter().rposition(shows))
            {
                let start = sprite.texels.len();
                sprite.texels.extend(&row[first..=last]);
                sprite.runs.push(Run {
                    x: first as i32 - foot[0],
                    y: y - foot[1],
                    texels: start..sprite.texels.len(),
                });
            }
        }
        sprite
    }

    pub(crate) fn stamp(
        &self,
        foot: Point,
        colour_of: impl Fn(&T) -> Colour,
        window: &RowWindow,
        out: &mut [Colour],
    ) {
        for run in &self.runs {
            let (x, y) = (floor(foot.x) + run.x, floor(foot.y) + run.y);
            let hidden = (-x).max(0) as usize;
            if !window.rows.contains(&(y as usize)) || hidden >= run.texels.len() {
                continue;
            }
            let row =
                &mut out[(y as usize - window.rows.start) * window.columns..][..window.columns];
            let pixels = row
                .get_mut(x.max(0) as usize..)
                .unwrap_or_default()
                .iter_mut();
            for (pixel, texel) in pixels.zip(&self.texels[run.texels.clone()][hidden..]) {
                *pixel = pixel.under(colour_of(texel));
            }
        }
    }
}
