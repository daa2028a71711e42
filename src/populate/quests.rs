//! Places quests on contested ground, far from everyone and no nearer to one start than to the rest.

use std::collections::BTreeMap;

use super::board::{Board, CandidateId, Hold, Piece, ScriptId, wait};
use crate::base::graph::FAR;
use crate::base::rng::Seed;
use crate::game::Route;
use crate::game::Terrain;
use crate::gan::{Claim, Flag};
use crate::mapfile::ProvinceNumber;

const FAR_ENOUGH: u32 = 3;
/// The best of this many places is as good as the best of all, and keeps huge maps quick.
const SHORTLIST: usize = 64;
const SEA_QUEST_CHANCE: f64 = 0.3;
/// With more quests than this, one search comes out as well as several.
const FEW: usize = 4;
const RESTARTS: usize = 4;

pub(super) fn place(board: &mut Board, count: usize, seed: Seed) {
    let mut scripts: Vec<ScriptId> = board.scripts(true).collect();
    scripts.sort_by_cached_key(|&it| {
        (wait(seed, board.script(it), 0) / f64::from(board.eagerness(it))).to_bits()
    });
    let count = count.min(scripts.len());
    let shortlist = shortlist(board, &scripts, count, seed);
    // The chosen places come first; the rest stand in where no quest is left that fits one.
    for candidate in fairest(board, &shortlist, count, seed)
        .into_iter()
        .chain(shortlist)
    {
        if board.pieces.len() == count {
            break;
        }
        let open = board
            .welcome_first(&scripts, candidate)
            .filter(|&&script| board.fits(script, candidate) && board.has_room(script, candidate));
        if let Some(piece) = open
            .filter_map(|&script| board.roll(script, candidate, Hold::Quest, seed))
            .find(has_artifact)
        {
            board.put(candidate, piece);
        }
    }
}

/// False where the map already had the quest's artifact.
pub(super) fn has_artifact(piece: &Piece) -> bool {
    piece
        .roll
        .claims
        .iter()
        .any(|claim| matches!(claim, Claim::Artifact(_)))
}

/// Ties between starts that are far enough if there are `count` of them, and otherwise the next best.
fn shortlist(board: &Board, scripts: &[ScriptId], count: usize, seed: Seed) -> Vec<CandidateId> {
    // Seas lie between the starts, so they would get most quests, though few nations can go there.
    let has_sea_start = board
        .distances
        .starts
        .iter()
        .any(|&start| board.map[start].is(Terrain::SEA));
    let shuns_sea = !has_sea_start && seed.child("sea").score() > SEA_QUEST_CHANCE;
    let rank = |candidate: CandidateId| {
        let candidate = board.candidate(candidate);
        let uncontested = board.distances.nearest(candidate.province).len() < 2;
        (
            uncontested,
            candidate.depth.is_none_or(|depth| depth < FAR_ENOUGH),
            shuns_sea && candidate.flags.has(Flag::SEA),
        )
    };
    let mut candidates: Vec<_> = (0..board.candidates.len()).map(CandidateId).collect();
    candidates.retain(|&candidate| scripts.iter().any(|&script| board.fits(script, candidate)));
    seed.child("places").stream().shuffle(&mut candidates);
    candidates.sort_by_key(|&candidate| rank(candidate));
    let worst_needed = candidates
        .iter()
        .take(count)
        .next_back()
        .map(|&candidate| rank(candidate));
    candidates.retain(|&candidate| Some(rank(candidate)) <= worst_needed);
    candidates.truncate(SHORTLIST.max(count));
    candidates
}

fn fairest(board: &Board, shortlist: &[CandidateId], count: usize, seed: Seed) -> Vec<CandidateId> {
    let mut rng = seed.child("sets").stream();
    let to_starts = |&candidate: &CandidateId| {
        let from = |province| board.map.steps_from(province, Route::Any);
        let sides = Vec::from_iter(board.provinces(candidate).map(from));
        let nearest =
            |start: &ProvinceNumber| sides.iter().map(|it| it[start.index()]).fold(FAR, u16::min);
        (
            candidate,
            board.distances.starts.iter().map(nearest).collect(),
        )
    };
    let steps = shortlist.iter().map(to_starts).collect();
    let improved = |_| {
        let mut order = shortlist.to_vec();
        rng.shuffle(&mut order);
        let count = count.min(order.len());
        let mut cost = favouritism(board, &steps, &order[..count]);
        for (chosen, other) in (0..2 * count)
            .flat_map(|turn| (count..shortlist.len()).map(move |it| (turn % count, it)))
        {
            order.swap(chosen, other);
            match favouritism(board, &steps, &order[..count]) {
                better if better < cost => cost = better,
                _ => order.swap(chosen, other),
            }
        }
        order.truncate(count);
        (cost.to_bits(), order)
    };
    (0..if count > FEW { 1 } else { RESTARTS })
        .map(improved)
        .min()
        .map(|(_, candidates)| candidates)
        .unwrap_or_default()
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
    let mut claims = vec![0.0; board.shares.len()];
    provinces().for_each(|province| board.distances.credit(&mut claims, province, 1.0));
    let to_nearest = |start: usize| {
        candidates
            .iter()
            .map(|candidate| steps[candidate][start])
            .min()
            .unwrap_or(FAR)
    };
    let steps: Vec<f64> = (0..claims.len())
        .map(|start| to_nearest(start).into())
        .collect();
    let nearest = steps.iter().copied().fold(f64::MAX, f64::min);
    let near_a_capital = candidates
        .iter()
        .filter(|&&candidate| board.candidate(candidate).depth < Some(FAR_ENOUGH))
        .count();
    let uncontested = provinces()
        .filter(|&province| board.distances.nearest(province).len() < 2)
        .count();
    steps
        .iter()
        .map(|steps| (steps - nearest) * (steps - nearest))
        .sum::<f64>()
        + 8.0 * claims.iter().map(|claim| claim * claim).sum::<f64>()
        + 1000.0 * (near_a_capital + 2 * uncontested) as f64
}
