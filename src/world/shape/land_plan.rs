//! Finds the shore that gives each part its due of land, and spreads the starts over that land.

use super::HeightField;
use super::file::StepAction;
use super::parts::{Division, samples};
use super::steps::HeightStroke;
use crate::base::geometry::{Frame, Grid, Point};
use crate::base::rng::Stream;
use crate::world::choose::{lowest, sorted_by, when};
use crate::world::mirror::per_choice;
use crate::world::province_counts::ProvinceCounts;

/// The distance between samples, in provinces.
const STEP: f32 = 0.5;
/// How many provinces round a capital the land is raised, or the sea deepened, to make room for its ring.
const HOME_REACH: [f32; 2] = [2.3, 3.4];
const HOME_HEIGHT: [f32; 2] = [2.5, 6.0];
/// How many provinces a start keeps from no-start ground.
const DRIFT: f32 = 0.5;

pub(in crate::world) struct LandPlan {
    frame: Frame,
    is_sea: Grid<bool>,
    /// The starts on land. In a mirrored world each odd one is the twin of the one before.
    pub on_land: Vec<Point>,
    pub afloat: Vec<Point>,
}

impl LandPlan {
    pub(in crate::world) fn is_sea(&self, at: Point) -> bool {
        self.is_sea.at_relative(self.frame.relative(at))
    }
}

impl HeightField<'_> {
    /// `afloat` is how many start at sea or on an island of one province.
    pub(in crate::world) fn plan_land(
        &mut self,
        counts: ProvinceCounts,
        afloat: usize,
        random: &mut Stream,
    ) -> LandPlan {
        let (grid, step) = samples(self.frame, STEP * self.spacing);
        let (size, points) = (grid.size, grid.cells);
        let parts = Vec::from_iter(points.iter().map(|&it| self.part(it)));
        let mut heights = Vec::from_iter(points.iter().map(|&it| self.height(it)));
        let scale = self.spacing / step;
        let land = (counts.surface - counts.sea) as f32 * (scale * scale);
        self.level(&parts, &mut heights, land);
        let mut on_land = Vec::new();
        let is_paired = self.is_mirrored && self.players.len() > 1;
        for part in (0..self.players.len()).step_by(per_choice(is_paired)) {
            let players = self.players[part];
            if players == 0 {
                continue;
            }
            let own = (0..points.len()).filter(|&it| parts[it] == part && heights[it] >= 0.0);
            let own = Vec::from_iter(own.map(|it| points[it]));
            // The starts go anywhere if a sketch leaves no room at all, and the host is told.
            let open = Vec::from_iter(own.iter().copied().filter(|&it| self.is_open(it)));
            let own = if open.is_empty() { own } else { open };
            let homes = Division::of(
                self.inner_frame(),
                &own,
                step,
                &vec![1.0; players],
                self.is_mirrored && !is_paired,
                random,
            );
            for middle in homes.middles {
                // The middle of a ring lies outside it.
                let nearest = lowest(0..own.len(), |it| self.frame.distance(own[it], middle));
                let home = nearest
                    .filter(|_| !self.is_open(middle))
                    .map_or(middle, |it| own[it]);
                on_land.push(home);
                on_land.extend(is_paired.then(|| self.frame.turned(home)));
            }
        }
        let afloat = self.sea_start_points(&points, &heights, &on_land, afloat, counts);
        let pins = [
            (StepAction::Raise, 1.0, &on_land),
            (StepAction::Sink, -1.0, &afloat),
        ];
        for (index, (action, sign, homes)) in pins.into_iter().enumerate() {
            let reach = HOME_REACH[index] * self.spacing;
            for &home in homes {
                let stroke = HeightStroke::pinned(action, home, reach, HOME_HEIGHT[index]);
                for (height, &point) in heights.iter_mut().zip(&points) {
                    *height +=
                        sign * stroke.height * stroke.strength(self.inner_frame(), None, point);
                }
                self.strokes.push(stroke);
            }
        }
        self.level(&parts, &mut heights, land);
        LandPlan {
            frame: self.frame,
            is_sea: Grid {
                size,
                cells: heights.iter().map(|&it| it < 0.0).collect(),
            },
            on_land,
            afloat,
        }
    }

    /// Whether a start may lie there, though it drifts a little later on.
    fn is_open(&self, at: Point) -> bool {
        let drift = DRIFT * self.spacing;
        let ways = [
            (0.0, 0.0),
            (drift, 0.0),
            (-drift, 0.0),
            (0.0, drift),
            (0.0, -drift),
        ];
        let bars = |at| self.shape.bars(self.frame.relative(at));
        let mut around = ways.into_iter().map(|(x, y)| at + Point::new(x, y));
        !around.any(|it| bars(it) || self.is_mirrored && bars(self.frame.turned(it)))
    }

    /// Moves each part's shore until, of `land` samples in all, it has as many for each player.
    fn level(&mut self, parts: &[usize], heights: &mut [f32], land: f32) {
        let each = land / self.players.iter().sum::<usize>() as f32;
        for (part, &players) in self.players.iter().enumerate() {
            let own = sorted_by((0..parts.len()).filter(|&it| parts[it] == part), |it| {
                -heights[it]
            });
            let shore = own.get((each * players as f32) as usize).or(own.last());
            let rise = shore.map_or(0.0, |&it| heights[it]);
            self.levels[part] += rise;
            own.into_iter().for_each(|it| heights[it] -= rise);
        }
    }

    /// Points in deep water, about as far from the other starts as those are from each other.
    fn sea_start_points(
        &self,
        points: &[Point],
        heights: &[f32],
        on_land: &[Point],
        count: usize,
        counts: ProvinceCounts,
    ) -> Vec<Point> {
        let apart =
            1.15 * self.spacing * (counts.surface as f32 / (on_land.len() + count) as f32).sqrt();
        let mut afloat = Vec::new();
        while afloat.len() < count {
            let twin = |point| self.is_mirrored.then(|| self.frame.turned(point));
            let misfit = |index: usize| {
                let others = on_land
                    .iter()
                    .chain(&afloat)
                    .copied()
                    .chain(twin(points[index]));
                let gap = others
                    .map(|it| self.frame.distance(points[index], it))
                    .fold(2.0 * apart, f32::min);
                6.0 * (gap / apart - 1.0).abs()
                    + heights[index].max(-2.0)
                    + when(!self.is_open(points[index]), 100.0)
            };
            let best = points[lowest(0..points.len(), misfit).unwrap_or(0)];
            afloat.extend([best].into_iter().chain(twin(best)));
        }
        afloat
    }
}
