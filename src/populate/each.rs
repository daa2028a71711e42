//! Places a script with `@EACH`: one copy for every start, all equally far from their capitals.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::board::Board;
use super::piece::{CandidateId, Hold, ScriptId};
use crate::base::rng::Seed;
use crate::mapfile::ProvinceNumber;

pub(super) struct Copies {
    script: ScriptId,
    seed: Seed,
    pub seats: Vec<CandidateId>,
    /// The starts that get none.
    pub lacking: Vec<ProvinceNumber>,
}

impl Copies {
    /// At the distance that serves most starts, and of those the nearest.
    pub(super) fn find(board: &Board, script: ScriptId, seed: Seed) -> Self {
        let mut homes = Vec::from_iter(
            board
                .homes(script)
                .iter()
                .copied()
                .filter(|&it| board.is_free(it)),
        );
        homes.sort_by_key(|it| seed.nth(it.0 as u64));
        let mut by_steps = BTreeMap::<_, BTreeMap<_, _>>::new();
        // A province that two starts share would be a copy for both.
        for home in homes.into_iter().filter(|&it| board.owners(it).len() == 1) {
            let steps = board.territories.depth(board.candidate(home).province);
            by_steps
                .entry(steps)
                .or_default()
                .extend(board.owners(home).map(|start| (start, home)));
        }
        let seats = by_steps
            .into_values()
            .min_by_key(|it| Reverse(it.len()))
            .unwrap_or_default();
        let starts = board.territories.starts.iter().enumerate();
        Self {
            lacking: starts
                .filter(|it| !seats.contains_key(&it.0))
                .map(|it| *it.1)
                .collect(),
            seats: seats.into_values().collect(),
            script,
            seed,
        }
    }

    /// All are rolled alike. Gives the seats that got one.
    pub(super) fn put(self, board: &mut Board, hold: Hold) -> Vec<CandidateId> {
        let put = |&seat: &CandidateId| {
            let piece = board.roll(self.script, seat, hold, self.seed);
            piece.map(|piece| board.put(seat, piece)).is_some()
        };
        self.seats.into_iter().filter(put).collect()
    }
}
