//! Each rule of the format, by the odds of the lines that `roll --treasure` prints.

use super::{Bench, ROLLS, assert_near, percent};

/// The list `a` gives these lines, this often in 100, and no others.
#[track_caller]
fn assert_odds(text: &str, difficulty: u32, odds: &[(&str, f64)]) {
    let lines: Vec<_> = Bench::new(text)
        .samples("a", difficulty, ROLLS)
        .iter()
        .map(ToString::to_string)
        .collect();
    assert_eq!(
        lines
            .iter()
            .find(|line| odds.iter().all(|(wanted, _)| wanted != line)),
        None
    );
    for &(wanted, share) in odds {
        assert_near(percent(&lines, |line| line == wanted), share);
    }
}

#[test]
fn chance_is_a_percentage_and_100_if_omitted() {
    assert_odds(
        "treasure a; arch x; more; arch y; chance 30; end",
        1,
        &[("x", 70.0), ("x, y", 30.0)],
    );
    assert_odds(
        "treasure a; arch x; chance 0; end",
        1,
        &[("nothing", 100.0)],
    );
}

#[test]
fn chance_fix_is_one_in_so_many() {
    assert_odds(
        "treasure a; arch x; chance_fix 20; end",
        1,
        &[("x", 5.0), ("nothing", 95.0)],
    );
    assert_odds(
        "treasure a; arch x; chance 90; chance_fix=4; end",
        1,
        &[("x", 25.0), ("nothing", 75.0)],
    );
    assert_odds(
        "treasureone a; arch x; chance 1; more; arch y; chance_fix 10; end",
        1,
        &[("x", 90.0), ("y", 10.0)],
    );
}

#[test]
fn treasureone_gives_one_entry_by_weight() {
    let text = "treasureone a; arch x; chance 300; more; arch y; more; arch z; chance 600; end";
    assert_odds(text, 1, &[("x", 30.0), ("y", 10.0), ("z", 60.0)]);
}

#[test]
fn none_gives_nothing() {
    for none in ["list none", "arch NONE", "none"] {
        let text = format!("treasureone a; arch x; chance 1; more; {none}; chance 3; nrof 1; end");
        assert_odds(&text, 1, &[("x", 25.0), ("nothing", 75.0)]);
    }
}

#[test]
fn yes_and_no_follow_their_entry_and_nest() {
    let text = "treasure a; arch x; chance 40; yes; arch y; end; no; arch n; chance 50; no; arch m; end; end; more; arch z; end";
    assert_odds(
        text,
        1,
        &[("x, y, z", 40.0), ("n, z", 30.0), ("m, z", 30.0)],
    );
    let text = "treasure a; list b; chance 20; yes; arch y; end; no; arch n; end; end; treasure b; arch x; end";
    assert_odds(text, 1, &[("x, y", 20.0), ("n", 80.0)]);
    assert_odds(
        "treasureone a; arch x; yes; arch y; end; more; arch z; end",
        1,
        &[("x, y", 50.0), ("z", 50.0)],
    );
}

#[test]
fn nrof_gives_from_one_to_so_many() {
    let odds = [
        ("1 x arrow", 25.0),
        ("2 x arrow", 25.0),
        ("3 x arrow", 25.0),
        ("4 x arrow", 25.0),
    ];
    assert_odds("treasure a; arch arrow; nrof 4; end", 1, &odds);
}

#[test]
fn nrof_retries_a_failed_transition() {
    let text = |nrof| {
        format!(
            "treasureone a; list b; magic 5; nrof {nrof}; more; arch x; end; treasure b; arch y; end"
        )
    };
    assert_odds(&text(0), 1, &[("x", 50.0), ("nothing", 50.0)]);
    assert_odds(&text(1), 1, &[("x", 100.0)]);
    assert_odds(&text(1), 5, &[("x", 50.0), ("y", 50.0)]);
}

#[test]
fn retries_are_bounded() {
    assert_odds(
        "treasureone a; list b; magic 5; nrof 1; end; treasure b; arch y; end",
        1,
        &[("nothing", 100.0)],
    );
}

#[test]
fn difficulty_leaves_an_entry_out_below_it() {
    let text = "treasure a; arch x; difficulty 3; no; arch n; end; end";
    assert_odds(text, 2, &[("n", 100.0)]);
    assert_odds(text, 3, &[("x", 100.0)]);
    let text = "treasureone a; list b; difficulty 30; more; arch x; end; treasure b; arch y; end";
    assert_odds(text, 29, &[("x", 100.0)]);
    assert_odds(text, 30, &[("x", 50.0), ("y", 50.0)]);
}

#[test]
fn magic_on_a_transition_is_the_difficulty_needed() {
    let text = "treasure a; list b; magic 4; end; treasure b; arch y; end";
    assert_odds(text, 3, &[("nothing", 100.0)]);
    assert_odds(text, 4, &[("y", 100.0)]);
}

#[test]
fn magic_chance_is_how_often_magic_applies() {
    let text = |keys| format!("treasure a; arch x; {keys}; end");
    assert_odds(
        &text("magic 2; magic_chance 50"),
        1,
        &[("x", 50.0), ("x [magic +1]", 25.0), ("x [magic +2]", 25.0)],
    );
    assert_odds(&text("magic 2; magic_chance 0"), 1, &[("x", 100.0)]);
    assert_odds(
        &text("magic -1; magic_chance 100"),
        1,
        &[("x [magic -1]", 100.0)],
    );
    assert_odds(&text("magic 1"), 1, &[("x", 75.0), ("x [magic +1]", 25.0)]);
}

#[test]
fn artifact_chance_passes_down_until_an_entry_has_its_own() {
    let text = "treasure a; list b; artifact_chance 30; t_style 2; end; treasure b; arch x; more; arch y; artifact_chance 0; end";
    assert_odds(
        text,
        1,
        &[("x, y", 70.0), ("x [artifact; t_style 2], y", 30.0)],
    );
}

#[test]
fn changes_pass_down_through_list_and_no_further() {
    let text = "treasure a; list b; name killer weapon; title of foo; more; arch plain; end; \
                treasure b; list c; race orc; slaying elves; item_race 3; end; \
                treasure c; arch x; name blade; quality 80; quality_range 7; material 2; material_range 9; material_quality 75; end";
    let line = "x [name killer weapon; title of foo; race orc; slaying elves; item_race 3; quality 80; quality_range 7; \
                material 2; material_range 9; material_quality 75], plain";
    assert_odds(text, 1, &[(line, 100.0)]);
}

#[test]
fn comments_case_and_quotes_are_allowed() {
    assert_odds(
        "# Mine; TREASURE A # the first; \tArch \"old boot\"  # worn; Chance 100%; END",
        1,
        &[("old boot", 100.0)],
    );
}

#[test]
fn curled_quotes_are_quotes() {
    for name in ["“old boot”", "„old boot“"] {
        let text = format!("treasure a; arch {name}; end");
        assert_odds(&text, 1, &[("old boot", 100.0)]);
    }
}

#[test]
fn a_list_may_call_itself_if_it_can_stop() {
    let samples =
        Bench::new("treasure a; arch x; more; list a; chance 50; end").samples("a", 1, ROLLS);
    assert_near(percent(&samples, |sampled| sampled.finds.len() == 3), 12.5);
}

#[test]
fn lists_that_multiply_are_stopped() {
    let text = format!(
        "treasure a; arch x; {}end",
        "more; list a; chance 99; ".repeat(10)
    );
    let line = Bench::new(&text).samples("a", 1, 1)[0].to_string();
    assert!(line.ends_with("x (stopped at the limit of 10000 entries or 32 lists deep)"));
}

#[test]
fn a_later_file_replaces_a_list() {
    let mut bench = Bench::new("treasure a; list B; end; treasure b; arch old; end");
    assert_eq!(bench.add("treasure B; arch new; end"), [""; 0]);
    assert_eq!(bench.samples("A", 1, 1)[0].to_string(), "new");
    assert_eq!(bench.treasury.names().collect::<Vec<_>>(), ["a", "B"]);
    assert_eq!(
        bench
            .treasury
            .definition("a")
            .map(|(source, span)| source.slice(span))
            .unwrap(),
        "treasure a\nlist B\nend"
    );
}

#[test]
fn another_games_ring_is_not_the_item_list() {
    assert_odds(
        "treasure a; arch ring; more; arch torch; end",
        1,
        &[("ring, torch", 100.0)],
    );
    for text in [
        "treasure a; arch ring; end",
        "treasure a; arch RING; end; treasure b; arch torch; end",
    ] {
        let bench = Bench::new(text);
        assert!(bench.item_lists["RING"].contains(&bench.samples("a", 1, 1)[0].to_string()));
    }
}

#[test]
fn treasure_files_are_known_by_name() {
    let names = [
        "treasures",
        "My.TREASURES",
        "a.treasures.txt",
        "mytreasures",
        "treasures.gan",
    ];
    assert_eq!(
        names.map(super::Treasury::is_treasure_file),
        [true, true, true, false, false]
    );
}
