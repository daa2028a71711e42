//! Places quests on contested ground, far from everyone and no nearer to one start than to the rest.

use super::board::{Board, Hold, Piece, ScriptId, SiteId, wait};
use crate::atlas::FAR;
use crate::game::Terrain;
use crate::gan::{Claim, Flag};
use crate::rng::Seed;

const FAR_ENOUGH: u32 = 3;
/// The best of this many places is as good as the best of all, and keeps huge maps quick.
const MAX_CANDIDATES: usize = 64;
const SEA_QUEST_CHANCE: f64 = 0.3;
/// With more quests than this, one search comes out as well as several.
const FEW: usize = 4;
const RESTARTS: usize = 4;

pub(super) fn place(board: &mut Board, count: usize, seed: Seed) {
    let mut scripts: Vec<ScriptId> = board.scripts(true).collect();
    scripts.sort_by_cached_key(|&script| wait(seed, board.script(script), 0).to_bits());
    let count = count.min(scripts.len());
    let candidates = candidates(board, &scripts, count, seed);
    // The chosen places come first; the rest stand in where no quest is left that fits one.
    for site in fairest(board, &candidates, count, seed)
        .into_iter()
        .chain(candidates)
    {
        if board.pieces.len() == count {
            break;
        }
        let open = scripts
            .iter()
            .filter(|&&script| board.fits(script, site) && board.has_room(script, site));
        if let Some(piece) = open
            .map(|&script| board.roll(script, site, Hold::Quest, seed))
            .find(has_artifact)
        {
            board.put(site, piece);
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
fn candidates(board: &Board, scripts: &[ScriptId], count: usize, seed: Seed) -> Vec<SiteId> {
    // Seas lie between the starts, so they would get most quests, though few nations can go there.
    let has_sea_start = board
        .survey
        .starts
        .iter()
        .any(|&start| board.atlas[start].is(Terrain::SEA));
    let shuns_sea = !has_sea_start && seed.child("sea").score() > SEA_QUEST_CHANCE;
    let rank = |site: SiteId| {
        let site = board.site(site);
        let uncontested = board.survey.nearest(site.province).len() < 2;
        (
            uncontested,
            site.depth.is_none_or(|depth| depth < FAR_ENOUGH),
            shuns_sea && site.flags.has(Flag::SEA),
        )
    };
    let mut sites: Vec<_> = (0..board.sites.len()).map(SiteId).collect();
    sites.retain(|&site| scripts.iter().any(|&script| board.fits(script, site)));
    seed.child("places").stream().shuffle(&mut sites);
    sites.sort_by_key(|&site| rank(site));
    let worst_needed = sites.iter().take(count).next_back().map(|&site| rank(site));
    sites.retain(|&site| Some(rank(site)) <= worst_needed);
    sites.truncate(MAX_CANDIDATES.max(count));
    sites
}

fn fairest(board: &Board, candidates: &[SiteId], count: usize, seed: Seed) -> Vec<SiteId> {
    let mut rng = seed.child("sets").stream();
    let improved = |_| {
        let mut order = candidates.to_vec();
        rng.shuffle(&mut order);
        let count = count.min(order.len());
        let mut cost = favouritism(board, &order[..count]);
        for (chosen, other) in (0..2 * count)
            .flat_map(|turn| (count..candidates.len()).map(move |it| (turn % count, it)))
        {
            order.swap(chosen, other);
            match favouritism(board, &order[..count]) {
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
        .map(|(_, sites)| sites)
        .unwrap_or_default()
}

/// How unevenly the quests lie: by each start's steps to its nearest, and by how much of them falls in its share.
fn favouritism(board: &Board, sites: &[SiteId]) -> f64 {
    let provinces = || sites.iter().map(|&site| board.site(site).province);
    let mut claims = vec![0.0; board.shares.len()];
    provinces().for_each(|province| board.survey.credit(&mut claims, province, 1.0));
    let to_nearest = |start| {
        provinces()
            .map(|province| board.survey.steps(start, province))
            .min()
            .unwrap_or(FAR)
    };
    let steps: Vec<f64> = (0..claims.len())
        .map(|start| to_nearest(start).into())
        .collect();
    let nearest = steps.iter().copied().fold(f64::MAX, f64::min);
    let near_a_capital = sites
        .iter()
        .filter(|&&site| board.site(site).depth < Some(FAR_ENOUGH))
        .count();
    let uncontested = provinces()
        .filter(|&province| board.survey.nearest(province).len() < 2)
        .count();
    steps
        .iter()
        .map(|steps| (steps - nearest) * (steps - nearest))
        .sum::<f64>()
        + 8.0 * claims.iter().map(|claim| claim * claim).sum::<f64>()
        + 1000.0 * (near_a_capital + 2 * uncontested) as f64
}
