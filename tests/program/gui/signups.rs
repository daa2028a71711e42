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
    let job = json!({"map": null, "settings": settings});
    server.answer("roster", &json!({"job": job, "text": text}))
}

fn lines(answer: &Value) -> impl Iterator<Item = &Value> {
    let all = answer["lines"].as_array().unwrap().iter();
    all.filter(|it| it["reading"] != "heading")
}

/// As `tests/signups/readings` has it.
fn in_words(line: &Value) -> String {
    let with = |before: &str, key: &str| match &line[key] {
        Value::Null => String::new(),
        Value::String(text) => format!("{before}{text}"),
        other => format!("{before}{other}"),
    };
    if line["reading"] != "seat" {
        return with("", "number") + &with(" ", "reading");
    }
    let computer = if line["computer"] == true {
        ", computer"
    } else {
        ""
    };
    [
        with("", "number"),
        format!(" {}", line["nation"].as_str().unwrap_or("random")),
        with(":", "home"),
        with(", ", "player"),
        computer.into(),
        with(" ", "level"),
        with(", team ", "team"),
    ]
    .concat()
}

#[test]
fn every_list_is_read_rightly_or_its_unclear_lines_are_refused() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut wrong = Vec::new();
    for list in lists() {
        let answer = pasted(&server, &list.text, list.era.as_deref());
        let readings = Vec::from_iter(lines(&answer).map(in_words));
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

/// The flags for the settings that the page takes from a list.
fn flags(answer: &Value) -> Vec<String> {
    let word = |it: &Value| it.as_str().map_or(it.to_string(), Into::into);
    let flag = |key: &str| {
        let value = match &answer[key] {
            Value::Null => String::new(),
            Value::Array(all) => Vec::from_iter(all.iter().map(word)).join(","),
            other => word(other),
        };
        let is_set = !["", "0"].contains(&&*value);
        is_set.then(|| format!("--{}={value}", key.replace('_', "-")))
    };
    let keys = ["era", "nations", "ai", "ai_count", "teams"];
    keys.into_iter().filter_map(flag).collect()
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
        let flags = flags(&answer);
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
        assert_eq!(answer["nations"], json!(["Ulm", "Pangaea"]), "{text}");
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
