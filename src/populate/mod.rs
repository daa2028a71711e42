//! Decides who starts where and which script lies in which province. It cannot tell a loaded map from a generated one.

mod absent_nations;
mod balance;
mod balance_round;
mod candidate;
mod centre;
mod copies;
mod cultures;
mod demands;
mod fill_state;
mod first_fill;
mod garrisons;
mod gods;
mod guarded_thrones;
mod inputs;
mod leaders;
mod mirror;
mod ocean_guards;
mod odds;
mod outposts;
mod place_demands;
mod placed_script;
mod plan;
mod populations;
mod quests;
mod roll_cache;
mod roll_stock;
mod seas;
mod seating;
mod start_balance;
mod start_search;
#[cfg(test)]
mod tests;
mod thrones;
mod walls;

pub(crate) use candidate::{Candidate, Exclusion, Refusal};
pub(crate) use centre::OffCentre;
pub(crate) use demands::Demand;
pub(crate) use garrisons::{
    garrison_era, garrison_gap, garrison_provinces, post_garrisons, takes_garrison,
};
pub(crate) use inputs::FillInputs;
pub(crate) use leaders::{LeadingPlayer, TeamLeadership, leaderships};
pub(crate) use mirror::Mirror;
pub(crate) use outposts::within_reach;
pub(crate) use plan::{Placement, Plan, PostedGarrison, ScriptedProvince};
pub(crate) use populations::{people_feeding, populations};
pub(crate) use roll_stock::RollStock;
pub(crate) use seating::{is_home, seat_on_kept_starts, seat_on_new_starts, seat_on_old_starts};
pub(crate) use thrones::{throne_moves, throne_places};

use self::balance::Balanced;
use self::fill_state::FillState;

use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::words::percent_of;
use crate::fairness::Strictness;
use crate::gan::TakenUniques;
use crate::map::{Guardians, Map};
use crate::players::Seat;

/// How often the scripts are drawn before the least uneven draw will do. Another's map may be past evening out.
const DRAWS: u64 = 4;
const DRAWS_FOR_OUR_WORLD: u64 = 10;
const DRAWS_FOR_A_TOURNAMENT: u64 = 12;
/// A draw takes as long as there are starts, so the largest maps get fewer.
const DRAWS_TIMES_STARTS: u64 = 256;

/// `map` has its starts already, and `uniques` holds the names and artifacts that the map itself uses.
/// The rest is evened out round the `existing` places.
/// The error says which of the host's demands cannot be met, and why.
pub(crate) fn populate(
    map: &Map,
    seats: &[Seat],
    existing: &Guardians,
    mut uniques: TakenUniques,
    inputs: FillInputs,
    seed: Seed,
) -> Result<Plan, Message> {
    let gods = gods::script_gods(map, seats, &mut uniques, inputs, seed.child("gods"));
    let (mut state, mut notes) = (FillState::new(map, existing, uniques, inputs), Vec::new());
    state.wording = seed.child("wording");
    for (demand, index) in inputs.demands.iter().zip(0..) {
        notes.extend(demand.meet(&mut state, seed.child("demands").nth(index))?);
    }
    let wanted = percent_of(map.playable().count(), inputs.options.percent);
    let wanted = wanted.saturating_sub(
        map.provinces
            .iter()
            .filter(|it| it.filled_before && !it.is_throne())
            .count(),
    );
    let per_quest = inputs.options.players_per_quest.unwrap_or(4) as usize;
    let by_players = map.starts.len().div_ceil(per_quest).min(wanted);
    let quests = inputs.options.quests.map_or(by_players, |it| it as usize);
    let [quests, wanted] = [quests, wanted].map(|it| it.div_ceil(state.provinces_per_candidate()));
    draw_evenly(&mut state, quests, wanted, seed);
    notes.extend(guarded_thrones::shortfall(&state));
    let wanted = wanted + guarded_thrones::placed(&state).len();
    let mut plan = state.into_plan(wanted, gods, notes);
    if !inputs.options.replace_names {
        plan.keep_authors_names(map);
    }
    absent_nations::leave_out(&mut plan, map, seats, inputs.tables);
    Ok(plan)
}

/// Quests and realms can hardly be moved, so a draw that cannot be evened out is made again.
fn draw_evenly(state: &mut FillState, quests: usize, wanted: usize, seed: Seed) {
    let (demanded, mut best) = (state.placed.clone(), None);
    let draws = most_draws(state);
    let seeds = std::iter::once(seed).chain((1..draws).map(|it| seed.child("again").nth(it)));
    for seed in state.inputs.stop.interrupt(seeds) {
        state.restore(demanded.clone());
        guarded_thrones::place(state, seed.child("thrones"));
        // A throne's place comes on top of the others, which it takes no room from.
        let wanted = wanted + guarded_thrones::placed(state).len();
        quests::place(state, quests, seed.child("quests"));
        ocean_guards::place(state, wanted, seed.child("ocean"));
        first_fill::fill(state, wanted, |_| true, seed.child("scripts"));
        let Balanced::Uneven(cost) = balance::balance_scripts(state, seed.child("balance")) else {
            return;
        };
        if best.as_ref().is_none_or(|&(least, _)| cost < least) {
            best = Some((cost, state.placed.clone()));
        }
    }
    if let Some((_, placed)) = best {
        state.restore(placed);
    }
}

/// `state` holds only what the host has demanded.
fn most_draws(state: &FillState) -> u64 {
    let targets = state.inputs.targets;
    let draws = match () {
        () if targets.is_tournament => DRAWS_FOR_A_TOURNAMENT,
        () if state.map.generated && state.placed.is_empty() => DRAWS_FOR_OUR_WORLD,
        () => DRAWS,
    };
    // Oceans, edges and teams make the rest of a large world's search slow, and a tournament's host will wait.
    let has_teams = state.map.starts.iter().any(|it| it.team.is_some());
    let burdens = [targets.column == Strictness::Loose, has_teams].into_iter();
    let halvings = burdens.filter(|&it| it && !targets.is_tournament).count();
    let affordable = (DRAWS_TIMES_STARTS >> halvings) / state.sizes.len().max(1) as u64;
    draws.min(affordable.max(2))
}
