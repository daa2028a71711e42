//! Evens out guardians and rewards between the starts, round by round, and keeps the best that it finds.

use super::balance_round::{BalanceRound, Leeway, RoundTerms};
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
/// The steps of a round for each start. They double halfway through the rounds.
const STEPS_PER_START: usize = 90;
const FEW_STEPS_PER_START: usize = 20;
const THOROUGH_STEPS_PER_START: usize = 20;
/// The first rounds keep the quests that were drawn.
const ROUNDS_WITH_SAME_QUESTS: usize = 6;
/// A map with more starts draws so many of the greatest fights that one nearly always has no fair place.
const MANY_STARTS: usize = 16;
/// There, and under a tournament's targets, only the first rounds keep them all.
const ROUNDS_WITH_GREATEST_FIGHTS: usize = 16;
/// The first rounds keep every realm. Every few rounds after that, one start in so many gives up a realm.
const ROUNDS_WITH_ALL_REALMS: usize = 6;
const ROUNDS_PER_REALM: usize = 3;
const STARTS_PER_REALM: usize = 8;
/// After these rounds, or from the first in a tournament, the faults count more with each.
const CALM_ROUNDS: usize = 8;
const URGENCY: f64 = 3.0;
/// The places that a round tries for each realm: while it keeps every realm, and later.
const ANCHORS_PER_REALM: [usize; 2] = [6, 24];

/// How a balancing ended.
pub(super) enum Balanced {
    /// The scripts are even, or no other draw would make them so.
    Settled,
    /// They still have faults of this cost.
    Uneven(f64),
}

pub(super) fn balance_scripts(state: &mut FillState, seed: Seed) -> Balanced {
    let (starts, mut balance) = (state.sizes.len(), StartBalance::measure(state));
    if starts == 0 || balance.is_even(false) {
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
    let is_tournament = state.inputs.targets.is_tournament;
    let calm_rounds = if is_tournament { 0 } else { CALM_ROUNDS };
    let is_tight = is_tournament || starts > MANY_STARTS;
    let mut cache = RollCache::new(state, seed.child("stand-ins"));
    let rng = &mut seed.stream();
    let (mut least, mut best) = (balance.cost(), state.placed.clone());
    let mut earlier = None;
    let mut drift_of_best = (cache.surplus, cache.more_hard);
    for round in state.inputs.stop.interrupt(0..rounds) {
        let leeway = match round {
            _ if round < NARROW_ROUNDS.min(rounds - 1) => Leeway::Narrow,
            ..WIDE_ROUNDS => Leeway::Wide,
            _ => Leeway::Any,
        };
        cache.draw_more(state, leeway == Leeway::Narrow, rng);
        let keeps_realms = round < ROUNDS_WITH_ALL_REALMS;
        if !keeps_realms && round % ROUNDS_PER_REALM == 0 {
            let pressed = earlier.iter().flat_map(StartBalance::most_pressed);
            for start in pressed.take(starts.div_ceil(STARTS_PER_REALM)) {
                give_up_a_realm(state, start, rng);
            }
        }
        let keeps_greatest_fights = !is_tight || round < ROUNDS_WITH_GREATEST_FIGHTS;
        if !keeps_greatest_fights {
            give_up_misplaced_realms(state, &balance, rng);
        }
        // Most maps are even before any realm has moved.
        if round > 0 {
            move_realms(state, ANCHORS_PER_REALM[usize::from(!keeps_realms)], rng);
        }
        let terms = RoundTerms {
            leeway,
            urgency: 1.0 + URGENCY * round.saturating_sub(calm_rounds) as f64,
            may_exchange_quests: round >= ROUNDS_WITH_SAME_QUESTS,
            keeps_greatest_fights,
            steps: if round < ROUNDS / 2 { steps } else { 2 * steps },
            thorough_steps: if round == 0 {
                THOROUGH_STEPS_PER_START * starts
            } else {
                0
            },
        };
        let mut search = BalanceRound::new(
            state,
            &mut cache,
            &territories,
            terms,
            earlier.as_ref(),
            rng,
        );
        let is_rolled = search.run();
        earlier = Some(search.balance);
        if !is_rolled {
            state.restore(best.clone());
            (cache.surplus, cache.more_hard) = drift_of_best;
        }
        balance = StartBalance::measure(state);

        if balance.is_even(true) {
            return Balanced::Settled;
        }
        if balance.cost() < least {
            (least, best) = (balance.cost(), state.placed.clone());
            drift_of_best = (cache.surplus, cache.more_hard);
        }
    }
    state.restore(best);
    match rounds {
        ROUNDS => Balanced::Uneven(least),
        _ => Balanced::Settled,
    }
}

/// A realm's outposts depend on where it lies, so each place is really rolled.
fn move_realms(state: &mut FillState, tries: usize, rng: &mut Stream) {
    let anchors = state.anchors_where(|script, _| script.header.realm);
    let mut balance = StartBalance::measure(state);
    for anchor in state.inputs.stop.interrupt(anchors) {
        let Some(old) = state.lift(anchor) else {
            continue;
        };
        ScriptEffect::all(state, anchor, &old).for_each(|it| balance.add(state, it, -1.0));
        let mut cost_with = |state: &FillState, anchor, placed: &_| {
            ScriptEffect::all(state, anchor, placed).for_each(|it| balance.add(state, it, 1.0));
            let cost = balance.cost();
            ScriptEffect::all(state, anchor, placed).for_each(|it| balance.add(state, it, -1.0));
            cost
        };
        let (mut least, mut best_anchor, mut best) =
            (cost_with(state, anchor, &old), anchor, old.clone());
        for _ in 0..tries {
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

/// Realms, and copies for every start, cannot be moved at will. These are the ones that may go, and that have such an effect.
fn realms_with(state: &FillState, has: impl Fn(ScriptEffect) -> bool) -> Vec<CandidateId> {
    let mut anchors =
        state.anchors_where(|script, it| !script.is_plain() && it.protection == Protection::Free);
    anchors.retain(|&anchor| ScriptEffect::all(state, anchor, &state.placed[&anchor]).any(&has));
    anchors
}

fn give_up_a_realm(state: &mut FillState, start: usize, rng: &mut Stream) {
    let is_in_its_land = |it: ScriptEffect| {
        state
            .territories
            .nearest(it.province)
            .any(|owner| owner == start)
    };
    if let Some(&anchor) = rng.pick(&realms_with(state, is_in_its_land)) {
        give_up(state, anchor, rng);
    }
}

/// A large team's land leaves little ground between the sides, so no move may find a realm's great prize a place there.
fn give_up_misplaced_realms(state: &mut FillState, balance: &StartBalance, rng: &mut Stream) {
    for anchor in realms_with(state, |it| balance.is_misplaced(state, it)) {
        give_up(state, anchor, rng);
    }
}

/// Lets the realm at `anchor`, if it is still there, give way to as many plain places.
fn give_up(state: &mut FillState, anchor: CandidateId, rng: &mut Stream) {
    let placed = state.placed.get(&anchor).map(|it| it.script);
    let Some(script) = placed.filter(|&it| !state.script(it).is_plain()) else {
        return;
    };
    let (wanted, before) = (state.filled(), state.placed.clone());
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
