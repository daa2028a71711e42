//! The limits that one attempt at a layout keeps to.

use super::Links;
use crate::base::geometry::Wrap;
use crate::base::graph::Flood;
use crate::fairness::{Figure, Targets};
use crate::world::Constraints;

/// Keeps a ratio clear of its target, however it is rounded.
const MARGIN: f32 = 0.002;

#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct LayoutLimits {
    /// The steps from each start to the nearest other.
    pub rival_steps: u16,
    pub targets: Targets,
    /// Whether the nations of the sea are left out where territories are compared.
    pub spares_sea: bool,
    /// Whether some side of the map does not wrap.
    pub has_edge: bool,
}

impl LayoutLimits {
    /// What every world must meet, if it has room.
    pub(in crate::world) fn of(constraints: &Constraints) -> Self {
        let targets = constraints.targets();
        let more_in_wide_lands = match constraints.options.provinces_per_player {
            ..=24 => 0,
            25..=36 => 1,
            _ => 2,
        };
        let usual_steps = targets.limit(Figure::RivalMin) as u16 + more_in_wide_lands;
        // The starts of a long, thin map stand in one line, and so further apart.
        let in_line = constraints.options.size.map_or(0.0, |size| {
            let aspect = size.width.max(size.height) as f32 / size.width.min(size.height) as f32;
            (aspect * constraints.options.provinces_per_player as f32
                / constraints.starts.len() as f32)
                .sqrt()
        });
        Self {
            rival_steps: if constraints.starts.len() > 2 {
                usual_steps.max((0.85 * in_line) as u16)
            } else {
                usual_steps
            },
            has_edge: constraints.wrap() != Wrap::Both,
            spares_sea: false,
            targets,
        }
    }

    /// Sets rivals as far apart as most of the `starts` already are.
    pub(in crate::world) fn fit_rival_steps(
        &mut self,
        walk: &Links,
        starts: &[usize],
        constraints: &Constraints,
    ) {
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
    }

    pub(in crate::world) fn ratio(self, figure: Figure) -> f32 {
        self.targets.limit(figure) as f32 - MARGIN
    }

    pub(in crate::world) fn steps(self, figure: Figure) -> u16 {
        self.targets.limit(figure) as u16
    }

    /// Rivals a step nearer, where that misses no target, or where there may be too little room to meet them all.
    pub(in crate::world) fn relaxed(self, constraints: &Constraints) -> Option<Self> {
        let in_teams = constraints.starts.iter().any(|start| start.team.is_some());
        let crowded = in_teams || constraints.options.provinces_per_player < 15;
        (crowded || self.rival_steps > self.steps(Figure::RivalMin)).then_some(Self {
            rival_steps: self.rival_steps - 1,
            ..self
        })
    }
}
