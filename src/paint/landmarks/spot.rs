//! Finds room for a landmark in its province. Lengths are in pixels at the usual scale.

use crate::base::geometry::Point;
use crate::base::landmark::Setting;
use crate::paint::scenery::{FreeSpace, Prop};
use crate::paint::tools::maths::appearances;

/// The sizes that are tried, each with what is lost by it.
const SIZES: [(f32, f32); 4] = [(1.05, 0.0), (0.94, 0.8), (0.83, 2.2), (0.72, 5.0)];
/// How many places are tried, in a spiral round the centre.
const PLACES: u16 = 170;
/// How far from the centre the game draws a fort and armies.
const MIDDLE: f32 = 14.0;
/// Points that stand for all that a drawing covers, from the middle of its body.
const SILHOUETTE: [(f32, f32); 12] = [
    (-22.0, -14.0),
    (22.0, -14.0),
    (0.0, 24.0),
    (0.0, -19.0),
    (-17.0, 12.0),
    (17.0, 12.0),
    (-21.0, -2.0),
    (21.0, -2.0),
    (-11.0, -17.0),
    (11.0, -17.0),
    (0.0, 9.0),
    (0.0, -6.0),
];
/// How far above its foot the middle of a drawing's body lies.
const WAIST: f32 = 14.0;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub foot: Point,
    /// Pixels to the drawing's unit.
    pub scale: f32,
}

/// Gives the spot where a landmark hides least. It depends on no other landmark.
pub(super) fn find(
    space: &FreeSpace,
    fixtures: &[Prop],
    province: usize,
    setting: Setting,
) -> Spot {
    let canvas = space.canvas;
    let (centre, frame) = (canvas.centre(province), canvas.plane.frame);
    let is_near = |it: &&Prop| frame.distance(it.foot, centre) < 130.0 * canvas.scale;
    let surroundings = Surroundings {
        space,
        province,
        fixtures: fixtures.iter().filter(is_near).collect(),
    };
    let seeks_coast = setting == Setting::Shore && !canvas.terrains[province].is_sea();
    let mut places = Vec::from_iter((0..PLACES).map(f32::from).map(|step| {
        let offset = Point::heading(1.57 + 2.4 * step) * (32.0 + 0.3 * step);
        let middle = centre + offset * canvas.scale;
        // The game writes a province's name south of its centre.
        let cost = match seeks_coast {
            true => 0.1 * space.inland(middle),
            false => 0.03 * offset.length() - 0.008 * offset.y,
        };
        (middle, cost)
    }));
    places.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let (mut best, mut least) = ((centre, 1.0), f32::MAX);
    for (size, loss) in SIZES {
        for &(middle, cost) in &places {
            if let Some(total) = surroundings.cost(middle, size, cost + loss, least) {
                (best, least) = ((middle, size), total);
            }
        }
    }
    let (middle, size) = best;
    let scale = size * canvas.scale;
    Spot {
        foot: middle - Point::new(0.0, WAIST * scale),
        scale,
    }
}

struct Surroundings<'a> {
    space: &'a FreeSpace<'a>,
    province: usize,
    fixtures: Vec<&'a Prop>,
}

impl Surroundings<'_> {
    /// Adds what a landmark would hide to the `cost` so far, and gives up at the `limit`.
    fn cost(&self, middle: Point, size: f32, mut cost: f32, limit: f32) -> Option<f32> {
        let canvas = self.space.canvas;
        let apart = (canvas.centre(self.province) - middle) * (1.0 / canvas.scale);
        let reach = size * if apart.y > 0.0 { 26.0 } else { 19.0 };
        let gap = (apart.x.abs() - 23.0 * size).max(apart.y.abs() - reach);
        if gap < MIDDLE {
            cost += 30.0 + MIDDLE - gap;
        }
        for (x, y) in SILHOUETTE {
            if cost >= limit {
                return None;
            }
            cost += self.harm(middle + Point::new(x, y) * (size * self.space.canvas.scale));
        }
        (cost < limit).then_some(cost)
    }

    fn harm(&self, at: Point) -> f32 {
        let (space, canvas) = (self.space, self.space.canvas);
        let (frame, scale) = (canvas.plane.frame, canvas.scale);
        let is_at_edge = |at: f32, length: u32| at.min(length as f32 - at).abs() < 9.0 * scale;
        if appearances(frame, at, 0.0).next().is_none() || canvas.index_at(at) != self.province {
            return 12.0;
        }
        let from_centre = frame.distance(at, canvas.centre(self.province)) / scale;
        let from_kept_clear = space.to_kept_clear(at);
        let is_on_fixture = self.fixtures.iter().any(|it| it.covers(at, frame, scale));
        let is_at_edge = is_at_edge(at.x, frame.size.width) || is_at_edge(at.y, frame.size.height);
        let harms = [
            (space.to_border(at) < 2.5, 3.0),
            // A road may run between two points of the silhouette, so being near one counts too.
            (from_kept_clear < 5.0 && from_centre > MIDDLE + 7.0, 1.0),
            (from_kept_clear < 1.5, 1.5),
            (space.to_pond(at) < 0.0, 1.0),
            (space.to_rock(at) < 0.0, 0.8),
            (is_on_fixture, 1.5),
            // A margin would cover it there, and a preview would cut it in two at a seam.
            (is_at_edge, 1.2),
        ];
        harms
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, harm)| harm)
            .sum()
    }
}
