//! `--nations-file`, and lists in `--nations`. The window's tests hold both to the lists in `tests/signups`.

use semirandom::{MapMaker, Options, Seed, UserFiles};

use crate::sandbox::{EXAMPLE, Sandbox, arguments};

const APPLY: &str = "apply Isle.map --seed 1 --percent 0 --force";

fn with_list(name: &str) -> Sandbox {
    let sandbox = Sandbox::with_faults(&[name]);
    sandbox.write("Isle.map", EXAMPLE);
    sandbox
}

#[test]
fn a_file_gives_its_nations_to_the_map_and_to_the_recipe() {
    for name in ["numbered", "bullets", "epithets"].map(|it| format!("signups/{it}.txt")) {
        let sandbox = with_list(&name);
        sandbox.ok(&format!("{APPLY} --game 6 --nations-file {name}"));
        let map = sandbox.text("Isle_SR.map");
        assert_eq!(arguments(&map, "allowedplayer"), ["60", "57", "56"]);
        assert!(map.contains("--nations 60,57,56 ") && !map.contains("signups"));
    }
}

#[test]
fn a_nickname_is_neither_a_nation_nor_the_computer() {
    let sandbox = with_list("signups/mentions.txt");
    sandbox
        .ok("generate --seed 1 --name W --no-preview --era ma --nations-file signups/mentions.txt");
    let map = sandbox.text("W/W.map");
    assert_eq!(arguments(&map, "allowedplayer"), ["52", "60", "57", "69"]);
    assert!(!map.contains("#computerplayer"));
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let sandbox = with_list("signups/mistakes.txt");
    for message in [
        "mistakes.txt:3: Dominions 6 has no playable nation \"Pangeaa\"; did you mean Pangaea?",
        "mistakes.txt:4: MA Ulm is named twice, first on line 2; a nation can play only once, so remove one",
        "mistakes.txt:5: Midgård does not play in MA, only in LA; change the nation or the era",
    ] {
        sandbox.fails("generate --nations-file signups/mistakes.txt", 2, message);
    }
    let call = "stats --era la --nations-file signups/mistakes.txt";
    sandbox.fails(
        call,
        2,
        "mistakes.txt:1: this heading says MA, but --era is LA",
    );
    let run = sandbox.run(&["generate", "--nations", "MA Ulm\nPangeaa"]);
    assert!(
        run.stderr.contains("line 2 of --nations: "),
        "{}",
        run.stderr
    );
}

#[test]
fn a_bare_cr_ends_a_line_and_an_empty_list_is_refused() {
    let sandbox = Sandbox::with_map();
    let run = sandbox.run(&[
        "apply",
        "Isle.map",
        "--game",
        "6",
        "--nations",
        "MA Ulm\rMan\rPythium\r",
    ]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    let map = sandbox.text("Isle_SR.map");
    assert_eq!(arguments(&map, "allowedplayer"), ["60", "57", "56"]);

    sandbox.write("empty.txt", "");
    sandbox.write("heading.txt", "Middle Age\n1.\n2.\n");
    for (flags, code, message) in [
        ("--nations=", 2, "--nations is empty"),
        ("--nations ,", 2, "--nations is empty"),
        (
            "--nations-file empty.txt",
            2,
            "empty.txt: the list names no player",
        ),
        (
            "--nations-file heading.txt",
            2,
            "heading.txt: the list names no player",
        ),
        (
            "--nations-file gone.txt",
            1,
            "gone.txt: there is no such file",
        ),
        (
            "--nations-file empty.txt --nations 5,6",
            2,
            "cannot be used with",
        ),
    ] {
        sandbox.fails(&format!("generate {flags}"), code, message);
    }
}

#[test]
fn a_settings_file_finds_the_list_beside_itself_and_a_flag_overrules_it() {
    let sandbox = Sandbox::with_map();
    let text = "\u{FEFF}Late Age\r\nMidgård - Zoë\r\nUlm - Bo\r\n";
    sandbox.write(
        "game/list.txt",
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    sandbox.write("game/s.toml", "game = 6\nnations-file = \"list.txt\"");
    for (flags, nations) in [("", ["115", "101"]), ("--nations 5,13", ["5", "13"])] {
        sandbox.ok(&format!("{APPLY} --config game/s.toml {flags}"));
        assert_eq!(
            arguments(&sandbox.text("Isle_SR.map"), "allowedplayer"),
            nations
        );
    }
}

#[test]
fn the_list_is_never_written_over() {
    let sandbox = Sandbox::with_map();
    sandbox.write("list.html", "MA Ulm\nMan");
    let call = format!("{APPLY} --nations-file list.html --preview list.html");
    sandbox.fails(&call, 1, "part of the input");
}

#[test]
fn teams_keep_their_open_seats_when_the_map_is_filled_again() {
    let sandbox = Sandbox::with(&[("list.txt", "Team A: MA Ulm, random\nTeam B: Man, Pan")]);
    let teams = |summary: serde_json::Value| {
        let starts = summary["starts"].as_array().unwrap().iter();
        let mut teams = Vec::from_iter(starts.map(|it| format!("{} {}", it["team"], it["nation"])));
        teams.sort();
        teams
    };
    let wanted = ["1 60", "1 null", "2 52", "2 57"];
    let made = sandbox.json("generate --seed 1 --name W --no-preview --nations-file list.txt");
    assert_eq!(teams(made), wanted);
    assert!(
        sandbox
            .text("W/W.map")
            .contains("--nations 60,random,57,52 --teams 2v2 ")
    );
    assert_eq!(
        teams(sandbox.json("apply W/W.map --name Again --seed 1")),
        wanted
    );
    sandbox.ok("generate --seed 1 --name Open --no-preview --players 4 --teams 2");
    let seated = sandbox.json("apply Open/Open.map --name Seated --seed 1 --nations-file list.txt");
    assert_eq!(teams(seated), wanted);
}

#[test]
fn a_misspelt_team_does_not_go_unnoticed() {
    let list = "Nation;Team\nMA Ulm;North\nMan;north.\nPan;South\nEriu;Suoth";
    let sandbox = Sandbox::with(&[("list.csv", list)]);
    let call = "generate --seed 1 --name W --no-preview --nations-file list.csv";
    sandbox.warns(call, "has only one player");
    assert!(sandbox.text("W/W.map").contains("--teams 2v1v1 "));
}

#[test]
fn an_empty_seat_gets_a_start_only_if_the_host_asks() {
    let sandbox = with_list("signups/numbered.txt");
    let call =
        "generate --seed 1 --name W --no-preview --force --nations-file signups/numbered.txt";
    assert_eq!(
        sandbox.warns(call, "set --players to 4")["figures"]["starts"],
        3
    );
    assert_eq!(
        sandbox.json(&format!("{call} --players 4"))["figures"]["starts"],
        4
    );
}

#[test]
fn a_program_sets_a_list_as_the_flag_does() {
    let mut options = Options::default();
    assert!(options.set("nations", " ").is_err());
    options
        .set(
            "nations",
            "Middle Age\r1. Ulm - @Ash\r2. Man, Tower of Avalon",
        )
        .unwrap();
    let stored = serde_json::to_string(&options).unwrap();
    let options: Options = serde_json::from_str(&stored).unwrap();
    let maker = MapMaker::generating(&options, &UserFiles::default()).unwrap();
    let files = maker.draft(Seed(1)).unwrap().files("A").unwrap();
    let map = String::from_utf8_lossy(&files.last().unwrap().bytes).into_owned();
    assert_eq!(arguments(&map, "allowedplayer"), ["60", "57"]);
}
