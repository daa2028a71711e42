//! A map while it is being filled: what lies where, and what could.
//!
//! On a mirrored map a candidate and a placed script each stand for a pair, so whatever is done to one side is done to both.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::candidate::Needs;
use super::centre::OffCentre;
use super::mirror::Mirror;
use super::odds::script_seed;
use super::placed_script::{CandidateId, PlacedScript, Protection, ScriptId};
use super::plan::{God, Placement, Plan};
use super::walls::Walls;
use super::{Candidate, Exclusion, FillInputs};
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::fairness::{Lineup, StartDistances};
use crate::game::Route;
use crate::gan::{Neighbour, RollContext, Script, TakenUniques};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;

/// Loot is a tier better beyond this many steps from every start.
const REMOTE_BEYOND: u32 = 3;
/// How often a script is rolled in search of a roll that can be mirrored.
const MIRROR_TRIES: usize = 6;

pub(super) struct FillState<'a> {
    pub map: &'a Map,
    /// The distances on foot. On a mirrored map, twin starts count as one.
    pub territories: StartDistances,
    /// The distances by land or sea, by which unguarded rewards are shared.
    pub shares: StartDistances,
    /// The size of each start's territory, in provinces.
    pub sizes: Vec<f64>,
    /// The provinces that may be scripted, in order.
    pub candidates: Vec<Candidate>,
    /// The scripts on the map, by their main provinces.
    pub placed: BTreeMap<CandidateId, PlacedScript>,
    /// Whether one side is nearest to each province, by its index.
    pub owned: Vec<bool>,
    /// The walls that were on the map before.
    pub walls: Walls<'a>,
    /// What was on the map before, and stays.
    pub existing: Guardians,
    mirror: Option<Mirror<'a>>,
    /// The twin of each candidate; empty unless the map is mirrored.
    twins: Vec<Candidate>,
    /// The candidates that border each, or that a gate joins it to.
    beside: Vec<Vec<CandidateId>>,
    pub inputs: FillInputs<'a>,
    /// What gives this map's rolls their names and stories.
    pub wording: Seed,
    uniques: TakenUniques,
    /// The scripts that may be drawn, and fit somewhere.
    drawable: Vec<ScriptId>,
    spots: Vec<Rc<[CandidateId]>>,
    /// The script in each candidate, outposts included; and how many have one.
    occupants: Vec<Option<ScriptId>>,
    filled: usize,
    uses: Vec<u32>,
}

impl<'a> FillState<'a> {
    pub(super) fn new(
        map: &'a Map,
        existing: &Guardians,
        uniques: TakenUniques,
        inputs: FillInputs<'a>,
    ) -> Self {
        let mirror = Mirror::of(map);
        let on_foot = StartDistances::new(map, Route::Foot);
        let owned = Vec::from_iter(
            map.provinces
                .iter()
                .map(|it| on_foot.is_owned(map, it.number)),
        );
        let [territories, shares] =
            [on_foot, StartDistances::new(map, Route::Any)].map(|distances| {
                // Twin starts always fare alike, so only teammates are left to be evened out.
                let merged = mirror.map(|it| distances.merged(|start| it.first(start)));
                merged.unwrap_or(distances)
            });
        let wants_thrones = inputs.wants_thrones();
        let is_open = |number: ProvinceNumber| {
            Exclusion::of(map, &map[number]).is_none()
                || wants_thrones && Exclusion::spares_throne_scripts(map, &map[number])
        };
        let candidate = |it| Candidate::new(map, &shares, &map[it], inputs.options.zones());
        let open = map.provinces.iter().map(|it| it.number).filter(|&number| {
            is_open(number)
                && mirror.is_none_or(|it| it.first(number) == number && is_open(it.twin(number)))
        });
        let candidates: Vec<_> = open.map(candidate).collect();
        let twin = |it: &Candidate| Some(candidate(mirror?.twin(it.province)));
        let twins: Vec<_> = candidates.iter().filter_map(twin).collect();
        let off_centre = LazyCell::new(|| OffCentre::of(map));
        let meeting = |needs: &Needs| -> Rc<[CandidateId]> {
            let meets = |it: &Candidate| it.meets(needs).is_ok();
            let all = (0..candidates.len())
                .filter(|&it| meets(&candidates[it]) && twins.get(it).is_none_or(meets));
            all.map(CandidateId).collect()
        };
        let mut known = FxHashMap::default();
        let spots_of = |script: &Arc<Script>| {
            if !script.is_for(map.game) {
                return Rc::default();
            }
            let spots = known.entry(Needs::of(script)).or_insert_with_key(meeting);
            if !script.header.centre {
                return Rc::clone(spots);
            }
            let mut spots = spots.to_vec();
            off_centre.keep_least(&mut spots, |it| candidates[it.0].province);
            spots.into()
        };
        let walls = Walls::of(map, existing, &inputs.targets.limits(Lineup::of(map, 0)));
        let mut existing = existing.clone();
        existing.retain(|province| mirror.is_none_or(|it| it.first(province) == province));
        let mut state = Self {
            existing,
            owned,
            walls,
            spots: inputs.scripts.iter().map(spots_of).collect(),
            uses: vec![0; inputs.scripts.len()],
            occupants: vec![None; candidates.len()],
            sizes: territories.totals(map, |_| 1.0),
            placed: BTreeMap::new(),
            beside: Vec::new(),
            drawable: Vec::new(),
            wording: Seed(0),
            filled: 0,
            map,
            territories,
            shares,
            candidates,
            mirror,
            twins,
            inputs,
            uniques,
        };
        let beside = |it: &Candidate| {
            let neighbours = map[it.province].neighbours();
            neighbours.filter_map(|it| state.id_of(it)).collect()
        };
        state.beside = state.candidates.iter().map(beside).collect();
        let is_drawable = |&id: &ScriptId| {
            let script = state.script(id);
            !state.spots(id).is_empty() && script.weight() > 0 && script.is_admitted(inputs.options)
        };
        state.drawable =
            Vec::from_iter((0..inputs.scripts.len()).map(ScriptId).filter(is_drawable));
        state
    }

    pub(super) fn provinces_per_candidate(&self) -> usize {
        1 + usize::from(self.mirror.is_some())
    }

    /// The candidate that stands for a province, if it may be scripted.
    pub(super) fn id_of(&self, province: ProvinceNumber) -> Option<CandidateId> {
        let first = self.mirror.map_or(province, |it| it.first(province));
        self.candidates
            .binary_search_by_key(&first, |it| it.province)
            .ok()
            .map(CandidateId)
    }

    /// The candidate, and its twin if the map is mirrored.
    pub(super) fn with_twin(&self, id: CandidateId) -> impl Iterator<Item = &Candidate> {
        std::iter::once(self.candidate(id)).chain(self.twins.get(id.0))
    }

    pub(super) fn script(&self, id: ScriptId) -> &'a Arc<Script> {
        &self.inputs.scripts[id.0]
    }

    pub(super) fn id_of_script(&self, script: &Arc<Script>) -> Option<ScriptId> {
        self.inputs
            .scripts
            .iter()
            .position(|it| Arc::ptr_eq(it, script))
            .map(ScriptId)
    }

    pub(super) fn candidate(&self, id: CandidateId) -> &Candidate {
        &self.candidates[id.0]
    }

    /// The starts whose territory it is.
    pub(super) fn owners(&self, id: CandidateId) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.territories.nearest(self.candidate(id).province)
    }

    /// How many of these places fall in each start's territory. Those that tie share one.
    pub(super) fn held_of(&self, places: &[CandidateId]) -> Vec<f64> {
        let mut held = vec![0.0; self.sizes.len()];
        for &place in places {
            (self.territories).credit(&mut held, self.candidate(place).province, 1.0);
        }
        held
    }

    /// The quests, or else the ordinary scripts, that may be drawn and fit somewhere.
    pub(super) fn scripts(&self, quests: bool) -> impl Iterator<Item = ScriptId> {
        self.drawable().filter(move |&id| {
            let header = &self.script(id).header;
            header.quest == quests && header.throne.is_none()
        })
    }

    pub(super) fn throne_scripts(&self) -> impl Iterator<Item = ScriptId> {
        self.drawable()
            .filter(|&id| self.script(id).header.throne.is_some())
    }

    fn drawable(&self) -> impl Iterator<Item = ScriptId> {
        self.drawable.iter().copied()
    }

    /// The candidates that a script fits, in order.
    pub(super) fn spots(&self, script: ScriptId) -> &[CandidateId] {
        &self.spots[script.0]
    }

    pub(super) fn fits(&self, script: ScriptId, candidate: CandidateId) -> bool {
        self.spots(script).binary_search(&candidate).is_ok()
    }

    /// The main provinces of the placed scripts that pass `test`.
    pub(super) fn anchors_where(
        &self,
        test: impl Fn(&Script, &PlacedScript) -> bool,
    ) -> Vec<CandidateId> {
        let all = self.placed.iter();
        Vec::from_iter(
            all.filter_map(|(&anchor, it)| test(self.script(it.script), it).then_some(anchor)),
        )
    }

    /// How many candidates are taken.
    pub(super) fn filled(&self) -> usize {
        self.filled
    }

    pub(super) fn is_free(&self, candidate: CandidateId) -> bool {
        self.occupants[candidate.0].is_none()
    }

    pub(super) fn uses(&self, script: ScriptId) -> u32 {
        self.uses[script.0]
    }

    pub(super) fn scripts_beside(&self, candidate: CandidateId) -> impl Iterator<Item = ScriptId> {
        self.beside[candidate.0]
            .iter()
            .filter_map(|it| self.occupants[it.0])
    }

    /// Whether a script that fits `candidate` can be put there now.
    pub(super) fn has_room(&self, script: ScriptId, candidate: CandidateId) -> bool {
        let uses = self.uses(script);
        uses < self.script(script).max_uses()
            && self.is_free(candidate)
            && (uses == 0 || self.scripts_beside(candidate).all(|it| it != script))
    }

    /// `None` if a realm finds no room for its outposts, or the map is mirrored and no roll can be.
    pub(super) fn roll(
        &self,
        script: ScriptId,
        candidate: CandidateId,
        protection: Protection,
        seed: Seed,
    ) -> Option<PlacedScript> {
        self.roll_with(self.inputs.options, script, candidate, protection, seed)
    }

    pub(super) fn roll_with(
        &self,
        options: &Options,
        script: ScriptId,
        candidate: CandidateId,
        protection: Protection,
        seed: Seed,
    ) -> Option<PlacedScript> {
        let context = |candidate, around| RollContext {
            options,
            ..self.context(candidate, around)
        };
        let source = self.script(script);
        let free = if source.header.realm {
            self.free_for_outposts(script, candidate, seed)
        } else {
            Vec::new()
        };
        let around = Vec::from_iter(free.iter().map(|&(_, it)| it));
        let across = Vec::from_iter(free.iter().filter_map(|&(province, it)| {
            let twin = self.candidate_at(self.mirror?.twin(province))?;
            Some(twin.as_neighbour(self.map, it.touches, it.steps))
        }));
        let mut rng = script_seed(seed, source).stream();
        (0..MIRROR_TRIES).find_map(|_| {
            let roll = source.expand(context(self.candidate(candidate), &around), &mut rng);
            if roll.lacks_room {
                return None;
            }
            let twin = match self.twins.get(candidate.0) {
                Some(twin) => {
                    let terrain = self.map[twin.province].terrain;
                    Some(source.twin_of(&roll, context(twin, &across), terrain, &mut rng)?)
                }
                None => None,
            };
            let outposts = roll
                .outposts
                .iter()
                .map(|it| free[it.neighbour].0)
                .collect();
            Some(PlacedScript {
                script,
                seed,
                roll: Rc::new(roll),
                outposts,
                twin,
                protection,
            })
        })
    }

    fn context<'b>(&'b self, candidate: &Candidate, around: &'b [Neighbour]) -> RollContext<'b> {
        let province = &self.map[candidate.province];
        RollContext {
            remote: candidate.depth > Some(REMOTE_BEYOND),
            culture: province.culture,
            wording: self.wording,
            flags: Some(candidate.flags),
            around: Some(around),
            ..self.inputs.roll_in(province.local, &self.uniques)
        }
    }

    /// Takes a candidate for a script that is not rolled yet, or with `None` gives it up.
    pub(super) fn reserve(&mut self, candidate: CandidateId, script: Option<ScriptId>) {
        self.occupy(candidate, script)
            .into_iter()
            .for_each(|old| self.uses[old.0] -= 1);
        script.into_iter().for_each(|new| self.uses[new.0] += 1);
    }

    fn occupy(&mut self, candidate: CandidateId, script: Option<ScriptId>) -> Option<ScriptId> {
        let old = std::mem::replace(&mut self.occupants[candidate.0], script);
        self.filled = self.filled + usize::from(script.is_some()) - usize::from(old.is_some());
        old
    }

    fn mark_taken(&mut self, anchor: CandidateId, placed: &PlacedScript, script: Option<ScriptId>) {
        self.reserve(anchor, script);
        for outpost in Vec::from_iter(placed.outposts.iter().filter_map(|&it| self.id_of(it))) {
            self.occupy(outpost, script);
        }
    }

    pub(super) fn put(&mut self, anchor: CandidateId, placed: PlacedScript) {
        placed.uniques().for_each(|it| self.uniques.enter_all(it));
        self.mark_taken(anchor, &placed, Some(placed.script));
        self.placed.insert(anchor, placed);
    }

    pub(super) fn lift(&mut self, anchor: CandidateId) -> Option<PlacedScript> {
        let placed = self.placed.remove(&anchor)?;
        placed.uniques().for_each(|it| self.uniques.release_all(it));
        self.mark_taken(anchor, &placed, None);
        Some(placed)
    }

    pub(super) fn restore(&mut self, placed: BTreeMap<CandidateId, PlacedScript>) {
        while let Some(&anchor) = self.placed.keys().next() {
            self.lift(anchor);
        }
        placed
            .into_iter()
            .for_each(|(anchor, placed)| self.put(anchor, placed));
    }

    /// `wanted` counts candidates.
    pub(super) fn into_plan(mut self, wanted: usize, gods: Vec<God>, notes: Vec<Message>) -> Plan {
        let mut served = Vec::from_iter(self.occupants.iter().map(Option::is_some));
        if self.filled >= wanted {
            self.scripts(false)
                .flat_map(|script| self.spots(script))
                .for_each(|candidate| served[candidate.0] = true);
        }
        let both_sides = |keep: &dyn Fn(usize) -> bool| {
            let kept = (0..served.len()).filter(|&it| keep(it) && !self.candidates[it].is_throne);
            let mut kept =
                Vec::from_iter(kept.flat_map(|it| self.with_twin(CandidateId(it))).copied());
            kept.sort_by_key(|it| it.province);
            kept
        };
        let (candidates, unfilled) = (both_sides(&|_| true), both_sides(&|it| !served[it]));
        let mut placements = Vec::new();
        for (anchor, placed) in std::mem::take(&mut self.placed) {
            let (script, anchor) = (self.script(placed.script), self.candidate(anchor).province);
            let roll = Rc::unwrap_or_clone(placed.roll);
            placements.push(Placement::new(script, anchor, &placed.outposts, roll));
            if let Some((mirror, roll)) = self.mirror.zip(placed.twin) {
                let outposts = Vec::from_iter(placed.outposts.iter().map(|&it| mirror.twin(it)));
                placements.push(Placement {
                    is_twin: true,
                    ..Placement::new(script, mirror.twin(anchor), &outposts, roll)
                });
            }
        }
        placements.sort_by_key(|it| it.parts[0].province);
        Plan {
            placements,
            garrisons: Vec::new(),
            gods,
            wanted: wanted * self.provinces_per_candidate(),
            candidates,
            unfilled,
            notes,
        }
    }
}
