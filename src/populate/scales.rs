//! How much danger and how many gifts lie in each start's share.

use super::board::{Board, CandidateId};
use crate::fairness::{Figure, Targets, ratio};
use crate::map::Garrison;

/// What an uneven gift weighs against uneven threat, for as long as the gifts miss their goal.
const GIFT_WEIGHT: f64 = 0.5;

/// One value for each start, with running sums so that a change is weighed without visiting them all.
#[derive(Clone)]
struct PerStart {
    values: Vec<f64>,
    sum: f64,
    squares: f64,
}

impl PerStart {
    fn add(&mut self, start: usize, amount: f64) {
        let old = self.values[start];
        let new = old + amount;
        self.values[start] = new;
        self.sum += amount;
        self.squares += new * new - old * old;
    }

    fn mean(&self) -> f64 {
        self.sum / self.values.len() as f64
    }

    /// The sum of the squared distances from the mean.
    fn scatter(&self) -> f64 {
        self.squares - self.sum * self.mean()
    }
}

pub(super) struct Scales {
    /// Per province of share.
    threats: PerStart,
    gifts: PerStart,
}

impl Scales {
    pub(super) fn weigh(board: &Board) -> Self {
        let empty = PerStart {
            values: vec![0.0; board.shares.len()],
            sum: 0.0,
            squares: 0.0,
        };
        let mut scales = Self {
            threats: empty.clone(),
            gifts: empty,
        };
        board.pieces.iter().for_each(|(&candidate, piece)| {
            scales.add(board, candidate, &piece.roll.garrison, 1.0)
        });
        scales
    }

    /// `sign` is 1 to put a garrison on `candidate`, and -1 to take it off.
    pub(super) fn add(
        &mut self,
        board: &Board,
        candidate: CandidateId,
        garrison: &Garrison,
        sign: f64,
    ) {
        let sharers = board.distances.nearest(board.candidate(candidate).province);
        let part = sign / sharers.len() as f64;
        let threat = garrison.threat().unwrap_or(0.0);
        for start in sharers {
            self.threats.add(start, part * threat / board.shares[start]);
            self.gifts.add(start, part * f64::from(garrison.is_gift()));
        }
    }

    /// `slack` forgives the rounding of a change that has been weighed but not yet made.
    pub(super) fn gifts_are_even(&self, slack: f64) -> bool {
        let least = self.gifts.values.iter().copied().fold(f64::MAX, f64::min);
        self.gifts
            .values
            .iter()
            .all(|gifts| gifts - least <= Targets::STRICT.limit(Figure::GiftSpread) + slack)
    }

    /// Whether the gifts meet their target, and the threats theirs with `margin` to spare.
    pub(super) fn are_within(&self, margin: f64) -> bool {
        let threat_ratio = Targets::STRICT.limit(Figure::Threat) - margin;
        let unguarded = self.threats.sum == 0.0;
        (unguarded || ratio(self.threats.values.iter().copied()) <= threat_ratio)
            && self.gifts_are_even(0.0)
    }

    /// Smooth where the figures are not, so that a step towards even counts before the worst start is mended.
    pub(super) fn cost(&self, with_gifts: bool) -> f64 {
        let mean = self.threats.mean().max(1e-6);
        self.threats.scatter() / (mean * mean)
            + if with_gifts {
                GIFT_WEIGHT * self.gifts.scatter()
            } else {
                0.0
            }
    }

    /// The starts that are best and worst off, in threat and then in gifts.
    pub(super) fn extremes(&self) -> [usize; 4] {
        let ends = |column: &PerStart| {
            let order = |a: &usize, b: &usize| column.values[*a].total_cmp(&column.values[*b]);
            let starts = 0..column.values.len();
            [starts.clone().min_by(order), starts.max_by(order)].map(Option::unwrap_or_default)
        };
        let ([a, b], [c, d]) = (ends(&self.threats), ends(&self.gifts));
        [a, b, c, d]
    }
}
