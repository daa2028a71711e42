//! The limits that one attempt at a layout keeps to.

use super::Links;
use crate::base::geometry::Wrap;
use crate::base::graph::Flood;
use crate::fairness::{Figure, Limits};
use crate::world::Constraints;

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct LayoutLimits {
    /// The steps from each start to the nearest other.
    pub rival_steps: u16,
    /// The least steps between two teams.
    pub foe_steps: u16,
    /// Whether the host has set the steps between the nearest enemies.
    pub is_distance_asked: bool,
    pub figures: Limits,
    /// Whether the nations of the sea are left out where territories are compared.
    pub spares_sea: bool,
    /// Whether some side of the map does not wrap.
    pub has_edge: bool,
}

impl LayoutLimits {
    /// What every world must meet, if it has room.
    pub(in crate::world) fn of(constraints: &Constraints) -> Self {
        let (players, asked) = (constraints.starts.len(), constraints.options.distance);
        // The starts of a long, thin map stand in one line, and so further apart.
        let size = constraints.options.size;
        let in_line = size
            .filter(|_| players > 2 && asked.is_none())
            .map_or(0.0, |size| {
                let aspect =
                    size.width.max(size.height) as f32 / size.width.min(size.height) as f32;
                (aspect * constraints.provinces_each() as f32 / players as f32).sqrt()
            });
        let rival_steps = constraints.rival_steps().max((0.85 * in_line) as u16);
        Self {
            rival_steps,
            foe_steps: asked.map_or(rival_steps + 1, |it| it as u16),
            is_distance_asked: asked.is_some(),
            has_edge: constraints.wrap() != Wrap::Both,
            spares_sea: false,
            figures: constraints.limits(),
        }
    }

    /// Sets rivals as far apart as most of the `starts` already are.
    pub(in crate::world) fn fit_rival_steps(
        &mut self,
        walk: &Links,
        starts: &[usize],
        constraints: &Constraints,
    ) {
        if self.is_distance_asked {
            return;
        }
        let surface = starts
            .iter()
            .zip(&constraints.starts)
            .filter(|(_, request)| !constraints.is_underground(request));
        let to_nearest = |(&start, _): (&usize, _)| {
            Flood::from(walk, [start])
                .skip(1)
                .find(|(other, _)| starts.contains(other))
                .map(|(_, steps)| steps)
        };
        let nearest = Vec::from_iter(surface.filter_map(to_nearest));
        let slack = self.steps(Figure::RivalSpread);
        let misfit = |&least: &u16| {
            nearest
                .iter()
                .map(|&it| 3 * least.saturating_sub(it) + 2 * it.saturating_sub(least + slack))
                .sum::<u16>()
        };
        let least = self.rival_steps.min(self.steps(Figure::RivalMin));
        self.rival_steps = (least..least + 8).min_by_key(misfit).unwrap_or(least);
        self.foe_steps = self.rival_steps + 1;
    }

    pub(in crate::world) fn ratio(&self, figure: Figure) -> f32 {
        self.figures.ratio(figure)
    }

    pub(in crate::world) fn steps(&self, figure: Figure) -> u16 {
        self.figures.steps(figure)
    }

    /// Rivals a step nearer, where that misses no target, or where there may be too little room to meet them all.
    pub(in crate::world) fn relaxed(self, constraints: &Constraints) -> Option<Self> {
        let crowded = constraints.has_teams() || constraints.provinces_each() < 15;
        let may_close_in = crowded || self.rival_steps > self.steps(Figure::RivalMin);
        (may_close_in && !self.is_distance_asked).then_some(Self {
            rival_steps: self.rival_steps - 1,
            foe_steps: self.foe_steps - 1,
            ..self
        })
    }
}
