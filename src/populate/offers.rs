//! Rolls that are made once and then weighed in many places, since a search could not afford to roll for each.

use std::collections::BTreeMap;

use super::board::Board;
use super::odds::needs_rare_feature;
use super::piece::{CandidateId, Hold, Piece, ScriptId};
use super::scales::Stake;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;
use crate::gan::Script;
use crate::map::{Garrison, tier_of};

/// Of one script.
const VARIANTS: usize = 6;
/// How often a script that has been rolled is rolled afresh, in 100.
const FRESH: u32 = 2;
/// How many more places each round offers to stand-ins: for each start, and on any map.
const OPENINGS: [usize; 2] = [16, 60];
/// A stand-in gets only so many at a time, or those that fit anywhere would be on every map.
const OPENINGS_AT_A_TIME: usize = 2;
const MIGHTY: Tier = Tier(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OfferId(usize);

pub(super) struct Offer {
    pub script: ScriptId,
    pub seed: Seed,
    /// Few maps have a place for it, or can bear so great a fight.
    pub is_rare: bool,
    garrison: Garrison,
    threat: Option<f64>,
}

impl Offer {
    pub(super) fn stake(&self, board: &Board, home: CandidateId) -> Stake {
        let province = board.candidate(home).province;
        Stake {
            province,
            threat: self.threat,
            reward: self.garrison.reward(board.map[province].terrain),
            is_gift: self.garrison.is_gift(),
        }
    }

    /// 0 where nobody stands guard.
    pub(super) fn tier(&self) -> Tier {
        self.threat.map_or(Tier(0), tier_of)
    }
}

pub(super) struct Offers {
    all: Vec<Offer>,
    by_script: BTreeMap<ScriptId, Vec<OfferId>>,
    /// Those stand-ins and quests that fit each candidate, as far as it has been opened to them.
    fitting: Vec<Vec<ScriptId>>,
    /// The ordinary scripts that can stand in for another, in the order in which they were drawn.
    stand_ins: Vec<ScriptId>,
    /// How many turns they have had so far.
    drawn: usize,
    /// How many more pieces of each tier there are than were first drawn.
    pub surplus: [i32; 6],
}

impl std::ops::Index<OfferId> for Offers {
    type Output = Offer;

    fn index(&self, id: OfferId) -> &Offer {
        &self.all[id.0]
    }
}

impl Offers {
    pub(super) fn new(board: &Board, seed: Seed) -> Self {
        let mut stand_ins = Vec::from_iter(
            board
                .scripts(false)
                .filter(|&it| board.script(it).is_plain()),
        );
        stand_ins.sort_by_cached_key(|&it| board.wait(seed, it, 0).to_bits());
        let mut offers = Self {
            all: Vec::new(),
            by_script: BTreeMap::new(),
            fitting: vec![Vec::new(); board.candidates.len()],
            stand_ins,
            drawn: 0,
            surplus: [0; 6],
        };
        for quest in board.scripts(true) {
            board
                .homes(quest)
                .iter()
                .for_each(|home| offers.fitting[home.0].push(quest));
        }
        offers
    }

    /// Each stand-in costs a roll, so they are taken up only as they are needed.
    pub(super) fn draw_more(&mut self, board: &Board, heeds_regions: bool, rng: &mut Stream) {
        for _ in 0..(OPENINGS[0] * board.sizes.len() + OPENINGS[1]) / OPENINGS_AT_A_TIME {
            let Some(&script) = self.stand_ins.get(self.drawn % self.stand_ins.len().max(1)) else {
                return;
            };
            self.drawn += 1;
            // A low weight must hold here too.
            if rng.below(Script::DEFAULT_WEIGHT as usize) >= board.script(script).weight() as usize
            {
                continue;
            }
            let homes = std::iter::repeat_with(|| rng.pick(board.homes(script)))
                .take(8 * OPENINGS_AT_A_TIME)
                .flatten();
            for &home in homes
                .filter(|&&it| !heeds_regions || board.welcomes(script, it))
                .take(OPENINGS_AT_A_TIME)
            {
                if !self.fitting[home.0].contains(&script) {
                    self.fitting[home.0].push(script);
                }
            }
        }
    }

    pub(super) fn of(&mut self, board: &Board, piece: &Piece) -> OfferId {
        let garrison = piece.roll.garrison.clone();
        self.all.push(Offer {
            script: piece.script,
            seed: piece.seed,
            is_rare: board.is_long_shot(piece.script)
                || needs_rare_feature(board.script(piece.script))
                || garrison.threat().is_some_and(|it| tier_of(it) >= MIGHTY),
            threat: garrison.threat(),
            garrison,
        });
        OfferId(self.all.len() - 1)
    }

    pub(super) fn fitting(&self, home: CandidateId) -> &[ScriptId] {
        &self.fitting[home.0]
    }

    /// One of the script's rolls, or a fresh one for `home` while it has few.
    pub(super) fn roll(
        &mut self,
        board: &Board,
        script: ScriptId,
        home: CandidateId,
        rng: &mut Stream,
    ) -> Option<OfferId> {
        let known = self.by_script.entry(script).or_default();
        if !known.is_empty() && (known.len() == VARIANTS || !rng.percent(FRESH)) {
            return rng.pick(known).copied();
        }
        let piece = board.roll(script, home, Hold::Free, Seed(rng.word()))?;
        let id = (!board.script(script).header.quest || piece.has_artifact())
            .then(|| self.of(board, &piece))?;
        self.by_script.entry(script).or_default().push(id);
        Some(id)
    }
}
