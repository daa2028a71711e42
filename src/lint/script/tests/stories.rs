//! `@SET`, `@IF`, `@AROUND` and `@EACH`, on every branch.

use super::{assert_faults, assert_in};
use crate::game::Game;

#[test]
fn an_outpost_is_checked_as_a_province_of_its_own() {
    assert_faults(
        "#commander 34|@AROUND 1|#units 5 17|@END|#xp 5",
        &["3 Error no-commander"],
    );
    assert_faults("#commander 34|@AROUND 1 SEA|#commander 565|@END", &[]);
    assert_faults(
        "#commander 565|@AROUND 1|#commander 565|@END",
        &["1 Error wrong-habitat", "3 Error wrong-habitat"],
    );
    assert_faults(
        "#commander 34|#mag_death 1|@AROUND 1|#commander 34|#units 5 194|@END",
        &["5 Error no-leader"],
    );
    let prize = "#commander 34|@AROUND 1|#fort \"Castle\"|@END";
    assert_in(
        Game::Dom6,
        "a_R.gan",
        prize,
        &["3 Warning undefended-prize"],
    );
    assert_faults(prize, &[]);
}

#[test]
fn the_outpost_of_a_cave_may_be_a_cave() {
    let text = "#commander 34|@AROUND 1|@IF CAV|#units 5 17|@END|@END";
    assert_in(Game::Dom6, "a_CAV.gan", text, &["4 Error no-commander"]);
}

#[test]
fn conditions_on_one_path_agree_with_each_other() {
    let undead_in =
        |zone| format!("#commander 34|@IF HOT|#mag_death 1|@END|@IF {zone}|#units 5 194|@END");
    assert_faults(&undead_in("HOT"), &[]);
    assert_faults(&undead_in("CLD"), &["6 Error no-leader"]);
    assert_faults(
        "@IF HOT|#commander 34|@END|#xp 5",
        &["4 Warning no-commander"],
    );
    assert_in(
        Game::Dom6,
        "a_HOT.gan",
        "@IF HOT|#commander 34|@END|#xp 5",
        &[],
    );
}

#[test]
fn a_value_must_be_set_on_every_path_to_its_use() {
    for (before, faults) in [
        ("--|--|--", &[][..]),
        ("@2 SET a|\"x\"|\"y\"", &[]),
        ("@2 SET a|\"x\"|-- none", &["4 Warning unset-value"]),
        ("@AROUND 1|@SET a FOREST|@END", &["4 Warning unset-value"]),
        ("@SET b FOREST|--|--", &["4 Warning unset-value"]),
    ] {
        assert_faults(&format!("{before}|#landname \"{{a}}\""), faults);
    }
}

#[test]
fn an_unset_value_in_the_description_is_reported_on_its_line() {
    for top in [
        "--|--Description: {a} sleeps.",
        "--Description:|-- {a} sleeps. ",
    ] {
        let text = format!("-- Uses {{b}}.|{top}|@SET b FOREST|#landname \"{{b}}\"");
        assert_faults(&text, &["3 Warning unset-value"]);
    }
}

#[test]
fn a_script_for_each_start_may_name_no_artifact() {
    let text = "#commander 34|@CHANCE 1|#additem \"The Sharpest Tooth\"|@END";
    assert_faults(text, &[]);
    assert_faults(&format!("{text}|@EACH"), &["3 Error artifact-for-each"]);
}

#[test]
fn an_outposts_gift_counts_once_for_each_province_that_may_give_it() {
    let realm = |count| format!("#commander 34|@AROUND {count}|@ON CONQUEST|@GOLD 125|@END|@END");
    assert_faults(&realm("3"), &[]);
    assert_faults(&realm("1..4"), &["4 Warning gifts-trimmed"]);
}
