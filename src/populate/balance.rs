//! Evens out guardians and rewards between the starts, round by round, and keeps the best that it finds.

use super::balance_round::{BalanceRound, Leeway};
use super::fill_state::FillState;
use super::first_fill::fill;
use super::placed_script::{CandidateId, Protection};
use super::roll_cache::RollCache;
use super::start_balance::{ScriptEffect, StartBalance};
use crate::base::rng::{Seed, Stream};
use crate::gan::Script;
use crate::options::MAX_PLAYERS;

const ROUNDS: usize = 28;
/// Fairness outranks regions, islands and lakes, so only these first rounds keep to them.
const NARROW_ROUNDS: usize = 12;
const WIDE_ROUNDS: usize = 20;
/// The rounds for a map that no fresh tries will help, or that is larger than fairness is promised for.
const FEW_ROUNDS: usize = 2;
/// Twice as many after the calm rounds.
const STEPS_PER_START: usize = 90;
const FEW_STEPS_PER_START: usize = 20;
/// The later rounds give up one realm in every so many.
const ROUNDS_PER_REALM: usize = 4;
const ROUNDS_WITH_ALL_REALMS: usize = 8;
/// After these rounds, or from the first in a tournament, the faults count more with each.
const CALM_ROUNDS: usize = 14;
const URGENCY: f64 = 3.0;
const ANCHORS_PER_REALM: usize = 24;

/// How a balancing ended.
pub(super) enum Balanced {
    /// The scripts are even, or no other draw would make them so.
    Settled,
    /// They still have faults of this cost.
    Uneven(f64),
}

pub(super) fn balance_scripts(state: &mut FillState, seed: Seed) -> Balanced {
    let (starts, mut balance) = (state.sizes.len(), StartBalance::measure(state));
    if starts == 0 || balance.fit_intervals() && balance.walls.faults() == 0.0 {
        return Balanced::Settled;
    }
    let mut territories = vec![Vec::new(); starts];
    for candidate in (0..state.candidates.len()).map(CandidateId) {
        state
            .owners(candidate)
            .for_each(|start| territories[start].push(candidate));
    }
    let (rounds, steps) = match starts {
        _ if starts > MAX_PLAYERS => (FEW_ROUNDS, FEW_STEPS_PER_START * starts),
        _ if state.filled() < starts => (FEW_ROUNDS, STEPS_PER_START * starts),
        _ => (ROUNDS, STEPS_PER_START * starts),
    };
    let calm_rounds = if state.inputs.targets.is_tournament {
        0
    } else {
        CALM_ROUNDS
    };
    let mut cache = RollCache::new(state, seed.child("stand-ins"));
    let rng = &mut seed.stream();
    let (mut least, mut best) = (balance.cost(), state.placed.clone());
    for round in state.inputs.stop.interrupt(0..rounds) {
        let leeway = match round {
            _ if round < NARROW_ROUNDS.min(rounds - 1) => Leeway::Narrow,
            ..WIDE_ROUNDS => Leeway::Wide,
            _ => Leeway::Any,
        };
        cache.draw_more(state, leeway == Leeway::Narrow, rng);
        if round >= ROUNDS_WITH_ALL_REALMS && round % ROUNDS_PER_REALM == 0 {
            give_up_a_realm(state, &balance.off_target(state), rng);
        }
        move_realms(state, rng);
        let urgency = 1.0 + URGENCY * round.saturating_sub(calm_rounds) as f64;
        let steps = if round < CALM_ROUNDS {
            steps
        } else {
            2 * steps
        };
        if !BalanceRound::new(state, &mut cache, &territories, leeway, urgency, rng).run(steps) {
            state.restore(best.clone());
        }
        balance = StartBalance::measure(state);

        let closed = balance.walls.faults();
        let will_do = closed == 0.0 || balance.spares_open_ground() && round + 1 >= FEW_ROUNDS;
        if balance.fit_intervals() && will_do {
            return Balanced::Settled;
        }
        if balance.cost() < least {
            (least, best) = (balance.cost(), state.placed.clone());
        }
    }
    state.restore(best);
    match rounds {
        ROUNDS => Balanced::Uneven(least),
        _ => Balanced::Settled,
    }
}

/// A realm's outposts depend on where it lies, so each place is really rolled.
fn move_realms(state: &mut FillState, rng: &mut Stream) {
    let anchors = state.anchors_where(|script, _| script.header.realm);
    let mut balance = StartBalance::measure(state);
    for anchor in state.inputs.stop.interrupt(anchors) {
        let Some(old) = state.lift(anchor) else {
            continue;
        };
        ScriptEffect::all(state, anchor, &old).for_each(|it| balance.add(state, it, -1.0));
        let cost_with = |state: &FillState, anchor, placed: &_| {
            let mut balance = balance.clone();
            ScriptEffect::all(state, anchor, placed).for_each(|it| balance.add(state, it, 1.0));
            balance.cost()
        };
        let (mut least, mut best_anchor, mut best) =
            (cost_with(state, anchor, &old), anchor, old.clone());
        for _ in 0..ANCHORS_PER_REALM {
            let spot = rng
                .pick(state.spots(old.script))
                .copied()
                .filter(|_| old.protection != Protection::Pinned)
                .unwrap_or(anchor);
            let is_as_good = state.has_room(old.script, spot)
                && state.suits_culture(old.script, spot)
                && (state.owners(spot).len() > 0) == (state.owners(anchor).len() > 0);
            let new = (spot == anchor || is_as_good)
                .then(|| state.roll(old.script, spot, old.protection, Seed(rng.word())))
                .flatten();
            // The number of scripted provinces must not change.
            if let Some(new) = new.filter(|it| it.outposts.len() == old.outposts.len()) {
                let cost = cost_with(state, spot, &new);
                if cost < least {
                    (least, best_anchor, best) = (cost, spot, new);
                }
            }
        }
        ScriptEffect::all(state, best_anchor, &best).for_each(|it| balance.add(state, it, 1.0));
        state.put(best_anchor, best);
    }
}

/// A realm, or a copy for every start, cannot be moved at will. As many plain places come in its stead.
fn give_up_a_realm(state: &mut FillState, off_target: &[usize], rng: &mut Stream) {
    let is_off_target = |it: ScriptEffect| {
        let mut owners = state.territories.nearest(it.province);
        owners.any(|start| off_target.contains(&start))
    };
    let mut anchors =
        state.anchors_where(|script, it| !script.is_plain() && it.protection == Protection::Free);
    anchors.retain(|&anchor| {
        ScriptEffect::all(state, anchor, &state.placed[&anchor]).any(is_off_target)
    });
    let Some(&anchor) = rng.pick(&anchors) else {
        return;
    };
    let (wanted, before) = (state.filled(), state.placed.clone());
    let script = before[&anchor].script;
    let is_copy = state.script(script).header.each;
    let others = before.iter();
    for (&other, _) in others.filter(|&(&at, it)| at == anchor || is_copy && it.script == script) {
        state.lift(other);
    }
    fill(state, wanted, Script::is_plain, Seed(rng.word()));
    if state.filled() < wanted {
        state.restore(before);
    }
}
