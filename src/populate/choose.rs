//! The first filling: which scripts appear, and where.
//!
//! Scripts are drawn by weight. Among those drawn, the ones with few fitting provinces choose first.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Candidate;
use super::board::Board;
use super::each::Copies;
use super::odds::{script_seed, wait};
use super::piece::{CandidateId, Hold, Piece, ScriptId};
use crate::base::rng::Seed;
use crate::base::words::percent_of;
use crate::gan::{Flag, Script};
use crate::mapfile::ProvinceNumber;

/// Places so striking that, where a map has only one or two, one gets a script written for it.
const LANDMARKS: [Flag; 2] = [Flag::spelt("IS"), Flag::LAKE];

/// The best of this many provinces, from all over the map, is as good as the best of all, and keeps huge maps quick.
const SAMPLE: usize = 512;

/// Realms and copies take at most this percentage of the scripted provinces, or this many. More would crowd out
/// the other places, and leave too little that can be moved for fairness.
const SPRAWL: u32 = 35;
const LEAST_SPRAWL: usize = 3;
/// Most provinces have too few free neighbours for a realm.
const SEATS_TRIED: usize = 60;

/// How many of its own turns a script waits before it goes to another culture's region.
/// A large library fills a map before then, so only a small one or a great `@WEIGHT` sends it there.
const TURNS_BEFORE_ABROAD: f64 = 3.0;

/// A script's place in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket {
    /// The bits of a positive float, which sort as the float does.
    time: u64,
    script: ScriptId,
    turn: u64,
    /// It found no room in its own regions, and will take any.
    abroad: bool,
}

pub(super) struct Filling<'a, 'b> {
    board: &'b mut Board<'a>,
    /// Scripted provinces in each start's territory.
    loads: Vec<f64>,
    mean_share: f64,
    /// How many candidates may be taken in all.
    wanted: usize,
    /// There is room enough in the provinces that the map's author has said nothing of.
    can_spare_details: bool,
    seed: Seed,
}

/// Until `wanted` candidates are taken, with the scripts that `may_be_drawn`.
pub(super) fn fill(
    board: &mut Board,
    wanted: usize,
    may_be_drawn: fn(&Script) -> bool,
    seed: Seed,
) {
    let ticket = |board: &Board, script, after: f64, turn| {
        let wait = board.wait(seed, script, turn);
        Reverse(Ticket {
            time: (after + wait).to_bits(),
            script,
            turn,
            abroad: board.must_travel(script),
        })
    };
    let mut queue: BinaryHeap<_> = board
        .scripts(false)
        .filter(|&it| may_be_drawn(board.script(it)))
        .map(|script| ticket(board, script, 0.0, 0))
        .collect();
    let mut filling = Filling::new(board, wanted, seed);
    filling.landmarks();
    let mut full = BTreeSet::new();
    while filling.board.filled() < wanted && !queue.is_empty() {
        let mut drawn = Vec::new();
        while filling.board.filled() + drawn.len() < wanted
            && let Some(Reverse(next)) = queue.pop()
        {
            let (script, turn) = (next.script, next.turn + 1);
            if full.contains(&script) {
                continue;
            }
            drawn.push(next);
            if !next.abroad && turn < filling.board.script(script).max_uses().into() {
                let time = f64::from_bits(next.time);
                queue.push(ticket(filling.board, script, time, turn));
            }
        }
        let choosiness = |ticket: &Ticket| {
            let header = &filling.board.script(ticket.script).header;
            (
                !(header.each || header.realm),
                filling.board.homes(ticket.script).len(),
            )
        };
        drawn.sort_by_key(choosiness);
        for ticket in filling.board.stop().interrupt(drawn) {
            if filling.board.filled() >= wanted {
                break;
            }
            let script = filling.board.script(ticket.script);
            let allowed = |it: &Candidate| ticket.abroad || it.welcomes(script);
            if full.contains(&ticket.script) || filling.place(ticket.script, Hold::Free, allowed) {
                continue;
            }
            if ticket.abroad || !filling.board.is_regional(ticket.script) {
                full.insert(ticket.script);
            } else {
                let delay = TURNS_BEFORE_ABROAD / f64::from(script.weight());
                queue.push(Reverse(Ticket {
                    time: (f64::from_bits(ticket.time) + delay).to_bits(),
                    abroad: true,
                    ..ticket
                }));
            }
        }
    }
}

impl<'a, 'b> Filling<'a, 'b> {
    pub(super) fn new(board: &'b mut Board<'a>, wanted: usize, seed: Seed) -> Self {
        let blank = |it: &&Candidate| !board.map[it.province].is_detailed();
        let mut filling = Self {
            can_spare_details: board.candidates.iter().filter(blank).count() / 2 >= wanted,
            loads: vec![0.0; board.sizes.len()],
            mean_share: board.sizes.iter().sum::<f64>() / board.sizes.len() as f64,
            board,
            wanted,
            seed,
        };
        Vec::from_iter(filling.board.pieces.keys().copied())
            .into_iter()
            .for_each(|seat| filling.count(seat));
        filling
    }

    fn count(&mut self, seat: CandidateId) {
        let board = &*self.board;
        for &province in board.pieces[&seat]
            .outposts
            .iter()
            .chain([&board.candidate(seat).province])
        {
            board.territories.credit(&mut self.loads, province, 1.0);
        }
    }
    fn landmarks(&mut self) {
        let limit = self
            .wanted
            .min(self.board.filled() + self.wanted.div_ceil(6));
        for flag in LANDMARKS {
            let board = &*self.board;
            let marked: Vec<_> = (0..board.candidates.len())
                .map(CandidateId)
                .filter(|&candidate| board.candidate(candidate).flags.has(flag))
                .collect();
            if marked.len() > 2
                || marked.iter().any(|&it| !board.is_free(it))
                || board.filled() >= limit
            {
                continue;
            }
            let suits = |&script: &ScriptId| {
                board.script(script).flags().has(flag)
                    && marked.iter().any(|&candidate| {
                        board.fits(script, candidate)
                            && board.welcomes(script, candidate)
                            && board.has_room(script, candidate)
                    })
            };
            let soonest = |&script: &ScriptId| wait(self.seed, board.script(script), 0).to_bits();
            if let Some(script) = board.scripts(false).filter(suits).min_by_key(soonest) {
                let source = board.script(script);
                self.place(script, Hold::Landmark, |it| {
                    it.flags.has(flag) && it.welcomes(source)
                });
            }
        }
    }

    /// How many candidates a script may take.
    fn room_for(&self, script: ScriptId) -> usize {
        let (board, room) = (
            &*self.board,
            self.wanted.saturating_sub(self.board.filled()),
        );
        let is_plain = |&it: &ScriptId| board.script(it).is_plain();
        // A small library needs all that it has.
        if is_plain(&script) || board.scripts(false).filter(is_plain).count() < self.wanted {
            return room;
        }
        let taken: usize = board
            .pieces
            .values()
            .filter(|it| !is_plain(&it.script))
            .map(|it| 1 + it.outposts.len())
            .sum();
        percent_of(self.wanted, SPRAWL)
            .max(LEAST_SPRAWL)
            .saturating_sub(taken)
            .min(room)
    }

    /// Whether a realm or copies would undo the author's work where single places need not.
    fn tramples(&self, hold: Hold, mut provinces: impl Iterator<Item = ProvinceNumber>) -> bool {
        hold == Hold::Free
            && self.can_spare_details
            && provinces.any(|it| self.board.map[it].is_detailed())
    }

    /// False if there is no room for it.
    pub(super) fn place(
        &mut self,
        script: ScriptId,
        hold: Hold,
        allowed: impl Fn(&Candidate) -> bool,
    ) -> bool {
        let (room, header) = (self.room_for(script), &self.board.script(script).header);
        let seed = self.seed.child("roll").nth(self.board.uses(script).into());
        if header.each {
            let copies = Copies::find(self.board, script, seed);
            let provinces = copies
                .seats
                .iter()
                .map(|&it| self.board.candidate(it).province);
            let is_fair = self.board.uses(script) == 0
                && copies.lacking.is_empty()
                && (1..=room).contains(&copies.seats.len())
                && !self.tramples(hold, provinces);
            let seats = if is_fair {
                copies.put(self.board, hold)
            } else {
                Vec::new()
            };
            seats.iter().for_each(|&seat| self.count(seat));
            return !seats.is_empty();
        }
        let mut tried = Vec::new();
        while tried.len() < if header.realm { SEATS_TRIED } else { 1 }
            && let Some(seat) =
                self.emptiest(script, |it| allowed(it) && !tried.contains(&it.province))
        {
            tried.push(self.board.candidate(seat).province);
            let piece = self
                .board
                .roll(script, seat, hold, seed.nth(tried.len() as u64));
            let fits = |it: &Piece| {
                it.outposts.len() < room && !self.tramples(hold, it.outposts.iter().copied())
            };
            if let Some(piece) = piece.filter(fits) {
                self.board.put(seat, piece);
                self.count(seat);
                return true;
            }
        }
        false
    }

    /// A place for a script in the emptiest territory that has one.
    fn emptiest(
        &self,
        script: ScriptId,
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Option<CandidateId> {
        let board = &*self.board;
        let own = script_seed(self.seed.child("site"), board.script(script));
        let mean_load =
            LazyCell::new(|| self.loads.iter().sum::<f64>() / self.loads.len().max(1) as f64);
        let crowding = |candidate: CandidateId| {
            let province = board.candidate(candidate).province;
            let sharers = board.owners(candidate);
            let count = sharers.len();
            let load: f64 = sharers
                .map(|start| self.loads[start] * self.mean_share / board.sizes[start])
                .sum();
            let load = if count == 0 {
                *mean_load
            } else {
                load / count as f64
            };
            (
                board.map[province].is_detailed(),
                board.clashes(script, candidate),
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
            Some(
                homes
                    .filter(|&it| allowed(board.candidate(it)))
                    .fold(None, better)?
                    .1,
            )
        };
        (board.filled()..).take(samples).find_map(best_of)
    }
}
