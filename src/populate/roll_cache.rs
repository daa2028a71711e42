//! Rolls that are made once and then weighed in many places, since a search could not afford to roll for each.

use std::collections::BTreeMap;

use super::fill_state::FillState;
use super::odds::needs_rare_feature;
use super::placed_script::{CandidateId, PlacedScript, Protection, ScriptId};
use super::start_balance::ScriptEffect;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;
use crate::gan::Script;
use crate::map::{Garrison, HARD, tier_of};

/// The most rolls that are cached of one script.
const VARIANTS: usize = 6;
/// How often a script that has been rolled is rolled afresh, in 100.
const FRESH: u32 = 6;
/// How many more spots each round opens to substitutes: for each start, and on any map.
const OPENINGS: [usize; 2] = [16, 60];
/// A substitute gets only so many spots at a time, or those that fit anywhere would be on every map.
const OPENINGS_AT_A_TIME: usize = 2;
pub(super) const MIGHTY: Tier = Tier(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CachedRollId(usize);

pub(super) struct CachedRoll {
    pub script: ScriptId,
    pub seed: Seed,
    /// Few maps have a place for the script, or can bear so great a fight.
    pub is_rare: bool,
    garrison: Garrison,
    threat: Option<f64>,
}

impl CachedRoll {
    pub(super) fn effect(&self, state: &FillState, spot: CandidateId) -> ScriptEffect {
        let province = state.candidate(spot).province;
        ScriptEffect {
            province,
            threat: self.threat,
            reward: self.garrison.reward(state.map[province].terrain),
            is_gift: self.garrison.is_gift(),
            has_great_prize: self.has_great_prize(),
        }
    }

    pub(super) fn has_great_prize(&self) -> bool {
        self.garrison.has_great_prize
    }

    pub(super) fn is_hard(&self) -> bool {
        self.threat.is_some_and(|it| it >= HARD)
    }

    /// The guardians' tier, or 0 where nobody stands guard.
    pub(super) fn tier(&self) -> Tier {
        self.threat.map_or(Tier(0), tier_of)
    }
}

pub(super) struct RollCache {
    all: Vec<CachedRoll>,
    by_script: BTreeMap<ScriptId, Vec<CachedRollId>>,
    /// The substitutes and quests that fit each candidate, as far as it has been opened to them.
    fitting: Vec<Vec<ScriptId>>,
    /// The ordinary scripts that can replace another, in the order in which they were drawn.
    substitutes: Vec<ScriptId>,
    /// How many turns the substitutes have had so far.
    drawn: usize,
    /// How many more scripts of each tier there are than were first drawn.
    pub surplus: [i32; 6],
    /// The same for hard places.
    pub more_hard: i32,
}

impl std::ops::Index<CachedRollId> for RollCache {
    type Output = CachedRoll;

    fn index(&self, id: CachedRollId) -> &CachedRoll {
        &self.all[id.0]
    }
}

impl RollCache {
    pub(super) fn new(state: &FillState, seed: Seed) -> Self {
        let substitutes = state.scripts(false);
        let mut substitutes = Vec::from_iter(substitutes.filter(|&it| state.script(it).is_plain()));
        substitutes.sort_by_cached_key(|&it| state.wait(seed, it, 0).to_bits());
        let mut cache = Self {
            all: Vec::new(),
            by_script: BTreeMap::new(),
            fitting: vec![Vec::new(); state.candidates.len()],
            substitutes,
            drawn: 0,
            surplus: [0; 6],
            more_hard: 0,
        };
        for quest in state.scripts(true) {
            for spot in state.spots(quest) {
                cache.fitting[spot.0].push(quest);
            }
        }
        cache
    }

    /// Each substitute costs a roll, so more are taken up only as they are needed.
    pub(super) fn draw_more(&mut self, state: &FillState, heeds_regions: bool, rng: &mut Stream) {
        if self.substitutes.is_empty() {
            return;
        }
        for _ in 0..(OPENINGS[0] * state.sizes.len() + OPENINGS[1]) / OPENINGS_AT_A_TIME {
            let script = self.substitutes[self.drawn % self.substitutes.len()];
            self.drawn += 1;
            // A low weight must hold here too.
            if rng.below(Script::DEFAULT_WEIGHT as usize) >= state.script(script).weight() as usize
            {
                continue;
            }
            let spots = std::iter::repeat_with(|| rng.pick(state.spots(script)))
                .take(8 * OPENINGS_AT_A_TIME)
                .flatten();
            let spots = spots.filter(|&&it| !heeds_regions || state.suits_culture(script, it));
            for &spot in spots.take(OPENINGS_AT_A_TIME) {
                if !self.fitting[spot.0].contains(&script) {
                    self.fitting[spot.0].push(script);
                }
            }
        }
    }

    pub(super) fn of(&mut self, state: &FillState, placed: &PlacedScript) -> CachedRollId {
        let garrison = placed.roll.garrison.clone();
        self.all.push(CachedRoll {
            script: placed.script,
            seed: placed.seed,
            is_rare: state.places(placed.script) == 1
                || needs_rare_feature(state.script(placed.script))
                || garrison.threat().is_some_and(|it| tier_of(it) >= MIGHTY),
            threat: garrison.threat(),
            garrison,
        });
        CachedRollId(self.all.len() - 1)
    }

    pub(super) fn fitting(&self, spot: CandidateId) -> &[ScriptId] {
        &self.fitting[spot.0]
    }

    /// One of the script's rolls, or a fresh one for `spot` while it has few.
    pub(super) fn roll(
        &mut self,
        state: &FillState,
        script: ScriptId,
        spot: CandidateId,
        rng: &mut Stream,
    ) -> Option<CachedRollId> {
        let known = self.by_script.entry(script).or_default();
        if !known.is_empty() && (known.len() == VARIANTS || !rng.percent(FRESH)) {
            return rng.pick(known).copied();
        }
        let placed = state.roll(script, spot, Protection::Free, Seed(rng.word()))?;
        let id = (!state.script(script).header.quest || placed.has_artifact())
            .then(|| self.of(state, &placed))?;
        self.by_script.entry(script).or_default().push(id);
        Some(id)
    }
}
