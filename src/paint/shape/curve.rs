//! One border as it is drawn.

use crate::base::geometry::{Point, simplified};
use crate::game::{Border, Terrain};
use crate::paint::tools::maths::{between, direction};
use crate::paint::tools::stroke::Stroke;
use crate::world::{Edge, Plane};

/// What runs along a border, which decides how it bends. The more prominent sort later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BorderFeature {
    Open,
    Range,
    River,
    Coast,
}

impl BorderFeature {
    pub(crate) fn of(plane: &Plane, edge: &Edge) -> Self {
        let [first, second] = edge
            .sides
            .map(|side| plane.provinces[side.0].terrain.contains(Terrain::SEA));
        if first != second {
            Self::Coast
        } else if !first && (edge.flow.is_some() || edge.border.contains(Border::RIVER)) {
            Self::River
        } else if edge
            .border
            .intersects(Border::MOUNTAINS | Border::PASS | Border::IMPASSABLE)
        {
            Self::Range
        } else {
            Self::Open
        }
    }
}

/// The line from an edge's first end to its second, running on past a seam instead of jumping back.
#[derive(Clone, Debug)]
pub(crate) struct Curve {
    pub feature: BorderFeature,
    pub points: Vec<Point>,
}

impl Curve {
    pub(crate) fn at(&self, share: f32) -> Point {
        let place = share.clamp(0.0, 1.0) * (self.points.len() - 1) as f32;
        let index = (place as usize).min(self.points.len() - 2);
        let (from, to) = (self.points[index], self.points[index + 1]);
        between(from, to, place - index as f32)
    }

    pub(crate) fn heading(&self, share: f32) -> Point {
        direction(self.at(share + 0.05) - self.at(share - 0.05))
    }

    /// The straight distance between the ends.
    pub(crate) fn span(&self) -> f32 {
        (self.at(1.0) - self.at(0.0)).length()
    }

    /// The curve in pieces about `length` long.
    pub(crate) fn coarse(&self, length: f32) -> Vec<Point> {
        let pieces = (self.span() / length).ceil().max(1.0);
        (0..=pieces as usize)
            .map(|index| self.at(index as f32 / pieces))
            .collect()
    }

    /// Strokes of no width, about `length` long.
    pub(crate) fn strokes(&self, length: f32) -> Vec<Stroke> {
        Stroke::along(&self.coarse(length), |_| 0.0).collect()
    }

    /// Strokes of no width that no eye can tell from the curve.
    pub(crate) fn fine_strokes(&self) -> Vec<Stroke> {
        Stroke::along(&simplified(&self.points, 0.12), |_| 0.0).collect()
    }

    /// Evenly spaced dashes, each filling `filled` of its `period`.
    pub(crate) fn dashes(&self, period: f32, filled: f32, radius: f32) -> Vec<Stroke> {
        let mut walked = vec![0.0];
        for pair in self.points.windows(2) {
            walked.push(walked[walked.len() - 1] + (pair[1] - pair[0]).length());
        }
        let pieces = walked.len() - 1;
        let count = (walked[pieces] / period).round().max(1.0);
        let at = |periods: f32| {
            let length = periods / count * walked[pieces];
            let next = walked
                .partition_point(|&so_far| so_far < length)
                .clamp(1, pieces);
            let rest = (walked[next] - length) / (walked[next] - walked[next - 1]).max(1e-6);
            self.at((next as f32 - rest) / pieces as f32)
        };
        let dash = |index: usize| Stroke {
            from: at(index as f32 + 0.5 - filled / 2.0),
            to: at(index as f32 + 0.5 + filled / 2.0),
            radius,
        };
        (0..count as usize).map(dash).collect()
    }
}
