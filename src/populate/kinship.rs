//! How a script's culture bears on where it lies, on a map that has regions.

use super::board::{Board, CandidateId, ScriptId, narrowness};

/// How many times likelier a script is drawn in its own region, to make up for all the others.
const EAGERNESS: u32 = 10;
const FEW_HOMES: usize = 4;

impl Board<'_> {
    pub(super) fn welcomes(&self, script: ScriptId, candidate: CandidateId) -> bool {
        self.candidate(candidate).welcomes(self.script(script))
    }

    /// Whether it would border a script of another culture.
    pub(super) fn clashes(&self, script: ScriptId, candidate: CandidateId) -> bool {
        let own = &self.script(script).header.cultures;
        let is_foreign = |other| {
            let at = self
                .candidates
                .binary_search_by_key(other, |it| it.province);
            let piece = at.ok().and_then(|at| self.pieces.get(&CandidateId(at)));
            piece.is_some_and(|piece| {
                let theirs = &self.script(piece.script).header.cultures;
                !theirs.is_empty() && !theirs.iter().any(|it| own.contains(it))
            })
        };
        let province = &self.map[self.candidate(candidate).province];
        self.is_regional(script) && province.touching.iter().any(is_foreign)
    }

    /// Whether some of the map may be foreign to it.
    pub(super) fn is_regional(&self, script: ScriptId) -> bool {
        !self.script(script).header.cultures.is_empty()
            && self.map.planes.iter().any(|it| !it.regions.is_empty())
    }

    /// Whether it needs a rare place in the right region, which few maps have.
    pub(super) fn is_long_shot(&self, script: ScriptId) -> bool {
        self.is_regional(script) && self.homes(script).len() <= FEW_HOMES
    }

    /// Whether it needs so rare a place that waiting for one in its own region would mean never being seen.
    pub(super) fn must_travel(&self, script: ScriptId) -> bool {
        self.is_long_shot(script)
            && narrowness(self.script(script)) >= 4
            && !self
                .homes(script)
                .iter()
                .any(|&it| self.welcomes(script, it))
    }

    /// How many times likelier it is drawn than its weight alone would have it.
    pub(super) fn odds(&self, script: ScriptId) -> u32 {
        if self.must_travel(script) {
            1
        } else {
            narrowness(self.script(script)) * self.eagerness(script)
        }
    }

    /// A factor for its weight.
    pub(super) fn eagerness(&self, script: ScriptId) -> u32 {
        match (self.is_regional(script), self.is_long_shot(script)) {
            (_, true) => EAGERNESS * EAGERNESS,
            (true, _) => EAGERNESS,
            _ => 1,
        }
    }

    /// All of `scripts`, with those last that would be strangers on `candidate`.
    pub(super) fn welcome_first<'s>(
        &self,
        scripts: &'s [ScriptId],
        candidate: CandidateId,
    ) -> impl Iterator<Item = &'s ScriptId> + use<'s> {
        let mut order: Vec<_> = scripts.iter().collect();
        order.sort_by_key(|&&script| !self.welcomes(script, candidate));
        order.into_iter()
    }
}
