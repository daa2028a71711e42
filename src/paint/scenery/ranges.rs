//! Sets mountains along borders: a snowy wall where none may cross, and lower peaks either side of a pass.

use super::{FreeSpace, Prop};
use crate::base::geometry::Point;
use crate::game::Border;
use crate::paint::shape::{BorderFeature, Curve};
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::left_of;
use crate::world::{Edge, PlaneKind};

/// A line of mountains beside the border, each the first of `motifs` that fits. Lengths are at the usual scale.
struct PeakRow {
    motifs: &'static [Motif],
    offset: f32,
    step: f32,
}

fn peak_rows(border: Border) -> Vec<PeakRow> {
    const FALLING: &[Motif] = &[Motif::Summit, Motif::Peak, Motif::Crag, Motif::Knoll];
    let row = |tallest: usize, offset: f32, step: f32| PeakRow {
        motifs: &FALLING[tallest..],
        offset,
        step,
    };
    if border.contains(Border::IMPASSABLE) {
        vec![
            row(0, 0.0, 25.0),
            row(1, 15.0, 42.0),
            row(1, -15.0, 42.0),
            row(2, 26.0, 50.0),
            row(2, -26.0, 50.0),
        ]
    } else if border.contains(Border::PASS) {
        vec![row(1, 0.0, 18.0), row(2, 16.0, 26.0), row(2, -16.0, 26.0)]
    } else {
        vec![row(1, 0.0, 34.0), row(2, 5.0, 27.0), row(3, -10.0, 30.0)]
    }
}

pub(super) fn raise(space: &FreeSpace) -> Vec<Prop> {
    let canvas = space.canvas;
    let is_range = |(edge, curve): &(&Edge, &Curve)| {
        curve.feature == BorderFeature::Range
            || edge.border.intersects(Border::MOUNTAINS | Border::PASS)
    };
    let mut props = Vec::new();
    if canvas.plane.kind == PlaneKind::Caves {
        return props;
    }
    let mut stream = canvas.seed.child("ranges").stream();
    for (edge, curve) in canvas.borders().filter(is_range) {
        let at_sea = edge
            .sides
            .iter()
            .all(|side| canvas.terrains[side.0].is_sea());
        for row in peak_rows(edge.border) {
            let count = (curve.span() / (row.step * canvas.scale)).ceil();
            for index in 0..count as usize {
                let share = (index as f32 + stream.range(0.2, 0.8)) / count;
                let offset = (row.offset + stream.range(-6.0, 6.0)) * canvas.scale;
                let mut foot = curve.at(share) + left_of(curve.heading(share)) * offset;
                // A mountain's bulk lies above its foot.
                foot.y -= 5.0 * canvas.scale;
                // Rather than shrink at once, a mountain makes way along the range.
                let outwards = curve.heading(share) * (share - 0.5).signum();
                let places = [0.0, 6.0, 12.0].map(|nudge| foot + outwards * (nudge * canvas.scale));
                let fits = |&(motif, foot): &(Motif, Point)| {
                    (at_sea || space.inland(foot) > motif.half_width() * 0.5)
                        && space
                            .silhouette(motif, foot)
                            .all(|at| space.to_kept_clear(at) > 4.0)
                };
                let mut choices = row
                    .motifs
                    .iter()
                    .flat_map(|&motif| places.map(|foot| (motif, foot)));
                if let Some((motif, foot)) = choices.find(fits) {
                    props.push(Prop::new(motif, foot, canvas.index_at(foot), &mut stream));
                }
            }
        }
    }
    props
}
