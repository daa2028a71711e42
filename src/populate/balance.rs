//! Evens out guardians and rewards between the starts, round by round, and keeps the best that it finds.

use super::board::Board;
use super::choose::fill;
use super::offers::Offers;
use super::piece::{CandidateId, Hold};
use super::scales::{Scales, Stake};
use super::shuffle::{Leeway, Shuffle};
use crate::base::rng::{Seed, Stream};
use crate::gan::Script;
use crate::options::MAX_PLAYERS;

const ROUNDS: usize = 80;
/// Fairness outranks regions and landmarks, so only these first rounds keep to them.
const NARROW_ROUNDS: usize = 8;
const WIDE_ROUNDS: usize = 16;
/// Where no number of fresh tries will help, or the map is larger than fairness is promised for.
const FEW_ROUNDS: usize = 2;
const STEPS_PER_START: usize = 90;
const FEW_STEPS_PER_START: usize = 20;
/// In the later rounds, one realm goes for every so many.
const ROUNDS_PER_REALM: usize = 4;
const SEATS_PER_REALM: usize = 24;

pub(super) fn even_out(board: &mut Board, seed: Seed) {
    let (starts, mut scales) = (board.sizes.len(), Scales::weigh(board));
    if starts == 0 || scales.lay_bands() {
        return;
    }
    let mut territories = vec![Vec::new(); starts];
    for candidate in (0..board.candidates.len()).map(CandidateId) {
        board
            .owners(candidate)
            .for_each(|start| territories[start].push(candidate));
    }
    let (rounds, steps) = match starts {
        _ if starts > MAX_PLAYERS => (FEW_ROUNDS, FEW_STEPS_PER_START * starts),
        _ if board.filled() < starts => (FEW_ROUNDS, STEPS_PER_START * starts),
        _ => (ROUNDS, STEPS_PER_START * starts),
    };
    let (mut offers, rng) = (
        Offers::new(board, seed.child("stand-ins")),
        &mut seed.stream(),
    );
    let mut best = (scales.cost(), board.pieces.clone());
    for round in board.stop().interrupt(0..rounds) {
        let leeway = match round {
            _ if round < NARROW_ROUNDS.min(rounds - 1) => Leeway::Narrow,
            ..WIDE_ROUNDS => Leeway::Wide,
            _ => Leeway::Any,
        };
        offers.draw_more(board, leeway == Leeway::Narrow, rng);
        if round >= NARROW_ROUNDS && round % ROUNDS_PER_REALM == 0 {
            give_up_a_realm(board, &scales.troubled(), rng);
        }
        move_realms(board, rng);
        if !Shuffle::new(board, &mut offers, &territories, leeway, rng).run(steps) {
            board.restore(best.1.clone());
        }
        scales = Scales::weigh(board);

        if scales.lay_bands() {
            return;
        }
        if scales.cost() < best.0 {
            best = (scales.cost(), board.pieces.clone());
        }
    }
    board.restore(best.1);
}

/// A realm's outposts depend on where it lies, so each place is really rolled.
fn move_realms(board: &mut Board, rng: &mut Stream) {
    let realms = board
        .pieces
        .iter()
        .filter(|it| board.script(it.1.script).header.realm);
    let (seats, mut scales) = (Vec::from_iter(realms.map(|it| *it.0)), Scales::weigh(board));
    for seat in board.stop().interrupt(seats) {
        let Some(old) = board.lift(seat) else {
            continue;
        };
        Stake::all(board, seat, &old).for_each(|it| scales.add(board, it, -1.0));
        let cost_with = |board: &Board, seat, piece: &_| {
            let mut scales = scales.clone();
            Stake::all(board, seat, piece).for_each(|it| scales.add(board, it, 1.0));
            scales.cost()
        };
        let mut best = (cost_with(board, seat, &old), seat, old.clone());
        for _ in 0..SEATS_PER_REALM {
            let home = rng
                .pick(board.homes(old.script))
                .copied()
                .filter(|_| old.hold != Hold::Pinned)
                .unwrap_or(seat);
            let is_as_good = board.has_room(old.script, home)
                && board.welcomes(old.script, home)
                && (board.owners(home).len() > 0) == (board.owners(seat).len() > 0);
            let new = (home == seat || is_as_good)
                .then(|| board.roll(old.script, home, old.hold, Seed(rng.word())))
                .flatten();
            // As many provinces stay scripted.
            if let Some(new) = new.filter(|it| it.outposts.len() == old.outposts.len()) {
                let cost = cost_with(board, home, &new);
                if cost < best.0 {
                    best = (cost, home, new);
                }
            }
        }
        Stake::all(board, best.1, &best.2).for_each(|it| scales.add(board, it, 1.0));
        board.put(best.1, best.2);
    }
}

/// A realm, or a copy for every start, cannot be moved at will. As many plain places come in its stead.
fn give_up_a_realm(board: &mut Board, troubled: &[usize], rng: &mut Stream) {
    let is_troubled = |it: Stake| {
        board
            .territories
            .nearest(it.province)
            .any(|start| troubled.contains(&start))
    };
    let drawn = board
        .pieces
        .iter()
        .filter(|it| !board.script(it.1.script).is_plain() && it.1.hold == Hold::Free);
    let seats = Vec::from_iter(
        drawn
            .filter(|(seat, piece)| Stake::all(board, **seat, piece).any(is_troubled))
            .map(|it| *it.0),
    );
    let Some(&seat) = rng.pick(&seats) else {
        return;
    };
    let (wanted, before) = (board.filled(), board.pieces.clone());
    let script = before[&seat].script;
    let is_copy = board.script(script).header.each;
    for (&other, _) in before
        .iter()
        .filter(|it| *it.0 == seat || is_copy && it.1.script == script)
    {
        board.lift(other);
    }
    fill(board, wanted, Script::is_plain, Seed(rng.word()));
    if board.filled() < wanted {
        board.restore(before);
    }
}
