//! What `check` and `roll` say of a story.

use crate::check::report::brief;
use crate::sandbox::Sandbox;

/// `|` ends a line.
#[track_caller]
fn assert_finds(name: &str, text: &str, game: u32, expected: &[&str]) {
    let sandbox = Sandbox::with(&[(name, &text.replace('|', "\n"))]);
    let found = brief(&sandbox.report(&format!("check {name} --game {game}")));
    let found = Vec::from_iter(found.iter().map(|it| it.split_once(':').unwrap().1));
    assert_eq!(found, expected, "{text}");
}

#[test]
fn every_limit_of_the_game_is_an_error_with_its_line() {
    let words = |bytes: usize| "a".repeat(bytes);
    let told = |bytes| format!("@ON CONQUEST|@TELL \"{}\"|@END", words(bytes));
    let sites = "#feature \"Library\"|".repeat(8);
    let after_description = format!(
        "--Description: {}|@ON CONQUEST|@PICK|@TELL \"a\"|@OR|@TELL \"{}\"|@END|@END",
        words(600),
        words(600)
    );
    let two_marks = "@ON CONQUEST|@MARK a|@AFTER 2|@MARK b|@END|@END|@ON MARK a|@GOLD 5|@END|@ON MARK b|@GOLD 5|@END";
    for (text, game, line) in [
        (&*told(1150), 5, None),
        (&told(1151), 5, Some(2)),
        (&told(1151), 4, Some(2)),
        (&told(2350), 6, None),
        (&told(2351), 6, Some(2)),
        (&after_description, 5, Some(6)),
        (&format!("@RUMOUR \"{}\"", words(1200)), 5, Some(1)),
        (
            &format!("@ON CONQUEST|{}@END", "@GOLD 5|".repeat(8)),
            6,
            None,
        ),
        (
            &format!("@ON CONQUEST|{}@END", "@GOLD 5|".repeat(21)),
            6,
            Some(10),
        ),
        (two_marks, 5, Some(4)),
        (two_marks, 6, None),
        (&format!("{sites}{}", told(1)), 5, Some(8)),
        (&format!("{sites}{}", told(1)), 6, None),
        (&format!("--Description: An old script.|{sites}"), 5, None),
    ] {
        let expected = line.map(|it| format!("{it} error story-limit"));
        assert_finds("A.gan", text, game, expected.as_deref().as_slice());
    }
}

#[test]
fn every_slip_in_a_story_is_found_on_its_line() {
    for (text, expected) in [
        ("@TELL \"a\"", "1 error misplaced-in-story"),
        ("@AFTER 2|@GOLD 5|@END", "1 error misplaced-in-story"),
        (
            "@ON CONQUEST|@GOLD 5|#lab|@END",
            "3 error misplaced-in-story",
        ),
        (
            "@ON CONQUEST|@2 units|5 17|-- none|@END",
            "3 error misplaced-in-story",
        ),
        (
            "@ON CONQUEST|@ON CONQUEST|@GOLD 5|@END|@END",
            "2 error misplaced-in-story",
        ),
        ("@ON CONQUEST|@GOLD 5", "1 error unbalanced-block"),
        ("@ON VICTORY|@GOLD 5|@END", "1 error bad-directive"),
        ("@ON CONQUEST|@TELL no quotes|@END", "2 error bad-directive"),
        ("@ON CONQUEST|@TELL \"open|@END", "2 error unclosed-quote"),
        (
            "@ON CONQUEST|@TELL \"It costs $5.\"|@END",
            "2 warning unshown-text",
        ),
        (
            "@ON CONQUEST|@TELL \"In {regoin}.\"|@END",
            "2 warning unset-value",
        ),
        ("@ON CONQUEST|@GOLD 0|@END", "2 error bad-directive"),
        ("@ON CONQUEST|@GOLD 400|@END", "2 warning gifts-trimmed"),
        ("@ON CONQUEST|@GEMS 3 priest|@END", "2 error bad-directive"),
        (
            "@ON CONQUEST|@AFTER 0|@GOLD 5|@END|@END",
            "2 error bad-directive",
        ),
        ("@ON CONQUEST|@JOIN 34 7|@END", "2 error bad-directive"),
        ("@ON CONQUEST|@ATTACK 34 4 197|@END", "2 error no-leader"),
        ("@ON CONQUEST|@JOIN 575|@END", "2 error wrong-habitat"),
        ("@ON CONQUEST|@END", "1 warning no-effect"),
        ("@ON CONQUEST|@MARK bell|@END", "2 warning no-effect"),
        ("@ON MARK bell|@GOLD 5|@END", "1 error unknown-mark"),
        ("@ON MARK a|@MARK a|@END", "1 error unknown-mark"),
        ("@RUMOR \"a\"", "1 error unknown-directive"),
        ("@THRONE \"The Throne of Bnes\"", "1 error unknown-throne"),
        ("@THRONE \"Library\"", "1 error unknown-throne"),
        ("@EACH|@CENTRE|#lab", "2 error bad-directive"),
        ("@AFAR 3|@AFAR 3|#lab|@END|@END", "2 error bad-directive"),
    ] {
        assert_finds("A.gan", text, 6, &[expected]);
    }
    let god = "#god 251|@ON CONQUEST|@GOLD 5|@END";
    assert_finds("A_ANY_A_.god", god, 5, &["2 error misplaced-in-story"]);
}

#[test]
fn what_a_game_lacks_is_a_note() {
    let text = "@RUMOUR \"a\"|@ON CONQUEST|@GEMS 3 glamour|@END";
    assert_finds("A.gan", text, 4, &["1 note untold", "3 note untold"]);
    assert_finds("A.gan", text, 5, &["3 note untold"]);
    assert_finds("A.gan", text, 6, &[]);
}

#[test]
fn roll_shows_the_nearest_that_the_game_can_give() {
    let script = "--Description: A lake.\n#lab\n@ON CONQUEST\n@TELL \"Done.\"\n@GOLD 150\n@GEMS 3 water\n@AFTER 4\n@ATTACK 34 25 17\n@END\n@END";
    let sandbox = Sandbox::with(&[("A.gan", script)]);
    let shown = |gold: &str, dice: &str| {
        format!(
            "-- Description: A lake.\n#lab\n-- On conquest:\n--   \"A lake.\"\n--   \"Done.\"\n--   * {gold}\n--   * 1d6 water gems\n\
             -- 4 turns after conquest:\n--   * Commander attacks with {dice} Archer\n\n"
        )
    };
    assert_eq!(sandbox.ok("roll A.gan").stdout, shown("150 gold", "7d6"));
    assert_eq!(
        sandbox.ok("roll A.gan --game 4").stdout,
        shown("150 gold, give or take half", "8d6")
    );
    let json = sandbox.json("roll A.gan");
    assert_eq!(
        json["stories"][0][0]["scenes"][1]["when"],
        "4 turns after conquest"
    );
    assert_eq!(
        json["rolls"][0],
        serde_json::json!(["-- Description: A lake.", "#lab"])
    );
}

#[test]
fn an_ending_leaves_every_seeds_guardians_as_they_were() {
    let (before, after) = (
        "#commander 34\n#units 1..90 17\n",
        "@2 xp\n1\n2\n@TREASURE warrior\n",
    );
    let ending = "@ON CONQUEST\n@2\n@TELL \"a\"\n@TELL \"b\"\n@GOLD 1..99\n@END\n";
    let sandbox = Sandbox::with(&[
        ("A.gan", &[before, after].concat()),
        ("B.gan", &[before, ending, after].concat()),
    ]);
    let [plain, told] = ["A", "B"].map(|it| sandbox.json(&format!("roll {it}.gan -n 30 --seed 1")));
    assert_eq!(plain["rolls"], told["rolls"]);
    assert!(
        ["\"a\"", "\"b\""]
            .iter()
            .all(|it| told["stories"].to_string().contains(it))
    );
}

#[test]
fn outposts_would_rather_not_tell_the_same_ending() {
    let script =
        "#lab\n@AROUND 2\n@ON CONQUEST\n@3\n@TELL \"a\"\n@TELL \"b\"\n@TELL \"c\"\n@END\n@END";
    let rolls = Sandbox::with(&[("A.gan", script)]).json("roll A.gan -n 30");
    assert!(
        rolls["stories"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it[0]["scenes"] != it[1]["scenes"])
    );
}
