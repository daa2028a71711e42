//! Counts the steps of a world's searches, so that one that cannot be made fair is given up after the same work on any computer.

use std::cell::Cell;

use super::Constraints;

/// The steps that any world may take, and those for each of its provinces.
const STEPS: usize = 500_000;
const STEPS_PER_PROVINCE: usize = 250;
/// How many times as long a host will wait for a tournament's world.
const FOR_A_TOURNAMENT: usize = 3;
/// Gates make a fair layout rarer, so caves need so many times the steps. With teams they would seldom be enough.
const FOR_CAVES: usize = 4;
/// Beyond so many provinces, a world with an ocean gets fewer steps, as they are slower, and slower still with teams.
const LARGE: usize = 500;

pub(super) struct Effort(Cell<usize>);

impl Effort {
    pub(super) fn allowed(constraints: &Constraints, provinces: usize) -> Self {
        let times = match () {
            () if constraints.options.caves && !constraints.has_teams() => FOR_CAVES,
            () if constraints.targets().is_tournament => FOR_A_TOURNAMENT,
            () => 1,
        };
        let slowness = match constraints.shape.sea_on_top && provinces > LARGE {
            true if constraints.has_teams() => 4,
            true => 2,
            false => 1,
        };
        Self(Cell::new(
            times * (STEPS + STEPS_PER_PROVINCE * provinces) / slowness,
        ))
    }

    pub(super) fn spend(&self, steps: usize) {
        self.0.set(self.0.get().saturating_sub(steps));
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
