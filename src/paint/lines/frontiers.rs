//! Borders that no coast or river marks.

use crate::paint::Canvas;
use crate::paint::shape::Feature;
use crate::paint::tools::stroke::Stroke;

pub(crate) struct Frontiers {
    pub whole: Vec<Stroke>,
    pub dashes: Vec<Stroke>,
}

impl Frontiers {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let dry = || {
            canvas
                .curves
                .iter()
                .filter(|curve| matches!(curve.feature, Feature::Open | Feature::Range))
        };
        let (period, radius) = ((8.5 * canvas.scale).max(5.0), (0.8 * canvas.scale).max(0.5));
        Self {
            whole: dry()
                .flat_map(|curve| Stroke::along(&curve.points, |_| 0.0))
                .collect(),
            dashes: dry()
                .flat_map(|curve| curve.dashes(period, 0.48, radius))
                .collect(),
        }
    }
}
