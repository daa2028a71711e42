//! The lists in `tests/signups`, through the window's server and through the command line.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::client::Server;
use super::serve;
use crate::sandbox::Sandbox;

const QUICK: &str = "generate --seed 1 --percent 0 --provinces-per-player 10 --size 512x512 --no-preview --name W --force --json";

struct List {
    name: String,
    text: String,
    era: Option<String>,
    readings: Vec<String>,
}

fn lists() -> Vec<List> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let read = |name: &str| fs::read_to_string(root.join(name)).unwrap();
    let list = |section: &str| {
        let mut lines = section.lines();
        let mut head = lines.next().unwrap().split(' ');
        let name = head.next().unwrap();
        List {
            name: name.into(),
            text: read(name),
            era: head.next().map(Into::into),
            readings: lines.map(Into::into).collect(),
        }
    };
    let all = read("signups/readings");
    let lists = Vec::from_iter(all.split("\n== ").skip(1).map(list));
    let files = fs::read_dir(root.join("signups")).unwrap().count();
    assert!(lists.len() >= files);
    lists
}

fn pasted(server: &Server, text: &str, era: Option<&str>) -> Value {
    let settings = era.map_or(json!({}), |era| json!({"era": era}));
    server.answer(
        "paste",
        &json!({"form": {"settings": settings}, "text": text}),
    )
}

fn lines(answer: &Value) -> impl Iterator<Item = &Value> {
    let all = answer["lines"].as_array().unwrap().iter();
    all.filter(|it| it["reading"] != "heading")
}

/// As `tests/signups/readings` has it.
fn in_words(line: &Value, era: &Value) -> String {
    let (number, seat) = (&line["number"], &line["seat"]);
    if seat.is_null() {
        return format!("{number} {}", line["reading"].as_str().unwrap());
    }
    let with = |before: &str, key: &str| match &seat[key] {
        Value::String(text) if !text.is_empty() => format!("{before}{text}"),
        Value::Number(level) => format!("{before}{level}"),
        _ => String::new(),
    };
    let nation = match (with("", "nation"), era.as_str()) {
        (nation, _) if nation.is_empty() => "random".into(),
        (nation, Some(era)) => format!("{} {nation}", era.to_uppercase()),
        (nation, None) => nation,
    };
    let computer = String::from_iter((seat["computer"] == true).then_some(", computer"));
    let details = [
        with(":", "home"),
        with(", ", "name"),
        computer,
        with(" ", "level"),
        with(", team ", "team"),
    ];
    format!("{number} {nation}{}", details.concat())
}

#[test]
fn every_list_is_read_rightly_or_its_unclear_lines_are_refused() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut wrong = Vec::new();
    for list in lists() {
        let answer = pasted(&server, &list.text, list.era.as_deref());
        let readings = Vec::from_iter(lines(&answer).map(|it| in_words(it, &answer["era"])));
        if readings != list.readings {
            wrong.push(format!("{}: {readings:#?}", list.name));
        }
        for line in lines(&answer).filter(|it| it["reading"] != "seat") {
            assert!(line["message"].is_string(), "{}: {line}", list.name);
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The numbers of the lines that `messages` name.
fn lines_named(messages: &str) -> BTreeSet<u64> {
    let after_name = messages.split("list.txt:").skip(1);
    BTreeSet::from_iter(after_name.map(|it| it.split(':').next().unwrap().parse().unwrap()))
}

/// The flags for the settings that the table of a pasted list stands for.
fn flags(server: &Server, answer: &Value) -> Vec<String> {
    let job = server.job(&json!({"settings": {"era": answer["era"]}, "players": answer["rows"]}));
    let word = |it: &Value| it.as_str().map_or(it.to_string(), Into::into);
    let flag = |(key, value): (&String, &Value)| match value {
        Value::Array(all) => format!("--{key}={}", Vec::from_iter(all.iter().map(word)).join(",")),
        other => format!("--{key}={}", word(other)),
    };
    job["settings"]
        .as_object()
        .unwrap()
        .iter()
        .map(flag)
        .collect()
}

/// The command line must name the lines that the window names, and make the map that the window's settings make.
fn assert_read_alike(lists: impl Iterator<Item = List>) {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    for List {
        name, text, era, ..
    } in lists
    {
        let answer = pasted(&server, &text, era.as_deref());
        let numbers = |is_wanted: &dyn Fn(&Value) -> bool| {
            let wanted = lines(&answer).filter(|it| is_wanted(it));
            BTreeSet::from_iter(wanted.map(|it| it["number"].as_u64().unwrap()))
        };
        sandbox.write("list.txt", &text);
        let era = era.map_or(String::new(), |it| format!("--era {it}"));
        let run = sandbox.run(&format!("{QUICK} --nations-file list.txt {era}"));
        let refused = numbers(&|it| it["reading"] == "refused");
        if !refused.is_empty() {
            assert_eq!((run.code, lines_named(&run.stderr)), (2, refused), "{name}");
            continue;
        }
        assert_eq!(run.code, 0, "{name}: {}", run.stderr);
        let summary: Value = serde_json::from_str(&run.stdout).unwrap();
        let warned = lines_named(&summary["warnings"].to_string());
        assert_eq!(warned, numbers(&|it| it["reading"] != "seat"), "{name}");
        let seats = lines(&answer).filter(|it| it["reading"] == "seat");
        assert_eq!(summary["figures"]["starts"], seats.count(), "{name}");

        // The window sets the era even where the list only implies it, which shows in the recipe.
        let era = format!("--era {} ", answer["era"].as_str().unwrap());
        let map = || sandbox.text("W/W.map").replacen(&era, "", 1);
        let from_file = map();
        let flags = flags(&server, &answer);
        let call = Vec::from_iter(QUICK.split(' ').chain(flags.iter().map(String::as_str)));
        assert_eq!(sandbox.run(&call).code, 0, "{name}");
        assert!(map() == from_file, "{name}: {flags:?}");
    }
}

#[test]
fn the_command_line_reads_half_of_the_lists_as_the_window_does() {
    assert_read_alike(lists().into_iter().step_by(2));
}

#[test]
fn the_command_line_reads_the_other_lists_as_the_window_does() {
    assert_read_alike(lists().into_iter().skip(1).step_by(2));
}

#[test]
fn a_pasted_lists_own_era_wins_over_the_forms() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    for (text, era) in [
        ("Middle Age\rUlm\rPangaea", "ma"),
        ("Ulm, Black Forest\nLA Pangaea", "la"),
        ("Ulm\nPangaea", "ea"),
    ] {
        let answer = pasted(&server, text, Some("ea"));
        assert_eq!(answer["era"], era, "{text}");
        let nations = [0, 1].map(|it| &answer["rows"][it]["nation"]);
        assert_eq!(nations, ["Ulm", "Pangaea"], "{text}");
    }
}

#[test]
fn the_shown_settings_file_keeps_any_title() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    let title = r#"The "Old" '''War''' \"#;
    let job = json!({"map": "Isle.map", "settings": {"title": title}});
    let order = json!({"origin": {"job": job, "seed": 1}, "edits": [], "name": "A", "folder": "out", "disclosure": "starts"});
    let plan = server.answer("save-plan", &order);
    let text = plan["settings_file"]["text"].as_str().unwrap();
    assert_eq!(
        text.parse::<toml::Table>().unwrap()["title"].as_str(),
        Some(title)
    );
    sandbox.write("semirandom.toml", text);
    sandbox.ok("apply Isle.map --config semirandom.toml");
    assert!(
        sandbox
            .text("A.map")
            .contains("#dom2title The 'Old' '''War''' \\ [semirandom")
    );
}
