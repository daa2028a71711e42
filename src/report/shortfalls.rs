//! Warnings about what a fill was asked for and could not give.

use std::collections::BTreeMap;

use crate::base::message::{Message, message};
use crate::base::words::joined;
use crate::fairness::StartView;
use crate::game::Home;
use crate::make::{Context, FilledMap};
use crate::players::Seat;
use crate::populate::{Exclusion, is_home};

/// Why fewer provinces were scripted than were asked for.
pub(super) fn shortfall(filled: &FilledMap) -> Option<Message> {
    let FilledMap { map, plan, .. } = filled;
    let (placed, wanted, eligible) = (plan.parts().count(), plan.wanted, plan.candidates.len());
    if placed >= wanted {
        return None;
    }
    let mut excluded = BTreeMap::<Exclusion, usize>::new();
    map.playable()
        .filter_map(|province| Exclusion::of(map, province))
        .for_each(|why| *excluded.entry(why).or_default() += 1);
    let reason = |(why, count)| format!("{why}: {count}");
    let reasons = joined(excluded.iter().map(reason), "; ");
    Some(if eligible == 0 {
        message!(
            "none-eligible",
            "no province is eligible for a script ({reasons})",
            reasons
        )
    } else if placed == eligible {
        message!(
            "too-few-eligible",
            "{wanted} provinces were to be scripted, but only {eligible} are eligible ({reasons})",
            wanted,
            eligible,
            reasons
        )
    } else {
        message!(
            "too-few-scripts",
            "{wanted} provinces were to be scripted, but scripts were found for only {placed} of the {eligible} eligible; \
             {option:show-need} notes in the map what is lacking",
            wanted,
            placed,
            eligible
        )
    })
}

/// What the host asked for and did not get.
pub(super) fn unmet_requests(
    filled: &FilledMap,
    context: &Context,
    view: StartView,
) -> Vec<Message> {
    let (map, plan, seats) = (&filled.map, &filled.plan, &filled.seats);
    let mut found = filled.notes.clone();
    let (placed, asked) = (plan.quests().count(), context.options.quests.unwrap_or(0));
    if asked as usize > placed {
        found.push(message!(
            "too-few-quests",
            "only {placed} of {asked} quests found both a script and a place",
            placed,
            asked
        ));
    }
    if !map.game.has_teams() && seats.iter().any(|it| it.player.start.team.is_some()) {
        found.push(message!(
            "game-has-no-teams",
            "{game} has no teams, so teammates only start near each other",
            game = map.game
        ));
    }
    for Seat { player, province } in seats {
        let who = player.name();
        if player.start.home != Home::Land && !is_home(map, &map[*province], player.start.home) {
            let terrain = view.reveal(map[*province].terrain.describe(map.game));
            found.push(message!(
                "no-better-home",
                "{who} starts in {terrain}, as the map has no better home for it",
                who,
                terrain = terrain.unwrap_or("another kind of place than it likes".into())
            ));
        }
        let mut gods = plan.gods.iter();
        if gods.any(|god| god.capital == *province && god.lacks_script()) {
            found.push(message!(
                "no-god-script",
                "no sound god script suits {who}, so the game will make its god",
                who
            ));
        }
    }
    found
}
