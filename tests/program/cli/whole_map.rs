//! A map is understood whole: its eras, its starts, and what was done to it before.

use crate::sandbox::{EXAMPLE, Sandbox, arguments, block};

#[test]
fn each_era_has_its_own_starts() {
    let sandbox = Sandbox::with_faults(&["ErasApart.map"]);
    sandbox.fails("apply ErasApart.map", 2, "EA and MA; choose one with --era");
    sandbox.fails("apply ErasApart.map --era la", 2, "none for LA");
    let both = sandbox.json("inspect ErasApart.map");
    let middle = sandbox.json("inspect ErasApart.map --era ma");
    assert_eq!(
        (
            &both["starts"][0]["province"],
            &middle["starts"][0]["province"]
        ),
        (&8.into(), &9.into())
    );
    assert_eq!(
        (
            &both["other_eras"][0]["figures"],
            &middle["figures"]["starts"]
        ),
        (&middle["figures"], &2.into())
    );

    let summary = sandbox.json("apply ErasApart.map --era ma --percent 100 --seed 1");
    let result = sandbox.text("ErasApart_SR.map");
    let scripted = arguments(block(&result), "nostart");
    assert!(summary["figures"]["starts"] == 2 && scripted.len() > 15);
    assert!(
        ["8", "29", "9", "30"]
            .iter()
            .all(|it| !scripted.contains(it)),
        "{scripted:?}"
    );

    sandbox.ok("apply ErasApart.map --era ma --new-starts --name New --seed 1");
    let result = sandbox.text("New.map");
    let placed = arguments(&result, "specstart");
    assert!(
        placed.len() == 4 && placed[..2] == ["7 8", "5 29"],
        "{placed:?}"
    );
}

#[test]
fn eras_may_share_their_capitals() {
    let shared = "#specstart 7 13\n#specstart 5 30\n#specstart 49 13\n#specstart 43 30\n";
    let sandbox = Sandbox::with(&[("Isle.map", &format!("{EXAMPLE}{shared}"))]);
    let summary = sandbox.json("apply Isle.map --era ma");
    assert_eq!(summary["starts"][0]["nation_name"], "MA Ulm");
    assert_eq!(
        arguments(&sandbox.text("Isle_SR.map"), "specstart").len(),
        4
    );
}

#[test]
fn a_start_that_is_cut_off_is_named_and_not_fair() {
    let sandbox = Sandbox::with_faults(&["IsolatedStart.map"]);
    let summary = sandbox.warns("apply IsolatedStart.map", "province 43");
    let inspected = sandbox.json("inspect IsolatedStart.map");
    for it in [&summary, &inspected] {
        assert!(it["fair"] == false && it["figures"]["cut_off"] == 1, "{it}");
    }
    assert_eq!(summary["starts"].as_array().unwrap().len(), 3);
    let mended = sandbox.json("apply IsolatedStart.map --new-starts --players 2 --name New");
    assert_eq!(mended["figures"]["cut_off"], 0);
}

#[test]
fn starts_on_two_islands_are_not_fair() {
    let islands = "#dom2title Two\n#domversion 500\n#neighbour 1 2\n#neighbour 2 3\n#neighbour 4 5\n#neighbour 5 6\n#terrain 6 0\n#start 1\n#start 3\n#start 4\n#start 6\n";
    let inspected = Sandbox::with(&[("Two.map", islands)]).json("inspect Two.map");
    assert!(
        inspected["missed"].to_string().contains("cut_off"),
        "{inspected}"
    );
}

#[test]
fn the_places_of_a_map_that_lost_its_marks_are_counted() {
    let sandbox = Sandbox::with_faults(&["Resaved.map"]);
    let same = sandbox.warns("apply Resaved.map --name Same", "was filled before");
    let more = sandbox.warns(
        "apply Resaved.map --percent 40 --name More",
        "keeps 8 places",
    );
    sandbox.warns("apply More.map --name Again", "keeps 8 places");
    assert_eq!(
        (&same["scripted"], &more["scripted"]),
        (&8.into(), &17.into())
    );
    for name in ["Same.map", "More.map", "Again.map"] {
        let result = sandbox.text(name);
        let tags = |command| {
            arguments(&result, command)[0]
                .matches("[semirandom seed")
                .count()
        };
        assert_eq!(
            (
                tags("dom2title"),
                tags("description"),
                result.matches("Rumour:").count()
            ),
            (1, 1, 3),
            "{name}"
        );
    }
}

#[test]
fn a_mistyped_link_invents_no_provinces_in_any_command() {
    let sandbox = Sandbox::with(&[("Isle.map", &format!("{EXAMPLE}#neighbour 17 1800\n"))]);
    for command in ["apply", "inspect"] {
        let run = sandbox.ok(&format!("{command} Isle.map"));
        assert!(run.stdout.contains("42 provinces"), "{}", run.stdout);
        assert_eq!(
            run.stderr
                .matches("links province 1800, but the map has only 42")
                .count(),
            1,
            "{command}"
        );
    }
    assert!(
        sandbox
            .run("check Isle.map")
            .stdout
            .contains("province 1800 of 42")
    );
}

#[test]
fn a_map_for_another_game_is_converted_or_refused() {
    let marked = EXAMPLE.replace("#terrain 11 0", &format!("#terrain 11 {}", 1 << 24));
    let sandbox = Sandbox::with(&[
        ("Isle.map", &marked),
        ("Named.map", &format!("{EXAMPLE}#specstart 7 13\n")),
    ]);
    sandbox.fails("apply Named.map --game 6", 1, "it names nations");
    let summary = sandbox.warns(
        "apply Isle.map --game 6 --percent 0",
        "converted from Dominions 5 to Dominions 6",
    );
    assert!(
        summary["figures"]["thrones"] == 1
            && sandbox
                .text("Isle_SR.map")
                .contains(&format!("#terrain 11 {}\n", 1 << 25))
    );
    assert_eq!(sandbox.json("inspect Isle_SR.map")["game"], 6);
}

#[test]
fn a_map_without_room_for_starts_says_so() {
    let tiny = "#dom2title Tiny\n#domversion 500\n#terrain 2 0\n#neighbour 1 2\n";
    Sandbox::with(&[("Tiny.map", tiny)]).warns(
        "apply Tiny.map",
        "no starts are placed, so the game will choose them: ",
    );
}

#[test]
fn a_recipe_picture_tells_north_from_south() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 4 --seed 1 --name W --no-preview");
    // The same world, with its provinces numbered from the north.
    let mut picture = sandbox.bytes("W/W.d6m");
    let height = i32::from_le_bytes(picture[12..16].try_into().unwrap()) as i16;
    let climate = |province| {
        sandbox.json(&format!(
            "explain W/W.map --province {province} --climate north-south"
        ))["flags"]
            .to_string()
    };
    let before = [climate(1), climate(64)];
    for centre in picture[34..].chunks_mut(12).take(64) {
        let y = height - 1 - i16::from_le_bytes([centre[2], centre[3]]);
        centre[2..4].copy_from_slice(&y.to_le_bytes());
    }
    sandbox.write("W/W.d6m", picture);
    assert!(
        before[0] != climate(1) && before[1] != climate(64),
        "{before:?}"
    );
}
