//! Evens out guardians and unguarded rewards between the starts, by moving, rolling again and exchanging scripts.

use super::board::{Board, CandidateId, Hold, Piece, ScriptId, narrowness};
use super::quests::has_artifact;
use super::scales::Scales;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;
use crate::map::tier_of;
use crate::options::MAX_PLAYERS;

/// How far inside the target for `threat` will do.
const THREAT_MARGIN: f64 = 0.01;
/// How far inside it is aimed at. Going further would only wear away the largest and smallest scripts.
const THREAT_HOPE: f64 = 0.1;
const RESTARTS: usize = 16;
/// Fairness outranks regions, so after this many restarts a script may leave its own.
const RESTARTS_AT_HOME: usize = 10;
/// The tries of all restarts together, for as many starts as fairness is promised to.
const TRIES: usize = 60_000;

/// With more starts than that, the work is kept in step with the size of the map instead.
const TRIES_PER_START: usize = 100;
/// Tries without a gain before the most memorable pieces may be exchanged too.
const CALM: usize = 80;
/// Tries without a gain before the search gives up.
const PATIENCE: usize = 400;
const MEMORABLE_TIER: Tier = Tier(4);
const ROUNDING: f64 = 1e-9;
/// Taking stock visits every piece, so it waits for one change for every so many.
const PIECES_PER_CHANGE: usize = 128;

pub(super) fn even_out(board: &mut Board, seed: Seed) {
    let starts = board.shares.len();
    if starts < 2 || board.pieces.is_empty() {
        return;
    }
    let mut search = Balancing::new(board, seed);
    // Where a share has no place for a script, no number of fresh tries will help.
    let hopeful = search.placed.len() >= starts
        && search
            .shares
            .iter()
            .all(|candidates| !candidates.is_empty());
    search.descend();
    for restart in (0..RESTARTS).filter(|_| hopeful) {
        if search.scales.are_within(THREAT_MARGIN) || search.tries_left == 0 {
            break;
        }
        search.heeds_regions = restart < RESTARTS_AT_HOME && search.tries_left > TRIES / 4;
        let (cost, pieces) = (search.scales.cost(true), search.board.pieces.clone());
        search.shake();
        search.descend();
        if search.scales.cost(true) > cost && !search.scales.are_within(THREAT_MARGIN) {
            search.board.restore(pieces);
            search.take_stock();
        }
    }
}

/// How much a try may risk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Risk {
    Low,
    /// Memorable pieces may go too.
    High,
    /// Any change will do.
    Any,
}

struct Balancing<'a, 'b> {
    board: &'b mut Board<'a>,
    /// The ordinary scripts, then the quests.
    pools: [Vec<ScriptId>; 2],
    /// The candidates in each start's share.
    shares: Vec<Vec<CandidateId>>,
    rng: Stream,
    tries_left: usize,
    scales: Scales,
    /// The candidates that have a piece.
    placed: Vec<CandidateId>,
    gifts_are_even: bool,
    heeds_regions: bool,
    /// Since stock was taken.
    changes: usize,
    /// The starts that most need mending.
    extremes: Vec<usize>,
}

impl<'a, 'b> Balancing<'a, 'b> {
    fn new(board: &'b mut Board<'a>, seed: Seed) -> Self {
        let mut shares = vec![Vec::new(); board.shares.len()];
        for (index, candidate) in board.candidates.iter().enumerate() {
            board
                .distances
                .nearest(candidate.province)
                .for_each(|start| shares[start].push(CandidateId(index)));
        }
        let pools = [false, true].map(|quests| board.scripts(quests).collect());
        let (scales, rng) = (Scales::weigh(board), seed.stream());
        let mut search = Self {
            tries_left: if shares.len() <= MAX_PLAYERS {
                TRIES
            } else {
                TRIES_PER_START * shares.len()
            },
            board,
            pools,
            shares,
            rng,
            scales,
            placed: Vec::new(),
            gifts_are_even: false,
            heeds_regions: true,
            changes: 0,
            extremes: Vec::new(),
        };
        search.take_stock();
        search
    }

    /// Weighs afresh, so that no rounding is carried along.
    fn take_stock(&mut self) {
        self.changes = 0;
        self.scales = Scales::weigh(self.board);
        self.placed = self.board.pieces.keys().copied().collect();
        self.gifts_are_even = self.scales.gifts_are_even(0.0);
        self.extremes = self.scales.extremes()[..if self.gifts_are_even { 2 } else { 4 }].to_vec();
    }

    fn descend(&mut self) {
        let mut idle = 0;
        while self.tries_left > 0 {
            self.tries_left -= 1;
            if idle == 0 && self.scales.are_within(THREAT_HOPE) || idle > PATIENCE {
                break;
            }
            let risk = if idle > CALM { Risk::High } else { Risk::Low };
            // Most tries go where the trouble is, or a large map would seldom find it.
            let troubled = self
                .rng
                .pick(&self.extremes)
                .and_then(|&start| self.rng.pick(&self.shares[start]))
                .copied();
            let anywhere = self.placed[self.rng.below(self.placed.len())];
            let changed = match troubled.filter(|_| self.rng.percent(65)) {
                Some(candidate) if self.board.pieces.contains_key(&candidate) => {
                    self.improve(candidate, None, risk)
                }
                Some(empty) => self.improve(anywhere, Some(empty), risk),
                None => self.improve(anywhere, None, risk),
            };
            idle = if changed { 0 } else { idle + 1 };
        }
    }

    /// Changes some of the pieces in the worst shares, for better or worse, to get out of a dead end.
    fn shake(&mut self) {
        for candidate in self
            .extremes
            .iter()
            .flat_map(|&start| self.shares[start].clone())
            .collect::<Vec<_>>()
        {
            if self.rng.percent(70) {
                self.improve(candidate, None, Risk::Any);
            }
        }
    }

    /// Tries one change to the piece on `candidate`, which may take it to `towards`. True if the change was kept.
    fn improve(
        &mut self,
        candidate: CandidateId,
        towards: Option<CandidateId>,
        risk: Risk,
    ) -> bool {
        let cost = if risk == Risk::Any {
            f64::INFINITY
        } else {
            self.scales.cost(!self.gifts_are_even) - ROUNDING
        };
        let Some(old) = self.board.lift(candidate) else {
            return false;
        };
        self.scales
            .add(self.board, candidate, &old.roll.garrison, -1.0);
        let new = self
            .propose(&old, candidate, towards, risk, cost)
            .and_then(|(script, home)| {
                let seed = Seed(self.rng.word());
                Some((home, self.board.roll(script, home, old.hold, seed)?))
            });
        // What the author has said of a province is undone only where nothing else helps.
        let is_detailed = |it| {
            !self.board.map[self.board.candidate(it).province]
                .details
                .is_empty()
        };
        let new = new
            .filter(|(home, _)| risk > Risk::Low || is_detailed(candidate) || !is_detailed(*home));
        if let Some((home, new)) = new.filter(|(home, new)| self.gains(*home, new, cost)) {
            self.scales.add(self.board, home, &new.roll.garrison, 1.0);
            self.board.put(home, new);
            self.changes += 1;
            if self.changes * PIECES_PER_CHANGE >= self.placed.len() {
                self.take_stock();
            }
            return true;
        }
        self.scales
            .add(self.board, candidate, &old.roll.garrison, 1.0);
        self.board.put(candidate, old);
        false
    }

    /// Moving comes first, because it keeps the scripts that were drawn.
    fn propose(
        &mut self,
        old: &Piece,
        candidate: CandidateId,
        towards: Option<CandidateId>,
        risk: Risk,
        cost: f64,
    ) -> Option<(ScriptId, CandidateId)> {
        let movable = old.hold == Hold::Free || old.hold == Hold::Landmark && risk > Risk::Low;
        let exchangeable = risk > Risk::Low || !self.is_memorable(old);
        if let Some(home) = towards {
            if !movable || !self.gains(home, old, cost) && risk == Risk::Low {
                return None;
            }
            let can_move = self.board.fits(old.script, home) && self.may_put(old.script, home);
            // Or the scripts that suit any region would crowd out the rest.
            let exchangeable =
                exchangeable && (risk > Risk::Low || !self.board.is_regional(old.script));
            let script = if can_move {
                old.script
            } else {
                self.stand_in(home, old.hold).filter(|_| exchangeable)?
            };
            return Some((script, home));
        }
        // Most of a regional script's homes are in other regions.
        let tries = if self.board.is_regional(old.script) {
            24
        } else {
            6
        };
        for _ in (0..tries).filter(|_| movable) {
            let home = *self.rng.pick(self.board.homes(old.script))?;
            if self.may_put(old.script, home) && self.gains(home, old, cost) {
                return Some((old.script, home));
            }
        }
        let other = (exchangeable && self.rng.percent(70))
            .then(|| self.stand_in(candidate, old.hold))
            .flatten();
        Some((other.unwrap_or(old.script), candidate))
    }

    /// For a script that fits `candidate`.
    fn may_put(&self, script: ScriptId, candidate: CandidateId) -> bool {
        (!self.heeds_regions
            || self.board.welcomes(script, candidate) && !self.board.clashes(script, candidate))
            && self.board.has_room(script, candidate)
    }

    /// Whether `piece` on `candidate` would bring the cost below `cost`, and spoil nothing that is in order.
    fn gains(&mut self, candidate: CandidateId, piece: &Piece, cost: f64) -> bool {
        self.scales
            .add(self.board, candidate, &piece.roll.garrison, 1.0);
        let gains = self.scales.cost(!self.gifts_are_even) < cost
            && (!self.gifts_are_even || self.scales.gifts_are_even(ROUNDING))
            && (piece.hold != Hold::Quest || has_artifact(piece));
        self.scales
            .add(self.board, candidate, &piece.roll.garrison, -1.0);
        gains
    }

    /// Left unprotected, the rare and the mighty would always be the first to go.
    fn is_memorable(&self, piece: &Piece) -> bool {
        let mighty = piece
            .roll
            .garrison
            .threat()
            .is_some_and(|threat| tier_of(threat) >= MEMORABLE_TIER);
        piece.hold == Hold::Landmark
            || mighty
            || self.board.is_long_shot(piece.script)
            || narrowness(self.board.script(piece.script)) >= 4
    }

    /// Another script for `candidate`, drawn by weight.
    fn stand_in(&mut self, candidate: CandidateId, hold: Hold) -> Option<ScriptId> {
        let board = &*self.board;
        let pool = &self.pools[usize::from(hold == Hold::Quest)];
        let drawn = Vec::from_iter((0..48).filter_map(|_| self.rng.pick(pool).copied()));
        let fitting: Vec<_> = drawn
            .into_iter()
            .filter(|&script| board.fits(script, candidate) && self.may_put(script, candidate))
            .collect();
        Some(
            fitting[self.rng.weighted(fitting.iter().map(|&script| {
                board
                    .script(script)
                    .weight()
                    .saturating_mul(board.eagerness(script))
            }))?],
        )
    }
}
