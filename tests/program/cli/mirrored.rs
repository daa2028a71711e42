//! The two sides of a mirrored map are equal, and stay so when its places are edited.

use serde_json::Value;

use super::edit::facts::{Fact, Facts};
use super::edit::small_world;
use crate::sandbox::Sandbox;

#[track_caller]
fn assert_twins_are_equal(summary: &Value) {
    let [one, other] = [0, 1].map(|side| {
        let mut measures = summary["starts"][side]["measures"].clone();
        measures["province"].take().as_u64().unwrap();
        measures
    });
    assert_eq!(one, other);
}

/// Edits `W/W.map` in place of the last result, and gives what that says.
#[track_caller]
fn edited_in_pairs(sandbox: &Sandbox, flags: &str) -> Facts {
    assert_twins_are_equal(&sandbox.json(&format!("edit W/W.map {flags} --force --no-preview")));
    let facts = Facts::of(sandbox, "W/W_SR", 6);
    for at in facts.with(Fact::Script) {
        let label = |at| facts.get(Fact::Script(at)).lines().next();
        assert_eq!(label(at), label(facts.twin(at).expect(flags)), "{flags}");
    }
    facts
}

fn holding(facts: &Facts, label: &str) -> Vec<u64> {
    let mut all = facts.with(Fact::Script);
    all.retain(|&it| facts.get(Fact::Script(it)).starts_with(label));
    all
}

#[test]
fn twins_have_the_same_values_to_the_last_digit() {
    let call = "generate --era ma --nations Ulm,Vanheim --mirror --seed 3 --no-preview";
    assert_twins_are_equal(&Sandbox::new().json(call));
}

#[test]
fn twins_show_the_same_threat_and_reward_and_each_side_has_a_quest() {
    let sandbox = Sandbox::new();
    for (game, seed) in [(3, 1), (5, 3), (6, 4)] {
        let summary = sandbox.json(&format!(
            "generate --game {game} --players 2 --mirror --percent 40 --seed {seed} --size 400x400 --spoilers --no-preview"
        ));
        assert_twins_are_equal(&summary);
        assert_eq!(summary["quests"], 2, "seed {seed}");
        let places = summary["spoilers"].as_array().unwrap().iter();
        let numbers =
            |it: &Value| ["script", "threat", "reward"].map(|key| it.get(key).unwrap().to_string());
        let mut places = Vec::from_iter(places.map(numbers));
        places.sort();
        assert!(places.len() > 10);
        for pair in places.chunks(2) {
            assert_eq!(pair[0], pair[1], "seed {seed}");
        }
    }
}

#[test]
fn both_twins_are_rolled_again_and_cleared() {
    let sandbox = small_world(6, "--players 2 --mirror --percent 30");
    let before = Facts::of(&sandbox, "W/W", 6);
    let quests = |map: &str| sandbox.text(map).matches("Quest: ").count();
    assert_eq!(quests("W/W.map"), 2);
    for at in before.with(Fact::Script) {
        let twin = before.twin(at).unwrap();
        let rolled = edited_in_pairs(&sandbox, &format!("--reroll {at}"));
        assert!(
            before
                .differences(&rolled)
                .iter()
                .any(|it| matches!(it, Fact::Script(_))),
            "{at}"
        );
        assert_eq!(quests("W/W_SR.map"), 2, "{at}");
        let cleared = edited_in_pairs(&sandbox, &format!("--clear {at}"));
        assert_eq!([at, twin].map(|it| cleared.get(Fact::Script(it))), [""; 2]);
    }
}

#[test]
fn a_realm_is_placed_and_rolled_again_and_again_on_both_sides() {
    let sandbox = small_world(
        6,
        "--players 2 --mirror --percent 0 --provinces-per-player 24",
    );
    sandbox.write(
        "own/Duchy_R.gan",
        "#commander 34\n@AROUND 1\n#commander 34\n@END\n",
    );
    let place = |at| format!("--gan own --place {at}=Duchy");
    let fits = |&at: &u64| {
        let run = sandbox.run(&format!("edit W/W.map {} --force --no-preview", place(at)));
        run.code == 0 && !run.stdout.contains("no longer mirror")
    };
    let seat = (1..=48).find(fits).unwrap();
    let again = format!(" --reroll {seat}").repeat(6);
    for flags in [place(seat), place(seat) + &again] {
        assert_eq!(
            holding(&edited_in_pairs(&sandbox, &flags), "Duchy").len(),
            4
        );
    }
    let cleared = edited_in_pairs(&sandbox, &format!("{} --clear {seat}", place(seat)));
    assert_eq!(holding(&cleared, "Duchy"), [0; 0]);
}

#[test]
fn a_script_that_can_have_no_twin_ends_the_mirror_and_says_so() {
    let sandbox = small_world(5, "--players 2 --mirror --percent 20");
    sandbox.write("own/Cedars_A.gan", "#knownfeature \"The Cedar Forest\"\n");
    let at = Facts::of(&sandbox, "W/W", 5).with(Fact::Script)[0];
    let run = sandbox.ok(&format!(
        "edit W/W.map --gan own --place {at}=Cedars --no-preview"
    ));
    assert!(
        run.stdout.contains("no longer mirror each other"),
        "{}",
        run.stdout
    );
    let after = Facts::of(&sandbox, "W/W_SR", 5);
    assert_eq!(
        (holding(&after, "Cedars"), after.twin(at)),
        (vec![at], None)
    );
}
