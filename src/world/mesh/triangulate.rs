//! The Delaunay triangulation of points in a frame that may wrap.

use super::{MOST_NEIGHBOURS, Rim};
use crate::base::geometry::{Frame, Point};

/// How far beyond a seam the points are repeated, in spacings.
const OVERLAP: f32 = 3.5;

/// Each point's neighbours, anticlockwise. `None` if the two sides of a seam disagree, or two points meet twice.
pub(super) fn rings(
    frame: Frame,
    spacing: f32,
    points: &[Point],
    rims: &[Rim],
) -> Option<Vec<Vec<usize>>> {
    let (tiled, originals) = tile(frame, OVERLAP * spacing, points);
    let mut fans = vec![Vec::new(); points.len()];
    for triangle in delaunator::triangulate(&tiled).triangles.chunks_exact(3) {
        for turn in 0..3 {
            // The library's triangles run clockwise when y points up.
            let [a, c, b] = [0, 1, 2].map(|index| triangle[(turn + index) % 3]);
            if let Some(fan) = fans.get_mut(a) {
                fan.push((originals[b], originals[c]));
            }
        }
    }
    let agreed = |a: usize| fans[a].iter().all(|&(b, c)| fans[b].contains(&(c, a)));
    (0..points.len())
        .map(|vertex| chain(&fans[vertex], rims[vertex]).filter(|_| agreed(vertex)))
        .collect()
}

/// The points and then their copies beyond the seams, with the index of the point that each stands for.
fn tile(frame: Frame, overlap: f32, points: &[Point]) -> (Vec<delaunator::Point>, Vec<usize>) {
    let shifts = |wraps: bool| if wraps { &[0.0, -1.0, 1.0][..] } else { &[0.0] };
    let (width, height) = (f64::from(frame.size.width), f64::from(frame.size.height));
    let near =
        |value: f64, length: f64| (value - length / 2.0).abs() < length / 2.0 + f64::from(overlap);
    let (mut tiled, mut originals) = (Vec::new(), Vec::new());
    for east in shifts(frame.wrap.x()) {
        for north in shifts(frame.wrap.y()) {
            for (index, point) in points.iter().enumerate() {
                let x = f64::from(point.x) + east * width;
                let y = f64::from(point.y) + north * height;
                if near(x, width) && near(y, height) {
                    tiled.push(delaunator::Point { x, y });
                    originals.push(index);
                }
            }
        }
    }
    (tiled, originals)
}

/// Joins the far sides of a vertex's triangles end to end.
fn chain(fan: &[(usize, usize)], rim: Rim) -> Option<Vec<usize>> {
    let loose_end = fan
        .iter()
        .find(|(first, _)| fan.iter().all(|(_, second)| second != first));
    if loose_end.is_some() != rim.any() {
        return None;
    }
    let &(first, _) = loose_end.or(fan.first())?;
    let mut ring = vec![first];
    while ring.len() < fan.len() + usize::from(rim.any()) {
        let &(_, next) = fan.iter().find(|(first, _)| Some(first) == ring.last())?;
        if ring.contains(&next) {
            return None;
        }
        ring.push(next);
    }
    (ring.len() <= MOST_NEIGHBOURS).then_some(ring)
}
