//! Thrones and populations, as the host asks for them.

use std::collections::BTreeMap;

use crate::sandbox::{Sandbox, arguments, block};

const THRONE: u64 = 1 << 24;

/// The last line for a province holds.
fn terrain(map: &str) -> BTreeMap<u32, u64> {
    let pair = |line: &str| {
        line.split_once(' ')
            .map(|(province, mask)| (province.parse().unwrap(), mask.parse().unwrap()))
    };
    arguments(map, "terrain")
        .into_iter()
        .filter_map(pair)
        .collect()
}

fn thrones(map: &str) -> Vec<u32> {
    terrain(map)
        .into_iter()
        .filter(|it| it.1 & THRONE != 0)
        .map(|it| it.0)
        .collect()
}

/// The last `#population` of each province.
fn populations(map: &str) -> BTreeMap<u32, u32> {
    let (mut all, mut province) = (BTreeMap::new(), 0);
    for (command, number) in map.lines().filter_map(|line| line.split_once(' ')) {
        match command {
            "#land" | "#setland" => province = number.parse().unwrap(),
            "#population" => assert_eq!(
                all.insert(province, number.parse().unwrap()),
                None,
                "twice in {province}"
            ),
            _ => {}
        }
    }
    all
}

#[test]
fn thrones_by_level_are_marked_and_told_to_the_host() {
    let sandbox = Sandbox::new();
    let made = sandbox
        .json("generate --game 5 --players 5 --thrones 6,2,1 --seed 1 --name W --no-preview");
    let again = sandbox.json("apply W/W.map --name Again");
    for summary in [made, again] {
        let (map, levels) = (
            sandbox.text(summary["map"].as_str().unwrap()),
            "9 thrones (6 of level 1, 2 of level 2, 1 of level 3)",
        );
        assert_eq!(thrones(&map), thrones(&sandbox.text("W/W.map")));
        assert_eq!(thrones(&map).len(), 9);
        assert!(
            map.contains(&format!("Host: set {levels}."))
                && summary["game_settings"].to_string().contains(levels)
        );
    }
    assert!(
        sandbox
            .run("generate --thrones 1,2,3,4")
            .stderr
            .contains("such as 6,2,1")
    );
}

#[test]
fn new_thrones_stand_in_the_block_and_go_with_it() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --game 5 --players 4 --thrones 2 --seed 1 --name W --no-preview");
    let summary = sandbox.warns(
        "apply W/W.map --thrones 8 --seed 2 --name A",
        "own marks for 2 thrones are replaced",
    );
    let (before, after) = (sandbox.text("W/W.map"), sandbox.text("W/A.map"));
    assert_eq!(
        (thrones(&after).len(), &summary["figures"]["thrones"]),
        (8, &8.into())
    );
    assert!(summary["figures"]["throne_share"].as_f64().unwrap() <= 1.0);
    assert_eq!(
        thrones(after.split_once("-- semirandom begin").unwrap().0),
        thrones(&before)
    );
    let scripted = arguments(block(&after), "nostart");
    assert!(
        thrones(&after)
            .iter()
            .all(|it| !scripted.contains(&&*it.to_string()))
    );

    assert_eq!(
        sandbox.json("apply W/A.map --name B")["figures"]["thrones"],
        8
    );
    sandbox.ok("apply W/A.map --fresh --name C");
    assert_eq!(thrones(&sandbox.text("W/C.map")), thrones(&before));
    sandbox.warns(
        "apply W/W.map --thrones 200 --name D",
        "of 200 thrones found a place",
    );
}

#[test]
fn populations_follow_the_terrain_but_for_capitals_and_scripts() {
    let sandbox = Sandbox::with(&[
        ("mine/Hamlet_A_U_.gan", "#population 123"),
        ("mine/Host_R_U_.gan", "#commander 34\n#units 1200 18"),
    ]);
    let summary = sandbox.json("generate --game 5 --players 3 --populations --no-bundled --gan mine --seed 1 --name W --no-preview");
    let map = sandbox.text("W/W.map");
    let (mut people, terrain) = (populations(&map), terrain(&map));
    for start in summary["starts"].as_array().unwrap() {
        assert!(!people.contains_key(&(start["province"].as_u64().unwrap() as u32)));
    }
    assert_eq!(people.len(), terrain.len() - 3);
    let host = arguments(&map, "land")[0].parse().unwrap();
    assert_eq!(people.remove(&host), Some(1201 * 30));
    assert_eq!(people.extract_if(.., |_, it| *it == 123).count(), 1);
    let of = |mask| {
        Vec::from_iter(
            people
                .iter()
                .filter(|it| terrain[it.0] & 0x1ff7 == mask)
                .map(|it| *it.1),
        )
    };
    for (mask, expected) in [(0, 14_000), (256, 22_400), (128, 9800)] {
        assert!(
            !of(mask).is_empty() && of(mask).iter().all(|&it| it == expected),
            "{mask}: {:?}",
            of(mask)
        );
    }
    assert_eq!(sandbox.run("check W/W.map").code, 0);
}
