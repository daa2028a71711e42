//! Turns straight edges into coasts, meanders and wandering frontiers.
//!
//! Each curve stays inside the kite between its two corners and its two provinces' centres.
//! Kites do not overlap, so curves never cross and the provinces keep exactly their neighbours.

use super::{BorderFeature, Curve};
use crate::base::geometry::Point;
use crate::base::rng::{Seed, Stream};
use crate::paint::tools::maths::{between, bezier, direction, ease, left_of, lerp, ramp};
use crate::world::{CornerId, Edge, Plane, Province};

const ATTEMPTS: usize = 16;
/// How far towards a centre a border may stray.
const DEEPEST_BAY: f32 = 0.5;
/// The share of a kite's angle left empty, so that no province thins to a thread.
const MARGIN: f32 = 0.2;

/// How far a swinging bend is rounded towards a loop.
const ROUNDNESS: f32 = 1.3;

/// One scale of bending: the distance between bends, and their depth as a share of that.
struct Bends {
    length: f32,
    depth: f32,
    alternate: bool,
}

fn bends(feature: BorderFeature) -> &'static [Bends] {
    const fn free(length: f32, depth: f32) -> Bends {
        Bends {
            length,
            depth,
            alternate: false,
        }
    }
    const fn swinging(length: f32, depth: f32) -> Bends {
        Bends {
            length,
            depth,
            alternate: true,
        }
    }
    match feature {
        BorderFeature::Open => const { &[swinging(36.0, 0.27), free(16.0, 0.24), free(8.0, 0.12)] },
        BorderFeature::Range => const { &[free(40.0, 0.16)] },
        BorderFeature::River => {
            const { &[swinging(40.0, 0.3), swinging(20.0, 0.36), free(9.0, 0.08)] }
        }
        BorderFeature::Coast => {
            const {
                &[
                    swinging(37.0, 0.68),
                    free(17.0, 0.56),
                    free(8.0, 0.44),
                    free(3.8, 0.32),
                ]
            }
        }
    }
}

/// One curve for each of the plane's edges. `scale` is 1 for provinces of the usual size.
pub(crate) fn roughen(plane: &Plane, scale: f32, seed: Seed) -> Vec<Curve> {
    let mut meeting = vec![Vec::new(); plane.corners.len()];
    for edge in &plane.edges {
        for end in edge.ends {
            meeting[end.0].push(edge);
        }
    }
    let roomy: Vec<bool> = (plane.provinces.iter())
        .map(|province| sees_all_its_border(plane, province))
        .collect();
    let curve = |(index, edge): (usize, &Edge)| {
        let feature = BorderFeature::of(plane, edge);
        let start = plane.corners[edge.ends[0].0].at;
        let chord = edge_vector(plane, edge, edge.ends[0]);
        let tangents = edge
            .ends
            .map(|end| tangent(plane, edge, end, &meeting[end.0]));
        let centres = edge.sides.map(|side| {
            plane
                .frame
                .delta(start, plane.provinces[side.0].centre.middle())
        });
        let mut stream = seed.nth(index as u64).stream();
        let has_room = edge.sides.iter().all(|side| roomy[side.0]);
        let fits = |points: &Vec<Point>| {
            has_room && points.iter().all(|&point| in_kite(point, chord, centres))
        };
        let offsets = wander(chord, tangents, feature, scale, fits, &mut stream);
        Curve {
            feature,
            points: offsets.into_iter().map(|offset| start + offset).collect(),
        }
    };
    plane.edges.iter().enumerate().map(curve).collect()
}

/// Whether the centre sees the whole border. If not, the kites overlap and the province's edges are left straight.
fn sees_all_its_border(plane: &Plane, province: &Province) -> bool {
    let centre = province.centre.middle();
    let spoke = |corner: &CornerId| plane.frame.delta(centre, plane.corners[corner.0].at);
    let spokes = province.outline.iter().map(spoke);
    (spokes.clone().zip(spokes.cycle().skip(1))).all(|(spoke, next)| spoke.cross(next) >= 0.0)
}

/// The vector from one end of an edge to the other, by way of a centre so that a long edge takes the right way round.
fn edge_vector(plane: &Plane, edge: &Edge, from: CornerId) -> Point {
    let to = edge.ends[usize::from(edge.ends[0] == from)];
    let centre = plane.provinces[edge.sides[0].0].centre.middle();
    let [from, to] = [from, to].map(|end| plane.frame.delta(centre, plane.corners[end.0].at));
    to - from
}

/// The two most prominent edges at a corner run on into each other, which hides the polygon.
fn tangent(plane: &Plane, edge: &Edge, corner: CornerId, meeting: &[&Edge]) -> Point {
    let mut ranked = meeting.to_vec();
    ranked.sort_by_key(|other| {
        let volume = other.flow.map_or(0, |flow| flow.volume);
        let length = edge_vector(plane, other, corner).length() as u32;
        std::cmp::Reverse((BorderFeature::of(plane, other), volume, length))
    });
    let own = direction(edge_vector(plane, edge, corner));
    match ranked[..] {
        [first, other, ..] | [other, first, ..] if std::ptr::eq(first, edge) => {
            let through = direction(own - direction(edge_vector(plane, other, corner)));
            if BorderFeature::of(plane, first).max(BorderFeature::of(plane, other))
                == BorderFeature::Open
            {
                direction(own + through)
            } else {
                through
            }
        }
        _ => own,
    }
}

/// A curve from the origin to `chord`. Each scale of bending is made as bold as `fits` allows.
fn wander(
    chord: Point,
    tangents: [Point; 2],
    feature: BorderFeature,
    scale: f32,
    fits: impl Fn(&Vec<Point>) -> bool,
    stream: &mut Stream,
) -> Vec<Point> {
    let length = chord.length() / scale;
    let piece = if feature >= BorderFeature::River {
        1.5
    } else {
        2.6
    };
    let pieces = ((length / piece) as usize).clamp(2, 256);
    let sweep = |boldness: f32| -> Vec<Point> {
        let handle = |tangent: Point, straight: Point| {
            between(straight, tangent * chord.length(), boldness) * (1.0 / 3.0)
        };
        let controls = [
            Point::default(),
            handle(tangents[0], chord),
            chord + handle(tangents[1], chord * -1.0),
            chord,
        ];
        (0..=pieces)
            .map(|index| bezier(controls, index as f32 / pieces as f32))
            .collect()
    };
    let fading = || (0..ATTEMPTS).map(|attempt| 1.0 - attempt as f32 / ATTEMPTS as f32);
    let mut points = fading()
        .map(sweep)
        .find(&fits)
        .unwrap_or_else(|| sweep(0.0));
    for bends in bends(feature) {
        let count = (length / bends.length + stream.unit()).clamp(2.0, 128.0) as usize;
        let depth = bends.depth * chord.length() / count as f32;
        let mut attempts = fading()
            .map(|boldness| bend(&points, count, depth * boldness, bends.alternate, stream));
        if let Some(bent) = attempts.find(&fits) {
            points = bent;
        }
    }
    points
}

/// Pushes a line sideways in `count` stretches, leaving its ends and their directions alone.
fn bend(
    points: &[Point],
    count: usize,
    depth: f32,
    alternate: bool,
    stream: &mut Stream,
) -> Vec<Point> {
    let mut side = if stream.percent(50) { 1.0 } else { -1.0 };
    let mut knots = vec![(0.0, 0.0)];
    for knot in 1..count {
        side = -side;
        let push = if alternate {
            side * stream.range(0.15, 1.0)
        } else {
            stream.range(-1.0, 1.0)
        };
        let share = (knot as f32 + stream.range(-0.26, 0.26)) / count as f32;
        knots.push((share, push * depth));
    }
    knots.push((1.0, 0.0));
    let roundness = if alternate { ROUNDNESS } else { 0.0 };
    let last = points.len() - 1;
    let stride = (last / count / 2).max(1);
    let pushed = |(index, &point): (usize, &Point)| {
        let share = index as f32 / last as f32;
        let next = knots.partition_point(|&(at, _)| at < share).clamp(1, count);
        let ((from, push_from), (to, push_to)) = (knots[next - 1], knots[next]);
        let along = points[(index + stride).min(last)] - points[index.saturating_sub(stride)];
        let sideways = lerp(push_from, push_to, ease(from, to, share));
        // Sliding points away from each turn rounds it into a loop.
        let part = ramp(from, to, share);
        let onwards =
            roundness * (push_to - push_from).abs() * part * (1.0 - part) * (1.0 - 2.0 * part);
        point + left_of(direction(along)) * sideways + direction(along) * onwards
    };
    points.iter().enumerate().map(pushed).collect()
}

fn in_kite(point: Point, chord: Point, centres: [Point; 2]) -> bool {
    const ROUNDING: f32 = 1e-3;
    centres.iter().any(|&centre| {
        let area = chord.cross(centre);
        let (inward, onward) = (chord.cross(point) / area, point.cross(centre) / area);
        let nearest_end = onward.min(1.0 - inward - onward);
        (-ROUNDING..=DEEPEST_BAY).contains(&inward) && nearest_end >= MARGIN * inward - ROUNDING
    })
}
