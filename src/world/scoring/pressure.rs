//! Makes the faults that persist count for more, until a search would rather make others, which may be easier to mend.

use crate::fairness::{StartSet, StartValues, each_bit};

/// What a fault's weight gains each time that it is seen, and the most that it comes to.
const GAIN: f32 = 0.3;
const MOST: f32 = 6.0;
/// The part of its gain that it keeps each time that it is not.
const RELIEF: f32 = 0.97;

/// What a start can have too much or too little of.
#[derive(Clone, Copy)]
pub(super) enum Concern {
    Territory,
    Fronts,
    Rushers,
    Near,
    Gate,
}

const CONCERNS: usize = Concern::Gate as usize + 1;

#[derive(Clone, Debug)]
pub(in crate::world) struct Pressure {
    weights: [StartValues<f32>; CONCERNS],
    /// The starts that the last score found fault with.
    missed: [StartSet; CONCERNS],
}

impl Default for Pressure {
    fn default() -> Self {
        Self {
            weights: [[1.0; _]; CONCERNS],
            missed: [0; CONCERNS],
        }
    }
}

impl Pressure {
    pub(super) fn begin_score(&mut self) {
        self.missed = [0; CONCERNS];
    }

    /// Notes that these `starts` are at fault, and gives the sum of their weighted misses.
    pub(super) fn weigh(
        &mut self,
        concern: Concern,
        starts: StartSet,
        miss: impl Fn(usize) -> f32,
    ) -> f32 {
        self.missed[concern as usize] |= starts;
        let weights = &self.weights[concern as usize];
        each_bit(starts).map(|it| weights[it] * miss(it)).sum()
    }

    pub(super) fn weight(&self, concern: Concern, start: usize) -> f32 {
        self.weights[concern as usize][start]
    }

    /// Adds to the weight of each fault of the last score, and takes from the others.
    pub(in crate::world) fn press(&mut self) {
        for (weights, missed) in self.weights.iter_mut().zip(self.missed) {
            for (start, weight) in weights.iter_mut().enumerate() {
                *weight = match missed >> start & 1 {
                    0 => 1.0 + (*weight - 1.0) * RELIEF,
                    _ => (*weight + GAIN).min(MOST),
                };
            }
        }
    }
}
