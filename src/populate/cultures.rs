//! How a script's culture bears on where it lies, on a map that has regions.

use super::fill_state::FillState;
use super::odds::{needs_rare_feature, wait};
use super::placed_script::{CandidateId, ScriptId};
use crate::base::rng::Seed;

/// How many times likelier a script is drawn on a map with a place for it, to make up for the maps without:
/// if it has a culture, and by the number of its places here.
const REGIONAL: f64 = 2.5;
const BY_PLACES: [f64; 3] = [0.4, 1.5, 1.2];

impl FillState<'_> {
    pub(super) fn suits_culture(&self, script: ScriptId, candidate: CandidateId) -> bool {
        self.candidate(candidate).suits_culture(self.script(script))
    }

    /// Whether the script would border one of another culture.
    pub(super) fn clashes(&self, script: ScriptId, candidate: CandidateId) -> bool {
        let own = &self.script(script).header.cultures;
        let is_foreign = |other| {
            let theirs = &self.script(other).header.cultures;
            !theirs.is_empty() && !theirs.iter().any(|it| own.contains(it))
        };
        self.is_regional(script) && self.scripts_beside(candidate).any(is_foreign)
    }

    /// Whether some of the map may be foreign to the script.
    pub(super) fn is_regional(&self, script: ScriptId) -> bool {
        !self.script(script).header.cultures.is_empty()
            && self.map.planes.iter().any(|it| !it.regions.is_empty())
    }

    /// How many spots outside foreign regions a script has, counted no further than bears on its odds.
    pub(super) fn native_spots(&self, script: ScriptId) -> usize {
        self.spots(script)
            .iter()
            .filter(|&&it| self.suits_culture(script, it))
            .take(BY_PLACES.len())
            .count()
    }

    /// Whether the script needs so rare a place that waiting for one in its own region would mean never being seen.
    pub(super) fn must_leave_region(&self, script: ScriptId) -> bool {
        needs_rare_feature(self.script(script)) && self.native_spots(script) == 0
    }

    /// The wait before the script's next turn on this map.
    pub(super) fn wait(&self, seed: Seed, script: ScriptId, turn: u64) -> f64 {
        let places = self.native_spots(script);
        let regional = (places > 0 && self.is_regional(script)).then_some(REGIONAL);
        let odds: f64 = regional.iter().chain(BY_PLACES.get(places)).product();
        wait(seed, self.script(script), turn) / odds
    }
}
