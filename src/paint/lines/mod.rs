//! Everything that is drawn as a line or a string of dots.

mod roadways;
mod waters;

pub(super) use roadways::{Waypoint, way_to_centre};
pub(super) use waters::pools;

use super::Canvas;
use super::shape::{BorderFeature, Curve};
use super::tools::maths::left_of;
use super::tools::stroke::Stroke;
use crate::game::Border;
use crate::options::BorderStyle;
use crate::world::{Edge, PlaneKind};
use roadways::Roadways;
use waters::Waters;

pub(super) struct Lines {
    /// The borders that no coast or river marks.
    pub frontiers: Vec<Stroke>,
    /// What the pen draws of the frontiers: dashes, or an unbroken line.
    pub frontier_ink: Vec<Stroke>,
    /// The impassable borders. On a cave plane those are rock.
    pub walls: Vec<Stroke>,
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
        let is_wall = |(edge, _): &(&Edge, &Curve)| {
            edge.border.contains(Border::IMPASSABLE) && canvas.plane.kind == PlaneKind::Surface
        };
        Self {
            walls: (canvas.borders().filter(is_wall))
                .flat_map(|(_, curve)| teeth(curve, canvas.scale.max(0.55)))
                .collect(),
            frontier_ink: dry.clone().flat_map(ink).collect(),
            frontiers: dry.flat_map(Curve::fine_strokes).collect(),
            waters: Waters::new(canvas, &roadways),
            roadways,
        }
    }
}

/// A row of teeth along a border, since a smooth line over mountains would be taken for a road.
fn teeth(curve: &Curve, scale: f32) -> Vec<Stroke> {
    let count = (curve.span() / (5.5 * scale)).ceil().max(2.0) as u16;
    let corner = |step: u16| {
        let share = f32::from(step) / f32::from(count);
        let side = if step.is_multiple_of(2) { 1.0 } else { -1.0 };
        curve.at(share) + left_of(curve.heading(share)) * (3.0 * scale * side)
    };
    let corners = Vec::from_iter((0..=count).map(corner));
    Stroke::along(&corners, |_| 1.45 * scale).collect()
}
