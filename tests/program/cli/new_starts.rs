//! Where `apply` puts starts, and how it marks them.

use serde_json::Value;

use super::edit::small_world;
use crate::sandbox::{Sandbox, arguments};

const PONDS: [u64; 3] = [12, 17, 85];
const SEA: [u64; 4] = [45, 46, 55, 56];

/// Ten by ten plains that wrap, with this water, as `Grid.map`.
fn grid(water: &[u64], lines: &str) -> Sandbox {
    let mut text = String::from("#dom2title Grid\n#domversion 600\n");
    for index in 0..100 {
        let (number, east) = (index + 1, index / 10 * 10 + (index + 1) % 10 + 1);
        let (mask, north) = (
            4 * u64::from(water.contains(&number)),
            (index + 10) % 100 + 1,
        );
        text += &format!(
            "#terrain {number} {mask}\n#neighbour {number} {east}\n#neighbour {number} {north}\n"
        );
    }
    Sandbox::with(&[("Grid.map", &(text + lines))])
}

fn rlyeh(summary: &Value) -> &Value {
    let mut starts = summary["starts"].as_array().unwrap().iter();
    starts.find(|it| it["nation_name"] == "MA R'lyeh").unwrap()
}

pub fn missed(summary: &Value) -> Vec<&str> {
    let misses = summary["missed"].as_array().unwrap().iter();
    misses.map(|it| it["figure"].as_str().unwrap()).collect()
}

#[test]
fn a_sea_nation_gets_the_largest_sea() {
    let sandbox = grid(&[&PONDS[..], &SEA, &[91, 92]].concat(), "");
    for summary in
        sandbox.batch("apply Grid.map --era ma --nations Ulm,Man,Rlyeh --percent 0 --seeds 1..3")
    {
        assert!(
            SEA.contains(&rlyeh(&summary)["province"].as_u64().unwrap()),
            "{summary}"
        );
    }
    let kept = grid(
        &[&SEA[..], &[91, 92]].concat(),
        "#start 91\n#start 45\n#start 28\n",
    );
    for summary in kept.batch("apply Grid.map --era ma --nations Rlyeh --percent 0 --seeds 1..3") {
        assert_eq!(rlyeh(&summary)["province"], 45);
    }
}

#[test]
fn a_start_in_a_pond_is_measured_and_makes_the_map_uneven() {
    let sandbox = grid(&PONDS, "");
    let call = "apply Grid.map --era ma --nations Ulm,Man,Rlyeh --seed 1";
    let summary = sandbox.warns(call, "cannot expand");
    assert_eq!(rlyeh(&summary)["measures"]["territory"], 1.0);
    for it in [summary, sandbox.json("inspect Grid_SR.map")] {
        let verdict = it["verdict"].as_str().unwrap();
        assert!(
            verdict.starts_with("Uneven: MA R'lyeh cannot expand from a pond"),
            "{verdict}"
        );
        assert!(missed(&it).contains(&"stranded") && missed(&it).contains(&"territory"));
    }
}

#[test]
fn only_an_island_nation_may_start_on_an_island_of_one_province() {
    for (start, is_stranded) in [
        ("#specstart 60 45", true),
        ("#start 45", true),
        ("#specstart 77 45", false),
    ] {
        let sandbox = grid(&[35, 44, 46, 55], &format!("{start}\n#start 1\n#start 8\n"));
        let inspected = sandbox.json("inspect Grid.map");
        assert_eq!(
            missed(&inspected).contains(&"stranded"),
            is_stranded,
            "{start}"
        );
    }
}

#[test]
fn new_starts_are_never_worse_than_the_maps_own() {
    let sandbox = small_world(6, "--era ma --nations Ulm,Man,Pythium,Marignon --teams 2");
    let capitals = |map: &serde_json::Value| {
        let starts = map["starts"].as_array().unwrap().iter();
        Vec::from_iter(starts.map(|it| (it["province"].clone(), it["nation"].clone())))
    };
    let own = sandbox.batch("apply W/W.map --seeds 1..3 -o own");
    let anew = sandbox.batch("apply W/W.map --seeds 1..3 -o new --new-starts");
    for (own, anew) in own.iter().zip(&anew) {
        assert!(
            missed(anew).len() <= missed(own).len(),
            "{:?}",
            missed(anew)
        );
        let is_told = anew["warnings"].to_string().contains("own starts are kept");
        assert!(!is_told || capitals(own) == capitals(anew), "{anew}");
    }
    assert!(anew.iter().any(|it| capitals(it) == capitals(&own[0])));
}

#[test]
fn the_maps_own_starts_do_not_come_back_for_other_kinds_of_player() {
    let sandbox = small_world(6, "--players 4");
    let summary = sandbox.json("apply W/W.map --new-starts --sea-starts 1 --seed 1");
    assert!(summary["starts"].to_string().contains("sea"));
    assert!(
        !summary["warnings"]
            .to_string()
            .contains("own starts are kept")
    );
}

#[test]
fn an_open_cave_start_has_the_start_bit_as_well_as_its_line() {
    const START_BIT: u64 = 1 << 26;
    let sandbox = small_world(6, "--players 4 --cave-starts 1");
    let marks = |map: &str| {
        let text =
            sandbox.text(&format!("{map}.map")) + &sandbox.text(&format!("{map}_plane2.map"));
        let has_bit =
            |line: &&&str| line.split(' ').nth(1).unwrap().parse::<u64>().unwrap() & START_BIT != 0;
        [
            arguments(&text, "start").len(),
            arguments(&text, "terrain").iter().filter(has_bit).count(),
        ]
    };
    sandbox.ok("apply W/W.map --new-starts --seed 1 --name New");
    sandbox.ok("apply W/New.map --seed 2 --name Again");
    assert_eq!(["W/W", "W/New", "W/Again"].map(marks), [[4, 1]; 3]);

    // The nation that leaves this cavern had it by its bit as well.
    let below = format!(
        "#terrain 1 {}\n#terrain 2 4096\n#neighbour 1 2\n#gate 2 1\n",
        START_BIT | 4096
    );
    let sandbox = grid(&[], "#gate 45 1\n#specstart 15 101\n#specstart 7 1\n");
    sandbox.write("Grid_plane2.map", below);
    sandbox.ok("apply Grid.map --nations 60 --seed 1");
    assert!(!arguments(&sandbox.text("Grid_SR.map"), "start").contains(&"101"));
    assert_eq!(sandbox.json("inspect Grid_SR.map")["figures"]["starts"], 2);
}
