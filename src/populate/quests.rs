//! Places quests on contested ground, far from everyone and no nearer to one start than to the rest.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Candidate;
use super::board::Board;
use super::odds::needs_rare_feature;
use super::piece::{CandidateId, Hold, Piece, ScriptId};
use crate::base::graph::{FAR, pieces};
use crate::base::rng::Seed;
use crate::game::Route;

use crate::mapfile::ProvinceNumber;

const FAR_ENOUGH: u32 = 3;
/// The best of this many places is as good as the best of all, and keeps huge maps quick.
const SHORTLIST: usize = 16;
/// In steps. Those who are further away, or cannot walk there, are all as badly off.
const OUT_OF_REACH: u16 = 15;

/// How badly a place suits a quest. Each outweighs all that follow it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    /// Fewer than two starts can walk there.
    lonely: bool,
    /// One start is nearest.
    owned: bool,
    /// More than one quest's worth in a start's land. Quests never move, so that can hardly be evened out.
    crowded: bool,
    /// To a capital.
    near: bool,
    /// In another culture's region.
    abroad: bool,
}

/// Until there are `count`, with those that the host asked for. The quest is drawn before its place, or those that
/// fit anywhere would be on every map.
pub(super) fn place(board: &mut Board, count: usize, seed: Seed) {
    let quests = board
        .pieces
        .iter()
        .filter(|it| board.script(it.1.script).header.quest);
    let mut placed = Vec::from_iter(quests.map(|it| *it.0));
    let mut scripts: Vec<ScriptId> = board.scripts(true).collect();
    scripts.sort_by_cached_key(|&it| board.wait(seed, it, 0).to_bits());
    let (drawbacks, mut steps) = (drawbacks(board), BTreeMap::new());
    // Poorer places are taken only if no quest fits a better.
    let grades = BTreeSet::from_iter(drawbacks.iter().flatten().flat_map(|&it| {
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
        if placed.len() >= count {
            break;
        }
        // A dead end or a peninsula hardly ever lies between two starts.
        let is_choosy = needs_rare_feature(board.script(script));
        let held = holdings(board, &placed);
        let crowds = |it| {
            let mut owners = board.owners(it);
            let part = 1.0 / owners.len() as f64;
            owners.any(|start| held[start] + part > 1.01)
        };
        let is_open = |&it: &CandidateId| {
            let for_script = |of_place: Drawbacks| Drawbacks {
                owned: of_place.owned && !is_choosy,
                crowded: crowds(it),
                abroad: !board.welcomes(script, it),
                ..of_place
            };
            drawbacks[it.0].is_some_and(|it| for_script(it) <= worst) && board.has_room(script, it)
        };
        let mut homes = Vec::from_iter(board.homes(script).iter().copied().filter(is_open));
        homes.sort_by_key(|&it| (Reverse(board.owners(it).len()), seed.nth(it.0 as u64)));
        homes.truncate(SHORTLIST);
        for &home in homes.iter().chain(&placed) {
            steps.entry(home).or_insert_with(|| to_starts(board, home));
        }
        let fairest = homes
            .into_iter()
            .min_by_key(|&it| favouritism(board, &steps, &[&placed[..], &[it]].concat()).to_bits());
        if let Some(home) = fairest
            && let Some(piece) = board
                .roll(script, home, Hold::Quest, seed)
                .filter(Piece::has_artifact)
        {
            board.put(home, piece);
            placed.push(home);
        }
    }
}

/// Those of each candidate that hold for any script; `None` where no start can walk.
fn drawbacks(board: &Board) -> Vec<Option<Drawbacks>> {
    let (map, starts) = (board.map, &board.map.starts);
    let mut walkers = vec![0; map.provinces.len()];
    for land in pieces(
        &map.graph(Route::Foot),
        starts.iter().map(|it| it.province.index()),
    ) {
        let count = land
            .iter()
            .filter(|&&it| map.is_start(ProvinceNumber::from_index(it)))
            .count();
        land.into_iter().for_each(|it| walkers[it] = count);
    }
    let of = |(index, candidate): (usize, &Candidate)| {
        let (walkers, owners) = (
            walkers[candidate.province.index()],
            board.owners(CandidateId(index)).len(),
        );
        (walkers > 0 || starts.is_empty()).then_some(Drawbacks {
            lonely: walkers < 2,
            owned: owners < 2,
            near: candidate.depth.is_none_or(|depth| depth < FAR_ENOUGH),
            ..Drawbacks::default()
        })
    };
    board.candidates.iter().enumerate().map(of).collect()
}

/// The steps on foot from each start, to a candidate or its twin.
fn to_starts(board: &Board, candidate: CandidateId) -> Vec<u16> {
    let sides = Vec::from_iter(
        board
            .sides(candidate)
            .map(|it| board.map.steps_from(it.province, Route::Foot)),
    );
    let nearest =
        |start: &ProvinceNumber| sides.iter().map(|it| it[start.index()]).fold(FAR, u16::min);
    board.territories.starts.iter().map(nearest).collect()
}

/// How much of these quests falls in each start's territory.
fn holdings(board: &Board, quests: &[CandidateId]) -> Vec<f64> {
    let mut holdings = vec![0.0; board.sizes.len()];
    for &quest in quests {
        board
            .territories
            .credit(&mut holdings, board.candidate(quest).province, 1.0);
    }
    holdings
}

/// How unevenly the quests lie: by each start's steps to its nearest, and by how much of them falls in its share.
fn favouritism(
    board: &Board,
    steps: &BTreeMap<CandidateId, Vec<u16>>,
    candidates: &[CandidateId],
) -> f64 {
    let provinces = || {
        candidates
            .iter()
            .map(|&candidate| board.candidate(candidate).province)
    };
    let holdings = holdings(board, candidates);
    let to_nearest = |start: usize| {
        candidates
            .iter()
            .map(|candidate| steps[candidate][start])
            .min()
            .unwrap_or(FAR)
    };
    let steps: Vec<f64> = (0..holdings.len())
        .map(|start| to_nearest(start).min(OUT_OF_REACH).into())
        .collect();
    let nearest = steps.iter().copied().fold(f64::MAX, f64::min);
    let near_a_capital = candidates
        .iter()
        .filter(|&&candidate| board.candidate(candidate).depth < Some(FAR_ENOUGH))
        .count();
    let uncontested = provinces()
        .filter(|&province| board.territories.nearest(province).len() < 2)
        .count();
    steps
        .iter()
        .map(|steps| (steps - nearest) * (steps - nearest))
        .sum::<f64>()
        + 8.0 * holdings.iter().map(|held| held * held).sum::<f64>()
        + 1000.0 * (near_a_capital + 2 * uncontested) as f64
}
