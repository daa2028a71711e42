//! One world's rendering of a shape: how high each point lies, and whose part it is.

use super::Shape;
use super::file::{Parts, StepAction, StepLocation};
use super::parts::{Division, samples};
use super::steps::HeightStroke;
use crate::base::geometry::{Frame, Point, Wrap};
use crate::base::rng::Stream;
use crate::world::Constraints;
use crate::world::choose::when;
use crate::world::mirror::per_choice;
use crate::world::province_counts::ProvinceCounts;
use crate::world::waves::Waves;

/// The length of the bends that `twist` gives, as a part of the map.
const BEND: f32 = 0.6;
/// A sketch's coast rises to 1 within so many provinces, and no further than this in all.
const SKETCH_SLOPE: f32 = 1.0;
const SKETCH_HEIGHT: f32 = 4.0;

pub(in crate::world) struct HeightField<'a> {
    pub(super) shape: &'a Shape,
    pub(super) frame: Frame,
    /// The width of a province of land.
    pub spacing: f32,
    pub(super) is_mirrored: bool,
    pub(super) strokes: Vec<HeightStroke>,
    twist: Option<[Waves; 2]>,
    division: Option<Division>,
    /// How many start on the land of each part. One with none is left to a nation of the sea.
    pub(super) players: Vec<usize>,
    /// The height of each part's shore.
    pub(super) levels: Vec<f32>,
}

impl<'a> HeightField<'a> {
    pub(in crate::world) fn draw(
        constraints: &'a Constraints,
        counts: ProvinceCounts,
        frame: Frame,
        random: &mut Stream,
    ) -> Self {
        let (shape, spacing) = (&constraints.shape, counts.spacing(frame));
        let bend = BEND * (frame.size.area() as f32).sqrt();
        let (players, wanted_sizes) = parts(constraints, counts, random);
        let mut height_field = Self {
            strokes: shape
                .steps
                .iter()
                .flat_map(|it| HeightStroke::all_of(it.get_ref(), frame, spacing, random))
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
            let twisted = Vec::from_iter(grid.cells.into_iter().map(|it| height_field.twisted(it)));
            height_field.division = Some(Division::of(
                height_field.inner_frame(),
                &twisted,
                step,
                &wanted_sizes,
                height_field.is_mirrored && wanted_sizes.len() % 2 == 0,
                random,
            ));
        }
        height_field
    }

    /// What lies in an ocean does not reach across the edges.
    pub(in crate::world) fn inner_frame(&self) -> Frame {
        let mut frame = self.frame;
        if self.shape.has_step(StepAction::Sink, StepLocation::Edges) {
            frame.wrap = Wrap::None;
        }
        frame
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
            let sketch = self.shape.sketch.as_ref();
            let inland = sketch.map_or(0.0, |it| it.inland(self.frame.relative(at)));
            (inland * longer / (SKETCH_SLOPE * self.spacing)).clamp(-SKETCH_HEIGHT, SKETCH_HEIGHT)
        };
        let sign = |action| match action {
            StepAction::Raise | StepAction::Wall => 1.0,
            StepAction::Sink => -1.0,
        };
        self.mirrored(at, |at| self.sum(at, sign) + sketched(at)) - self.levels[self.part(at)]
    }

    /// How much a point is meant to be mountains, from 0 to about 1.
    pub(in crate::world) fn hills(&self, at: Point) -> f32 {
        let sketch = self.shape.sketch.as_ref();
        self.mirrored(at, |at| {
            let is_sketched = sketch.is_some_and(|it| it.has_mountains(self.frame.relative(at)));
            self.sum(at, |action| when(action == StepAction::Wall, 1.0)) + when(is_sketched, 1.0)
        })
    }

    /// Whether a range is meant to run between two neighbours.
    pub(in crate::world) fn is_walled(&self, ends: [Point; 2]) -> bool {
        let ends = ends.map(|it| self.twisted(it));
        self.strokes
            .iter()
            .any(|it| it.separates(self.inner_frame(), self.division.as_ref(), ends))
    }

    fn mirrored(&self, at: Point, value: impl Fn(Point) -> f32) -> f32 {
        if self.is_mirrored {
            value(at).midpoint(value(self.frame.turned(at)))
        } else {
            value(at)
        }
    }

    fn sum(&self, at: Point, weight: impl Fn(StepAction) -> f32) -> f32 {
        let twisted = self.twisted(at);
        let strokes = self.strokes.iter().filter(|it| weight(it.action) != 0.0);
        let effect = |it: &HeightStroke| {
            let at = if it.bends { twisted } else { at };
            let strength = it.strength(self.inner_frame(), self.division.as_ref(), at);
            weight(it.action) * it.height * strength
        };
        strokes.map(effect).sum()
    }
}

/// How many start on the land of each part, and how large each is to be.
fn parts(
    constraints: &Constraints,
    counts: ProvinceCounts,
    random: &mut Stream,
) -> (Vec<usize>, Vec<f32>) {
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
    // Each part of a mirrored world has its twin beside it.
    let mut players = vec![0; count];
    (0..on_land).for_each(|player| players[player % count] += 1);
    let with_its_sea = counts.surface as f32 / (on_land + afloat) as f32;
    let waters = if constraints.shape.separates_lands() {
        afloat
    } else {
        0
    };
    // A small part has more coast for its land.
    let wanted_sizes = players
        .iter()
        .map(|&it| it as f32 * with_its_sea + 8.0)
        .chain(std::iter::repeat_n(with_its_sea, waters))
        .collect();
    players.resize(count + waters, 0);
    (players, wanted_sizes)
}
