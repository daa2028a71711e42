//! Draws a small patch of heights as if seen from the south and above, lit from the west and outlined in ink.

use super::canvas::{SpriteCanvas, nearest, xy};
use super::sprite::{Mix, Pigment};
use crate::base::geometry::Point;
use crate::paint::tools::maths::{ease, floor, lerp};

/// How much depth is foreshortened.
const TILT: f32 = 0.5;
/// The number of samples each way in a pixel.
const FINE: usize = 2;
/// The direction of the sun: east, north and up.
const SUN: [f32; 3] = [-0.78, -0.16, 0.6];

/// What is seen of the mound at one sample.
#[derive(Clone, Copy, Default)]
pub(super) struct MoundSample {
    /// The place on the ground, with y running north.
    pub at: Point,
    pub height: f32,
    /// The light from 0 to 1; level ground has 0.6.
    pub light: f32,
    /// The flatness: 1 when level, 0 when sheer.
    pub flatness: f32,
}

/// Heights on a square of ground, a little over one to a pixel.
pub(super) struct Mound {
    radius: f32,
    side: usize,
    heights: Vec<f32>,
}

impl Mound {
    pub(super) fn new(canvas: &SpriteCanvas, radius: f32) -> Self {
        let side = (2.6 * radius * canvas.scale) as usize + 4;
        Self {
            radius,
            side,
            heights: vec![0.0; side * side],
        }
    }

    fn step(&self) -> f32 {
        2.0 * self.radius / (self.side - 1) as f32
    }

    /// Replaces each height, given its place and what it was.
    pub(super) fn mould(&mut self, height: impl Fn(Point, f32) -> f32) {
        let step = self.step();
        for (y, row) in self.heights.chunks_exact_mut(self.side).enumerate() {
            for (x, cell) in row.iter_mut().enumerate() {
                let at = xy(x as f32 * step - self.radius, y as f32 * step - self.radius);
                *cell = height(at, *cell);
            }
        }
    }

    /// Adds a crest, with a height at each end, from which the ground falls away on both sides.
    pub(super) fn raise(&mut self, ends: [Point; 2], heights: [f32; 2], slope: f32) {
        let (step, radius) = (self.step(), self.radius);
        let reach = heights[0].max(heights[1]) / slope;
        let span = |a: f32, b: f32| {
            let index = |value: f32| (((value + radius) / step) as usize).min(self.side - 1);
            index(a.min(b) - reach)..index(a.max(b) + reach) + 1
        };
        let columns = span(ends[0].x, ends[1].x);
        for y in span(ends[0].y, ends[1].y) {
            let row = &mut self.heights[y * self.side..][columns.clone()];
            for (index, cell) in row.iter_mut().enumerate() {
                let x = (columns.start + index) as i32 as f32;
                let at = xy(x * step - radius, y as f32 * step - radius);
                let (distance, share) = nearest(at, ends[0], ends[1]);
                let height = lerp(heights[0], heights[1], share) - slope * distance;
                *cell = if height > *cell { height } else { *cell };
            }
        }
    }

    /// `foot` is the height below which the mound fades into the ground.
    pub(super) fn draw(
        &self,
        canvas: &mut SpriteCanvas,
        foot: f32,
        paint: impl Fn(MoundSample) -> Mix,
    ) {
        let mut mixes = vec![Mix::default(); canvas.width * canvas.height];
        let mut columns = [Vec::new(), Vec::new(), self.column(canvas, 0)];
        for x in 0..canvas.width * FINE {
            columns.rotate_left(1);
            columns[2] = self.column(canvas, x + 1);
            let faces = columns[1].iter().enumerate();
            for (y, face) in faces.filter_map(|(y, face)| Some((y, (*face)?))) {
                let ink = outline(&columns, y, face, canvas.scale)
                    * ease(foot * 0.3, foot * 1.3, face.height);
                let mix = paint(face)
                    .faded(ease(0.0, foot, face.height))
                    .towards(Mix::INK, ink);
                let sum = &mut mixes[y / FINE * canvas.width + x / FINE];
                *sum = sum.plus(mix.faded(1.0 / (FINE * FINE) as f32));
            }
        }
        for (index, mix) in mixes.into_iter().enumerate() {
            canvas.lay(index % canvas.width, index / canvas.width, mix);
        }
    }

    /// Walks north along one column of samples, keeping whatever rises above all that stands in front.
    fn column(&self, canvas: &SpriteCanvas, x: usize) -> Vec<Option<MoundSample>> {
        let mut faces = Vec::new();
        let bottom = canvas.point((x as f32 + 0.5) / FINE as f32, 0.5 / FINE as f32);
        let (step, samples_per_unit) = (self.step(), canvas.scale * FINE as f32);
        let place = (bottom.x + self.radius) / step;
        if x >= canvas.width * FINE || !(1.0..self.side as f32 - 2.0).contains(&place) {
            return faces;
        }
        let (west, across) = (place as usize, place - floor(place) as f32);
        let height = |x: usize, y: usize| {
            let cell = y * self.side + x;
            lerp(self.heights[cell], self.heights[cell + 1], across)
        };
        let north = |y: usize| y as f32 * step - self.radius;
        let screen = |y: usize| (north(y) * TILT + height(west, y) - bottom.y) * samples_per_unit;
        let face_at = |y: usize| {
            let rise = xy(
                height(west + 1, y) - height(west - 1, y),
                height(west, y + 1) - height(west, y - 1),
            ) * (0.5 / step);
            let flatness = 1.0 / (1.0 + rise.dot(rise)).sqrt();
            MoundSample {
                at: xy(bottom.x, north(y)),
                height: height(west, y),
                light: ((SUN[2] - rise.x * SUN[0] - rise.y * SUN[1]) * flatness).max(0.0),
                flatness,
            }
        };
        let mut next_row = 0;
        for y in 1..self.side - 1 {
            let (before, top) = ((y - 1).max(1), screen(y));
            let end = ((top + 1.0) as usize).min(canvas.height * FINE);
            if end > next_row && height(west, before).max(height(west, y)) > 0.05 {
                let (from, face, foot) = (face_at(before), face_at(y), screen(before));
                faces.resize(next_row, None);
                for row in next_row..end {
                    let share = ((row as f32 - foot) / (top - foot).max(1e-3)).clamp(0.0, 1.0);
                    faces.push(Some(MoundSample {
                        at: xy(face.at.x, lerp(from.at.y, face.at.y, share)),
                        height: lerp(from.height, face.height, share),
                        light: lerp(from.light, face.light, share),
                        ..face
                    }));
                }
            }
            next_row = next_row.max(end);
        }
        faces
    }
}

/// A sample is on an outline when what lies just above or beside it is much farther away.
fn outline(
    [west, own, east]: &[Vec<Option<MoundSample>>; 3],
    y: usize,
    face: MoundSample,
    scale: f32,
) -> f32 {
    let gap = |column: &[Option<MoundSample>], y: usize| match column.get(y) {
        Some(Some(other)) => ease(3.0, 7.0, (other.at.y - face.at.y) * scale.max(0.7)),
        _ => 1.0,
    };
    (gap(own, y + 1).max(gap(east, y)).max(gap(west, y)))
        .max(0.7 * gap(east, y + 1))
        .max(0.6 * gap(own, y + 2))
}
