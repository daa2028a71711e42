//! Random runs of `generate`, `apply` and `edit` in one folder never spoil a map.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use semirandom::World;
use serde_json::Value;

use super::one_verdict::assert_inspect_agrees;
use crate::sandbox::{Sandbox, arguments};

type Rng = rand::rngs::Xoshiro256PlusPlus;
type Files = BTreeMap<String, Vec<u8>>;

/// `generate` makes a folder of the map's name, so these are the folders that all three commands can meet in.
const NAMES: [&str; 2] = ["A", "B"];
const PROVINCES: u64 = 20;

/// The map that a file is named after, such as `A/A_SR` for `A/A_SR_plane2.tga`.
fn owner(file: &str) -> &str {
    let stem = file.split('.').next().unwrap();
    let endings = ["_preview", "_winter", "_plane2"].iter();
    endings.fold(stem, |stem, it| stem.strip_suffix(it).unwrap_or(stem))
}

fn of_map(files: &Files, map: &str) -> Files {
    let own = files.iter().filter(|(file, _)| owner(file) == map);
    own.map(|(file, bytes)| (file.clone(), bytes.clone()))
        .collect()
}

fn random_call(maps: &[&str], rng: &mut Rng) -> String {
    let (seed, province) = (rng.random_range(1..50), rng.random_range(1..=PROVINCES));
    let mut pick = |all: &[&str]| all.choose(rng).copied().unwrap_or_default().to_owned();
    let (map, name, folder) = (pick(maps), pick(&NAMES), pick(&NAMES));
    let force = pick(&["", "--force", "--force"]);
    let target = pick(&[
        "",
        &format!("--name {name}"),
        &format!("-o {folder}"),
        &format!("--name {name} -o {folder}"),
    ]);
    let preview = pick(&["", "--no-preview", "--no-preview"]);
    match pick(&["generate", "apply", "apply", "edit", "edit"]).as_str() {
        "apply" if !map.is_empty() => {
            let flags = pick(&[
                "",
                "",
                "--percent 50",
                "--new-starts",
                "--thrones 3",
                "--populations",
                "--fresh",
            ]);
            format!("apply {map}.map --seed {seed} {flags} {target} {force} {preview}")
        }
        "edit" if !map.is_empty() => {
            let change = pick(&[
                "--terrain @=farm,large",
                "--terrain @=sea",
                "--rename @=Wood@",
                "--add-throne @",
                "--move-start 1=@",
                "--reroll @",
                "--rebalance",
            ]);
            let change = change.replace('@', &province.to_string());
            format!("edit {map}.map {change} {target} {force} {preview}")
        }
        _ => {
            let world = pick(&[
                "--players 2",
                "--players 2 --caves",
                "--players 2 --caves --image tga",
                "--players 2 --game 5",
                "--players 2 --game 3",
                "--era ma --nations Ulm:coast,Man --ai Man",
            ]);
            let size = "--provinces-per-player 10 --size 320x320";
            format!("generate {world} {size} --seed {seed} --name {name} {force} {preview}")
        }
    }
}

/// Its pictures are those that its saved world gives, its planes name them, and it has no other file but a preview.
fn assert_shows_its_own_world(own: &Files, map: &str) {
    let (folder, name) = map.split_once('/').unwrap();
    let world = World::load(&own[&format!("{map}.world.json")]).unwrap();
    let painted = match own.contains_key(&format!("{map}.tga")) {
        true => world.paintings(name),
        false => world.pictures(name),
    };
    let painted = painted.unwrap().into_iter();
    let painted = Files::from_iter(painted.map(|it| (format!("{folder}/{}", it.name), it.bytes)));
    let mut named = BTreeSet::new();
    for (file, bytes) in own {
        if file.ends_with(".map") {
            let text = String::from_utf8_lossy(bytes);
            let pictures = ["imagefile", "winterimagefile"].map(|it| arguments(&text, it));
            named.extend(pictures.concat().iter().map(|it| format!("{folder}/{it}")));
        } else if !file.ends_with(".json") && !file.ends_with("_preview.png") {
            assert!(
                painted.get(file) == Some(bytes),
                "{file} is another world's"
            );
        }
    }
    assert!(named.iter().eq(painted.keys()), "{map} names {named:?}");
    assert!(named.iter().all(|it| own.contains_key(it)), "{named:?}");
}

/// Gives how many of the calls wrote a map, and how many of those replaced one.
fn run_at_random(seed: u64, steps: usize) -> [usize; 2] {
    let (sandbox, rng) = (Sandbox::new(), &mut Rng::seed_from_u64(seed));
    let (mut written, mut replaced) = (0, 0);
    for _ in 0..steps {
        let before = sandbox.snapshot();
        let maps = BTreeSet::from_iter(before.keys().map(|it| owner(it)));
        let call = random_call(&Vec::from_iter(maps.iter().copied()), rng);
        let (run, after) = (sandbox.run(&format!("{call} --json")), sandbox.snapshot());
        if run.code != 0 {
            assert!(
                run.code <= 2 && run.stderr.contains("error:"),
                "{call}: {}",
                run.stderr
            );
            assert!(after == before, "{call} failed, but changed a file");
            continue;
        }
        let summary: Value = serde_json::from_str(&run.stdout).unwrap();
        let path = summary["map"].as_str().unwrap().replace('\\', "/");
        let map = owner(&path);
        let others = |files: &Files| {
            let mut files = files.clone();
            files.retain(|file, _| owner(file) != map);
            files
        };
        // So each of them still passes as it did when it was written.
        assert!(
            others(&after) == others(&before),
            "{call} touched another map"
        );
        assert!(!maps.contains(map) || call.contains("--force"), "{call}");

        let own = of_map(&after, map);
        let listed = summary["files"].as_array().unwrap().iter();
        let listed = BTreeSet::from_iter(listed.map(|it| it.as_str().unwrap().replace('\\', "/")));
        assert!(listed.iter().eq(own.keys()), "{call} left {:?}", own.keys());
        assert_shows_its_own_world(&own, map);
        sandbox.ok(&format!("check {path}"));
        assert_inspect_agrees(&sandbox, &summary, "");
        written += 1;
        replaced += usize::from(maps.contains(map));
    }
    [written, replaced]
}

fn run_sequences(seeds: std::ops::Range<u64>, steps: usize) {
    let calls = seeds.clone().count() * steps;
    let counts = seeds.into_par_iter().map(|seed| run_at_random(seed, steps));
    let [written, replaced] = counts.reduce(|| [0, 0], |[a, b], [c, d]| [a + c, b + d]);
    assert!(
        2 * written > calls && 10 * replaced > calls,
        "{written} and {replaced} of {calls}"
    );
}

#[test]
fn every_map_stays_whole_and_has_one_verdict() {
    run_sequences(0..4, 20);
}

#[test]
#[ignore = "a sweep"]
fn sweep_every_map_stays_whole_and_has_one_verdict() {
    run_sequences(4..24, 30);
}
