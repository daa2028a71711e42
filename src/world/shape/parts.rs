//! Divides an area among middles, each getting as much as it is due.

use crate::base::geometry::{Frame, Grid, Point, Size};
use crate::base::rng::Stream;
use crate::world::choose::lowest;

/// More rounds would settle into a honeycomb.
const ROUNDS: usize = 16;
const CANDIDATES: usize = 4;

pub(super) struct Division {
    frame: Frame,
    pub middles: Vec<Point>,
    /// How much nearer each middle counts than it is.
    head_starts: Vec<f32>,
}

impl Division {
    /// `samples` are `step` apart. If it `is_mirrored`, each odd middle is the twin of the one before.
    pub(super) fn of(
        frame: Frame,
        samples: &[Point],
        step: f32,
        wanted_sizes: &[f32],
        is_mirrored: bool,
        random: &mut Stream,
    ) -> Self {
        let mut division = Self {
            frame,
            middles: Vec::new(),
            head_starts: vec![0.0; wanted_sizes.len()],
        };
        while division.middles.len() < wanted_sizes.len() {
            let twin = |point| is_mirrored.then(|| frame.turned(point));
            let room = |&point: &Point| {
                let others = division.middles.iter().copied().chain(twin(point));
                others
                    .map(|it| frame.distance(point, it))
                    .fold(f32::MAX, f32::min)
            };
            let candidates = (0..CANDIDATES).filter_map(|_| random.pick(samples).copied());
            let point = candidates
                .max_by(|a, b| room(a).total_cmp(&room(b)))
                .unwrap_or_default();
            division
                .middles
                .extend([point].into_iter().chain(twin(point)));
        }
        let each = samples.len() as f32 / wanted_sizes.iter().sum::<f32>();
        for _ in 0..ROUNDS {
            let mut sums = vec![(Point::default(), 0.0_f32); wanted_sizes.len()];
            for &sample in samples {
                let part = division.part(sample);
                let (pull, count) = &mut sums[part];
                *pull = *pull + frame.delta(division.middles[part], sample);
                *count += 1.0;
            }
            for (part, (pull, count)) in sums.into_iter().enumerate() {
                let (middles, head_starts) = (&mut division.middles, &mut division.head_starts);
                if is_mirrored && part % 2 == 1 {
                    (middles[part], head_starts[part]) =
                        (frame.turned(middles[part - 1]), head_starts[part - 1]);
                } else {
                    middles[part] = frame.inside(middles[part] + pull * (1.0 / count.max(1.0)));
                    head_starts[part] +=
                        0.5 * step * ((wanted_sizes[part] * each).sqrt() - count.sqrt());
                }
            }
        }
        division
    }

    pub(super) fn part(&self, point: Point) -> usize {
        lowest(0..self.middles.len(), |part| {
            self.frame.distance(point, self.middles[part]) - self.head_starts[part]
        })
        .unwrap_or(0)
    }

    /// The rough distance to another part, or to the same one round the back of the map.
    pub(super) fn to_border(&self, point: Point) -> f32 {
        let (own, Frame { size, wrap }) = (self.part(point), self.frame);
        let way = |part: usize| self.frame.delta(point, self.middles[part]);
        let (near, mut least) = (way(own), f32::MAX);
        let mut meet = |far: Point, head_start: f32| {
            // How fast the two distances part on the way from the border.
            let parting = (far * (1.0 / far.length().max(1.0))
                - near * (1.0 / near.length().max(1.0)))
            .length();
            least = least.min(
                (far.length() - head_start - near.length() + self.head_starts[own])
                    / parting.max(0.9),
            );
        };
        for part in (0..self.middles.len()).filter(|&it| it != own) {
            meet(way(part), self.head_starts[part]);
        }
        if wrap.x() {
            let back = Point::new((size.width as f32).copysign(near.x), 0.0);
            meet(near - back, self.head_starts[own]);
        }
        if wrap.y() {
            let back = Point::new(0.0, (size.height as f32).copysign(near.y));
            meet(near - back, self.head_starts[own]);
        }
        least
    }
}

/// Points all over the frame, about `step` apart; and how far apart they are.
pub(super) fn samples(frame: Frame, step: f32) -> (Grid<Point>, f32) {
    let (width, height) = (frame.size.width as f32, frame.size.height as f32);
    let size = Size::new((width / step).ceil() as u32, (height / step).ceil() as u32);
    let point = |x: u32, y: u32| {
        Point::new(
            (x as f32 + 0.5) * width / size.width as f32,
            (y as f32 + 0.5) * height / size.height as f32,
        )
    };
    let cells = (0..size.height)
        .flat_map(|y| (0..size.width).map(move |x| point(x, y)))
        .collect();
    (
        Grid { size, cells },
        (width * height / size.area() as f32).sqrt(),
    )
}
