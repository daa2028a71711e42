//! `--json`: what every command prints, and the manual's page on it.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use serde_json::{Value, json};

use super::game_data::with_inspector;
use super::packing::WORLD;
use super::trial::Host;
use crate::sandbox::{EXAMPLE, Run, Sandbox};

const PAGE: &str = include_str!("../../../docs/json.md");
/// The sections that hold for several commands name none in their heading.
const SHARED: &str = "";
/// In `inspect`, these count kinds of terrain and of border.
const FREE: [&str; 2] = ["terrain", "borders"];
const BROKEN: &str = "#comander 34\n@CHANCE 50\n#commander 34\n@END\n#xp 5\n";
const REALM: &str = "#commander 519\n@AROUND 1\n#commander 34\n@END\n@ON CONQUEST\n@TELL \"Done.\"\n@GOLD 50\n@END\n";

/// Between them, these give every field.
const CALLS: &str = "\
generate --era ma --nations Ulm,Man,Abysia,Phaeacia --ai Man --teams 2 --seed 1 --spoilers --stories --gan my --no-preview
generate --players 2 --caves --sheets --size 600x450 --seed 1 --name W --zip
generate --players 2 --blueprint Blueprint.png --seed 1 --name B --no-preview
generate --players 2 --seeds 1..2 --index-only
apply Isle.map --new-starts --players 3 --seeds 1..1 --no-preview
apply Isle.map --new-starts --players 3 --seeds 1..1 --no-preview
apply IsolatedStart.map --seed 1
edit W/W.map --terrain 4=forest --name E --no-preview
inspect W/W.map --preview p.png
inspect Observer.map
inspect Eras.map
pack W/W.map --for players
check Bad_R_.gan
check Bad_R_.gan --fix
new Lair
roll Realm_R_U_.gan --seed 1
roll --treasure mage --seed 1 -n 20
stats Isle.map --count 2 --gan my
explain Isle.map --province 7
library list
library find troll
library show FOREST
library export exported
library use-data inspector.zip";

/// A field, with the name of the one that holds it.
type Field = (String, String);

fn gather(value: &Value, parent: &str, found: &mut BTreeSet<Field>) {
    match value {
        Value::Array(all) => all.iter().for_each(|it| gather(it, parent, found)),
        Value::Object(all) if !FREE.contains(&parent) || !all.values().all(Value::is_u64) => {
            for (key, inner) in all {
                found.insert((parent.into(), key.clone()));
                gather(inner, key, found);
            }
        }
        _ => {}
    }
}

/// The fields of each command's section. A row has the fields that hold them, or `top`, and then the fields.
fn documented() -> BTreeMap<&'static str, BTreeSet<Field>> {
    let quoted = Regex::new("`([^`]+)`").unwrap();
    let names = |text: &'static str| {
        Vec::from_iter(
            quoted
                .captures_iter(text)
                .map(|it| it.get(1).unwrap().as_str()),
        )
    };
    let mut sections = BTreeMap::<_, BTreeSet<_>>::new();
    for section in PAGE.split("\n## ").skip(1) {
        let (heading, body) = section.split_once('\n').unwrap();
        let commands = names(heading);
        let rows = body
            .lines()
            .filter_map(|it| it.strip_prefix("| ")?.split_once(" | "));
        for (holders, rest) in rows {
            let holders = names(holders)
                .into_iter()
                .chain(holders.starts_with("top").then_some(""));
            let fields = names(rest.split(" | ").next().unwrap());
            let pairs = Vec::from_iter(
                holders.flat_map(|holder| fields.iter().map(move |&it| (holder.into(), it.into()))),
            );
            for command in commands
                .iter()
                .copied()
                .chain(commands.is_empty().then_some(SHARED))
            {
                sections.entry(command).or_default().extend(pairs.clone());
            }
        }
    }
    sections
}

fn values(run: &Run) -> Vec<Value> {
    let read =
        |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}\n{}", run.stderr));
    Vec::from_iter(run.stdout.lines().map(read))
}

#[test]
fn the_manual_names_every_field_and_no_other() {
    let sandbox = with_inspector();
    let faults = Sandbox::with_faults(&[
        "Blueprint.png",
        "IsolatedStart.map",
        "Observer.map",
        "Observer_plane2.map",
    ]);
    (faults.snapshot().iter()).for_each(|(name, bytes)| sandbox.write(name, bytes));
    let eras =
        "#specstart 7 1\n#specstart 9 20\n#specstart 60 1\n#specstart 57 20\n-- Dominions 6\n";
    let of_eras = EXAMPLE.replace("#domversion", "#domversion 575\n--") + eras;
    for (name, text) in [
        ("Isle.map", EXAMPLE),
        ("Eras.map", &of_eras),
        ("Bad_R_.gan", BROKEN),
        ("Realm_R_U_.gan", REALM),
        ("my/Never_R_U_.gan", "@WEIGHT 0\n#lab"),
    ] {
        sandbox.write(name, text);
    }
    let mut printed = BTreeMap::<&str, BTreeSet<Field>>::new();
    let tried = Run::of(&mut Host::new("").command("exit 0", "--report --json"));
    let runs = CALLS
        .lines()
        .map(|call| (call, sandbox.run_as_typed(&format!("{call} --json"))));
    for (call, run) in runs.chain([("try", tried)]) {
        let command = call.split(' ').next().unwrap();
        assert!(
            run.code == 0 || ["check", "try"].contains(&command),
            "{call}\n{}",
            run.stderr
        );
        (values(&run).iter()).for_each(|it| gather(it, "", printed.entry(command).or_default()));
    }

    let (documented, mut faults) = (documented(), Vec::new());
    for (command, fields) in &printed {
        let is_named =
            |it: &&Field| documented[command].contains(it) || documented[SHARED].contains(it);
        faults.extend(
            fields
                .iter()
                .filter(|it| !is_named(it))
                .map(|it| format!("{command} prints {it:?}")),
        );
    }
    for (section, fields) in &documented {
        let is_meant = |command: &str| *section == SHARED || documented[command] == *fields;
        let own = Vec::from_iter(
            printed
                .iter()
                .filter(|it| is_meant(it.0))
                .flat_map(|it| it.1),
        );
        let is_printed = |(_, field): &&Field| own.iter().any(|it| it.1 == *field);
        faults.extend(
            fields
                .iter()
                .filter(|it| !is_printed(it))
                .map(|it| format!("{section} lacks {it:?}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_command_that_takes_json_is_among_the_calls() {
    let sandbox = Sandbox::new();
    let entry = Regex::new(r"(?m)^  ([a-z-]+)  ").unwrap();
    for parent in ["", "library "] {
        let help = sandbox.ok(&format!("{parent}--help")).stdout;
        for command in entry
            .captures_iter(&help)
            .map(|it| format!("{parent}{}", &it[1]))
        {
            let takes_json = sandbox
                .run_as_typed(&format!("{command} --help"))
                .stdout
                .contains("--json");
            assert!(
                !takes_json || command == "try" || CALLS.lines().any(|it| it.starts_with(&command)),
                "{command}"
            );
        }
    }
}

#[test]
fn a_failure_prints_one_value_with_its_code_file_line_and_option() {
    let sandbox = Sandbox::with(&[
        ("Isle.map", EXAMPLE),
        ("my/Bad_R_.gan", BROKEN),
        ("bad.toml", "\nplayers = 99"),
        ("json.toml", "plyers = 2\njson = true"),
        ("Old.cfg", "\nmany"),
        ("Lair_R_U_.gan", ""),
        ("Twice.map", "#terrain 1 0\n"),
    ]);
    let bad = std::path::Path::new("my").join("Bad_R_.gan");
    for (call, exit, expected) in [
        (
            "generate --players 99",
            2,
            json!(["wrong-call", null, null, "players"]),
        ),
        (
            "generate --plyers 4",
            2,
            json!(["wrong-call", null, null, "plyers"]),
        ),
        ("nonsense", 2, json!(["wrong-call", null, null, null])),
        ("gui", 2, json!(["wrong-call", null, null, "json"])),
        (
            "generate --config bad.toml",
            1,
            json!(["bad-setting", "bad.toml", 2, "players"]),
        ),
        (
            "generate --config Old.cfg",
            1,
            json!(["bad-setting", "Old.cfg", 2, null]),
        ),
        (
            "generate --gan my --strict",
            1,
            json!(["unknown-command", bad, 1, null]),
        ),
        (
            "apply None.map --count 3",
            1,
            json!(["no-such-file", "None.map", null, null]),
        ),
        (
            "edit Isle.map --clear 999",
            1,
            json!(["no-such-province", null, null, "clear"]),
        ),
        (
            "inspect None.map",
            1,
            json!(["no-such-file", "None.map", null, null]),
        ),
        (
            "pack Isle.map",
            1,
            json!(["picture-missing", "Isle.map", null, null]),
        ),
        ("try Isle.map", 1, json!(["no-trial", null, null, null])),
        (
            "check my --strict",
            1,
            json!(["unknown-command", bad, 1, null]),
        ),
        (
            "new Lair",
            1,
            json!(["already-there", "Lair_R_U_.gan", null, "force"]),
        ),
        (
            "roll --treasure none",
            1,
            json!(["unknown-treasure", null, null, null]),
        ),
        (
            "stats None.map",
            1,
            json!(["no-such-file", "None.map", null, null]),
        ),
        (
            "explain Isle.map --province 999",
            1,
            json!(["no-such-province", "Isle.map", null, "province"]),
        ),
        (
            "library show Nothing",
            1,
            json!(["not-in-library", null, null, null]),
        ),
        (
            "library use-data none.zip",
            1,
            json!(["no-such-file", "none.zip", null, null]),
        ),
    ] {
        let run = sandbox.run_as_typed(&format!("{call} --json"));
        let [value] = &values(&run)[..] else {
            panic!("{call}: {}", run.stdout)
        };
        let found = json!(["code", "file", "line", "option"].map(|it| &value["error"][it]));
        assert_eq!((run.code, found), (exit, expected), "{call}");
        assert!(
            value["error"]["message"]
                .as_str()
                .is_some_and(|it| it.len() > 10),
            "{call}"
        );
    }
    let by_settings = sandbox.run("inspect None.map --config json.toml");
    assert_eq!(values(&by_settings)[0]["error"]["code"], "bad-setting");
}

#[test]
fn every_warning_is_in_the_json_the_scripts_too() {
    let sandbox = Sandbox::with_map();
    for number in 0..15 {
        sandbox.write(&format!("my/Bad{number}_R_.gan"), "#comander 34\n");
    }
    let count = |value: &Value| value["warnings"].to_string().matches("comander").count();
    for call in [
        "apply Isle.map",
        "stats Isle.map --count 1",
        "library list gods",
        "apply Isle.map --count 2 -o out",
    ] {
        let all = sandbox.batch(&format!("{call} --gan my"));
        assert!(
            !all.is_empty() && all.iter().all(|it| count(it) == 15),
            "{call}"
        );
    }
    let failed = sandbox.report("apply Isle.map --gan my");
    assert_eq!(
        (count(&failed), &failed["error"]["code"]),
        (15, &json!("already-there"))
    );
    assert_eq!(count(&sandbox.json("library show FOREST --gan my")[0]), 15);
}

#[test]
fn each_file_has_its_role_and_says_whether_players_may_see_it() {
    let sandbox = Sandbox::new();
    let roles = |flags: &str| {
        let summary = sandbox.json(&format!("{WORLD} --force {flags}"));
        let outputs = summary["outputs"].as_array().unwrap();
        assert_eq!(
            json!(Vec::from_iter(outputs.iter().map(|it| &it["path"]))),
            summary["files"]
        );
        let mut roles = Vec::from_iter(
            outputs
                .iter()
                .map(|it| format!("{} {}", it["role"].as_str().unwrap(), it["for_players"])),
        );
        roles.sort();
        roles.dedup();
        roles.join(", ")
    };
    assert_eq!(
        roles("--caves --stories --zip --gazetteer g.html"),
        "gazetteer true, map true, map-zip true, mod true, mod-zip true, picture true, plane true, preview false, world false"
    );
    assert_eq!(
        roles("--hide-starts"),
        "map true, picture true, preview true, world false"
    );
}
