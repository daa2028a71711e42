//! Places a script with `@EACH`: one copy for every start, all equally far from their capitals.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::fill_state::FillState;
use super::placed_script::{CandidateId, Protection, ScriptId};
use crate::base::rng::Seed;

pub(super) struct Copies {
    script: ScriptId,
    seed: Seed,
    pub anchors: Vec<CandidateId>,
    /// How many starts get none.
    pub lacking: usize,
}

impl Copies {
    /// Finds spots at the distance that serves most starts, and of those the nearest.
    pub(super) fn find(state: &FillState, script: ScriptId, seed: Seed) -> Self {
        let spots = state.spots(script).iter().copied();
        let mut spots = Vec::from_iter(spots.filter(|&it| state.is_free(it)));
        spots.sort_by_key(|it| seed.nth(it.0 as u64));
        let mut by_steps = BTreeMap::<_, BTreeMap<_, _>>::new();
        // A province that two starts share would be a copy for both.
        for spot in spots.into_iter().filter(|&it| state.owners(it).len() == 1) {
            let steps = state.territories.depth(state.candidate(spot).province);
            by_steps
                .entry(steps)
                .or_default()
                .extend(state.owners(spot).map(|start| (start, spot)));
        }
        let anchors = by_steps
            .into_values()
            .min_by_key(|it| Reverse(it.len()))
            .unwrap_or_default();
        Self {
            lacking: state.territories.starts.len() - anchors.len(),
            anchors: anchors.into_values().collect(),
            script,
            seed,
        }
    }

    /// Places the copies, all rolled alike, and gives the spots that got one.
    pub(super) fn put(self, state: &mut FillState, protection: Protection) -> Vec<CandidateId> {
        let put = |&anchor: &CandidateId| {
            let placed = state.roll(self.script, anchor, protection, self.seed);
            placed.map(|placed| state.put(anchor, placed)).is_some()
        };
        self.anchors.into_iter().filter(put).collect()
    }
}
