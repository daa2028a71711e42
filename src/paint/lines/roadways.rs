//! Roads, bridges and the trails through passes.

use crate::base::geometry::Point;
use crate::base::rng::Stream;
use crate::game::Border;
use crate::paint::Canvas;
use crate::paint::shape::{BorderFeature, Curve};
use crate::paint::tools::maths::{bezier, direction, left_of};
use crate::paint::tools::stroke::Stroke;
use crate::world::{Edge, ProvinceId};

const ROAD_RADIUS: f32 = 1.2;
/// How far past a centre the last stretch of a road runs, so that what it leads to leaves the centre free.
const OVERRUN: f32 = 12.0;
const YARD_RADIUS: f32 = 3.6;
/// How far a trail runs on each side of its pass.
const TRAIL_LENGTH: f32 = 27.0;
const TRAIL_RADIUS: f32 = 2.7;

/// A place on a road or a trail, and its direction there.
pub(crate) struct Waypoint {
    pub at: Point,
    pub along: Point,
    pub province: usize,
}

#[derive(Default)]
pub(crate) struct Roadways {
    pub roads: Vec<Stroke>,
    /// The yards in which roads end.
    road_ends: Vec<Waypoint>,
    pub trails: Vec<Stroke>,
    pub trail_dots: Vec<Stroke>,
    pub bridges: Vec<Waypoint>,
}

impl Roadways {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let mut roadways = Self::default();
        let mut stream = canvas.seed.child("ways").stream();
        for (edge, curve) in canvas.borders() {
            let has = |kind: Border| edge.border.contains(kind);
            // A river that does not hinder armies gets a bridge, even in a game that knows neither.
            if curve.feature == BorderFeature::River && (has(Border::BRIDGE) || !has(Border::RIVER))
            {
                roadways.bridges.push(Waypoint {
                    at: curve.at(0.5),
                    along: left_of(curve.heading(0.5)),
                    province: edge.sides[0].0,
                });
            }
            for side in edge.sides {
                if has(Border::PASS) {
                    roadways.add_trail(canvas, side, curve, &mut stream);
                } else if is_road(edge) {
                    roadways.add_road(canvas, side, curve, &mut stream);
                }
            }
        }
        roadways
    }

    pub(crate) fn ends_in(&self, province: usize) -> impl Iterator<Item = &Waypoint> {
        (self.road_ends.iter()).filter(move |end| end.province == province)
    }

    fn add_road(&mut self, canvas: &Canvas, side: ProvinceId, border: &Curve, stream: &mut Stream) {
        let onward = onward_road(canvas, side, border);
        let way = way_to_centre(canvas, side, border, onward, stream);
        let radius = ROAD_RADIUS * canvas.scale;
        self.roads.extend(Stroke::along(&way.points, |_| radius));
        if onward.is_none() {
            let (centre, along) = (way.at(1.0), way.heading(1.0));
            let at = centre + along * (OVERRUN * canvas.scale);
            self.roads.extend([
                Stroke::new(centre, at, radius),
                Stroke::level(at, 1.6 * canvas.scale, YARD_RADIUS * canvas.scale),
            ]);
            self.road_ends.push(Waypoint {
                at,
                along,
                province: side.0,
            });
        }
    }

    fn add_trail(
        &mut self,
        canvas: &Canvas,
        side: ProvinceId,
        border: &Curve,
        stream: &mut Stream,
    ) {
        let scale = canvas.scale;
        let way = way_to_centre(canvas, side, border, None, stream);
        let share = (TRAIL_LENGTH * scale / way.span()).min(0.6);
        let trail = Curve {
            points: (0..=8)
                .map(|step| way.at(share * step as f32 / 8.0))
                .collect(),
            ..way
        };
        let radius = (TRAIL_RADIUS * scale).max(1.5);
        self.trails.extend(Stroke::along(&trail.points, |_| radius));
        // An arrowhead at each end says that this is a way through, even to one who sees no colour.
        let (tip, back) = (trail.at(1.0), trail.heading(1.0) * (-2.6 * radius));
        self.trails.extend([1.0, -1.0].map(|side| {
            Stroke::new(
                tip - back * 0.25,
                tip + back * 0.75 + left_of(back) * (0.8 * side),
                0.7 * radius,
            )
        }));
        self.trail_dots
            .extend(trail.dashes((5.5 * scale).max(3.0), 0.0, 0.52 * radius));
    }
}

/// A road through a pass is only a trail.
fn is_road(edge: &Edge) -> bool {
    edge.border.contains(Border::ROAD) && !edge.border.contains(Border::PASS)
}

/// The way from a province's centre towards the road that best continues the one through `border`.
fn onward_road(canvas: &Canvas, side: ProvinceId, border: &Curve) -> Option<Point> {
    let centre = canvas.centre(side.0);
    let towards = |curve: &Curve| direction(canvas.plane.frame.delta(centre, curve.at(0.5)));
    let own = towards(border);
    canvas
        .borders()
        .filter(|(edge, _)| is_road(edge) && edge.sides.contains(&side))
        .filter(|(_, curve)| !std::ptr::eq(*curve, border))
        .map(|(_, curve)| towards(curve))
        .min_by(|a, b| a.dot(own).total_cmp(&b.dot(own)))
}

/// A gently winding way from the middle of a border, which it leaves squarely, to a province's centre.
pub(crate) fn way_to_centre(
    canvas: &Canvas,
    side: ProvinceId,
    border: &Curve,
    onward: Option<Point>,
    stream: &mut Stream,
) -> Curve {
    const PIECES: usize = 20;
    let start = border.at(0.5);
    let reach = (canvas.plane.frame).delta(start, canvas.centre(side.0));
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
        feature: BorderFeature::Open,
        points: (0..=PIECES).map(point).collect(),
    }
}
