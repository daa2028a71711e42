//! Fills each province's outline.

use std::collections::BTreeMap;

use super::Curve;
use super::mend::mend;
use crate::base::geometry::{Frame, Grid, Point};
use crate::mapfile::picture::Owners;
use crate::world::{Plane, ProvinceId};

/// Vertices are whole numbers of these parts of a pixel, so both sides of a border agree exactly.
const PARTS: i64 = 256;

type Vertex = [i64; 2];

pub(crate) fn rasterise(plane: &Plane, curves: &[Curve]) -> Owners {
    let mut by_ends = BTreeMap::new();
    for (edge, curve) in plane.edges.iter().zip(curves) {
        for side in edge.sides {
            by_ends.insert((side, edge.ends), curve);
        }
    }
    let mut owners = Grid::filled(plane.frame.size, 0);
    for (index, province) in plane.provinces.iter().enumerate() {
        let (id, centre) = (ProvinceId(index), province.centre.middle());
        let mut outline = Vec::new();
        for (&from, &to) in (province.outline.iter()).zip(province.outline.iter().cycle().skip(1)) {
            let corner = plane.corners[from.0].at;
            outline.push(vertex(corner, seam_shift(plane.frame, centre, corner)));
            let forwards = by_ends.get(&(id, [from, to]));
            if let Some(curve) = forwards.or_else(|| by_ends.get(&(id, [to, from]))) {
                let shift = seam_shift(plane.frame, centre, curve.points[0]);
                let inner = curve.points[1..curve.points.len() - 1].iter();
                let start = outline.len();
                outline.extend(inner.map(|&point| vertex(point, shift)));
                if forwards.is_none() {
                    outline[start..].reverse();
                }
            }
        }
        fill(&mut owners, plane.frame, &outline, index as u16 + 1);
    }
    mend(&mut owners, plane);
    owners
}

/// The whole frames by which `point` must move to lie beside `centre`, in pixels.
fn seam_shift(frame: Frame, centre: Point, point: Point) -> Vertex {
    let shift = centre + frame.delta(centre, point) - point;
    [shift.x.round() as i64, shift.y.round() as i64]
}

fn vertex(point: Point, shift: Vertex) -> Vertex {
    let parts = |value: f32| (value * PARTS as f32).round() as i64;
    [
        parts(point.x) + shift[0] * PARTS,
        parts(point.y) + shift[1] * PARTS,
    ]
}

/// The first pixel whose middle is at or beyond a position.
fn pixel_from(position: i64) -> i64 {
    (position + PARTS / 2 - 1).div_euclid(PARTS)
}

fn fill(owners: &mut Owners, frame: Frame, outline: &[Vertex], owner: u16) {
    let mut crossings = Vec::new();
    for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (low, high) = if a[1] < b[1] { (a, b) } else { (b, a) };
        for y in pixel_from(low[1])..pixel_from(high[1]) {
            let rise = y * PARTS + PARTS / 2 - low[1];
            let x = low[0] + ((high[0] - low[0]) * rise).div_euclid(high[1] - low[1]);
            crossings.push((y, pixel_from(x)));
        }
    }
    crossings.sort_unstable();
    let (width, height) = (i64::from(frame.size.width), i64::from(frame.size.height));
    let shifts: &[i64] = if frame.wrap.x() {
        &[0, -width, width]
    } else {
        &[0]
    };
    for pair in crossings.chunks_exact(2) {
        let ((y, start), (_, end)) = (pair[0], pair[1]);
        if frame.wrap.y() || (0..height).contains(&y) {
            let row = &mut owners.cells[(y.rem_euclid(height) * width) as usize..];
            for shift in shifts {
                let [start, end] = [start, end].map(|x| (x + shift).clamp(0, width) as usize);
                row[start..end].fill(owner);
            }
        }
    }
}
