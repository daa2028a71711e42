//! `@GARRISON`.

use super::{assert_faults, assert_in, brief, together};
use crate::game::Game;

const SOUND: &str = "@GARRISON EA, ma|#poptype 48|#commander 34|#units 10 38";

#[test]
fn a_garrison_has_no_prize_or_name() {
    assert_faults(&format!("{SOUND}|#xp 5|#mag_priest 1"), &[]);
    for line in [
        "#landname \"A\"",
        "#comname \"A\"",
        "#lab",
        "#population 9000",
        "@TREASURE bandit",
    ] {
        assert_faults(&format!("{SOUND}|{line}"), &["5 Error bad-garrison"]);
    }
}

#[test]
fn every_roll_needs_a_people_and_troops_and_must_not_be_hard() {
    let trolls = "|#units 1 518".repeat(12);
    for text in [
        "@GARRISON|@CHANCE 50|#poptype 48|@END|#commander 34|#units 10 38",
        "@GARRISON|#poptype 48|#commander 34",
        &format!("{SOUND}{trolls}"),
    ] {
        assert_faults(text, &["1 Error bad-garrison"]);
    }
}

#[test]
fn a_garrison_is_no_quest_or_realm_and_has_known_eras() {
    for more in [
        "@QUEST",
        "@EACH",
        "@AROUND 1|#commander 34|@END",
        "@GARRISON XA",
    ] {
        let found = together(&[("a.gan", &format!("{SOUND}|{more}"))], &[Game::Dom6]);
        assert_eq!(brief(&found), ["5 Error bad-directive"], "{more}");
    }
}

#[test]
fn what_a_garrison_ignores_is_told() {
    let limited = format!("{SOUND}|@MAX 2");
    assert_in(Game::Dom6, "a_R_M.gan", &limited, &["5 Warning no-effect"]);
    assert_in(Game::Dom6, "a_A.gan", SOUND, &["0 Warning no-effect"]);
}
