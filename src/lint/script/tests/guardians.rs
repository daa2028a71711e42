//! Whether a place has guardians, and whether they last.

use super::{assert_faults, assert_in, findings};
use crate::game::Game;

#[test]
fn a_prize_needs_a_commander_once_the_defenders_are_gone() {
    let replacing = |text, expected| assert_in(Game::Dom6, "a_R_.gan", text, expected);
    let on_line_1 = &["1 Warning undefended-prize"];
    replacing("#feature \"Gold Deposit\"|#lab", on_line_1);
    replacing(
        "#knownfeature \"Gold Deposit\"|@CHANCE 90|#commander 34|@END",
        on_line_1,
    );
    replacing(
        "#population 9000..30000|@2 commander|34|-- nobody",
        on_line_1,
    );
    replacing("#fort \"Castle\"", on_line_1);
    replacing("#population 12000|#temple", &[]);
    replacing("#population 30000|#population 500", &[]);
    replacing("#feature \"Gold Deposit\"|#killfeatures", &[]);
    replacing("#feature \"Gold Deposit\"|#owner 60", &[]);
    replacing(
        "@PICK|#commander 34|#feature \"Gold Deposit\"|@OR|#unrest 9|@END",
        &[],
    );
    assert_in(Game::Dom6, "a_A_.gan", "#feature \"Gold Deposit\"", &[]);
}

#[test]
fn a_capitals_site_belongs_only_to_a_god() {
    let site = "#knownfeature \"The Smouldercone\"";
    for game in Game::ALL {
        assert_in(game, "a_A_.gan", site, &["1 Warning capital-site"]);
        assert_in(game, "a_ANY_A_.god", &format!("#god 251|{site}"), &[]);
    }
    assert_in(
        Game::Dom6,
        "a_A_.gan",
        "#feature 1",
        &["1 Warning capital-site"],
    );
}

#[test]
fn thirty_people_feed_one_soldier() {
    for game in Game::ALL {
        let with = |people, expected| {
            let text = format!("#population {people}|#commander 34|#units 5..9 17");
            assert_in(game, "a.gan", &text, expected);
        };
        with("300", &[]);
        with("299..5000", &["1 Warning starving-guardians"]);
    }
    // Trolls need not eat.
    assert_faults("#population 0|#commander 519|#units 50 518", &[]);
    assert_faults("#population 0|#commander 34|#population 30", &[]);
    assert_faults(
        "@PICK|#population 0|#commander 519|@OR|#commander 34|@END",
        &[],
    );
}

#[test]
fn the_hungriest_roll_is_reported_however_many_there_are() {
    let choices = (0..40).map(|power| format!("|@2 units|1 17|{} 17", 2 + power * 7));
    let text = format!(
        "#population 100|#commander 34{}",
        String::from_iter(choices)
    );
    let found = findings("a.gan", &text, Game::Dom6).diagnostics;
    let messages = Vec::from_iter(found.iter().map(|it| it.message.as_str()));
    assert_eq!(
        messages,
        [
            "the guardians can starve, as it takes 166230 people to feed them and there may be 100",
            "Commander leads 50 troops, but can get 5540"
        ]
    );
}

#[test]
fn a_site_diseases_only_guardians_that_eat() {
    let fens = "#feature \"Leper Fens\"";
    for game in Game::ALL {
        assert_in(
            game,
            "a.gan",
            &format!("{fens}|#commander 34"),
            &["1 Warning diseased-guardians"],
        );
    }
    assert_faults(&format!("{fens}|#commander 519"), &[]);
    assert_faults(&format!("{fens}|#killfeatures|#commander 34"), &[]);
    assert_in(
        Game::Dom6,
        "a_A_.gan",
        &format!("@PICK|{fens}|@OR|#commander 34|@END"),
        &[],
    );
}

#[test]
fn random_paths_count_towards_leadership() {
    // In Dominions 3 a Chartmaker has Water or Astral, and no other path.
    let with_magic_beings = |commanders: &str, expected: &[&str]| {
        assert_in(
            Game::Dom3,
            "a.gan",
            &format!("{commanders}|#units 3 215"),
            expected,
        )
    };
    with_magic_beings("#commander 1031", &[]);
    with_magic_beings("#commander 1031|#commander 34", &[]);
    with_magic_beings("#commander 1031|#clearmagic", &["3 Error no-leader"]);
    with_magic_beings("#commander 1031|#mag_water 0", &["3 Warning no-leader"]);
    // A Vaetti Hag may have Death or Blood.
    assert_faults("#commander 1031|#units 5 194", &["2 Error no-leader"]);
    assert_faults(
        "#commander 913|#commander 34|#units 5 194",
        &["3 Warning no-leader"],
    );
    assert_faults("@2 commander|913|34|#units 5 194", &["4 Error no-leader"]);
}

#[test]
fn a_commanders_troops_are_compared_with_its_leadership() {
    let on_line_1 = &["1 Warning too-many-troops"];
    assert_faults("#commander 34|#units 50 17", &[]);
    assert_in(Game::Dom5, "a.gan", "#commander 34|#units 50 17", on_line_1);
    assert_faults(
        "#commander 34|#units 30 17|@CHANCE 5|#units 5..21 17|@END|#commander 34",
        on_line_1,
    );
    assert_faults("#commander 34|#units 30 17|#commander 34|#units 30 17", &[]);
    assert_faults(
        "#commander 34|@PICK|#units 40 17|@OR|#units 40 17|@END",
        &[],
    );
    assert_faults("#commander 34|#units 60 17|#mag_fire 1", &[]);
    assert_faults(
        "#commander 34|#additem \"Crown of Command\"|#units 90 17",
        &[],
    );
    assert_faults("#commander 34|#mag_death 2|#units 60 194", &[]);
    assert_faults("#commander 4999|#units 300 17", &[]);
}
