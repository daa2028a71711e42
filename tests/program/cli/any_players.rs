//! Whatever is asked about the players, `apply` refuses with a cause or gives a map that can be played.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use serde_json::Value;

use crate::sandbox::{EXAMPLE, Sandbox, arguments};

/// Each is a nation in most eras of most games.
const NAMES: [&str; 9] = [
    "Ulm",
    "Abysia",
    "Caelum",
    "Pangaea",
    "Arcoscephale",
    "Mictlan",
    "Atlantis",
    "Rlyeh",
    "Agartha",
];

fn random_flags(seed: u64) -> String {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
    let count = rng.random_range(2..=4);
    let nations = Vec::from_iter(NAMES.sample(&mut rng, count).copied());
    let flags = [
        (0.6, "--new-starts".to_owned()),
        (0.3, format!("--players {}", rng.random_range(2..=6))),
        (0.5, format!("--nations {}", nations.join(","))),
        (
            0.25,
            format!("--teams {}", [0, 2, 2, 3].choose(&mut rng).unwrap()),
        ),
        (
            0.3,
            format!(
                "--ai {}",
                [&nations[..], &NAMES].concat().choose(&mut rng).unwrap()
            ),
        ),
        (
            0.85,
            format!(
                "--era {}",
                ["ea", "ma", "ma", "la"].choose(&mut rng).unwrap()
            ),
        ),
    ];
    let chosen = flags
        .into_iter()
        .filter(|it| rng.random_bool(it.0))
        .map(|it| it.1 + " ");
    format!("{}--seed {seed}", String::from_iter(chosen))
}

struct Nation<'a> {
    era: &'a str,
    name: &'a str,
    home: &'a str,
}

/// Read here, apart from the program.
fn nations(game: u64) -> BTreeMap<u64, Nation<'static>> {
    let row = |line: &'static str| {
        let cells = Vec::from_iter(line.split('\t'));
        let number = cells[1].split(' ').nth(cells[0].find(&game.to_string())?)?;
        Some((
            number.parse().ok()?,
            Nation {
                era: cells[2],
                name: cells[3],
                home: cells[5],
            },
        ))
    };
    include_str!("../../../data/nations.tsv")
        .lines()
        .filter_map(row)
        .collect()
}

fn numbers(map: &str, command: &str) -> Vec<Vec<u64>> {
    let row = |it: &&str| {
        it.split_whitespace()
            .map_while(|word| word.parse().ok())
            .collect()
    };
    arguments(map, command).iter().map(row).collect()
}

/// How often `check` reports each code.
fn findings(sandbox: &Sandbox, map: &str) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for it in sandbox.report(&["check", map])["diagnostics"]
        .as_array()
        .unwrap()
    {
        *counts.entry(it["code"].to_string()).or_default() += 1;
    }
    counts
}

/// `before` and `after` are the main file's text.
fn seat_problems(flags: &str, summary: &Value, before: &str, after: &str) -> Vec<String> {
    let nations = nations(summary["game"].as_u64().unwrap());
    let value = |flag: &str| flags.split_once(&format!("--{flag} "))?.1.split(' ').next();
    let mut problems = Vec::new();
    let mut expect = |holds: bool, problem: String| problems.extend((!holds).then_some(problem));
    let (placed, masks) = (numbers(after, "specstart"), numbers(after, "terrain"));
    let allowed = BTreeSet::from_iter(numbers(after, "allowedplayer").concat());
    let seats = summary["figures"]["starts"].as_u64().unwrap() as usize;
    let seated = Vec::from_iter(
        summary["starts"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it["nation"].as_u64()),
    );
    let era = seated.first().and_then(|it| Some(nations.get(it)?.era));
    let is_of_era = |id: &u64| era.is_none_or(|era| nations.get(id).is_none_or(|it| it.era == era));

    let were_listed = numbers(before, "allowedplayer").concat()
        == numbers(after, "allowedplayer").concat()
        && numbers(before, "start") == numbers(after, "start");
    expect(
        allowed.is_empty()
            || were_listed
            || allowed.iter().filter(|it| is_of_era(it)).count() >= seats,
        format!("{allowed:?} cannot fill {seats} seats"),
    );
    let mut taken = BTreeSet::new();
    for row in placed.iter().filter(|row| is_of_era(&row[0])) {
        let is_new = !numbers(before, "specstart").contains(row);
        expect(
            taken.insert(row[1]),
            format!("two nations start in {}", row[1]),
        );
        expect(
            allowed.is_empty() || allowed.contains(&row[0]),
            format!("{row:?} may not play"),
        );
        // Those beyond the first plane are in caves.
        let is_at_sea = masks.iter().any(|it| it[0] == row[1] && it[1] & 4 != 0);
        expect(
            !is_new || is_at_sea == (nations[&row[0]].home == "sea"),
            format!("{row:?} is out of its element"),
        );
    }
    for row in [numbers(after, "god"), numbers(after, "computerplayer")].concat() {
        expect(
            allowed.is_empty() || allowed.contains(&row[0]),
            format!("{} must play, and may not", row[0]),
        );
    }
    for name in [value("nations"), value("ai")]
        .iter()
        .flatten()
        .flat_map(|it| it.split(','))
    {
        // An observer's nation is a mod's, and not in the table.
        let is_it = |id: &u64| {
            nations
                .get(id)
                .is_some_and(|it| it.name.replace('\'', "") == name)
        };
        expect(
            placed
                .iter()
                .any(|row| is_it(&row[0]) && seated.contains(&row[0])),
            format!("{name} has no start"),
        );
    }
    if let Some(players) = value("players").filter(|_| flags.contains("--new-starts")) {
        expect(
            seats.to_string() == players,
            format!("there are {seats} seats"),
        );
    }
    let teams = BTreeSet::from_iter(numbers(after, "teamstart").iter().map(|it| it[1])).len();
    let had = BTreeSet::from_iter(numbers(before, "teamstart").iter().map(|it| it[1])).len();
    expect(
        teams == value("teams").map_or(had, |it| it.parse().unwrap()),
        format!("there are {teams} teams"),
    );
    problems
}

/// `maps` are in the sandbox, or have whole paths. Gives the share of runs that made a map.
pub fn try_at_random(sandbox: &Sandbox, maps: &[String], runs: u64) -> f64 {
    let inputs = Vec::from_iter(
        sandbox
            .files()
            .into_iter()
            .map(|it| (sandbox.bytes(&it), it)),
    );
    let try_map = |map: &String| {
        let index = maps.iter().position(|it| it == map).unwrap() as u64;
        let (before, known) = (
            String::from_utf8_lossy(&sandbox.bytes(map)).into_owned(),
            findings(sandbox, map),
        );
        let run = |seed| {
            let flags = random_flags(seed);
            let call = format!("apply {map} {flags} -o out/{seed} --json");
            let run = sandbox.run(&call);
            if run.code != 0 {
                assert!(
                    run.code <= 2
                        && run.code > 0
                        && run.stderr.contains("error: ")
                        && !sandbox.path(format!("out/{seed}")).exists(),
                    "{call}\n{}",
                    run.stderr
                );
                return None;
            }
            let summary: Value = serde_json::from_str(&run.stdout).unwrap();
            let made = summary["map"].as_str().unwrap();
            let mut problems = seat_problems(
                &flags,
                &summary,
                &before,
                &String::from_utf8_lossy(&sandbox.bytes(made)),
            );
            problems.extend(
                findings(sandbox, made)
                    .into_iter()
                    .filter(|(code, count)| known.get(code) < Some(count))
                    .map(|it| format!("check finds more of {}", it.0)),
            );
            std::fs::remove_dir_all(sandbox.path(format!("out/{seed}"))).unwrap();
            Some(Vec::from_iter(
                problems.iter().map(|it| format!("{call}: {it}")),
            ))
        };
        Vec::from_iter((index * runs..(index + 1) * runs).filter_map(run))
    };
    let made: Vec<Vec<String>> = maps.par_iter().flat_map(try_map).collect();
    assert!(made.concat().is_empty(), "{}", made.concat().join("\n"));
    assert!(
        inputs
            .iter()
            .all(|(bytes, name)| *bytes == sandbox.bytes(name))
    );
    made.len() as f64 / (maps.len() as u64 * runs) as f64
}

#[test]
fn any_players_on_our_own_maps() {
    let sandbox = Sandbox::with_faults(&["ErasApart.map"]);
    sandbox.write("Isle.map", EXAMPLE);
    let mut maps = vec!["ErasApart.map".to_owned(), "Isle.map".to_owned()];
    for (name, flags) in [
        ("Open", "--game 5 --players 4 --sea-starts 1"),
        (
            "Named",
            "--era ma --nations Ulm,Man,Atlantis,Agartha --ai Man,Agartha --teams 2",
        ),
        ("Teams", "--game 4 --players 4 --teams 2"),
    ] {
        sandbox.ok(&format!(
            "generate {flags} --name {name} --size 640x480 --seed 1 --no-preview"
        ));
        maps.push(format!("{name}/{name}.map"));
    }
    let made = try_at_random(&sandbox, &maps, 30);
    assert!(made > 0.35, "only {made} of the runs made a map");
}
