use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde_json::Value;

use super::checker::{Verdict, cases, judge, mixed, nothing_more, shared, strict};
use crate::sandbox::{Sandbox, arguments};

const SEA: [&str; 2] = ["Atlantis", "Rlyeh"];
const CAVE: [&str; 2] = ["Agartha", "Xibalba"];
const LAND: [&str; 11] = [
    "Ulm",
    "Ermor",
    "Caelum",
    "Vanheim",
    "Mictlan",
    "Pangaea",
    "Lanka",
    "Ctis",
    "Yomi",
    "Niefelheim",
    "Kailasa",
];

fn roster(players: usize, at_sea: usize, in_caves: usize) -> String {
    let nations = [
        &SEA[..at_sea],
        &CAVE[..in_caves],
        &LAND[..players - at_sea - in_caves],
    ]
    .concat();
    format!("--era ea --nations {}", nations.join(","))
}

fn wrong_homes(summary: &Value, _: &str) -> Vec<String> {
    let is_wrong = |start: &&Value| {
        let (nation, terrain) = (
            start["nation_name"].as_str().unwrap().replace('\'', ""),
            start["terrain"].as_str().unwrap(),
        );
        let is = |names: [&str; 2]| names.iter().any(|name| nation.ends_with(name));
        is(SEA) != terrain.contains("sea") || is(CAVE) != terrain.contains("cave")
    };
    summary["starts"]
        .as_array()
        .unwrap()
        .iter()
        .filter(is_wrong)
        .map(Value::to_string)
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_sea_and_cave_nations_get_fair_homes_of_their_kind() {
    let with_caves = [(4, 1, 1), (4, 2, 2), (8, 2, 2), (13, 2, 2)]
        .map(|(all, sea, caves)| cases(6, &roster(all, sea, caves), 20, 2));
    let earlier = (3..=5).flat_map(|game| {
        [(4, 1), (8, 2), (13, 2)].map(|(all, sea)| cases(game, &roster(all, sea, 0), 20, 1))
    });
    judge(
        with_caves.into_iter().chain(earlier).flatten().collect(),
        &mixed(),
        wrong_homes,
    );
}

/// Ten of 4 to 14 nations for each era. Each has one of the era's nations of every special home, as far as they fit.
fn random_rosters(game: u32) -> Vec<String> {
    let path = shared(&format!("data/game/dom{game}/homelands.tsv"));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .from_path(path)
        .unwrap();
    let nations: Vec<BTreeMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    let home = |id: &str| {
        nations
            .iter()
            .find(|it| it["id"] == id)
            .map_or("land", |it| &it["start"])
    };
    let roster = |era: &str, turn: u32| {
        let mut ids = Vec::from_iter(
            nations
                .iter()
                .filter(|it| it["era"] == era)
                .map(|it| &*it["id"]),
        );
        ids.sort_by_key(|id| {
            crc32fast::hash(format!("{id} {turn} {id}").as_bytes()).wrapping_mul(0x9e37_79b1)
        });
        let special = ["sea", "cave", "coast", "island"]
            .into_iter()
            .cycle()
            .skip(turn as usize)
            .take(2 + turn as usize % 3);
        let first = Vec::from_iter(
            special.filter_map(|kind| ids.iter().copied().find(|id| home(id) == kind)),
        );
        ids.sort_by_key(|id| !first.contains(id));
        format!(
            "--nations {}",
            ids[..[4, 5, 6, 7, 8, 9, 10, 12, 13, 14][turn as usize]].join(",")
        )
    };
    let eras = BTreeSet::from_iter(nations.iter().map(|it| &*it["era"]));
    assert_eq!(eras.len(), 3);
    eras.into_iter()
        .flat_map(|era| (0..10).map(move |turn| roster(era, turn)))
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_random_rosters_are_fair_and_every_nation_has_its_homeland() {
    let of_game = |game| {
        random_rosters(game)
            .into_iter()
            .flat_map(move |flags| cases(game, &flags, 5, 0))
    };
    judge(
        [5, 6].into_iter().flat_map(of_game).collect(),
        &mixed(),
        nothing_more,
    );
}

fn steps_from(map: &str, origin: u64) -> BTreeMap<u64, u32> {
    let rows = |command| {
        arguments(map, command).into_iter().map(|row| {
            row.split(' ')
                .map(|it| it.parse().unwrap())
                .collect::<Vec<u64>>()
        })
    };
    let closed: Vec<_> = rows("neighbourspec")
        .filter(|row| row[2] & 4 != 0)
        .map(|row| row[..2].to_vec())
        .collect();
    let links: Vec<_> = rows("neighbour")
        .filter(|link| !closed.contains(link))
        .collect();
    let (mut steps, mut queue) = (BTreeMap::from([(origin, 0)]), VecDeque::from([origin]));
    while let Some(here) = queue.pop_front() {
        let onward = steps[&here] + 1;
        for link in links.iter().filter(|link| link.contains(&here)) {
            let there = link[0] + link[1] - here;
            steps.entry(there).or_insert_with(|| {
                queue.push_back(there);
                onward
            });
        }
    }
    steps
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_teammates_are_nearest_and_teams_are_equal() {
    let problems = |summary: &Value, map: &str| {
        let starts = summary["starts"].as_array().unwrap();
        let is_astray = |start: &&Value| {
            let steps = steps_from(map, start["province"].as_u64().unwrap());
            let others = starts.iter().filter(|other| other != start);
            others
                .min_by_key(|other| {
                    (
                        steps[&other["province"].as_u64().unwrap()],
                        other["team"] == start["team"],
                    )
                })
                .unwrap()["team"]
                != start["team"]
        };
        let unequal = (summary["figures"]["team_share"].as_f64().unwrap() > 1.1)
            .then(|| summary["figures"]["team_share"].to_string());
        starts
            .iter()
            .filter(is_astray)
            .map(Value::to_string)
            .chain(unequal)
            .collect()
    };
    judge(
        [
            "--players 4 --teams 2",
            "--players 8 --teams 2",
            "--players 9 --teams 3",
        ]
        .iter()
        .flat_map(|flags| cases(6, flags, 20, 1))
        .collect(),
        &strict(),
        problems,
    );
}

#[test]
#[ignore = "needs ../shared"]
fn sweep_the_bundled_gods_are_sound_in_every_game() {
    let flags = format!(
        "{} --ai {},{},{}",
        roster(8, 2, 1),
        SEA.join(","),
        CAVE[0],
        LAND[..5].join(",")
    );
    let godless = |summary: &Value, _: &str| {
        summary["warnings"]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string)
            .collect()
    };
    judge(
        (3..=6)
            .flat_map(|game| cases(game, &flags, 10, 0))
            .collect(),
        &[],
        godless,
    );
}

#[test]
#[ignore = "needs ../shared"]
fn every_nation_with_a_sound_legacy_god_can_be_a_computer_player() {
    let (sandbox, legacy) = (Sandbox::with_map(), shared("data/legacy"));
    let mut nations = BTreeMap::<u32, bool>::new();
    for file in std::fs::read_dir(legacy.join("gods"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let nation = file
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .split('_')
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        let sound = sandbox
            .run(&format!(
                "check {} --game 3 --lists {}",
                file.display(),
                legacy.join("lists").display()
            ))
            .code
            == 0;
        *nations.entry(nation).or_default() |= sound;
    }
    assert!(
        nations.values().filter(|&&sound| sound).count() >= 60,
        "{nations:?}"
    );
    for (nation, sound) in nations {
        sandbox.ok(&format!("apply Isle.map --game 3 --force --seed 1 --percent 0 --no-bundled --gods {} --ai {nation}", legacy.display()));
        let result = sandbox.text("Isle_SR.map");
        assert_eq!(
            arguments(&result, "god")
                .iter()
                .any(|god| god.starts_with(&format!("{nation} "))),
            sound,
            "nation {nation}"
        );
        let faults = Verdict::of(&sandbox.path("Isle_SR.map"), 3, &[]).faults;
        assert!(
            !faults
                .iter()
                .any(|fault| fault.contains("may be absent") || fault.contains("#land kills")),
            "{faults:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn worlds_agree_with_the_game_with_a_computer_cave_nation_too() {
    let roster = format!("{} --ai Agartha,Atlantis,Ulm", roster(6, 1, 1));
    let calls = (3..=6).flat_map(|game| [(game, "--players 5"), (game, &roster)]);
    for (game, flags) in calls.chain([(6, "--players 4 --caves")]) {
        for seed in 1..=3 {
            let sandbox = Sandbox::new();
            sandbox.ok(&format!(
                "generate --game {game} {flags} --seed {seed} --name W --no-preview"
            ));
            let verdict = Verdict::of(&sandbox.path("W/W.map"), game, &["--world", "--play"]);
            assert_eq!(verdict.faults, [""; 0], "{game} {flags} {seed}");
        }
    }
}
