//! A map while it is being filled: what lies where, and what could.
//!
//! On a mirrored map a candidate and a piece each stand for a pair, so whatever is done to one side is done to both.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::mirror::Mirror;
use super::odds::script_seed;
use super::piece::{CandidateId, Hold, Piece, ScriptId};
use super::plan::{God, Placement, Plan};
use super::{Candidate, Exclusion, FillInputs};
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::fairness::StartDistances;
use crate::game::Route;
use crate::gan::{Claims, Neighbour, RollContext, Script};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;

/// Loot is a tier better beyond this many steps from every start.
const REMOTE_BEYOND: u32 = 3;
/// How often a script is rolled in search of a roll that can be mirrored.
const MIRROR_TRIES: usize = 6;

pub(super) struct Board<'a> {
    pub map: &'a Map,
    /// On foot. On a mirrored map, twin starts count as one.
    pub territories: StartDistances,
    /// By land or sea, which is how unguarded rewards are shared.
    pub shares: StartDistances,
    /// Of each start's territory, in provinces.
    pub sizes: Vec<f64>,
    /// In province order.
    pub candidates: Vec<Candidate>,
    /// By their seats.
    pub pieces: BTreeMap<CandidateId, Piece>,
    /// What was on the map before, and stays.
    pub standing: Guardians,
    mirror: Option<Mirror<'a>>,
    /// The twin of each candidate; empty unless the map is mirrored.
    twins: Vec<Candidate>,
    /// The candidates that border each, or that a gate joins it to.
    beside: Vec<Vec<CandidateId>>,
    inputs: FillInputs<'a>,
    claims: Claims,
    homes: Vec<Vec<CandidateId>>,
    /// The script in each candidate, as a seat or an outpost; and how many have one.
    occupants: Vec<Option<ScriptId>>,
    filled: usize,
    uses: Vec<u32>,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        map: &'a Map,
        standing: &Guardians,
        claims: Claims,
        inputs: FillInputs<'a>,
    ) -> Self {
        let mirror = Mirror::of(map);
        let [territories, shares] = [Route::Foot, Route::Any].map(|route| {
            let distances = StartDistances::new(map, route);
            mirror.map(|it| it.fold(&distances)).unwrap_or(distances)
        });
        let is_open = |number: ProvinceNumber| Exclusion::of(map, &map[number]).is_none();
        let candidate = |it| Candidate::new(map, &shares, &map[it], inputs.options.zones());
        let open = map.provinces.iter().map(|it| it.number).filter(|&number| {
            is_open(number)
                && mirror.is_none_or(|it| it.first(number) == number && is_open(it.twin(number)))
        });
        let candidates: Vec<_> = open.map(candidate).collect();
        let twin = |it: &Candidate| Some(candidate(mirror?.twin(it.province)));
        let twins: Vec<_> = candidates.iter().filter_map(twin).collect();
        let homes_of = |script: &Arc<Script>| {
            let suits = |it: &Candidate| it.suits(script, map.game).is_ok();
            (0..candidates.len())
                .filter(|&it| suits(&candidates[it]) && twins.get(it).is_none_or(suits))
                .map(CandidateId)
                .collect()
        };
        let mut standing = standing.clone();
        standing.retain(|province| mirror.is_none_or(|it| it.first(province) == province));
        let mut board = Self {
            standing,
            homes: inputs.scripts.iter().map(homes_of).collect(),
            uses: vec![0; inputs.scripts.len()],
            occupants: vec![None; candidates.len()],
            sizes: territories.totals(map, |_| 1.0),
            pieces: BTreeMap::new(),
            beside: Vec::new(),
            filled: 0,
            map,
            territories,
            shares,
            candidates,
            mirror,
            twins,
            inputs,
            claims,
        };
        let beside = |it: &Candidate| {
            let neighbours = map[it.province].neighbours();
            neighbours.filter_map(|it| board.id_of(it)).collect()
        };
        board.beside = board.candidates.iter().map(beside).collect();
        board
    }

    pub(super) fn options(&self) -> &'a Options {
        self.inputs.options
    }

    pub(super) fn stop(&self) -> &'a Stop {
        self.inputs.stop
    }

    pub(super) fn provinces_per_piece(&self) -> usize {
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
    pub(super) fn sides(&self, id: CandidateId) -> impl Iterator<Item = &Candidate> {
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

    /// The quests, or else the ordinary scripts, that may be drawn and fit somewhere.
    pub(super) fn scripts(&self, quests: bool) -> impl Iterator<Item = ScriptId> {
        (0..self.homes.len()).map(ScriptId).filter(move |&id| {
            let script = self.script(id);
            !self.homes(id).is_empty()
                && script.header.quest == quests
                && script.weight() > 0
                && script.is_admitted(self.options())
        })
    }

    /// The candidates that a script fits, in order.
    pub(super) fn homes(&self, script: ScriptId) -> &[CandidateId] {
        &self.homes[script.0]
    }

    pub(super) fn fits(&self, script: ScriptId, candidate: CandidateId) -> bool {
        self.homes(script).binary_search(&candidate).is_ok()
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
        hold: Hold,
        seed: Seed,
    ) -> Option<Piece> {
        let source = self.script(script);
        let free = if source.header.realm {
            self.room_round(script, candidate, seed)
        } else {
            Vec::new()
        };
        let around = Vec::from_iter(free.iter().filter_map(|&it| self.neighbour(it)));
        let across = Vec::from_iter(
            free.iter()
                .filter_map(|&it| self.neighbour(self.mirror?.twin(it))),
        );
        let mut rng = script_seed(seed, source).stream();
        (0..MIRROR_TRIES).find_map(|_| {
            let roll =
                Some(source.expand(self.context(self.candidate(candidate), &around), &mut rng))
                    .filter(|it| !it.lacks_room)?;
            let twin = match self.twins.get(candidate.0) {
                Some(twin) => Some(source.twin_of(
                    &roll,
                    self.context(twin, &across),
                    self.map[twin.province].terrain,
                    &mut rng,
                )?),
                None => None,
            };
            let outposts = roll.outposts.iter().map(|it| free[it.neighbour]).collect();
            Some(Piece {
                script,
                seed,
                roll,
                outposts,
                twin,
                hold,
            })
        })
    }

    fn context<'b>(&'b self, candidate: &Candidate, around: &'b [Neighbour]) -> RollContext<'b> {
        let province = &self.map[candidate.province];
        RollContext {
            remote: candidate.depth > Some(REMOTE_BEYOND),
            culture: province.culture,
            flags: Some(candidate.flags),
            around: Some(around),
            ..self.inputs.roll_in(province.local, &self.claims)
        }
    }

    /// The provinces that a realm may take round its seat, those that the author has said nothing of first.
    fn room_round(&self, script: ScriptId, seat: CandidateId, seed: Seed) -> Vec<ProvinceNumber> {
        let mut seen = vec![seat];
        let mut free = self.map[self.candidate(seat).province].touching.clone();
        free.retain(|&province| {
            let id = self
                .id_of(province)
                .filter(|&it| !seen.contains(&it) && self.has_room(script, it));
            seen.extend(id);
            id.is_some()
        });
        free.sort_by_key(|&it| (self.map[it].is_detailed(), seed.nth(it.0.into())));
        free
    }

    fn neighbour(&self, number: ProvinceNumber) -> Option<Neighbour> {
        let flags = self
            .sides(self.id_of(number)?)
            .find(|it| it.province == number)?
            .flags;
        Some(Neighbour {
            province: self.map[number].local,
            flags,
            terrain: self.map[number].terrain,
        })
    }

    /// Takes a seat for a script that is not rolled yet, or with `None` gives it up.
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

    fn hold(&mut self, seat: CandidateId, piece: &Piece, script: Option<ScriptId>) {
        self.reserve(seat, script);
        for outpost in Vec::from_iter(piece.outposts.iter().filter_map(|&it| self.id_of(it))) {
            self.occupy(outpost, script);
        }
    }

    pub(super) fn put(&mut self, seat: CandidateId, piece: Piece) {
        piece.claims().for_each(|it| self.claims.enter_all(it));
        self.hold(seat, &piece, Some(piece.script));
        self.pieces.insert(seat, piece);
    }

    pub(super) fn lift(&mut self, seat: CandidateId) -> Option<Piece> {
        let piece = self.pieces.remove(&seat)?;
        piece.claims().for_each(|it| self.claims.release_all(it));
        self.hold(seat, &piece, None);
        Some(piece)
    }

    pub(super) fn restore(&mut self, pieces: BTreeMap<CandidateId, Piece>) {
        while let Some(&seat) = self.pieces.keys().next() {
            self.lift(seat);
        }
        pieces
            .into_iter()
            .for_each(|(seat, piece)| self.put(seat, piece));
    }

    /// `wanted` counts candidates.
    pub(super) fn into_plan(mut self, wanted: usize, gods: Vec<God>, notes: Vec<Message>) -> Plan {
        let mut served = Vec::from_iter(self.occupants.iter().map(Option::is_some));
        if self.filled >= wanted {
            self.scripts(false)
                .flat_map(|script| self.homes(script))
                .for_each(|candidate| served[candidate.0] = true);
        }
        let both_sides = |keep: &dyn Fn(usize) -> bool| {
            let kept = (0..served.len()).filter(|&it| keep(it));
            let mut kept = Vec::from_iter(kept.flat_map(|it| self.sides(CandidateId(it))).copied());
            kept.sort_by_key(|it| it.province);
            kept
        };
        let (candidates, needy) = (both_sides(&|_| true), both_sides(&|it| !served[it]));
        let mut placements = Vec::new();
        for (seat, piece) in std::mem::take(&mut self.pieces) {
            let (script, seat) = (self.script(piece.script), self.candidate(seat).province);
            placements.push(Placement::new(script, seat, &piece.outposts, piece.roll));
            if let Some((mirror, roll)) = self.mirror.zip(piece.twin) {
                let outposts = Vec::from_iter(piece.outposts.iter().map(|&it| mirror.twin(it)));
                placements.push(Placement {
                    is_twin: true,
                    ..Placement::new(script, mirror.twin(seat), &outposts, roll)
                });
            }
        }
        placements.sort_by_key(|it| it.parts[0].province);
        Plan {
            placements,
            gods,
            wanted: wanted * self.provinces_per_piece(),
            candidates,
            needy,
            notes,
        }
    }
}
