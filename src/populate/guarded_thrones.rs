//! Places the scripts with `@THRONE`, each where the map has marked a throne.

use super::fill_state::FillState;
use super::placed_script::{CandidateId, Protection, ScriptId};
use crate::base::message::{Message, message, text};
use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::options::Thrones;

/// Places throne scripts until there are as many as the host asks for, the demanded ones included.
pub(super) fn place(state: &mut FillState, seed: Seed) {
    let mut scripts = Vec::from_iter(state.throne_scripts());
    scripts.sort_by_cached_key(|&it| state.wait(seed, it, 0).to_bits());
    // A script that fits few places would otherwise take them, however unevenly they lie.
    for may_crowd in [false, true] {
        for &script in &scripts {
            let anchors = placed(state);
            if anchors.len() >= wanted(state) {
                return;
            }
            let crowding = crowding(state, &anchors);
            let is_free = |it: &CandidateId| state.candidate(*it).is_throne && state.is_free(*it);
            let least = (0..state.candidates.len())
                .map(CandidateId)
                .filter(is_free)
                .map(&crowding)
                .min();
            let spots = state.spots(script).iter().copied();
            let spots = spots.filter(|&it| {
                state.has_room(script, it) && (may_crowd || Some(crowding(it)) == least)
            });
            let best = spots.min_by_key(|&it| (crowding(it), seed.nth(it.0 as u64)));
            drop(crowding);
            if let Some(spot) = best.filter(|_| has_level_left(state, script, &anchors))
                && let Some(placed) = state.roll(script, spot, Protection::Pinned, seed)
            {
                state.put(spot, placed);
            }
        }
    }
}

/// Tells the host if there are fewer than were asked for.
pub(super) fn shortfall(state: &FillState) -> Option<Message> {
    let (placed, wanted) = (placed(state).len(), wanted(state));
    let cause = match () {
        () if state.map.provinces.iter().any(|it| it.twin.is_some()) => {
            text!("a throne can have no twin on a mirrored map")
        }
        () if state.map.throne_marks().count() == placed => {
            text!("no more places are marked for thrones; {option:thrones} marks some")
        }
        () => text!("no more of the places marked for thrones suit a script with @THRONE"),
    };
    (placed < wanted).then(|| {
        message!(
            "few-guarded-thrones",
            "{option:guarded-thrones} asks for {wanted}, but the map has {thrones}, as {cause}",
            wanted,
            thrones = counted(placed, "guarded throne"),
            cause
        )
    })
}

fn wanted(state: &FillState) -> usize {
    state.inputs.options.guarded_thrones.unwrap_or(0) as usize
}

pub(super) fn placed(state: &FillState) -> Vec<CandidateId> {
    state.anchors_where(|script, _| script.header.throne.is_some())
}

/// Ranks a place by how much it adds to the starts that have most of the guarded thrones already. One that nobody can walk to is last.
fn crowding<'a>(
    state: &'a FillState,
    anchors: &[CandidateId],
) -> impl Fn(CandidateId) -> u64 + use<'a> {
    let held = state.held_of(anchors);
    move |spot| {
        let part = 1.0 / state.owners(spot).len() as f64;
        let most = state
            .owners(spot)
            .map(|start| held[start] + part)
            .reduce(f64::max);
        // Half a throne is as fair as a third, and keeps the choice of scripts wide.
        most.map_or(f64::MAX, |it| it.max(0.5)).to_bits()
    }
}

/// Whether the host's thrones, if they are asked for by level, have one of the script's level to spare.
fn has_level_left(state: &FillState, script: ScriptId, anchors: &[CandidateId]) -> bool {
    let scripts = anchors
        .iter()
        .map(|it| state.placed[it].script)
        .chain([script]);
    let mut levels = scripts.filter_map(|it| state.script(it).throne_level(state.inputs.tables));
    (state.inputs.options.thrones)
        .is_none_or(|all| levels.try_fold(all, Thrones::without).is_some())
}
