//! Evens out guardians and unguarded rewards between the starts, by moving, rolling again and exchanging scripts.

use super::board::{Board, Hold, Piece, ScriptId, SiteId, narrowness};
use super::quests::has_artifact;
use super::scales::Scales;
use crate::atlas::tier_of;
use crate::game::Tier;
use crate::rng::{Seed, Stream};

const THREAT_PROMISE: f64 = 1.24;
/// Well inside the promise. Going further would only wear away the largest and smallest scripts.
const THREAT_GOAL: f64 = 1.15;
const RESTARTS: usize = 16;
/// The tries of all restarts together, for as many starts as fairness is promised to.
const TRIES: usize = 60_000;
const MAX_PROMISED_STARTS: usize = 32;
/// With more starts than that, the work is kept in step with the size of the map instead.
const TRIES_PER_START: usize = 100;
/// Tries without a gain before the most memorable pieces may be exchanged too.
const CALM: usize = 80;
/// Tries without a gain before the search gives up.
const PATIENCE: usize = 400;
const MEMORABLE_TIER: Tier = Tier(4);
const ROUNDING: f64 = 1e-9;

pub(super) fn even_out(board: &mut Board, seed: Seed) {
    let starts = board.shares.len();
    if starts < 2 || board.pieces.is_empty() {
        return;
    }
    let mut search = Search::new(board, seed);
    // Where a share has no place for a script, no number of fresh tries will help.
    let hopeful =
        search.placed.len() >= starts && search.shares.iter().all(|sites| !sites.is_empty());
    search.descend();
    for _ in (0..RESTARTS).filter(|_| hopeful) {
        if search.scales.are_within(THREAT_PROMISE) || search.tries_left == 0 {
            break;
        }
        let (cost, pieces) = (search.scales.cost(true), search.board.pieces.clone());
        search.shake();
        search.descend();
        if search.scales.cost(true) > cost && !search.scales.are_within(THREAT_PROMISE) {
            search.board.restore(pieces);
            search.take_stock();
        }
    }
}

/// How much a try may risk.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mood {
    Calm,
    /// Memorable pieces may go too.
    Desperate,
    /// Any change will do.
    Reckless,
}

struct Search<'a, 'b> {
    board: &'b mut Board<'a>,
    /// The ordinary scripts, then the quests.
    pools: [Vec<ScriptId>; 2],
    /// The sites in each start's share.
    shares: Vec<Vec<SiteId>>,
    rng: Stream,
    tries_left: usize,
    scales: Scales,
    /// The sites that have a piece.
    placed: Vec<SiteId>,
    gifts_are_even: bool,
    /// The starts that most need mending.
    extremes: Vec<usize>,
}

impl<'a, 'b> Search<'a, 'b> {
    fn new(board: &'b mut Board<'a>, seed: Seed) -> Self {
        let mut shares = vec![Vec::new(); board.shares.len()];
        for (index, site) in board.sites.iter().enumerate() {
            board
                .survey
                .nearest(site.province)
                .for_each(|start| shares[start].push(SiteId(index)));
        }
        let pools = [false, true].map(|quests| board.scripts(quests).collect());
        let (scales, rng) = (Scales::weigh(board), seed.stream());
        let mut search = Self {
            tries_left: if shares.len() <= MAX_PROMISED_STARTS {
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
            extremes: Vec::new(),
        };
        search.take_stock();
        search
    }

    /// Weighs afresh, so that no rounding is carried along.
    fn take_stock(&mut self) {
        self.scales = Scales::weigh(self.board);
        self.placed = self.board.pieces.keys().copied().collect();
        self.gifts_are_even = self.scales.gifts_are_even(0.0);
        self.extremes = self.scales.extremes()[..if self.gifts_are_even { 2 } else { 4 }].to_vec();
    }

    fn descend(&mut self) {
        let mut idle = 0;
        while self.tries_left > 0 {
            self.tries_left -= 1;
            if idle == 0 && self.scales.are_within(THREAT_GOAL) || idle > PATIENCE {
                break;
            }
            let mood = if idle > CALM {
                Mood::Desperate
            } else {
                Mood::Calm
            };
            // Most tries go where the trouble is, or a large map would seldom find it.
            let troubled = self
                .rng
                .pick(&self.extremes)
                .and_then(|&start| self.rng.pick(&self.shares[start]))
                .copied();
            let anywhere = self.placed[self.rng.below(self.placed.len())];
            let changed = match troubled.filter(|_| self.rng.percent(65)) {
                Some(site) if self.board.pieces.contains_key(&site) => {
                    self.improve(site, None, mood)
                }
                Some(empty) => self.improve(anywhere, Some(empty), mood),
                None => self.improve(anywhere, None, mood),
            };
            idle = if changed { 0 } else { idle + 1 };
        }
    }

    /// Changes some of the pieces in the worst shares, for better or worse, to get out of a dead end.
    fn shake(&mut self) {
        for site in self
            .extremes
            .iter()
            .flat_map(|&start| self.shares[start].clone())
            .collect::<Vec<_>>()
        {
            if self.rng.percent(70) {
                self.improve(site, None, Mood::Reckless);
            }
        }
    }

    /// Tries one change to the piece on `site`, which may take it to `towards`. True if the change was kept.
    fn improve(&mut self, site: SiteId, towards: Option<SiteId>, mood: Mood) -> bool {
        let cost = if mood == Mood::Reckless {
            f64::INFINITY
        } else {
            self.scales.cost(!self.gifts_are_even) - ROUNDING
        };
        let Some(old) = self.board.lift(site) else {
            return false;
        };
        self.scales.add(self.board, site, &old.roll.garrison, -1.0);
        let new = self
            .propose(&old, site, towards, mood, cost)
            .map(|(script, home)| {
                (
                    home,
                    self.board
                        .roll(script, home, old.hold, Seed(self.rng.word())),
                )
            });
        if let Some((home, new)) = new.filter(|(home, new)| self.gains(*home, new, cost)) {
            self.board.put(home, new);
            self.take_stock();
            return true;
        }
        self.scales.add(self.board, site, &old.roll.garrison, 1.0);
        self.board.put(site, old);
        false
    }

    /// Moving comes first, because it keeps the scripts that were drawn.
    fn propose(
        &mut self,
        old: &Piece,
        site: SiteId,
        towards: Option<SiteId>,
        mood: Mood,
        cost: f64,
    ) -> Option<(ScriptId, SiteId)> {
        let movable = old.hold == Hold::Free || old.hold == Hold::Landmark && mood > Mood::Calm;
        let exchangeable = mood > Mood::Calm || !self.is_memorable(old);
        if let Some(home) = towards {
            if !movable || !self.gains(home, old, cost) && mood == Mood::Calm {
                return None;
            }
            let can_move =
                self.board.fits(old.script, home) && self.board.has_room(old.script, home);
            let script = if can_move {
                old.script
            } else {
                self.stand_in(home, old.hold).filter(|_| exchangeable)?
            };
            return Some((script, home));
        }
        for _ in (0..6).filter(|_| movable) {
            let home = *self.rng.pick(self.board.homes(old.script))?;
            if self.board.has_room(old.script, home) && self.gains(home, old, cost) {
                return Some((old.script, home));
            }
        }
        let other = (exchangeable && self.rng.percent(70))
            .then(|| self.stand_in(site, old.hold))
            .flatten();
        Some((other.unwrap_or(old.script), site))
    }

    /// Whether `piece` on `site` would bring the cost below `cost`, and spoil nothing that is in order.
    fn gains(&mut self, site: SiteId, piece: &Piece, cost: f64) -> bool {
        self.scales.add(self.board, site, &piece.roll.garrison, 1.0);
        let gains = self.scales.cost(!self.gifts_are_even) < cost
            && (!self.gifts_are_even || self.scales.gifts_are_even(ROUNDING))
            && (piece.hold != Hold::Quest || has_artifact(piece));
        self.scales
            .add(self.board, site, &piece.roll.garrison, -1.0);
        gains
    }

    /// Left unprotected, the rare and the mighty would always be the first to go.
    fn is_memorable(&self, piece: &Piece) -> bool {
        let mighty = piece
            .roll
            .garrison
            .threat()
            .is_some_and(|threat| tier_of(threat) >= MEMORABLE_TIER);
        piece.hold == Hold::Landmark || mighty || narrowness(self.board.script(piece.script)) >= 4
    }

    /// Another script for `site`, drawn by weight.
    fn stand_in(&mut self, site: SiteId, hold: Hold) -> Option<ScriptId> {
        let board = &*self.board;
        let pool = &self.pools[usize::from(hold == Hold::Quest)];
        let drawn = (0..48).filter_map(|_| self.rng.pick(pool).copied());
        let fitting: Vec<_> = drawn
            .filter(|&script| board.fits(script, site) && board.has_room(script, site))
            .collect();
        Some(
            fitting[self
                .rng
                .weighted(fitting.iter().map(|&script| board.script(script).weight()))?],
        )
    }
}
