//! The first filling: which scripts appear, and where.
//!
//! Scripts are drawn by weight. Among those drawn, the ones with few fitting provinces choose first.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::Candidate;
use super::copies::Copies;
use super::fill_state::FillState;
use super::odds::{script_seed, wait};
use super::placed_script::{CandidateId, PlacedScript, Protection, ScriptId};
use crate::base::rng::Seed;
use crate::base::words::percent_of;
use crate::gan::{Flag, Script};
use crate::mapfile::ProvinceNumber;

/// Places so striking that, where a map has only one or two, one gets a script written for it.
const ISLAND_AND_LAKE: [Flag; 2] = [Flag::of_code("IS"), Flag::LAKE];

/// The best of this many provinces, from all over the map, is as good as the best of all, and keeps huge maps quick.
const SAMPLE: usize = 512;

/// Realms and copies take at most this percentage of the scripted provinces, or this many. More would crowd out
/// the other places, and leave too little that can be moved for fairness.
const MULTI_PROVINCE_PERCENT: u32 = 35;
const LEAST_MULTI_PROVINCE: usize = 3;
/// Most provinces have too few free neighbours for a realm.
const ANCHORS_TRIED: usize = 60;
/// A realm that is too large so many times would be so anywhere.
const OVERSIZED_ROLLS: usize = 4;

/// How many of its own turns a script waits before it goes to another culture's region.
/// A large library fills a map before then, so only a small one or a great `@WEIGHT` sends it there.
const TURNS_BEFORE_ABROAD: f64 = 3.0;

/// A script's place in the queue.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct QueuedScript {
    /// The bits of a positive float, which sort as the float does.
    time: u64,
    script: ScriptId,
    turn: u64,
    /// The script found no room in its own regions, and will take any.
    abroad: bool,
}

pub(super) struct FirstFill<'a, 'b> {
    state: &'b mut FillState<'a>,
    /// Scripted provinces in each start's territory.
    loads: Vec<f64>,
    mean_share: f64,
    /// How many candidates may be taken in all.
    wanted: usize,
    /// There is room enough in the provinces that the map's author has said nothing of.
    can_spare_details: bool,
    seed: Seed,
}

/// Places scripts that `may_be_drawn` until `wanted` candidates are taken.
pub(super) fn fill(
    state: &mut FillState,
    wanted: usize,
    may_be_drawn: fn(&Script) -> bool,
    seed: Seed,
) {
    let queued = |state: &FillState, script, after: f64, turn| {
        let wait = state.wait(seed, script, turn);
        Reverse(QueuedScript {
            time: (after + wait).to_bits(),
            script,
            turn,
            abroad: state.must_leave_region(script),
        })
    };
    let mut queue: BinaryHeap<_> = state
        .scripts(false)
        .filter(|&it| may_be_drawn(state.script(it)))
        .map(|script| queued(state, script, 0.0, 0))
        .collect();
    let mut filling = FirstFill::new(state, wanted, seed);
    filling.islands_and_lakes();
    let mut full = BTreeSet::new();
    let stop = filling.state.inputs.stop;
    while filling.state.filled() < wanted && !queue.is_empty() && !stop.is_requested() {
        let mut drawn = Vec::new();
        while filling.state.filled() + drawn.len() < wanted
            && let Some(Reverse(next)) = queue.pop()
        {
            let (script, turn) = (next.script, next.turn + 1);
            if full.contains(&script) {
                continue;
            }
            drawn.push(next);
            if !next.abroad && turn < filling.state.script(script).max_uses().into() {
                let time = f64::from_bits(next.time);
                queue.push(queued(filling.state, script, time, turn));
            }
        }
        let choosiness = |queued: &QueuedScript| {
            let header = &filling.state.script(queued.script).header;
            let spots = filling.state.spots(queued.script).len();
            (!(header.each || header.realm), spots)
        };
        drawn.sort_by_key(choosiness);
        for queued in stop.interrupt(drawn) {
            if filling.state.filled() >= wanted {
                break;
            }
            let script = filling.state.script(queued.script);
            let allowed = |it: &Candidate| queued.abroad || it.suits_culture(script);
            if full.contains(&queued.script)
                || filling.place(queued.script, Protection::Free, allowed)
            {
                continue;
            }
            if queued.abroad || !filling.state.is_regional(queued.script) {
                full.insert(queued.script);
            } else {
                let delay = TURNS_BEFORE_ABROAD / f64::from(script.weight());
                queue.push(Reverse(QueuedScript {
                    time: (f64::from_bits(queued.time) + delay).to_bits(),
                    abroad: true,
                    ..queued
                }));
            }
        }
    }
}

impl<'a, 'b> FirstFill<'a, 'b> {
    pub(super) fn new(state: &'b mut FillState<'a>, wanted: usize, seed: Seed) -> Self {
        let blank = |it: &&Candidate| !state.map[it.province].is_detailed();
        let mut filling = Self {
            can_spare_details: state.candidates.iter().filter(blank).count() / 2 >= wanted,
            loads: vec![0.0; state.sizes.len()],
            mean_share: state.sizes.iter().sum::<f64>() / state.sizes.len() as f64,
            state,
            wanted,
            seed,
        };
        for anchor in filling.state.anchors_where(|_, _| true) {
            filling.count(anchor);
        }
        filling
    }

    fn count(&mut self, anchor: CandidateId) {
        let state = &*self.state;
        let outposts = state.placed[&anchor].outposts.iter();
        for &province in outposts.chain([&state.candidate(anchor).province]) {
            state.territories.credit(&mut self.loads, province, 1.0);
        }
    }
    fn islands_and_lakes(&mut self) {
        let limit = self
            .wanted
            .min(self.state.filled() + self.wanted.div_ceil(6));
        for flag in ISLAND_AND_LAKE {
            let state = &*self.state;
            let marked: Vec<_> = (0..state.candidates.len())
                .map(CandidateId)
                .filter(|&candidate| state.candidate(candidate).flags.has(flag))
                .collect();
            if marked.len() > 2
                || marked.iter().any(|&it| !state.is_free(it))
                || state.filled() >= limit
            {
                continue;
            }
            let suits = |&script: &ScriptId| {
                state.script(script).flags().has(flag)
                    && marked.iter().any(|&candidate| {
                        state.fits(script, candidate)
                            && state.suits_culture(script, candidate)
                            && state.has_room(script, candidate)
                    })
            };
            let soonest = |&script: &ScriptId| wait(self.seed, state.script(script), 0).to_bits();
            if let Some(script) = state.scripts(false).filter(suits).min_by_key(soonest) {
                let source = state.script(script);
                self.place(script, Protection::IslandOrLake, |it| {
                    it.flags.has(flag) && it.suits_culture(source)
                });
            }
        }
    }

    /// How many candidates a script may take.
    fn room_for(&self, script: ScriptId) -> usize {
        let state = &*self.state;
        let room = self.wanted.saturating_sub(self.state.filled());
        let is_plain = |&it: &ScriptId| state.script(it).is_plain();
        // A small library needs all that it has.
        let plain = state.scripts(false).filter(is_plain).take(self.wanted);
        if is_plain(&script) || plain.count() < self.wanted {
            return room;
        }
        let taken: usize = state
            .placed
            .values()
            .filter(|it| !is_plain(&it.script))
            .map(|it| 1 + it.outposts.len())
            .sum();
        percent_of(self.wanted, MULTI_PROVINCE_PERCENT)
            .max(LEAST_MULTI_PROVINCE)
            .saturating_sub(taken)
            .min(room)
    }

    /// Whether a realm or copies would undo the author's work where single places need not.
    fn overwrites_details(
        &self,
        protection: Protection,
        mut provinces: impl Iterator<Item = ProvinceNumber>,
    ) -> bool {
        protection == Protection::Free
            && self.can_spare_details
            && provinces.any(|it| self.state.map[it].is_detailed())
    }

    /// Places a script, or gives false if there is no room for it.
    pub(super) fn place(
        &mut self,
        script: ScriptId,
        protection: Protection,
        allowed: impl Fn(&Candidate) -> bool,
    ) -> bool {
        let (room, header) = (self.room_for(script), &self.state.script(script).header);
        let seed = self.seed.child("roll").nth(self.state.uses(script).into());
        if header.each {
            let copies = Copies::find(self.state, script, seed);
            let provinces = copies
                .anchors
                .iter()
                .map(|&it| self.state.candidate(it).province);
            let is_fair = self.state.uses(script) == 0
                && copies.lacking == 0
                && (1..=room).contains(&copies.anchors.len())
                && !self.overwrites_details(protection, provinces);
            if !is_fair {
                return false;
            }
            let anchors = copies.put(self.state, protection);
            anchors.iter().for_each(|&anchor| self.count(anchor));
            return !anchors.is_empty();
        }
        let (mut tried, mut oversized) = (Vec::new(), 0);
        while (oversized < OVERSIZED_ROLLS.min(room) || protection != Protection::Free)
            && tried.len() < if header.realm { ANCHORS_TRIED } else { 1 }
            && let Some(anchor) =
                self.emptiest(script, |it| allowed(it) && !tried.contains(&it.province))
        {
            tried.push(self.state.candidate(anchor).province);
            let placed = self
                .state
                .roll(script, anchor, protection, seed.nth(tried.len() as u64));
            oversized += usize::from(placed.as_ref().is_some_and(|it| it.outposts.len() >= room));
            let fits = |it: &PlacedScript| {
                it.outposts.len() < room
                    && !self.overwrites_details(protection, it.outposts.iter().copied())
            };
            if let Some(placed) = placed.filter(fits) {
                self.state.put(anchor, placed);
                self.count(anchor);
                return true;
            }
        }
        false
    }

    /// A place for a script in the emptiest territory that has one.
    fn emptiest(
        &self,
        script: ScriptId,
        allowed: impl Fn(&Candidate) -> bool,
    ) -> Option<CandidateId> {
        let state = &*self.state;
        let own = script_seed(self.seed.child("site"), state.script(script));
        let mean_load =
            LazyCell::new(|| self.loads.iter().sum::<f64>() / self.loads.len().max(1) as f64);
        let crowding = |candidate: CandidateId| {
            let province = state.candidate(candidate).province;
            let sharers = state.owners(candidate);
            let count = sharers.len();
            let load: f64 = sharers
                .map(|start| self.loads[start] * self.mean_share / state.sizes[start])
                .sum();
            let load = if count == 0 {
                *mean_load
            } else {
                load / count as f64
            };
            (
                state.map[province].is_detailed(),
                state.clashes(script, candidate),
                (load + 1.5 * own.nth(province.0.into()).score()).to_bits(),
            )
        };
        let spots = state.spots(script);
        let samples = spots.len().div_ceil(SAMPLE);
        let best_of = |sample: usize| {
            let spots = spots
                .iter()
                .copied()
                .skip(sample % samples)
                .step_by(samples);
            // Asking for room costs more than weighing.
            let better = |best: Option<(_, CandidateId)>, it| {
                let crowding = crowding(it);
                let gains =
                    best.is_none_or(|(least, _)| crowding < least) && state.has_room(script, it);
                gains.then_some((crowding, it)).or(best)
            };
            let spots = spots.filter(|&it| allowed(state.candidate(it)));
            spots.fold(None, better).map(|(_, best)| best)
        };
        (state.filled()..).take(samples).find_map(best_of)
    }
}
