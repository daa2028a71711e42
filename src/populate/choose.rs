//! The first filling: which scripts appear, and where.
//!
//! Scripts are drawn by weight. Among those drawn, the ones with few fitting provinces choose first.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, CandidateId, Hold, ScriptId, narrowness, script_seed, wait};
use crate::base::rng::Seed;
use crate::gan::Flag;

/// Places so striking that, where a map has only one or two, one gets a script written for it.
const LANDMARKS: [Flag; 2] = [Flag::spelt("IS"), Flag::LAKE];

/// The best of this many provinces, from all over the map, is as good as the best of all, and keeps huge maps quick.
const SAMPLE: usize = 512;

/// A script's place in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// The bits of a positive float, which sort as the float does.
    time: u64,
    script: ScriptId,
    turn: u64,
}

struct Filling<'a, 'b> {
    board: &'b mut Board<'a>,
    /// Scripted provinces in each start's share.
    loads: Vec<f64>,
    mean_share: f64,
    seed: Seed,
}

pub(super) fn fill(board: &mut Board, wanted: usize, seed: Seed) {
    let mut loads = vec![0.0; board.shares.len()];
    board.pieces.keys().for_each(|&candidate| {
        board
            .distances
            .credit(&mut loads, board.candidate(candidate).province, 1.0)
    });
    let ticket = |board: &Board, script, after: f64, turn| {
        let wait =
            wait(seed, board.script(script), turn) / f64::from(narrowness(board.script(script)));
        Reverse(Ticket {
            time: (after + wait).to_bits(),
            script,
            turn,
        })
    };
    let mut queue: BinaryHeap<_> = board
        .scripts(false)
        .map(|script| ticket(board, script, 0.0, 0))
        .collect();
    let mean_share = board.shares.iter().sum::<f64>() / board.shares.len() as f64;
    let mut filling = Filling {
        board,
        loads,
        mean_share,
        seed,
    };
    filling.landmarks(wanted);
    let mut full = std::collections::BTreeSet::new();
    while filling.board.pieces.len() < wanted && !queue.is_empty() {
        let mut drawn = Vec::new();
        while filling.board.pieces.len() + drawn.len() < wanted
            && let Some(Reverse(Ticket { time, script, turn })) = queue.pop()
        {
            if full.contains(&script) {
                continue;
            }
            drawn.push(script);
            if turn + 1 < filling.board.script(script).max_uses().into() {
                queue.push(ticket(
                    filling.board,
                    script,
                    f64::from_bits(time),
                    turn + 1,
                ));
            }
        }
        drawn.sort_by_key(|&script| filling.board.homes(script).len());
        for script in drawn {
            if !full.contains(&script) && !filling.place(script, Hold::Free, |_| true) {
                full.insert(script);
            }
        }
    }
}

impl Filling<'_, '_> {
    fn landmarks(&mut self, wanted: usize) {
        let limit = wanted.min(self.board.pieces.len() + wanted.div_ceil(6));
        for flag in LANDMARKS {
            let board = &*self.board;
            let marked: Vec<_> = (0..board.candidates.len())
                .map(CandidateId)
                .filter(|&candidate| board.candidate(candidate).flags.has(flag))
                .collect();
            if marked.len() > 2 || board.pieces.len() >= limit {
                continue;
            }
            let suits = |&script: &ScriptId| {
                board.script(script).flags().has(flag)
                    && marked.iter().any(|&candidate| {
                        board.fits(script, candidate) && board.has_room(script, candidate)
                    })
            };
            let soonest = |&script: &ScriptId| wait(self.seed, board.script(script), 0).to_bits();
            if let Some(script) = board.scripts(false).filter(suits).min_by_key(soonest) {
                self.place(script, Hold::Landmark, |candidate| {
                    marked.contains(&candidate)
                });
            }
        }
    }

    /// Puts a script in the emptiest share that has a place for it; false if none has.
    fn place(
        &mut self,
        script: ScriptId,
        hold: Hold,
        allowed: impl Fn(CandidateId) -> bool,
    ) -> bool {
        let board = &*self.board;
        let own = script_seed(self.seed.child("site"), board.script(script));
        let mean_load =
            LazyCell::new(|| self.loads.iter().sum::<f64>() / self.loads.len().max(1) as f64);
        let crowding = |candidate: CandidateId| {
            let province = board.candidate(candidate).province;
            let sharers = board.distances.nearest(province);
            let count = sharers.len();
            let load: f64 = sharers
                .map(|start| self.loads[start] * self.mean_share / board.shares[start])
                .sum();
            let load = if count == 0 {
                *mean_load
            } else {
                load / count as f64
            };
            let is_detailed = !board.map[province].details.is_empty();
            (
                is_detailed,
                (load + 1.5 * own.nth(province.0.into()).score()).to_bits(),
            )
        };
        let homes = board.homes(script);
        let samples = homes.len().div_ceil(SAMPLE);
        let best_of = |sample: usize| {
            let homes = homes
                .iter()
                .copied()
                .skip(sample % samples)
                .step_by(samples);
            // Asking for room costs more than weighing.
            let better = |best: Option<(_, CandidateId)>, it| {
                let crowding = crowding(it);
                let gains = best.is_none_or(|best| crowding < best.0) && board.has_room(script, it);
                gains.then_some((crowding, it)).or(best)
            };
            Some(homes.filter(|&it| allowed(it)).fold(None, better)?.1)
        };
        let Some(candidate) = (board.pieces.len()..).take(samples).find_map(best_of) else {
            return false;
        };
        board
            .distances
            .credit(&mut self.loads, board.candidate(candidate).province, 1.0);
        self.board.put(
            candidate,
            self.board
                .roll(script, candidate, hold, self.seed.child("roll")),
        );
        true
    }
}
