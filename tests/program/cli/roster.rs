use serde_json::Value;

use crate::sandbox::{EXAMPLE, Sandbox, arguments, block};

#[test]
fn nations_get_homes_of_their_kind_and_computers_get_gods() {
    let sandbox = Sandbox::new();
    let call = "generate --seed 1 --name W --no-preview --era EA --nations tienchi,RLYEH,agartha,berytos --ai rlyeh,15 --ai-level 4";
    let summary = sandbox.json(call);
    let (main, caves) = (sandbox.text("W/W.map"), sandbox.text("W/W_plane2.map"));
    let home = |nation: u32| {
        summary["starts"]
            .as_array()
            .unwrap()
            .iter()
            .find(|start| start["nation"] == nation)
            .unwrap()
    };
    assert!(
        home(44)["terrain"].to_string().contains("sea")
            && home(15)["terrain"].to_string().contains("cave")
    );
    assert_eq!(arguments(&main, "allowedplayer"), ["22", "44", "15", "29"]);
    assert_eq!(arguments(&main, "computerplayer"), ["44 4", "15 4"]);
    let below = home(15)["province"].as_u64().unwrap();
    assert!(main.contains(&format!("#specstart 15 {below}\n")));
    let gods = Vec::from_iter(arguments(&main, "god").iter().map(|it| &it[..3]));
    assert_eq!(
        (gods, arguments(&main, "dominionstr").len()),
        (vec!["44 ", "15 "], 2)
    );
    assert!(
        !caves.contains("#god") && !caves.contains("#dominionstr") && !caves.contains("#scale_")
    );
    let settings = summary["game_settings"].to_string();
    assert!(
        settings.contains("special starting locations on") && !settings.contains("cheat detection")
    );
}

#[test]
fn an_open_seat_leaves_every_nation_allowed() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --players 3 --ai 5");
    let result = sandbox.text("Isle_SR.map");
    assert_eq!(
        ["allowedplayer", "specstart", "start", "god"]
            .map(|command| arguments(&result, command).len()),
        [0, 1, 2, 1]
    );
}

#[test]
fn a_maps_own_starts_are_shared_out_by_kind() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "Isle.map",
        format!("{EXAMPLE}#start 8\n#start 13\n#start 30\n#specstart 7 40\n"),
    );
    sandbox.ok("apply Isle.map --era ea --nations Ulm,Atlantis,Ermor,Marverni --teams 2");
    let result = sandbox.text("Isle_SR.map");
    let placed = arguments(block(&result), "specstart");
    assert!(placed.len() == 3 && placed.contains(&"36 8"), "{placed:?}");
    assert!(result.contains("#teamstart 40 0\n") && result.contains("#teamstart 8 0\n"));
    sandbox.fails(
        "apply Isle.map --name B --era ea --nations Atlantis,Pelagia",
        1,
        "add --new-starts",
    );
    sandbox.fails("apply Isle.map --name B --players 5", 1, "add --new-starts");
}

#[test]
fn a_wrong_roster_is_explained() {
    let sandbox = Sandbox::with_map();
    sandbox.write(
        "Dry.map",
        EXAMPLE
            .replace(" 4\n#l", " 0\n#l")
            .replace(" 4\n\n", " 0\n\n")
            .replace(" 2052\n", " 0\n")
            .replace(" 132\n", " 0\n"),
    );
    for (call, code, message) in [
        ("generate --nations Ulm,Pangaea", 2, "--era"),
        ("generate --era ea --nations Ulm,Lnaka", 2, "Lanka"),
        (
            "generate --era ea --nations Ulm,13",
            2,
            "EA Ulm is named twice",
        ),
        ("generate --players 2 --nations 5,6,7", 2, "raise --players"),
        ("generate --players 7 --teams 2", 2, "equal teams"),
        (
            "apply Dry.map --nations 5,36",
            1,
            "Dry.map: EA Atlantis must start at sea",
        ),
        (
            "generate --players 6 --teams 3v2",
            2,
            "is for 5 players, but there are 6",
        ),
        (
            "generate --nations 5,6,7,8 --teams 2v1",
            2,
            "is for 3 players, but there are 4",
        ),
        ("generate --teams 3v0", 2, "every team needs a player"),
        ("generate --nations 5:sea,6", 2, "would drown"),
        ("apply Isle.map --players 20", 1, "no room for 20 players"),
    ] {
        sandbox.fails(call, code, message);
    }
}

#[test]
fn a_maps_own_nations_and_gods_are_heeded() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "Isle.map",
        format!("{EXAMPLE}#specstart 36 8\n#specstart 7 40\n#god 7 500\n"),
    );
    let renewed = sandbox.json("apply Isle.map --new-starts --name A");
    let atlantis = renewed["starts"]
        .as_array()
        .unwrap()
        .iter()
        .find(|start| start["nation"] == 36)
        .unwrap();
    assert!(atlantis["terrain"].to_string().contains("sea"));
    let again = sandbox.json("apply A.map --name B");
    assert_eq!(again["figures"]["starts"], 2);
    assert_eq!(
        arguments(&sandbox.text("B.map"), "specstart"),
        arguments(&sandbox.text("A.map"), "specstart")
    );
    assert!(
        !sandbox
            .ok("apply Isle.map --nations 7,36 --ai 7 --name C")
            .stderr
            .contains("god")
    );
    assert_eq!(arguments(&sandbox.text("C.map"), "god"), ["7 500"]);
    sandbox.fails(
        "apply Isle.map --nations 5,36 --name D",
        2,
        "Ulm, which therefore must play",
    );
}

fn of_starts(summary: &Value, field: &str) -> Vec<Value> {
    let starts = summary["starts"].as_array().unwrap();
    starts.iter().map(|it| it[field].clone()).collect()
}

fn start_of(summary: &Value, nation: u32) -> &Value {
    let mut starts = summary["starts"].as_array().unwrap().iter();
    starts.find(|it| it["nation"] == nation).unwrap()
}

#[test]
fn a_roster_can_be_pasted_from_a_chat() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --nations Pan,TC,BL");
    let result = sandbox.text("Isle_SR.map");
    assert_eq!(arguments(&result, "allowedplayer"), ["58", "52", "63"]);
    for message in ["did you mean Pangaea?", "Vanarus or Vanheim", "\"Zzz\""] {
        sandbox.fails("generate --nations Jotun,Pangea,Van --ai Zzz", 2, message);
    }
}

#[test]
fn the_hosts_homes_hold_through_later_runs() {
    let sandbox = Sandbox::new();
    let made = sandbox.json("generate --era ea --nations Xibalba:land,Abysia:cave,Ermor --ai Xibalba --name W --no-preview --seed 1");
    let again = sandbox.json("apply W/W.map -o again --name A --seed 1");
    let anew = sandbox.json("apply again/A.map --new-starts -o anew --name B --seed 1");
    let inspected = sandbox.json("inspect W/W.map");
    assert_eq!(inspected["figures"]["homeland_misses"], 0);
    for (summary, path) in [
        (made, "W/W.map"),
        (again, "again/A.map"),
        (anew, "anew/B.map"),
    ] {
        let is_in_cave = |nation| {
            start_of(&summary, nation)["terrain"]
                .to_string()
                .contains("cave")
        };
        assert_eq!([26, 16, 8].map(is_in_cave), [false, true, false], "{path}");
        assert!(
            sandbox.text(path).contains("--nations 26:land,16:cave,8 "),
            "{path}"
        );
        if path != "anew/B.map" {
            assert_eq!(summary["figures"]["homeland_misses"], 0, "{path}");
        }
    }
}

#[test]
fn the_sizes_of_teams_give_the_number_of_players() {
    let sandbox = Sandbox::new();
    let named =
        sandbox.json("generate --nations 5,6,8,11,12 --teams 2v2v1 --seed 1 --name W --no-preview");
    let teams = [5, 6, 8, 11, 12].map(|nation| start_of(&named, nation)["team"].clone());
    assert_eq!(teams, [1, 1, 2, 2, 3]);
    assert!(sandbox.text("W/W.map").contains("--teams 2v2v1 "));
    let open = sandbox.json("apply W/W.map --new-starts --nations 5 --teams 1v3 -o out");
    let mut teams = of_starts(&open, "team");
    teams.sort_by_key(Value::as_u64);
    assert_eq!(teams, [1, 2, 2, 2]);
    let unnamed = sandbox.ok("generate --teams 3v2 --seed 1 --name U --no-preview");
    assert!(unnamed.stderr.contains("a team may get too few"));
    assert_eq!(arguments(&sandbox.text("U/U.map"), "teamstart").len(), 5);
}

#[test]
fn a_whole_age_can_play() {
    let sandbox = Sandbox::new();
    let ages = include_str!("../../../data/nations.tsv")
        .lines()
        .map(|row| Vec::from_iter(row.split('\t')));
    let middle = ages.filter(|row| row[0].ends_with('6') && row[2] == "MA");
    let numbers = Vec::from_iter(middle.map(|row| row[1].rsplit(' ').next().unwrap()));
    assert!(numbers.len() > 32);
    let call = format!(
        "generate --players 40 --nations {} --seed 1 --no-preview",
        numbers.join(",")
    );
    let nations = of_starts(&sandbox.json(&call), "nation");
    let named = nations.iter().filter(|it| !it.is_null()).count();
    assert_eq!((nations.len(), named), (40, numbers.len()));
}

#[test]
fn each_computer_nation_may_have_its_own_level() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --game 6 --name A --percent 0 --era ma --ai Man:4,Ulm --ai-level 3");
    let levels = ["57 4", "60 3"];
    assert_eq!(arguments(&sandbox.text("A.map"), "computerplayer"), levels);
    sandbox.ok("apply A.map --name B");
    assert_eq!(arguments(&sandbox.text("B.map"), "computerplayer"), levels);
}

#[test]
fn the_seed_draws_computer_nations_which_then_stay_on_the_map() {
    let sandbox = Sandbox::new();
    let computers = |path: &str| {
        let text = sandbox.text(path);
        assert_eq!(arguments(&text, "god").len(), 2);
        Vec::from_iter(
            arguments(&text, "computerplayer")
                .into_iter()
                .map(String::from),
        )
    };
    let call = "generate --era ma --players 3 --ai-count 2 --percent 0 --size 600x500 --no-preview";
    sandbox.ok(&format!("{call} --seed 1 --name A"));
    sandbox.ok(&format!("{call} --seed 2 --name B"));
    assert_ne!(computers("A/A.map"), computers("B/B.map"));
    let text = sandbox.text("A/A.map");
    assert!(text.contains("--era ma") && text.contains("--ai-count 2"));
    assert_eq!(arguments(&text, "specstart").len(), 2);
    sandbox.ok("apply A/A.map --name C --seed 9");
    assert_eq!(computers("A/C.map"), computers("A/A.map"));
    sandbox.ok("apply A/A.map --name D --era ea --ai-count 2");
    let is_early = |it: &String| it.split(' ').next().unwrap().parse::<u32>().unwrap() < 50;
    assert!(computers("A/D.map").iter().all(is_early));
    sandbox.fails("generate --ai-count 2", 2, "add --era");
    sandbox.fails(
        "generate --era ma --players 2 --ai-count 3",
        2,
        "raise --players",
    );
}
