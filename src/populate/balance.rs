//! Evens out guardians and unguarded rewards between the starts, by moving, rolling again and exchanging scripts.

use super::board::{Board, Hold, Piece, ScriptId, SiteId, narrowness};
use super::quests::has_artifact;
use crate::atlas::{Garrison, ratio, tier_of};
use crate::game::Tier;
use crate::rng::{Seed, Stream};

const THREAT_PROMISE: f64 = 1.24;
/// Well inside the promise. Going further would only wear away the largest and smallest scripts.
const THREAT_GOAL: f64 = 1.15;
const GIFT_GOAL: f64 = 1.0;
const RESTARTS: usize = 8;
const TRIES_PER_START: usize = 600;
/// Tries without a gain, for each start, before the search gives up.
const PATIENCE_PER_START: usize = 120;

/// Tries without a gain, for each start, before the most memorable pieces may be exchanged too.
const CALM_PER_START: usize = 20;
const MEMORABLE_TIER: Tier = Tier(4);

/// Each start's totals.
#[derive(Clone)]
struct Scales {
    /// Per province of share.
    threats: Vec<f64>,
    gifts: Vec<f64>,
}

impl Scales {
    fn weigh(board: &Board) -> Self {
        let mut scales = Self {
            threats: vec![0.0; board.shares.len()],
            gifts: vec![0.0; board.shares.len()],
        };
        board
            .pieces
            .iter()
            .for_each(|(&site, piece)| scales.add(board, site, &piece.roll.garrison, 1.0));
        scales
    }

    fn add(&mut self, board: &Board, site: SiteId, garrison: &Garrison, sign: f64) {
        let sharers = board.survey.nearest(board.site(site).province);
        let part = sign / sharers.len() as f64;
        let threat = garrison.threat().unwrap_or(0.0);
        for start in sharers {
            self.threats[start] += part * threat / board.shares[start];
            self.gifts[start] += part * f64::from(garrison.is_gift());
        }
    }

    fn with(&self, board: &Board, site: SiteId, garrison: &Garrison) -> Self {
        let mut scales = self.clone();
        scales.add(board, site, garrison, 1.0);
        scales
    }

    fn gifts_above_goal(&self) -> f64 {
        let least = self.gifts.iter().copied().fold(f64::MAX, f64::min);
        self.gifts
            .iter()
            .map(|gifts| (gifts - least - GIFT_GOAL).max(0.0))
            .sum()
    }

    fn are_within(&self, threat_ratio: f64) -> bool {
        let unguarded = self.threats.iter().all(|&threat| threat == 0.0);
        (unguarded || ratio(self.threats.iter().copied()) <= threat_ratio)
            && self.gifts_above_goal() == 0.0
    }

    /// Smooth where the figures are not, so that a step towards even counts before the worst start is mended.
    fn cost(&self) -> f64 {
        let mean = (self.threats.iter().sum::<f64>() / self.threats.len() as f64).max(1e-6);
        let squared = |threat: &f64| (threat / mean - 1.0) * (threat / mean - 1.0);
        let excess = self.gifts_above_goal();
        self.threats.iter().map(squared).sum::<f64>()
            + if excess > 0.0 {
                0.2 + 0.5 * excess
            } else {
                0.0
            }
    }
}

pub(super) fn even_out(board: &mut Board, seed: Seed) {
    let starts = board.shares.len();
    if starts < 2 || board.pieces.is_empty() {
        return;
    }
    let pools = [false, true].map(|quests| board.scripts(quests).collect::<Vec<_>>());
    let mut search = Search {
        scales: Scales::weigh(board),
        board,
        pools,
        rng: seed.stream(),
    };
    // Where a share has no place for a script, no number of fresh tries will help.
    let mut room = vec![0.0; starts];
    search
        .board
        .sites
        .iter()
        .for_each(|site| search.board.survey.credit(&mut room, site.province, 1.0));
    let hopeful = search.board.pieces.len() >= starts && room.iter().all(|&room| room > 0.0);
    search.descend();
    for _ in (0..RESTARTS).filter(|_| hopeful) {
        if search.scales.are_within(THREAT_PROMISE) {
            break;
        }
        let (cost, pieces) = (search.scales.cost(), search.board.pieces.clone());
        search.shake();
        search.descend();
        if search.scales.cost() > cost && !search.scales.are_within(THREAT_PROMISE) {
            search.board.restore(pieces);
            search.scales = Scales::weigh(search.board);
        }
    }
}

struct Search<'a, 'b> {
    board: &'b mut Board<'a>,
    scales: Scales,
    /// The ordinary scripts, then the quests.
    pools: [Vec<ScriptId>; 2],
    rng: Stream,
}

impl Search<'_, '_> {
    fn descend(&mut self) {
        let starts = self.board.shares.len();
        let mut sites: Vec<SiteId> = self.board.pieces.keys().copied().collect();
        let mut idle = 0;
        for _ in 0..TRIES_PER_START * starts {
            if self.scales.are_within(THREAT_GOAL) || idle > PATIENCE_PER_START * starts {
                break;
            }
            let turn = self.rng.below(sites.len());
            idle += 1;
            if let Some(site) = self.improve(sites[turn], idle > CALM_PER_START * starts, 0.0) {
                (sites[turn], idle) = (site, 0);
            }
        }
    }

    /// Changes about half of the pieces, for better or worse, to get out of a dead end.
    fn shake(&mut self) {
        for site in self.board.pieces.keys().copied().collect::<Vec<_>>() {
            if self.rng.percent(50) {
                self.improve(site, true, f64::INFINITY);
            }
        }
    }

    /// Tries one change to the piece on `site`. If it loses less than `slack`, gives the site that the piece is now on.
    fn improve(&mut self, site: SiteId, desperate: bool, slack: f64) -> Option<SiteId> {
        let old = self.board.lift(site)?;
        let mut without = self.scales.clone();
        without.add(self.board, site, &old.roll.garrison, -1.0);
        let cost = self.scales.cost() + slack - 1e-9;
        let gains = |board: &Board, site, piece: &Piece| {
            without.with(board, site, &piece.roll.garrison).cost() < cost
        };
        let free = old.hold == Hold::Free || old.hold == Hold::Landmark && desperate;
        // Moving comes first, because it keeps the scripts that were drawn.
        let better_home = (0..8).filter(|_| free).find_map(|_| {
            let home = *self.rng.pick(self.board.homes(old.script))?;
            (self.board.has_room(old.script, home) && gains(self.board, home, &old)).then_some(home)
        });
        let (script, home) = match better_home {
            Some(home) => (old.script, home),
            None if !desperate && self.is_memorable(&old) || self.rng.percent(30) => {
                (old.script, site)
            }
            None => (self.stand_in(site, old.hold).unwrap_or(old.script), site),
        };
        let new = self
            .board
            .roll(script, home, old.hold, Seed(self.rng.word()));
        if gains(self.board, home, &new) && (new.hold != Hold::Quest || has_artifact(&new)) {
            self.board.put(home, new);
            self.scales = Scales::weigh(self.board);
            return Some(home);
        }
        self.board.put(site, old);
        None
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
