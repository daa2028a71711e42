//! A map that is filled again loses nothing that the host or its author put there.

use std::collections::BTreeSet;

use serde_json::Value;

use super::edit::small_world;
use crate::sandbox::{Sandbox, arguments, block};

const CAMP: (&str, &str) = (
    "mine/Camp_R_M_.gan",
    "#landname \"Camp\"\n#commander 1912\n",
);

fn scripts(map: &str) -> BTreeSet<&str> {
    (map.lines().filter_map(|it| it.strip_prefix("-- script: "))).collect()
}

/// In Dominions 5 and 6. The last `#terrain` line of a province holds.
fn thrones(map: &str, game: u32) -> BTreeSet<u64> {
    let mut thrones = BTreeSet::new();
    for (province, mask) in arguments(map, "terrain")
        .iter()
        .filter_map(|it| it.split_once(' '))
    {
        let province = province.parse().unwrap();
        match mask.parse::<u64>().unwrap() >> (19 + game) & 1 {
            1 => thrones.insert(province),
            _ => thrones.remove(&province),
        };
    }
    thrones
}

fn capitals(summary: &Value) -> Vec<(u64, String)> {
    let starts = summary["starts"].as_array().unwrap().iter();
    let capital = |it: &Value| {
        (
            it["province"].as_u64().unwrap(),
            it["nation_name"].to_string(),
        )
    };
    starts.map(capital).collect()
}

/// Makes the first of the edits, which differ in a province, that is allowed.
fn edit_somewhere(sandbox: &Sandbox, call: impl Fn(u64) -> String) -> Value {
    let mut runs = (1..=30).map(|province| sandbox.run(&(call(province) + " --no-preview --json")));
    let done = runs.find(|run| run.code == 0).unwrap();
    serde_json::from_str(&done.stdout).unwrap()
}

#[test]
fn the_users_scripts_and_lists_must_be_given_again() {
    let sandbox = Sandbox::with_map();
    sandbox.write(CAMP.0, CAMP.1);
    sandbox.write("other/Hut_R_U_.gan", "#lab\n");
    sandbox.write("lists/FOREST_DATA1.txt", "Elm\n");
    sandbox.ok("apply Isle.map --gan mine --require Camp --name A");
    for flags in ["", "--gan other", "--no-bundled --gan other"] {
        sandbox.refuses(
            &format!("apply A.map {flags}"),
            "A.map: the map was filled with scripts of your own that are missing now (Camp); \
             give them again with --gan, --gods or --lists, or add --fresh",
        );
    }
    sandbox.ok("apply A.map --gan mine --name B");
    sandbox.ok("apply A.map --fresh --name C");
    let has_camp = |map| scripts(&sandbox.text(map)).contains("Camp");
    assert!(has_camp("B.map") && !has_camp("C.map"));

    sandbox.ok("apply Isle.map --gan mine --lists lists --lists mine --name L");
    sandbox.refuses(
        "apply L.map --gan mine",
        "the map was filled with 2 files of your own scripts and lists, and now has 1",
    );
    assert_eq!(sandbox.json("stats L.map --count 2")["maps"], 2);
}

#[test]
fn each_mod_must_be_given_again() {
    let sandbox = Sandbox::with_map();
    sandbox.write("a.dm", "#modname \"Elves, and More\"\n");
    sandbox.write("b.dm", "#modname \"Orcs\"\n");
    sandbox.ok("apply Isle.map --mod a.dm --mod b.dm --name A");
    sandbox.refuses(
        "apply A.map --mod a.dm",
        "the map was made with Orcs; give each mod again with --mod, or add --fresh",
    );
    sandbox.ok("apply A.map --mod b.dm --mod a.dm --name B");
    sandbox.ok("apply A.map --fresh --name C");
    let edited = sandbox.warns(
        "edit A.map --rename 1=Wood --mod b.dm",
        "made with Elves and More",
    );
    assert_eq!(
        edited["game_settings"][0],
        "enable Orcs and Elves and More among the mods"
    );
}

#[test]
fn a_recorded_no_bundled_holds_for_places_and_gods() {
    let sandbox = Sandbox::with_map();
    sandbox.write(CAMP.0, CAMP.1);
    sandbox.ok("apply Isle.map --gan mine --no-bundled --era ma --ai Ulm --name A");
    sandbox.warns("apply A.map --gan mine --name B", "--no-bundled");
    assert_eq!(scripts(&sandbox.text("B.map")), ["Camp"].into());
}

#[test]
fn edited_thrones_outlast_apply() {
    let sandbox = small_world(6, "--players 3 --thrones 3");
    sandbox.write("Isle.map", crate::sandbox::EXAMPLE);
    sandbox.ok("apply Isle.map --thrones 2 --seed 1 --name Marked");
    for (map, game, count) in [("W/W.map", 6, 4), ("Marked.map", 5, 3)] {
        let before = thrones(&sandbox.text(map), game);
        let free = |it: u64| if before.contains(&it) { 0 } else { it };
        edit_somewhere(&sandbox, |it| {
            format!(
                "edit {map} --add-throne {} --name E -o out --force",
                free(it)
            )
        });
        let edited = thrones(&sandbox.text("out/E.map"), game);
        assert_eq!(edited.len(), count);
        for call in ["E.map --seed 5 --name F", "F.map --seed 6 --name G"] {
            let summary = sandbox.json(&format!("apply out/{call} --force"));
            let filled = sandbox.text(summary["map"].as_str().unwrap());
            assert_eq!(thrones(&filled, game), edited, "{map}");
            assert!(filled.contains(&format!("Host: set {count} thrones")));
        }
    }
}

#[test]
fn moved_and_swapped_starts_outlast_apply() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --era ma --nations Ulm,Man --ai Man --seed 1 --name A");
    let moved = edit_somewhere(&sandbox, |it| {
        format!("edit A.map --move-start Ulm={it} --name M")
    });
    let swapped = sandbox.json("edit A.map --swap Ulm,Man --name S");
    let evened = sandbox.json("edit A.map --rebalance --name R");
    for (map, edited) in [("M", moved), ("S", swapped), ("R", evened)] {
        let fresh = sandbox.json(&format!("apply {map}.map --seed 9 --fresh"));
        assert_eq!(capitals(&fresh), capitals(&edited), "{map}");
        for seed in 2..5 {
            let filled = sandbox.json(&format!("apply {map}.map --seed {seed} --force"));
            assert_eq!(capitals(&filled), capitals(&edited), "{map}");
            let text = sandbox.text(&format!("{map}_SR.map"));
            assert_eq!(
                ["specstart", "god"].map(|it| arguments(&text, it).len()),
                [2, 1]
            );
        }
    }
}

#[test]
fn the_authors_names_stay_unless_the_host_allows_otherwise() {
    let sandbox = Sandbox::with_faults(&["Named.map"]);
    sandbox.write(CAMP.0, CAMP.1);
    let renamed = |map| arguments(block(&sandbox.text(map)), "landname").len();
    sandbox.ok("apply Named.map --percent 50 --era ma --ai Ulm --seed 1 --name A");
    sandbox.ok("apply Named.map --percent 50 --seed 1 --replace-names --name B");
    assert!(renamed("A.map") == 0 && renamed("B.map") > 10);
    let placed = edit_somewhere(&sandbox, |it| {
        format!("edit A.map --gan mine --place {it}=Camp")
    });
    assert!(
        !sandbox
            .text(placed["map"].as_str().unwrap())
            .contains("\"Camp\"")
    );
}
