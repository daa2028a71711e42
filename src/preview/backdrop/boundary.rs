//! How each kind of border is drawn, for maps that bring no painting.

use super::terrain::peak;
use crate::base::geometry::Point;
use crate::game::{Border, Crossing};
use crate::preview::draw::{Element, RED_INK};

impl Crossing {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Open => "Open border",
            Self::River => "River",
            Self::Bridge => "Bridge",
            Self::Road => "Road",
            Self::Pass => "Mountain pass",
            Self::Impassable => "Impassable",
        }
    }

    /// The drawing along the border itself. `unit` is about the height of a tree.
    pub(super) fn along(self, points: &[Point], unit: f32) -> Vec<Element> {
        let line =
            |colour, width: f32| Element::line(points.into(), colour, (width * unit).max(1.1));
        let river = || vec![line([44, 84, 120], 0.42), line([112, 170, 204], 0.26)];
        let crossing = |colour| {
            let steps = evenly(points, unit * 0.5);
            let middle = steps.len() / 2;
            let run = steps[(middle + 1).min(steps.len() - 1)] - steps[middle.saturating_sub(1)];
            let across = Point::new(-run.y, run.x) * (0.7 * unit / run.length().max(1.0));
            let ends = vec![steps[middle] - across, steps[middle] + across];
            vec![
                Element::line(ends.clone(), [84, 58, 34], unit * 0.45),
                Element::line(ends, colour, unit * 0.25),
            ]
        };
        let range = |lit, shaded, gap: bool| {
            let mut summits = evenly(points, unit * 0.8);
            if gap && summits.len() > 3 {
                let middle = summits.len() / 2;
                summits.drain(middle - 1..=middle);
            }
            summits.sort_by(|a, b| b.y.total_cmp(&a.y));
            summits
                .into_iter()
                .flat_map(|at| peak(at, unit * 0.62, lit, shaded))
                .collect::<Vec<_>>()
        };
        let open = || vec![line([104, 92, 66], 0.085)];
        match self {
            Self::Open => open(),
            Self::River => river(),
            Self::Bridge => [river(), crossing([240, 224, 184])].concat(),
            Self::Road => [open(), crossing([204, 150, 84])].concat(),
            Self::Pass => [open(), range([232, 214, 176], [128, 100, 68], true)].concat(),
            Self::Impassable => [
                vec![line([52, 44, 44], 0.2)],
                range([150, 144, 142], [52, 44, 44], false),
            ]
            .concat(),
        }
    }

    /// The drawing between two provinces of a graph.
    pub(super) fn link(self, ends: [Point; 2], unit: f32) -> Vec<Element> {
        let line = |colour, width: f32| Element::line(ends.into(), colour, width * unit);
        let dashes = |colour, width: f32| {
            let steps = evenly(&ends, unit * 0.5);
            steps
                .chunks_exact(2)
                .map(|dash| Element::line(dash.into(), colour, width * unit))
                .collect()
        };
        match self {
            Self::Open => vec![line([172, 156, 124], 0.12)],
            Self::River => vec![line([70, 132, 184], 0.26)],
            Self::Bridge => vec![line([70, 132, 184], 0.36), line([240, 224, 184], 0.14)],
            Self::Road => vec![line([186, 128, 60], 0.26)],
            Self::Pass => dashes([104, 76, 46], 0.22),
            Self::Impassable => dashes(RED_INK, 0.1),
        }
    }
}

/// The name of a kind of border; `None` for an open one.
pub(crate) fn border_name(border: Border) -> Option<&'static str> {
    Some(Crossing::of(border))
        .filter(|&kind| kind != Crossing::Open)
        .map(Crossing::name)
}

/// Points about `step` apart along a line; at least one.
fn evenly(line: &[Point], step: f32) -> Vec<Point> {
    let mut points = Vec::new();
    let mut next = step / 2.0;
    for pair in line.windows(2) {
        let run = pair[1] - pair[0];
        while next < run.length() {
            points.push(pair[0] + run * (next / run.length()));
            next += step;
        }
        next -= run.length();
    }
    if points.is_empty() {
        points.push(line[0]);
    }
    points
}
