//! The promises to users. Each folder of `tests/released` was made with the release that it is named after, and never changes.
//!
//! In `fields.txt` and `flags.txt`, a call is followed by what it gave, indented.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::{Sandbox, arguments};

fn release() -> Sandbox {
    files_of("0.1.0")
}

fn files_of(version: &str) -> Sandbox {
    let (sandbox, root) = (
        Sandbox::new(),
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/released")
            .join(version),
    );
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if let Ok(bytes) = std::fs::read(&path) {
            sandbox.write(&path.strip_prefix(&root).unwrap().to_string_lossy(), bytes);
        }
    }
    sandbox
}

/// Fails unless `now` gives, for each call in the record, all that it gave then.
fn assert_still_there(record: &str, now: impl Fn(&Sandbox, &str) -> BTreeSet<String>) {
    let sandbox = release();
    let (mut call, mut found) = ("", BTreeSet::new());
    let text = sandbox.text(record);
    for line in text.lines() {
        match line.strip_prefix("  ") {
            Some(promised) => assert!(found.contains(promised), "`{call}` has lost `{promised}`"),
            None => (call, found) = (line, now(&sandbox, line)),
        }
    }
    assert!(!call.is_empty());
}

/// Such as `.starts[].ring integer`.
fn fields(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(all) => all
            .iter()
            .flat_map(|(key, it)| fields(it, &format!("{path}.{key}")))
            .collect(),
        Value::Array(all) => all
            .iter()
            .flat_map(|it| fields(it, &format!("{path}[]")))
            .chain([format!("{path} list")])
            .collect(),
        Value::Number(number) if !number.is_f64() => vec![format!("{path} integer")],
        Value::Number(_) => vec![format!("{path} number")],
        Value::String(_) => vec![format!("{path} text")],
        Value::Bool(_) => vec![format!("{path} switch")],
        Value::Null => vec![format!("{path} null")],
    }
}

#[test]
fn every_json_field_is_still_there_with_its_type() {
    assert_still_there("fields.txt", |sandbox, call| {
        fields(&sandbox.report(call), "").into_iter().collect()
    });
}

#[test]
fn every_command_and_flag_is_still_there() {
    assert_still_there("flags.txt", |sandbox, call| {
        let help = sandbox.ok(&format!("{call} --help")).stdout;
        help.split([' ', ',', '\n']).map(String::from).collect()
    });
}

#[test]
fn stored_scripts_and_lists_mean_what_they_meant() {
    let sandbox = release();
    let report = sandbox.json("check library --strict");
    assert_eq!(
        (&report["files"], &report["passed"]),
        (&9.into(), &true.into())
    );
    assert_still_there("rolls.txt", |sandbox, call| {
        sandbox.ok(call).stdout.lines().map(String::from).collect()
    });
}

#[test]
fn stored_settings_still_reach_the_map() {
    let sandbox = release();
    for (call, map, flags) in [
        (
            "generate --config semirandom.toml",
            "out/Friday/Friday.map",
            "--players 4,--nations 60,--ai 57,--sea-starts 1,--cave-starts 1,--teams 2,--provinces-per-player 18,--wrap x,--ring 6,\
--image tga,--sea 30,--thrones 3,--size 1000x800,--caves,--percent 30,--strength hard,--hot 10,--cold 40,--ai-level 4,\
--climate north-south,--quests 0,--only '.',--skip 'dragon',--no-bundled,--no-names,--no-xp,--show-need,seed 5",
        ),
        (
            "apply maps/Isle.map --config SemiRandom.cfg",
            "maps/Isle_SR.map",
            "--percent 35,--hot 30,--cold 20,--bands 5,--no-names,--show-need",
        ),
    ] {
        sandbox.ok(call);
        let text = sandbox.text(map);
        let recipe = text
            .split_once("-- semirandom begin:")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        flags
            .split(',')
            .for_each(|flag| assert!(recipe.contains(flag), "{flag} in {recipe}"));
    }
}

#[test]
fn stored_maps_open_whole_and_their_marks_are_recognised() {
    let sandbox = release();
    for (name, game, provinces, starts) in [
        ("Three", 3, 32, 2),
        ("Four", 4, 48, 3),
        ("Filled", 5, 42, 2),
        ("Six", 6, 42, 2),
    ] {
        let report = sandbox.json(&format!("inspect maps/{name}.map"));
        let counts = [
            &report["game"],
            &report["figures"]["provinces"],
            &report["figures"]["starts"],
        ];
        assert_eq!(counts, [game, provinces, starts], "{name}");
        assert!(
            report["made_with"]
                .as_str()
                .unwrap()
                .starts_with("version 0.1.0")
        );
        sandbox.ok(&format!(
            "apply maps/{name}.map --seed 77 --name Again{name}"
        ));
        let (old, new) = (
            sandbox.text(&format!("maps/{name}.map")),
            sandbox.text(&format!("maps/Again{name}.map")),
        );
        assert_eq!(arguments(&new, "neighbour"), arguments(&old, "neighbour"));
        let marks = [
            "-- semirandom begin:",
            "[semirandom seed",
            "[semirandom seed 77",
        ];
        assert_eq!(
            marks.map(|mark| new.matches(mark).count()),
            [1, 2, 2],
            "{name}"
        );
    }
}

#[test]
fn a_stored_world_is_painted_again() {
    let sandbox = files_of("0.2.0");
    let summary =
        sandbox.json("edit Duel.map --terrain 2=swamp,small --rebalance --name Again --no-preview");
    assert_eq!(summary["figures"]["starts"], 2);
    let (old, new) = (sandbox.text("Duel.map"), sandbox.text("Again.map"));
    assert_eq!(arguments(&new, "neighbour"), arguments(&old, "neighbour"));
    assert!(arguments(&new, "landname").contains(&"1 \"Old Wood\""));
    assert!(sandbox.path("Again.d6m").exists() && sandbox.path("Again_plane2.map").exists());
}

/// A program written against 0.1.0. That it compiles is most of the test.
#[test]
fn the_public_items_are_still_there() -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    use std::fmt::{Debug, Display};
    use std::process::ExitCode;

    use semirandom::{Error, Figures, Game, MapDraft, MapMaker, OutputFile, Seed};

    fn value<T: Clone + Debug + PartialEq + Send + Sync>(_: &T) {}
    fn key<T: Copy + Ord + Display + serde::Serialize>(_: T) {}
    fn game<T: Default + std::hash::Hash>(_: T) {}
    fn shared<T: Send + Sync>(_: &T) {}

    let _: fn(Vec<String>) -> ExitCode = semirandom::run;
    let games = [Game::Dom3, Game::Dom4, Game::Dom5, Game::Dom6];
    assert_eq!(games.map(Game::number), [3u8, 4, 5, 6]);
    let filling: Result<MapMaker, Error> =
        MapMaker::filling(Game::Dom5, &[&release().bytes("maps/Isle.map")]);
    assert_eq!(filling?.draft(Seed(1u64))?.figures().provinces, 42);
    let maker = MapMaker::worlds(Game::Dom6, 2usize)?;
    let draft: MapDraft<'_> = maker.draft(Seed(7))?;
    let it: &Figures = draft.figures();
    let counts: [usize; 4] = [it.provinces, it.starts, it.thrones, it.guarded];
    let steps: [Option<u32>; 5] = [
        it.rival_min,
        it.rival_spread,
        it.ring_min,
        it.ring_max,
        it.throne_min,
    ];
    let ratios: [Option<f64>; 3] = [it.dry_share, it.threat, it.gift_spread];
    assert!(draft.is_fair() && counts[1] == 2 && !steps.contains(&None) && !ratios.contains(&None));
    assert_eq!(serde_json::to_value(Figures::default())?["starts"], 0);
    let files: Vec<OutputFile> = draft.files("Duel")?;
    let (name, bytes): (&String, &Vec<u8>) = (&files[1].name, &files[1].bytes);
    assert!(
        name == "Duel.map"
            && bytes.starts_with(b"--")
            && draft.preview("Duel").starts_with(b"\x89PNG")
    );
    let _ = (
        value(it),
        value(&files[0]),
        key(Seed(1)),
        key(Game::Dom3),
        game(Game::Dom3),
        shared(&maker),
        shared(&draft),
    );
    Ok(())
}
