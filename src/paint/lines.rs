//! Everything that is drawn as a line: frontiers, rivers, ponds, roads and the trails through passes.

use super::Canvas;
use super::cover::Cover;
use super::shape::{Curve, Feature};
use super::tools::maths::{bezier, direction, heading, left_of, lerp, ramp};
use super::tools::stroke::Stroke;
use crate::game::{Border, Terrain};
use crate::geometry::Point;
use crate::rng::Stream;
use crate::world::{CornerId, Edge, ProvinceId};

/// Where a way crosses a river, and its direction.
pub(super) struct Crossing {
    pub at: Point,
    pub along: Point,
    pub province: usize,
}

#[derive(Default)]
pub(super) struct Lines {
    pub coasts: Vec<Stroke>,
    /// Borders with nothing else along them, and the same lines as dashes.
    pub frontiers: Vec<Stroke>,
    pub dashes: Vec<Stroke>,
    pub rivers: Vec<Stroke>,
    pub ponds: Vec<Stroke>,
    /// Too small to be taken for provinces.
    pub islets: Vec<Stroke>,
    pub roads: Vec<Stroke>,
    pub trails: Vec<Stroke>,
    pub trail_dots: Vec<Stroke>,
    pub bridges: Vec<Crossing>,
}

impl Lines {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let scale = canvas.scale;
        let mut lines = Self::default();
        let mut stream = canvas.seed.child("lines").stream();
        let mut inflow = vec![0; canvas.plane.corners.len()];
        let mut has_water = vec![false; canvas.covers.len()];
        for flow in canvas.plane.edges.iter().filter_map(|edge| edge.flow) {
            inflow[flow.downstream.0] = flow.volume.max(inflow[flow.downstream.0]);
        }
        for (edge, curve) in canvas.borders() {
            match curve.feature {
                Feature::Coast => {
                    lines.coasts.extend(Stroke::along(&curve.points, |_| 0.0));
                    lines.add_islets(canvas, curve, &mut stream);
                }
                Feature::River => {
                    lines.add_river(edge, curve, &inflow, scale);
                    edge.sides.iter().for_each(|side| has_water[side.0] = true);
                }
                Feature::Open | Feature::Range => {
                    lines
                        .frontiers
                        .extend(Stroke::along(&curve.points, |_| 0.0));
                    lines
                        .dashes
                        .extend(dashes(curve, 8.5 * scale, 0.5, (0.7 * scale).max(0.5)));
                }
            }
            lines.add_crossing(canvas, edge, curve, &mut stream);
        }
        for (index, has_water) in has_water.into_iter().enumerate() {
            let terrain = canvas.plane.provinces[index].terrain;
            match canvas.covers[index] {
                Cover::Sea | Cover::DeepSea | Cover::Wall => {}
                Cover::Swamp => lines.add_pools(canvas, index, &mut stream),
                _ if terrain.contains(Terrain::FRESH_WATER) && !has_water => {
                    lines.add_lake(canvas, index, &mut stream)
                }
                _ => {}
            }
        }
        lines
    }

    fn add_islets(&mut self, canvas: &Canvas, coast: &Curve, stream: &mut Stream) {
        let (scale, share) = (canvas.scale, stream.range(0.2, 0.8));
        let out = left_of(coast.heading(share)) * (stream.range(-22.0, 22.0) * scale);
        for size in [4.6, 2.6, 1.6] {
            let at = coast.at(share)
                + out
                + Point::new(stream.range(-13.0, 13.0), stream.range(-11.0, 11.0)) * scale;
            let (index, radius) = (canvas.index_at(at), size * stream.range(0.7, 1.1) * scale);
            if canvas.covers[index].is_sea()
                && self.has_room(canvas, index, at, radius - 2.0 * scale)
            {
                let half = heading(stream.range(-0.9, 0.9)) * (radius * 0.6);
                self.islets.push(Stroke {
                    from: at - half,
                    to: at + half,
                    radius,
                });
            }
        }
    }

    fn add_river(&mut self, edge: &Edge, curve: &Curve, inflow: &[u32], scale: f32) {
        let radius = |volume: u32| (1.1 + 1.3 * (volume as f32).sqrt()).min(6.0) * scale;
        let at_end = |end: CornerId| match edge.flow {
            Some(flow) if flow.downstream == end => radius(flow.volume),
            Some(_) => radius(inflow[end.0]),
            None => radius(1),
        };
        let [first, last] = edge.ends.map(at_end);
        self.rivers.extend(Stroke::along(&curve.points, |share| {
            lerp(first, last, share)
        }));
    }

    fn add_crossing(&mut self, canvas: &Canvas, edge: &Edge, curve: &Curve, stream: &mut Stream) {
        let scale = canvas.scale;
        let (at, across) = (curve.at(0.5), left_of(curve.heading(0.5)));
        let has_bridge = curve.feature == Feature::River
            && (!edge.border.contains(Border::RIVER) || edge.border.contains(Border::BRIDGE));
        if has_bridge {
            self.bridges.push(Crossing {
                at,
                along: across,
                province: edge.sides[0].0,
            });
        }
        for side in edge.sides {
            if edge.border.contains(Border::ROAD) {
                let onward = onward_road(canvas, side, curve);
                let way = way_to_centre(canvas, side, curve, onward, stream);
                let last = if onward.is_some() { 1.1 } else { 0.2 };
                self.roads.extend(Stroke::along(&way.points, |share| {
                    lerp(1.1, last, ramp(0.7, 1.0, share)) * scale
                }));
            } else if edge.border.contains(Border::PASS) {
                let way = way_to_centre(canvas, side, curve, None, stream);
                let share = (34.0 * scale / way.span()).min(0.6);
                let trail = Curve {
                    points: (0..=8)
                        .map(|step| way.at(share * step as f32 / 8.0))
                        .collect(),
                    ..way
                };
                self.trails.extend(Stroke::along(&trail.points, |share| {
                    (3.2 - 2.2 * share * share) * scale
                }));
                self.trail_dots
                    .extend(dashes(&trail, 4.6 * scale, 0.0, 1.15 * scale));
            }
        }
    }

    /// Whether a pond of this radius lies within the province, clear of its centre and of any road.
    fn has_room(&self, canvas: &Canvas, index: usize, at: Point, radius: f32) -> bool {
        let frame = canvas.plane.frame;
        let reach = radius + 9.0 * canvas.scale;
        let centre = canvas.plane.provinces[index].centre.middle();
        (0..8).all(|eighth| {
            canvas.index_at(at + heading(eighth as f32 * std::f32::consts::FRAC_PI_4) * reach)
                == index
        }) && frame.distance(at, centre) > reach + 6.0 * canvas.scale
            && (self.roads.iter().chain(&self.trails))
                .all(|road| frame.distance(at, road.from) > reach * 0.8)
    }

    fn add_pools(&mut self, canvas: &Canvas, index: usize, stream: &mut Stream) {
        let scale = canvas.scale;
        for at in canvas.spread_over(index, Point::new(33.0, 19.0) * scale, stream) {
            let radius = stream.range(2.2, 6.0) * scale;
            if stream.percent(72) && self.has_room(canvas, index, at, radius + 3.0 * scale) {
                for _ in 0..2 {
                    let middle =
                        at + Point::new(stream.range(-6.0, 6.0), stream.range(-3.0, 3.0)) * scale;
                    let half = Point::new(stream.range(2.0, 8.0) * scale, 0.0);
                    self.ponds.push(Stroke {
                        from: middle - half,
                        to: middle + half,
                        radius: radius * stream.range(0.6, 1.0),
                    });
                }
            }
        }
    }

    fn add_lake(&mut self, canvas: &Canvas, index: usize, stream: &mut Stream) {
        let scale = canvas.scale;
        let mut places = canvas.spread_over(index, Point::new(20.0, 20.0) * scale, stream);
        stream.shuffle(&mut places);
        if let Some(at) =
            (places.into_iter()).find(|&at| self.has_room(canvas, index, at, 19.0 * scale))
        {
            self.ponds.extend([-9.0, -3.0, 3.0, 9.0f32].map(|x| {
                let offset = Point::new(x, stream.range(-4.5, 4.5)) * scale;
                Stroke::dot(
                    at + offset,
                    (stream.range(6.5, 9.5) - 0.3 * x.abs()) * scale,
                )
            }));
        }
    }
}

/// From a province's centre towards the road that best continues the one through `border`.
fn onward_road(canvas: &Canvas, side: ProvinceId, border: &Curve) -> Option<Point> {
    let centre = canvas.plane.provinces[side.0].centre.middle();
    let towards = |curve: &Curve| direction(canvas.plane.frame.delta(centre, curve.at(0.5)));
    let own = towards(border);
    canvas
        .borders()
        .filter(|(edge, _)| edge.border.contains(Border::ROAD) && edge.sides.contains(&side))
        .filter(|(_, curve)| !std::ptr::eq(*curve, border))
        .map(|(_, curve)| towards(curve))
        .min_by(|a, b| a.dot(own).total_cmp(&b.dot(own)))
}

/// A gently winding way from the middle of a border, which it leaves squarely, to a province's centre.
pub(super) fn way_to_centre(
    canvas: &Canvas,
    side: ProvinceId,
    border: &Curve,
    onward: Option<Point>,
    stream: &mut Stream,
) -> Curve {
    const PIECES: usize = 20;
    let start = border.at(0.5);
    let reach = (canvas.plane.frame).delta(start, canvas.plane.provinces[side.0].centre.middle());
    let across = left_of(border.heading(0.5));
    let side_of_chord = left_of(border.at(1.0) - border.at(0.0)).dot(reach).signum();
    let arrival = direction(match onward {
        Some(onward) => direction(reach) + onward,
        None => reach + left_of(reach) * stream.range(-0.6, 0.6),
    });
    let handle = reach.length() * 0.36;
    let controls = [
        start,
        start + across * (side_of_chord * handle),
        start + reach - arrival * handle,
        start + reach,
    ];
    let (sway, waves) = (stream.range(-0.05, 0.05), stream.range(6.0, 11.0));
    let point = |step: usize| {
        let share = step as f32 / PIECES as f32;
        let free = 4.0 * share * (1.0 - share);
        bezier(controls, share) + left_of(reach) * (sway * free * free * libm::sinf(share * waves))
    };
    Curve {
        feature: Feature::Open,
        points: (0..=PIECES).map(point).collect(),
    }
}

/// Evenly spaced dashes, each filling `filled` of its `period`.
fn dashes(curve: &Curve, period: f32, filled: f32, radius: f32) -> Vec<Stroke> {
    let mut walked = vec![0.0];
    for pair in curve.points.windows(2) {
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
        curve.at((next as f32 - rest) / pieces as f32)
    };
    let dash = |index: usize| Stroke {
        from: at(index as f32 + 0.5 - filled / 2.0),
        to: at(index as f32 + 0.5 + filled / 2.0),
        radius,
    };
    (0..count as usize).map(dash).collect()
}
