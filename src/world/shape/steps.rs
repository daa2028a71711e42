//! The steps of a shape, with their places and sizes drawn for one world.

use std::f32::consts::TAU;

use super::Between;
use super::file::{ShapeStep, StepAction, StepLocation};
use super::parts::Division;
use crate::base::geometry::{Frame, Point};
use crate::base::rng::Stream;
use crate::world::waves::Waves;

pub(super) struct HeightStroke {
    pub action: StepAction,
    form: StrokeForm,
    /// The distance at which the stroke has faded out, in pixels from north to south.
    reach: f32,
    /// What a pixel from east to west counts as, so that sizes in percent follow the map's own proportions.
    squeeze: f32,
    pub height: f32,
    /// Whether the stroke follows the twist.
    pub bends: bool,
}

enum StrokeForm {
    /// A spot is a line of no length.
    Line([Point; 2]),
    Edges,
    Borders,
    Ripples(Waves),
}

impl HeightStroke {
    /// `spacing` is the width of a province.
    pub(super) fn all_of(
        step: &ShapeStep,
        frame: Frame,
        spacing: f32,
        random: &mut Stream,
    ) -> Vec<Self> {
        let (width, height) = (frame.size.width as f32, frame.size.height as f32);
        let spot = |x: Option<Between<0, 100>>, y: Option<Between<0, 100>>, random: &mut Stream| {
            let [x, y] = [x, y].map(|it| it.unwrap_or(Between([0.0, 100.0])).draw(random) / 100.0);
            // People count from the top.
            Point::new(x * width, (1.0 - y) * height)
        };
        let (count, turn) = (step.count.map_or(1, |it| it.count(random)), random.unit());
        let stroke = |index: usize| {
            let (reach, squeeze) = match (step.size, step.provinces) {
                (Some(size), _) => (size.draw(random) / 100.0 * height, height / width),
                (_, provinces) => (provinces.map_or(1.0, |it| it.draw(random)) * spacing, 1.0),
            };
            let form = match step.place {
                StepLocation::Spots => StrokeForm::Line([spot(step.x, step.y, random); 2]),
                StepLocation::Line => StrokeForm::Line([
                    spot(step.x, step.y, random),
                    spot(step.to_x, step.to_y, random),
                ]),
                StepLocation::Inlets => {
                    let angle =
                        TAU * (turn + (index as f32 + random.range(-0.3, 0.3)) / count as f32);
                    let length = step.length.map_or(30.0, |it| it.draw(random)) / 100.0;
                    let ends = [
                        Point::heading(angle) * 0.5,
                        Point::heading(angle + random.range(-0.6, 0.6)) * (0.5 - length),
                    ];
                    StrokeForm::Line(
                        ends.map(|it| Point::new((0.5 + it.x) * width, (0.5 + it.y) * height)),
                    )
                }
                StepLocation::Edges => StrokeForm::Edges,
                StepLocation::Borders => StrokeForm::Borders,
                StepLocation::Ripples => {
                    StrokeForm::Ripples(Waves::new(frame, reach / f32::sqrt(squeeze), random))
                }
            };
            Self {
                action: step.action,
                bends: step.place != StepLocation::Edges,
                form,
                reach,
                squeeze,
                height: step.height.map_or(1.0, |it| it.draw(random)),
            }
        };
        (0..count).map(stroke).collect()
    }

    /// A spot that no twist moves.
    pub(super) fn pinned(action: StepAction, at: Point, reach: f32, height: f32) -> Self {
        Self {
            action,
            form: StrokeForm::Line([at; 2]),
            reach,
            squeeze: 1.0,
            height,
            bends: false,
        }
    }

    /// The stroke's effect at a point, from 1 at its strongest to 0; ripples go both ways.
    pub(super) fn strength(&self, frame: Frame, parts: Option<&Division>, at: Point) -> f32 {
        let squeezed = |way: Point| Point::new(way.x * self.squeeze, way.y);
        let slope = |distance: f32| (1.0 - distance / self.reach).clamp(0.0, 1.0);
        match self.form {
            StrokeForm::Line([from, to]) => {
                let half = squeezed(to - from) * 0.5;
                let way = squeezed(frame.delta((from + to) * 0.5, at));
                let along = (way.dot(half) / half.dot(half).max(1.0)).clamp(-1.0, 1.0);
                let rest = slope((way - half * along).length());
                rest * rest * (3.0 - 2.0 * rest)
            }
            StrokeForm::Edges => {
                let other = Point::new(frame.size.width as f32, frame.size.height as f32) - at;
                slope((at.x.min(other.x) * self.squeeze).min(at.y.min(other.y)))
            }
            StrokeForm::Borders => parts.map_or(0.0, |it| slope(it.to_border(at))),
            StrokeForm::Ripples(ref waves) => waves.at(at),
        }
    }

    /// Whether the stroke is a wall that runs between two points that lie close together.
    pub(super) fn separates(
        &self,
        frame: Frame,
        parts: Option<&Division>,
        ends: [Point; 2],
    ) -> bool {
        match self.form {
            _ if self.action != StepAction::Wall => false,
            StrokeForm::Line([from, to]) => {
                let (half, first) = ((to - from) * 0.5, frame.delta((from + to) * 0.5, ends[0]));
                let second = first + frame.delta(ends[0], ends[1]);
                half.cross(first) * half.cross(second) < 0.0
                    && (first + second).dot(half).abs() < 2.0 * half.dot(half)
            }
            StrokeForm::Borders => parts.is_some_and(|it| it.part(ends[0]) != it.part(ends[1])),
            StrokeForm::Edges | StrokeForm::Ripples(_) => false,
        }
    }
}
