//! Borders that no coast or river marks.

use crate::options::BorderStyle;
use crate::paint::Canvas;
use crate::paint::shape::{BorderFeature, Curve};
use crate::paint::tools::stroke::Stroke;

pub(crate) struct Frontiers {
    pub whole: Vec<Stroke>,
    /// What the pen draws: dashes, or an unbroken line.
    pub inked: Vec<Stroke>,
}

impl Frontiers {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let dry = || {
            canvas
                .curves
                .iter()
                .filter(|curve| matches!(curve.feature, BorderFeature::Open | BorderFeature::Range))
        };
        let (period, radius) = (
            (9.5 * canvas.scale).max(5.0),
            (0.95 * canvas.scale).max(0.5),
        );
        let draw = |curve: &Curve| match canvas.look.borders {
            BorderStyle::Dashed => curve.dashes(period, 0.5, radius),
            BorderStyle::Solid => Stroke::along(&curve.points, |_| 0.85 * radius).collect(),
        };
        Self {
            whole: dry()
                .flat_map(|curve| Stroke::along(&curve.points, |_| 0.0))
                .collect(),
            inked: dry().flat_map(draw).collect(),
        }
    }
}
