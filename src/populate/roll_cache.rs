//! The rolls and substitutes that one map's balancing chooses from. Each is weighed in many places, since a search could not afford to roll for each.

use super::fill_state::FillState;
use super::placed_script::{CandidateId, PlacedScript, Protection, ScriptId};
use super::roll_stock::WeighedRoll;
use super::start_balance::ScriptEffect;
use crate::base::rng::{Seed, Stream};
use crate::gan::Script;

/// The most rolls that are cached of one script.
const VARIANTS: usize = 12;
/// How often a script that has been rolled is rolled afresh, in 100.
const FRESH: u32 = 40;
/// How many more spots each round opens to substitutes: for each start, and on any map.
const OPENINGS: [usize; 2] = [16, 60];
/// How many substitutes the narrow rounds may use: for each start, and on any map. With all, the handiest would be on every map.
const ON_OFFER: [usize; 2] = [12, 50];
/// The same for quests: one for each start, or so many.
const QUESTS_ON_OFFER: usize = 6;
/// The first round opens so many times as many.
const FIRST_OPENINGS: usize = 4;
/// A substitute gets only so many spots at a time, or those that fit anywhere would be on every map.
const OPENINGS_AT_A_TIME: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CachedRollId(usize);

pub(super) struct CachedRoll {
    pub script: ScriptId,
    pub roll: WeighedRoll,
}

impl CachedRoll {
    pub(super) fn effect(&self, state: &FillState, spot: CandidateId) -> ScriptEffect {
        ScriptEffect::of(state, state.candidate(spot).province, &self.roll)
    }
}

pub(super) struct RollCache {
    all: Vec<CachedRoll>,
    by_script: Vec<Vec<CachedRollId>>,
    /// The substitutes that fit each candidate, as far as it has been opened to them.
    fitting: Vec<Vec<ScriptId>>,
    /// The ordinary scripts that can replace another, in the order in which they were drawn.
    substitutes: Vec<ScriptId>,
    /// The quests that can replace another.
    pub quests: Vec<ScriptId>,
    /// Whether each script was on the map before the balancing.
    was_drawn: Vec<bool>,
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
        let mut quests = Vec::from_iter(state.scripts(true));
        quests.sort_by_cached_key(|&it| state.wait(seed, it, 0).to_bits());
        quests.truncate(state.sizes.len().max(QUESTS_ON_OFFER));
        Self {
            quests,
            all: Vec::new(),
            by_script: vec![Vec::new(); state.inputs.scripts.len()],
            fitting: vec![Vec::new(); state.candidates.len()],
            substitutes,
            was_drawn: (0..state.inputs.scripts.len())
                .map(|it| state.uses(ScriptId(it)) > 0)
                .collect(),
            drawn: 0,
            surplus: [0; 6],
            more_hard: 0,
        }
    }

    /// Each substitute costs a roll, so more are taken up only as they are needed.
    pub(super) fn draw_more(&mut self, state: &FillState, heeds_regions: bool, rng: &mut Stream) {
        if self.substitutes.is_empty() {
            return;
        }
        let on_offer = match heeds_regions {
            true => (ON_OFFER[0] * state.sizes.len() + ON_OFFER[1]).min(self.substitutes.len()),
            false => self.substitutes.len(),
        };
        let times = if self.drawn == 0 { FIRST_OPENINGS } else { 1 };
        for _ in 0..times * (OPENINGS[0] * state.sizes.len() + OPENINGS[1]) / OPENINGS_AT_A_TIME {
            let script = self.substitutes[self.drawn % on_offer];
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

    pub(super) fn of(&mut self, placed: &PlacedScript) -> CachedRollId {
        self.add(placed.script, WeighedRoll::of(&placed.roll, placed.seed))
    }

    fn add(&mut self, script: ScriptId, roll: WeighedRoll) -> CachedRollId {
        self.all.push(CachedRoll { script, roll });
        CachedRollId(self.all.len() - 1)
    }

    pub(super) fn was_drawn(&self, script: ScriptId) -> bool {
        self.was_drawn[script.0]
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
        let known = &self.by_script[script.0];
        if !known.is_empty() && (known.len() >= VARIANTS || !rng.percent(FRESH)) {
            return rng.pick(known).copied();
        }
        // Only a real roll shows whether it has a twin.
        let roll = if state.provinces_per_candidate() > 1 {
            let placed = state.roll(script, spot, Protection::Free, Seed(rng.word()))?;
            WeighedRoll::of(&placed.roll, placed.seed)
        } else {
            let inputs = state.inputs;
            let roll = |seed| inputs.roll_anywhere(state.script(script), seed);
            inputs.stock.draw(script, inputs.scripts.len(), rng, roll)
        };
        if state.script(script).header.quest && !roll.has_artifact {
            return None;
        }
        let id = self.add(script, roll);
        self.by_script[script.0].push(id);
        Some(id)
    }
}
