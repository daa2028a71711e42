//! A map while it is being filled: what lies where, and what could.
//!
//! On a mirrored map a candidate and a piece each stand for a pair, so whatever is done to one side is done to both.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::mirror::Mirror;
use super::plan::{God, Placement, Plan};
use super::{Candidate, Exclusion, Supplies};
use crate::base::rng::Seed;
use crate::fairness::StartDistances;
use crate::gan::{Claims, Expansion, Flag, Flags, Group, Script};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

/// Loot is a tier better beyond this many steps from every start.
const REMOTE_BEYOND: u32 = 3;
/// How often a script is rolled in search of a roll that can be mirrored.
const MIRROR_TRIES: usize = 6;

/// An index into [`Board::candidates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CandidateId(pub usize);

/// An index into the supplies' scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScriptId(pub usize);

/// How freely the balancing may change a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Free,
    /// The map's one island or lake: it is left alone unless nothing else will do.
    Landmark,
    /// It stays where it is, and stays a quest.
    Quest,
}

#[derive(Clone)]
pub(super) struct Piece {
    pub script: ScriptId,
    pub roll: Expansion,
    /// What lies in the twin province of a mirrored map.
    pub twin: Option<Expansion>,
    pub hold: Hold,
}

impl Piece {
    fn rolls(&self) -> impl Iterator<Item = &Expansion> {
        std::iter::once(&self.roll).chain(&self.twin)
    }
}

pub(super) struct Board<'a> {
    pub map: &'a Map,
    pub distances: &'a StartDistances,
    /// In province order.
    pub candidates: Vec<Candidate>,
    /// Each start's number of provinces.
    pub shares: Vec<f64>,
    pub pieces: BTreeMap<CandidateId, Piece>,
    mirror: Option<Mirror<'a>>,
    /// The twin of each candidate; empty unless the map is mirrored.
    twins: Vec<Candidate>,
    supplies: Supplies<'a>,
    claims: Claims,
    homes: Vec<Vec<CandidateId>>,
    uses: Vec<u32>,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        map: &'a Map,
        mirror: Option<Mirror<'a>>,
        distances: &'a StartDistances,
        claims: Claims,
        supplies: Supplies<'a>,
    ) -> Self {
        let is_open = |number: ProvinceNumber| Exclusion::of(map, &map[number]).is_none();
        let candidate = |it| Candidate::new(map, distances, &map[it], supplies.options.zones());
        let open = map.provinces.iter().map(|it| it.number).filter(|&number| {
            is_open(number)
                && mirror.is_none_or(|it| it.first(number) == number && is_open(it.twin(number)))
        });
        let candidates: Vec<_> = open.map(candidate).collect();
        let twin = |it: &Candidate| Some(candidate(mirror?.twin(it.province)));
        let twins: Vec<_> = candidates.iter().filter_map(twin).collect();
        let homes_of = |script: &Arc<Script>| {
            let admits = |it: &Candidate| it.admits(script, map.game).is_ok();
            (0..candidates.len())
                .filter(|&it| admits(&candidates[it]) && twins.get(it).is_none_or(admits))
                .map(CandidateId)
                .collect()
        };
        Self {
            homes: supplies.scripts.iter().map(homes_of).collect(),
            uses: vec![0; supplies.scripts.len()],
            shares: distances.totals(map, |_| 1.0),
            pieces: BTreeMap::new(),
            map,
            distances,
            candidates,
            mirror,
            twins,
            supplies,
            claims,
        }
    }

    pub(super) fn provinces_per_piece(&self) -> usize {
        1 + usize::from(self.mirror.is_some())
    }

    /// The candidate's province, and its twin if the map is mirrored.
    pub(super) fn provinces(&self, id: CandidateId) -> impl Iterator<Item = ProvinceNumber> {
        let sides = std::iter::once(self.candidate(id)).chain(self.twins.get(id.0));
        sides.map(|it| it.province)
    }

    pub(super) fn script(&self, id: ScriptId) -> &'a Arc<Script> {
        &self.supplies.scripts[id.0]
    }

    pub(super) fn candidate(&self, id: CandidateId) -> &Candidate {
        &self.candidates[id.0]
    }

    /// The quests, or else the ordinary scripts, that fit somewhere.
    pub(super) fn scripts(&self, quests: bool) -> impl Iterator<Item = ScriptId> {
        let all = (0..self.homes.len()).map(ScriptId);
        all.filter(move |&id| !self.homes(id).is_empty() && self.script(id).header.quest == quests)
    }

    /// The candidates that a script fits, in order.
    pub(super) fn homes(&self, script: ScriptId) -> &[CandidateId] {
        &self.homes[script.0]
    }

    pub(super) fn fits(&self, script: ScriptId, candidate: CandidateId) -> bool {
        self.homes(script).binary_search(&candidate).is_ok()
    }

    /// Whether a script that fits `candidate` can be put there now.
    pub(super) fn has_room(&self, script: ScriptId, candidate: CandidateId) -> bool {
        let uses = self.uses[script.0];
        let holds_it = |&other: &_| {
            let other = self.mirror.map_or(other, |it| it.first(other));
            let candidate = self
                .candidates
                .binary_search_by_key(&other, |candidate| candidate.province)
                .ok();
            candidate
                .and_then(|candidate| self.pieces.get(&CandidateId(candidate)))
                .is_some_and(|piece| piece.script == script)
        };
        let province = &self.map[self.candidate(candidate).province];
        uses < self.script(script).max_uses()
            && !self.pieces.contains_key(&candidate)
            && (uses == 0
                || !province
                    .touching
                    .iter()
                    .chain(&province.walkable)
                    .any(holds_it))
    }

    /// `None` if the map is mirrored and no roll can be.
    pub(super) fn roll(
        &self,
        script: ScriptId,
        candidate: CandidateId,
        hold: Hold,
        seed: Seed,
    ) -> Option<Piece> {
        let across = self.twins.get(candidate.0).map(|it| &self.map[it.province]);
        let candidate = self.candidate(candidate);
        let mut context = self
            .supplies
            .roll_in(self.map[candidate.province].local, &self.claims);
        context.remote = candidate.depth > Some(REMOTE_BEYOND);
        context.culture = self.map[candidate.province].culture;
        let source = self.script(script);
        let mut rng = script_seed(seed, source)
            .nth(candidate.province.0.into())
            .stream();
        (0..MIRROR_TRIES).find_map(|_| {
            let roll = source.expand(context, &mut rng);
            let twin = match across {
                Some(province) => {
                    let mut context = context;
                    context.province = province.local;
                    Some(source.twin_of(&roll, context, province.terrain, &mut rng)?)
                }
                None => None,
            };
            Some(Piece {
                script,
                roll,
                twin,
                hold,
            })
        })
    }

    pub(super) fn put(&mut self, candidate: CandidateId, piece: Piece) {
        piece
            .rolls()
            .for_each(|it| self.claims.enter_all(&it.claims));
        self.uses[piece.script.0] += 1;
        self.pieces.insert(candidate, piece);
    }

    pub(super) fn lift(&mut self, candidate: CandidateId) -> Option<Piece> {
        let piece = self.pieces.remove(&candidate)?;
        piece
            .rolls()
            .for_each(|it| self.claims.release_all(&it.claims));
        self.uses[piece.script.0] -= 1;
        Some(piece)
    }

    pub(super) fn restore(&mut self, pieces: BTreeMap<CandidateId, Piece>) {
        while let Some(&candidate) = self.pieces.keys().next() {
            self.lift(candidate);
        }
        pieces
            .into_iter()
            .for_each(|(candidate, piece)| self.put(candidate, piece));
    }

    /// `wanted` counts pieces.
    pub(super) fn into_plan(mut self, wanted: usize, gods: Vec<God>) -> Plan {
        let mut served = vec![false; self.candidates.len()];
        if self.pieces.len() >= wanted {
            self.scripts(false)
                .flat_map(|script| self.homes(script))
                .for_each(|candidate| served[candidate.0] = true);
        }
        self.pieces
            .keys()
            .for_each(|candidate| served[candidate.0] = true);
        let both_sides = |keep: &dyn Fn(usize) -> bool| {
            let all = [&self.candidates, &self.twins].map(|side| side.iter().enumerate());
            let kept = all.into_iter().flatten().filter(|it| keep(it.0));
            let mut kept = Vec::from_iter(kept.map(|it| *it.1));
            kept.sort_by_key(|it| it.province);
            kept
        };
        let (candidates, needy) = (both_sides(&|_| true), both_sides(&|it| !served[it]));
        let mut placements = Vec::new();
        for (candidate, piece) in std::mem::take(&mut self.pieces) {
            let (script, province) = (
                self.script(piece.script),
                self.candidate(candidate).province,
            );
            placements.push(Placement::alone(script, province, piece.roll));
            placements.extend(piece.twin.map(|roll| Placement {
                is_twin: true,
                ..Placement::alone(script, self.twins[candidate.0].province, roll)
            }));
        }
        placements.sort_by_key(|it| it.parts[0].province);
        Plan {
            placements,
            gods,
            wanted: wanted * self.provinces_per_piece(),
            candidates,
            needy,
        }
    }
}

/// Each script draws from its own seed, so adding one script to a library changes few of the other picks.
pub(super) fn script_seed(seed: Seed, script: &Script) -> Seed {
    seed.child(&script.stem.trim_end_matches('_').to_ascii_lowercase())
}

/// How many times likelier a script is drawn on a map that it fits, to make up for the many that it does not.
pub(super) fn narrowness(script: &Script) -> u32 {
    let asks = |group| script.flags().of(group) != Flags::default();
    let far = script
        .header
        .depth
        .as_ref()
        .is_some_and(|depth| *depth.start() > 2);
    // Rivers and ranges are on every map, unlike the other features.
    let is_rare = |flag: Flag| ![Flag::spelt("WTR"), Flag::spelt("EMT")].contains(&flag);
    let rare_feature =
        asks(Group::Feature) && script.flags().of(Group::Feature).iter().all(is_rare);
    let factors = [
        (rare_feature, 4),
        (asks(Group::Climate), 2),
        (asks(Group::Size), 2),
        (far, 4),
    ];
    factors
        .into_iter()
        .filter_map(|(holds, factor)| holds.then_some(factor))
        .product()
}

/// The wait before a script's next turn. The soonest of many such waits is a fair draw by weight.
pub(super) fn wait(seed: Seed, script: &Script, turn: u64) -> f64 {
    -libm::log(script_seed(seed, script).nth(turn).score()) / f64::from(script.weight())
}
