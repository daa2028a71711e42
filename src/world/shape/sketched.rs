//! The shape that a sketch stands for.

use std::sync::Arc;

use super::file::{Between, Number, Shape};
use super::sketch::{Paint, Sketch};
use crate::base::geometry::{Point, Size};
use crate::base::source::Source;
use crate::mapfile::picture::Picture;
use crate::options::MOST_SEA;

/// Of the picture: with more in other colours it is no sketch, and with less land there is nothing to follow.
const MOST_UNKNOWN: f32 = 0.34;
const LEAST_LAND: f32 = 0.05;
const LONGEST_ASPECT: f32 = 3.0;
/// All that a sketch does not say.
const BASE: &str = "wrap = 'none'\nsea = 0\n[[step]]\ndo = 'raise'\nwhere = 'ripples'\nprovinces = 4\nheight = 0.15";

impl Shape {
    /// The error gives the cause and the remedy.
    pub(crate) fn sketched(name: &str, picture: &Picture) -> Result<Self, String> {
        let sketch = Sketch::of(picture);
        let (sea, unknown) = (sketch.part(Paint::Sea), sketch.part(Paint::Unknown));
        let colours = "paint the sea blue, the land green, and mountains grey or brown";
        if unknown > MOST_UNKNOWN {
            return Err(format!(
                "{:.0}% of this picture is in colours that mean nothing here; {colours}",
                100.0 * unknown
            ));
        }
        if 1.0 - sea < LEAST_LAND {
            return Err(format!("this picture is all sea, or nearly; {colours}"));
        }
        // The more sea, the larger its provinces.
        let sea_size = (1.0 + 1.5 * sea).min(2.0);
        let percent = (100.0 * sea / (sea + sea_size * (1.0 - sea))).min(MOST_SEA as f32);
        let mountains = sketch.part(Paint::Mountains) / (1.0 - sea);
        let (highland, ranges) = (
            (6.0 + 70.0 * mountains).min(45.0),
            (3.0 + 30.0 * mountains).min(16.0),
        );
        Ok(Self {
            name: name.into(),
            sea: Between([percent; 2]),
            sea_size: Number(sea_size),
            highland: Some(Between([highland; 2])),
            ranges: Some(Between([ranges; 2])),
            sketch: Some(Arc::new(sketch)),
            ..Self::read(&Source::plain("", BASE.into()))?
        })
    }

    /// Width over height, if a sketch says.
    pub(in crate::world) fn aspect(&self) -> Option<f32> {
        let Size { width, height } = self.sketch.as_ref()?.paints.size;
        Some((width as f32 / height as f32).clamp(1.0 / LONGEST_ASPECT, LONGEST_ASPECT))
    }

    /// False for a sketch of which much would change in a half turn.
    pub(in crate::world) fn can_be_turned(&self) -> bool {
        self.sketch.as_ref().is_none_or(|it| {
            let seas = || it.paints.cells.iter().map(|&it| it == Paint::Sea);
            4 * seas().zip(seas().rev()).filter(|it| it.0 != it.1).count() <= it.paints.cells.len()
        })
    }

    /// Whether a sketch has sea there. `at` runs from 0 to 1 each way.
    pub(in crate::world) fn sketches_sea(&self, at: Point) -> Option<bool> {
        let paints = &self.sketch.as_ref()?.paints;
        Some(paints.at_relative(at) == Paint::Sea)
    }
}
