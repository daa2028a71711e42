//! Places quests on contested ground, far from everyone and no nearer to one start than to the rest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Candidate;
use super::fill_state::FillState;
use super::placed_script::{CandidateId, PlacedScript, Protection, ScriptId};
use crate::base::graph::{FAR, pieces};
use crate::base::rng::Seed;
use crate::game::Route;

use crate::mapfile::ProvinceNumber;

const FAR_ENOUGH: u32 = 3;
/// The best of this many places is as good as the best of all, and keeps huge maps quick.
const SHORTLIST: usize = 16;
/// The steps beyond which all starts are as badly off as those that cannot walk there.
const OUT_OF_REACH: u16 = 15;

/// What it weighs to make the open ground uneven by one province.
const PER_OPEN: f64 = 100.0;

/// How badly a place suits a quest. Each outweighs all that follow it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    /// One side is nearest, or the quest would block a gate.
    owned: bool,
    /// Fewer than two starts can walk there.
    lonely: bool,
    /// A start's land would hold more than its part of the quests, which can hardly be evened out.
    crowded: bool,
    /// A capital is near.
    near: bool,
    /// The place is in another culture's region.
    abroad: bool,
}

/// Places quests until there are `count`, the host's included. The quest is drawn before its place, or those that
/// fit anywhere would be on every map.
pub(super) fn place(state: &mut FillState, count: usize, seed: Seed) {
    let mut anchors = state.anchors_where(|script, _| script.header.quest);
    let mut scripts: Vec<ScriptId> = state.scripts(true).collect();
    scripts.sort_by_cached_key(|&it| state.wait(seed, it, 0).to_bits());
    let (drawbacks, mut steps) = (drawbacks(state), BTreeMap::new());
    // Poorer places are taken only if no quest fits a better, and one side gets no quest to itself unless the host insists.
    let may_be_owned = state.inputs.options.quests.is_some() || state.map.starts.len() < 2;
    let fair = drawbacks
        .iter()
        .flatten()
        .filter(|it| may_be_owned || !it.owned);
    // Half a quest is as much as the other places of a territory can be weighed against.
    let most_held = if 2 * count <= state.sizes.len() {
        0.5
    } else {
        1.0
    };
    let mut walls = state.walls.clone();
    let grades = BTreeSet::from_iter(fair.flat_map(|&it| {
        [(false, false), (false, true), (true, false), (true, true)].map(|(crowded, abroad)| {
            Drawbacks {
                crowded,
                abroad,
                ..it
            }
        })
    }));
    for (worst, &script) in grades
        .into_iter()
        .flat_map(|grade| scripts.iter().map(move |it| (grade, it)))
    {
        if anchors.len() >= count {
            break;
        }
        let held = state.held_of(&anchors);
        let crowds = |it| {
            let mut owners = state.owners(it);
            let part = 1.0 / owners.len() as f64;
            owners.any(|start| held[start] + part > most_held + 0.01)
        };
        let is_open = |&it: &CandidateId| {
            let for_script = |of_place: Drawbacks| Drawbacks {
                crowded: crowds(it),
                abroad: !state.suits_culture(script, it),
                ..of_place
            };
            drawbacks[it.0].is_some_and(|it| for_script(it) <= worst && (may_be_owned || !it.owned))
                && state.has_room(script, it)
        };
        let mut spots = Vec::from_iter(state.spots(script).iter().copied().filter(is_open));
        spots.sort_by_key(|&it| (Reverse(state.owners(it).len()), seed.nth(it.0 as u64)));
        spots.truncate(SHORTLIST);
        for &spot in spots.iter().chain(&anchors) {
            steps.entry(spot).or_insert_with(|| to_starts(state, spot));
        }
        let fairest = spots.into_iter().min_by_key(|&it| {
            let closed = walls.faults_with(state.candidate(it).province);
            (placement_cost(state, &steps, &[&anchors[..], &[it]].concat()) + PER_OPEN * closed)
                .to_bits()
        });
        if let Some(spot) = fairest
            && let Some(placed) = state
                .roll(script, spot, Protection::Quest, seed)
                .filter(PlacedScript::has_artifact)
        {
            walls.set(state.candidate(spot).province, true);
            state.put(spot, placed);
            anchors.push(spot);
        }
    }
}

/// Each candidate's drawbacks for any script; `None` where no start can walk, unless it lies between two sides across the water.
fn drawbacks(state: &FillState) -> Vec<Option<Drawbacks>> {
    let (map, starts) = (state.map, &state.map.starts);
    let mut walkers = vec![0; map.provinces.len()];
    let capitals = starts.iter().map(|it| it.province.index());
    for land in pieces(&map.graph(Route::Foot), capitals) {
        let count = land
            .iter()
            .filter(|&&it| map.is_start(ProvinceNumber::from_index(it)))
            .count();
        land.into_iter().for_each(|it| walkers[it] = count);
    }
    let of = |candidate: &Candidate| {
        let is_between = state.shares.is_contested(map, candidate.province);
        let walkers = walkers[candidate.province.index()];
        (walkers > 0 || starts.is_empty() || map.generated && is_between).then_some(Drawbacks {
            lonely: walkers < 2,
            owned: state.owned[candidate.province.index()]
                || map[candidate.province].gate.is_some(),
            near: candidate.depth.is_none_or(|depth| depth < FAR_ENOUGH),
            ..Drawbacks::default()
        })
    };
    state.candidates.iter().map(of).collect()
}

/// The steps on foot from each start, to a candidate or its twin.
fn to_starts(state: &FillState, candidate: CandidateId) -> Vec<u16> {
    let sides = state.with_twin(candidate);
    let sides = Vec::from_iter(sides.map(|it| state.map.steps_from(it.province, Route::Foot)));
    let nearest =
        |start: &ProvinceNumber| sides.iter().map(|it| it[start.index()]).fold(FAR, u16::min);
    state.territories.starts.iter().map(nearest).collect()
}

/// How unevenly the quests lie: by each start's steps to its nearest, and by how much of them falls in its share.
fn placement_cost(
    state: &FillState,
    steps: &BTreeMap<CandidateId, Vec<u16>>,
    candidates: &[CandidateId],
) -> f64 {
    let quest_shares = state.held_of(candidates);
    let to_nearest = |start: usize| {
        let to_each = candidates.iter().map(|it| steps[it][start]);
        f64::from(to_each.fold(OUT_OF_REACH, u16::min))
    };
    let steps = Vec::from_iter((0..quest_shares.len()).map(to_nearest));
    let nearest = steps.iter().copied().fold(f64::MAX, f64::min);
    let near_a_capital = candidates
        .iter()
        .filter(|&&candidate| state.candidate(candidate).depth < Some(FAR_ENOUGH))
        .count();
    let is_owned = |&&it: &&CandidateId| state.owned[state.candidate(it).province.index()];
    let uncontested = candidates.iter().filter(is_owned).count();
    steps
        .iter()
        .map(|steps| (steps - nearest) * (steps - nearest))
        .sum::<f64>()
        + 8.0 * quest_shares.iter().map(|held| held * held).sum::<f64>()
        + 1000.0 * (near_a_capital + 2 * uncontested) as f64
}
