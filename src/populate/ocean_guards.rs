//! An ocean is more than a sea nation's share, so hard places shut off its far parts.

use std::collections::BTreeSet;

use super::fill_state::FillState;
use super::placed_script::{CandidateId, PlacedScript, Protection};
use super::start_balance::ScriptEffect;
use super::walls::Walls;
use crate::base::rng::Seed;
use crate::mapfile::ProvinceNumber;
use crate::options::{Options, Strength};

/// How many times the land nations' mean a sea nation may have open to it, as it is before the other places are drawn.
/// Those take up to a fifth from the land, which brings the most to 1.5.
const MOST: f32 = 1.2;
const LEAST: f32 = 0.95;
/// How often the waters are grown in search of the shortest boundary.
const TRIES: u64 = 24;
/// Waters up to this many times the mean are left unguarded. A world of lakes gives no more.
const SPARE: f32 = 1.3;
const ROLLS: u64 = 3;
/// How many hard rolls a guard is chosen from.
const CHOICES: usize = 4;

/// Places guards as long as no more than `wanted` candidates are then taken in all.
pub(super) fn place(state: &mut FillState, wanted: usize, seed: Seed) {
    let mut walls = state.walls.clone();
    for (&anchor, placed) in &state.placed {
        let hard = ScriptEffect::all(state, anchor, placed).filter(|it| it.is_hard());
        hard.for_each(|it| walls.set(it.province, true));
    }
    let ground = walls.ground();
    let Some(mean) = ground.mean_on_land().filter(|_| state.map.generated) else {
        return;
    };
    let spoilt = Vec::from_iter(ground.at_sea().filter(|&(_, open)| open > SPARE * mean));
    let sizes = [LEAST, MOST].map(|it| (it * mean) as usize);
    for (capital, _) in spoilt {
        let capital = ProvinceNumber::from_index(capital);
        let mut boundaries = Vec::from_iter(
            (0..TRIES).filter_map(|it| boundary(state, &walls, capital, sizes, seed.nth(it))),
        );
        boundaries.retain(|it| state.filled() + it.len() <= wanted);
        boundaries.sort_by_key(Vec::len);
        let guarded = boundaries
            .into_iter()
            .find(|it| guard_all(state, it, seed.child("guards")));
        for spot in guarded.unwrap_or_default() {
            walls.set(state.candidate(spot).province, true);
        }
    }
}

/// Guards every spot or none, since one gap would open the whole ocean.
fn guard_all(state: &mut FillState, spots: &[CandidateId], seed: Seed) -> bool {
    for (done, &spot) in spots.iter().enumerate() {
        let Some(guard) = guard(state, spot, seed.nth(spot.0 as u64)) else {
            spots[..done].iter().for_each(|&it| _ = state.lift(it));
            return false;
        };
        state.put(spot, guard);
    }
    true
}

/// Grows the home waters a province at a time, and gives the shortest boundary that they have while of a fair size.
fn boundary(
    state: &FillState,
    walls: &Walls,
    capital: ProvinceNumber,
    [least, most]: [usize; 2],
    seed: Seed,
) -> Option<Vec<CandidateId>> {
    let spot = |it| state.id_of(it).filter(|&it| state.is_free(it));
    let (mut seen, mut edge) = (BTreeSet::from([capital]), vec![capital]);
    let mut shortest: Option<Vec<CandidateId>> = None;
    for size in 1..=most {
        let beyond = |province: ProvinceNumber| {
            let ways = state.map[province].dry.iter().copied();
            ways.filter(|it| !seen.contains(it) && !walls.has(*it))
        };
        // What cannot be guarded must lie inside, and so must what is within two steps.
        let rank = |&at: &usize| {
            let (province, depth) = (edge[at], state.territories.depth(edge[at]));
            let luck = 2.5 * seed.nth(province.0.into()).score();
            let growth = beyond(province).count() as f64 + luck;
            (
                spot(province).is_some() && depth > Some(2),
                growth.to_bits(),
            )
        };
        let Some(next) = (0..edge.len()).min_by_key(rank) else {
            return Some(Vec::new());
        };
        let new = Vec::from_iter(beyond(edge.swap_remove(next)));
        seen.extend(&new);
        edge.extend(new);
        if size >= least && shortest.as_ref().is_none_or(|it| edge.len() <= it.len()) {
            shortest = edge
                .iter()
                .map(|&it| spot(it))
                .collect::<Option<_>>()
                .or(shortest);
        }
    }
    shortest
}

/// A hard place with little to win, as the guards are many and all in one territory.
fn guard(state: &FillState, spot: CandidateId, seed: Seed) -> Option<PlacedScript> {
    let fits =
        |&it: &_| state.script(it).is_plain() && state.fits(it, spot) && state.has_room(it, spot);
    let mut scripts = Vec::from_iter(state.scripts(false).filter(fits));
    scripts.sort_by_cached_key(|&it| state.wait(seed, it, 0).to_bits());
    let guard_at = |strength| {
        let options = Options {
            strength,
            ..state.inputs.options.clone()
        };
        let hard_roll = |&script: &_| {
            let roll =
                |it| state.roll_with(&options, script, spot, Protection::Guard, seed.nth(it));
            (0..ROLLS).filter_map(roll).find_map(|placed| {
                let effect = ScriptEffect::all(state, spot, &placed).next()?;
                (effect.is_hard() && !effect.has_great_prize).then_some((effect.reward, placed))
            })
        };
        let choices = scripts.iter().filter_map(hard_roll).take(CHOICES);
        let poorest = choices.min_by(|(one, _), (other, _)| one.total_cmp(other));
        poorest.map(|(_, placed)| placed)
    };
    // A guard is made stronger than the host asked if none is hard otherwise.
    let strengths = [
        state.inputs.options.strength,
        Strength::Hard,
        Strength::Brutal,
    ];
    strengths.into_iter().find_map(guard_at)
}
