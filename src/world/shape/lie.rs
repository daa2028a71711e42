//! One world's rendering of a shape: how high each point lies, and whose part it is.

use super::Shape;
use super::file::{Action, Parts, Place};
use super::parts::{Division, samples};
use super::steps::Stroke;
use crate::base::geometry::{Frame, Point, Wrap};
use crate::base::rng::Stream;
use crate::world::Constraints;
use crate::world::census::Census;
use crate::world::choose::when;
use crate::world::mirror::per_choice;
use crate::world::waves::Waves;

/// The length of the bends that `twist` gives, as a part of the map.
const BEND: f32 = 0.6;
/// A sketch's coast rises to 1 within so many provinces, and no further than this in all.
const SKETCH_SLOPE: f32 = 1.0;
const SKETCH_HEIGHT: f32 = 4.0;

pub(in crate::world) struct Lie<'a> {
    pub(super) shape: &'a Shape,
    pub(super) frame: Frame,
    /// The width of a province of land.
    pub spacing: f32,
    pub(super) is_mirrored: bool,
    pub(super) strokes: Vec<Stroke>,
    twist: Option<[Waves; 2]>,
    division: Option<Division>,
    /// How many start on the land of each part. One with none is left to a nation of the sea.
    pub(super) players: Vec<usize>,
    /// For each part, the height of its shore.
    pub(super) levels: Vec<f32>,
}

impl<'a> Lie<'a> {
    pub(in crate::world) fn draw(
        constraints: &'a Constraints,
        census: Census,
        frame: Frame,
        random: &mut Stream,
    ) -> Self {
        let (shape, spacing) = (&constraints.shape, census.spacing(frame));
        let bend = BEND * (frame.size.area() as f32).sqrt();
        let (players, dues) = parts(constraints, census, random);
        let mut lie = Self {
            strokes: shape
                .steps
                .iter()
                .flat_map(|it| Stroke::all_of(it.get_ref(), frame, spacing, random))
                .collect(),
            twist: (shape.twist.0 > 0.0).then(|| [(); 2].map(|()| Waves::new(frame, bend, random))),
            is_mirrored: constraints.options.mirror,
            division: None,
            levels: vec![0.0; players.len()],
            players,
            shape,
            frame,
            spacing,
        };
        if shape.parts.is_some() {
            let (grid, step) = samples(frame, 0.8 * spacing);
            let twisted = Vec::from_iter(grid.cells.into_iter().map(|it| lie.twisted(it)));
            lie.division = Some(Division::of(
                lie.inner_frame(),
                &twisted,
                step,
                &dues,
                lie.is_mirrored && dues.len() % 2 == 0,
                random,
            ));
        }
        lie
    }

    /// What lies in an ocean does not reach across the edges.
    pub(in crate::world) fn inner_frame(&self) -> Frame {
        let is_framed = self.shape.has_step(Action::Sink, Place::Edges);
        Frame {
            wrap: if is_framed {
                Wrap::None
            } else {
                self.frame.wrap
            },
            ..self.frame
        }
    }

    fn twisted(&self, at: Point) -> Point {
        let Some([east, north]) = &self.twist else {
            return at;
        };
        let push = |at| Point::new(east.at(at), north.at(at));
        let push = if self.is_mirrored {
            (push(at) - push(self.frame.turned(at))) * 0.7
        } else {
            push(at)
        };
        self.inner_frame().inside(
            at + push * (self.shape.twist.0 / 150.0 * (self.frame.size.area() as f32).sqrt()),
        )
    }

    pub(in crate::world) fn part(&self, at: Point) -> usize {
        self.division
            .as_ref()
            .map_or(0, |it| it.part(self.twisted(at)))
    }

    /// Below 0 is meant to be sea.
    pub(in crate::world) fn height(&self, at: Point) -> f32 {
        let sketched = |at| {
            let longer = self.frame.size.width.max(self.frame.size.height) as f32;
            let inland = self
                .shape
                .sketch
                .as_ref()
                .map_or(0.0, |it| it.inland(self.frame.relative(at)));
            (inland * longer / (SKETCH_SLOPE * self.spacing)).clamp(-SKETCH_HEIGHT, SKETCH_HEIGHT)
        };
        let sign = |action| match action {
            Action::Raise | Action::Wall => 1.0,
            Action::Sink => -1.0,
        };
        self.mirrored(at, |at| self.sum(at, sign) + sketched(at)) - self.levels[self.part(at)]
    }

    /// From 0 to about 1: how much a point is meant to be mountains.
    pub(in crate::world) fn hills(&self, at: Point) -> f32 {
        let sketched = |at| {
            when(
                self.shape
                    .sketch
                    .as_ref()
                    .is_some_and(|it| it.has_mountains(self.frame.relative(at))),
                1.0,
            )
        };
        self.mirrored(at, |at| {
            self.sum(at, |action| when(action == Action::Wall, 1.0)) + sketched(at)
        })
    }

    /// Whether a range is meant to run between two neighbours.
    pub(in crate::world) fn is_walled(&self, ends: [Point; 2]) -> bool {
        let ends = ends.map(|it| self.twisted(it));
        self.strokes
            .iter()
            .any(|it| it.parts(self.inner_frame(), self.division.as_ref(), ends))
    }

    fn mirrored(&self, at: Point, value: impl Fn(Point) -> f32) -> f32 {
        if self.is_mirrored {
            value(at).midpoint(value(self.frame.turned(at)))
        } else {
            value(at)
        }
    }

    fn sum(&self, at: Point, weight: impl Fn(Action) -> f32) -> f32 {
        let twisted = self.twisted(at);
        let strokes = self.strokes.iter().filter(|it| weight(it.action) != 0.0);
        strokes
            .map(|it| {
                weight(it.action)
                    * it.height
                    * it.strength(
                        self.inner_frame(),
                        self.division.as_ref(),
                        if it.bends { twisted } else { at },
                    )
            })
            .sum()
    }
}

/// How many start on the land of each part, and how large each is to be.
fn parts(constraints: &Constraints, census: Census, random: &mut Stream) -> (Vec<usize>, Vec<f32>) {
    let on_land = constraints.kinds().land.count_ones() as usize;
    let afloat = constraints.count_where(|it| it.is_afloat());
    let pair = per_choice(constraints.options.mirror);
    let count = match constraints.shape.parts {
        _ if on_land == 0 => return (vec![1], vec![1.0]),
        None => return (vec![on_land], vec![1.0]),
        Some(Parts::OneEach) => on_land,
        Some(Parts::Shared(between)) => {
            between.count(random).min(on_land / 2).max(2).min(on_land) / pair * pair
        }
    };
    // With a mirror, each part has its twin beside it.
    let mut players = vec![0; count];
    (0..on_land).for_each(|player| players[player % count] += 1);
    let with_its_sea = census.surface as f32 / (on_land + afloat) as f32;
    let waters = if constraints.shape.parts_lands() {
        afloat
    } else {
        0
    };
    // A small part has more coast for its land.
    let dues = players
        .iter()
        .map(|&it| it as f32 * with_its_sea + 8.0)
        .chain(std::iter::repeat_n(with_its_sea, waters))
        .collect();
    players.resize(count + waters, 0);
    (players, dues)
}
