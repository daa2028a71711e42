//! Positions for provinces of which only the links are known.
//!
//! Pairs of provinces are nudged until their distance matches their steps apart (stress minimisation by
//! stochastic gradient descent), on a torus or a cylinder if the map wraps. The best of several attempts is kept.

use rayon::prelude::*;

use super::chart::Chart;
use crate::base::geometry::{Frame, Point, Size, Wrap};
use crate::base::graph::{Flood, Linked};
use crate::base::rng::{Seed, Stream};
use crate::game::Crossing;

/// The length of one link.
pub(super) const STEP: f32 = 100.0;
const ROUNDS: usize = 40;
/// The ratios of width to height to try. A map that wraps only unfolds on a surface of about its own shape.
const ASPECT_RATIOS: [f32; 5] = [1.0, 1.4, 0.7, 1.9, 2.6];
/// How many provinces have their distance to all others used. These give the overall form; near pairs give the detail.
const PIVOTS: usize = 20;
const NEAREST: usize = 24;
/// How many nudges all attempts together may make.
const MAX_NUDGES: usize = 12_000_000;

#[derive(Clone, Copy)]
struct ProvincePair {
    ends: [usize; 2],
    steps: f32,
}

pub(super) struct GraphLayout {
    pub frame: Frame,
    pub points: Vec<Point>,
}

pub(super) fn lay_out(chart: &Chart) -> GraphLayout {
    let pairs = pairs(chart);
    let attempts = (MAX_NUDGES / (ROUNDS * pairs.len().max(1))).clamp(1, 40);
    let attempt = |number: usize| {
        let layout = GraphLayout::attempt(chart, pairs.clone(), number);
        (layout.stress(&pairs), number, layout)
    };
    let tried = (0..attempts).into_par_iter().map(attempt);
    let best = tried.min_by(|(a, first, _), (b, second, _)| a.total_cmp(b).then(first.cmp(second)));
    let (.., mut layout) = best.expect("at least one attempt is made");
    if chart.wrap == Wrap::None {
        layout.face_north();
    }
    layout.spread_crowds();
    layout
}

fn pairs(chart: &Chart) -> Vec<ProvincePair> {
    let count = chart.terrains.len();
    let mut neighbours = vec![Vec::new(); count];
    // Authors also use impassable links to join distant provinces, so those only hold on to what nothing else does.
    let (closed, open): (Vec<_>, Vec<_>) = chart
        .links
        .iter()
        .partition(|(_, kind)| **kind == Crossing::Impassable);
    for (&[a, b], &kind) in open.into_iter().chain(closed) {
        if kind != Crossing::Impassable || neighbours[a].is_empty() || neighbours[b].is_empty() {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
    }
    let mut pairs = Vec::new();
    for origin in 0..count {
        let is_pivot = origin % count.div_ceil(PIVOTS) == 0;
        let wanted = if is_pivot { count } else { NEAREST };
        let graph = Linked(count, |it: usize| {
            neighbours[it].iter().copied().take(wanted)
        });
        let found = Flood::from(&graph, [origin]).until_found(wanted);
        let onward = found[1..]
            .iter()
            .filter(|&&(other, _)| is_pivot || other > origin);
        pairs.extend(onward.map(|&(other, steps)| ProvincePair {
            ends: [origin, other],
            steps: steps.into(),
        }));
    }
    pairs
}

impl GraphLayout {
    fn attempt(chart: &Chart, mut pairs: Vec<ProvincePair>, number: usize) -> Self {
        let mut stream = Seed(number as u64).stream();
        let count = chart.terrains.len() as f32;
        let shape = ASPECT_RATIOS[number % ASPECT_RATIOS.len()];
        let (width, height) = (STEP * (count * shape).sqrt(), STEP * (count / shape).sqrt());
        let size = Size::new(width as u32, height as u32);
        // The game numbers provinces from south to north, which gives one coordinate away.
        let start = |index: usize| {
            Point::new(
                stream.range(0.0, width),
                (index as f32 + 0.5) / count * height,
            )
        };
        let points = (0..chart.terrains.len()).map(start).collect();
        let mut layout = Self {
            frame: Frame {
                size,
                wrap: chart.wrap,
            },
            points,
        };
        let held = [2 * ROUNDS / 3, ROUNDS / 8][number % 2];
        layout.descend(&mut pairs, held, &mut stream);
        layout
    }

    /// Provinces move only east and west for the first `held` rounds.
    fn descend(&mut self, pairs: &mut [ProvincePair], held: usize, stream: &mut Stream) {
        let mut rate = self.points.len() as f32 / 2.0;
        let cooling = libm::powf(0.04 / rate, 1.0 / ROUNDS as f32);
        for round in 0..ROUNDS {
            let latitude_is_free = round >= held;
            stream.shuffle(pairs);
            for pair in &*pairs {
                let strength = (rate / (pair.steps * pair.steps)).min(1.0);
                self.nudge(pair.ends, pair.steps * STEP, strength, latitude_is_free);
            }
            rate *= cooling;
        }
    }

    fn nudge(&mut self, [a, b]: [usize; 2], wanted: f32, strength: f32, latitude_is_free: bool) {
        let apart = self.frame.delta(self.points[a], self.points[b]);
        let length = apart.length().max(0.01);
        let mut shift = apart * (strength * (length - wanted) / (2.0 * length));
        if !latitude_is_free {
            shift.y = 0.0;
        }
        self.points[a] = self.points[a] + shift;
        self.points[b] = self.points[b] - shift;
    }

    fn stress(&self, pairs: &[ProvincePair]) -> f32 {
        let strain = |pair: &ProvincePair| {
            let [a, b] = pair.ends.map(|end| self.points[end]);
            self.frame.distance(a, b) / (pair.steps * STEP) - 1.0
        };
        pairs.iter().map(strain).map(|strain| strain * strain).sum()
    }

    /// Turns the whole so that the numbers rise northwards.
    fn face_north(&mut self) {
        let middle = (self.points.len() - 1) as f32 / 2.0;
        let pulls =
            (self.points.iter().enumerate()).map(|(index, &point)| point * (index as f32 - middle));
        let rising = pulls.fold(Point::default(), |sum, pull| sum + pull);
        if rising.length() > 0.0 {
            let north = rising * rising.length().recip();
            for point in &mut self.points {
                *point = Point::new(point.cross(north), point.dot(north));
            }
        }
    }

    /// Pushes apart provinces that lie too close to be told apart, and brings all inside the frame.
    fn spread_crowds(&mut self) {
        const ROOM: f32 = 0.78 * STEP;
        let count = self.points.len();
        let mut order: Vec<_> = (0..count).collect();
        let band = (3 * count.isqrt()).min(count - 1);
        for _ in 0..12 {
            order.sort_by(|&a, &b| self.points[a].y.total_cmp(&self.points[b].y));
            for (rank, &a) in order.iter().enumerate() {
                for b in (1..=band).map(|ahead| order[(rank + ahead) % count]) {
                    if self.frame.distance(self.points[a], self.points[b]) < ROOM {
                        self.nudge([a, b], ROOM, 1.0, true);
                    }
                }
            }
            for point in &mut self.points {
                *point = self.frame.inside(*point);
            }
        }
    }
}
