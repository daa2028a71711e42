//! Everything that is drawn as a line or a string of dots.

mod roadways;
mod waters;

pub(super) use roadways::{Waypoint, way_to_centre};

use super::Canvas;
use super::shape::{BorderFeature, Curve};
use super::tools::stroke::Stroke;
use crate::options::BorderStyle;
use roadways::Roadways;
use waters::Waters;

pub(super) struct Lines {
    /// The borders that no coast or river marks.
    pub frontiers: Vec<Stroke>,
    /// What the pen draws of the frontiers: dashes, or an unbroken line.
    pub frontier_ink: Vec<Stroke>,
    pub roadways: Roadways,
    pub waters: Waters,
}

impl Lines {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let dry = (canvas.curves.iter())
            .filter(|curve| matches!(curve.feature, BorderFeature::Open | BorderFeature::Range));
        let period = (9.5 * canvas.scale).max(5.0);
        let radius = (0.95 * canvas.scale).max(0.5);
        let ink = |curve: &Curve| match canvas.look.borders {
            BorderStyle::Dashed => curve.dashes(period, 0.5, radius),
            BorderStyle::Solid => Stroke::along(&curve.points, |_| 0.85 * radius).collect(),
        };
        let roadways = Roadways::new(canvas);
        Self {
            frontier_ink: dry.clone().flat_map(ink).collect(),
            frontiers: dry
                .flat_map(|curve| Stroke::along(&curve.points, |_| 0.0))
                .collect(),
            waters: Waters::new(canvas, &roadways),
            roadways,
        }
    }
}
