//! One member of a team is its pretender, and the others are disciples.

use serde_json::{Value, json};

use super::APPLY;
use crate::sandbox::{Sandbox, arguments};

const TEAMS: &str = "--nations Ulm,Man,Abysia,Caelum --teams 2 --force";

/// The summary, and the nations that the map gives a god.
fn fill(sandbox: &Sandbox, flags: &str) -> (Value, Vec<u32>) {
    let summary = sandbox.json(&format!("{APPLY} {flags}"));
    let map = sandbox.text("Forced_SR.map");
    let nation = |line: &str| line.split(' ').next().unwrap().parse().unwrap();
    let gods = arguments(&map, "god").into_iter().map(nation).collect();
    (summary, gods)
}

#[test]
fn the_first_of_a_computer_team_leads_and_its_disciple_gets_no_god() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    let flags = format!("{TEAMS} --ai Abysia,Caelum --seed 2");
    let (summary, gods) = fill(&sandbox, &flags);
    assert_eq!(gods, [63]);
    let map = sandbox.text("Forced_SR.map");
    assert_eq!(arguments(&map, "computerplayer"), ["63 2", "71 2"]);
    assert!(!summary["warnings"].to_string().contains("god"));
    let leaders = json!([{"team": 2, "nation": 63, "nation_name": "MA Abysia", "computer": true, "disciples": [71]}]);
    assert_eq!(summary["team_leaders"], leaders);
    let printed = sandbox.ok(&format!("{APPLY} {flags}")).stdout;
    let setting = "let MA Abysia lead team 2 as its pretender, with MA Caelum as disciple\n";
    assert!(printed.contains(setting), "{printed}");
    for later in [
        "apply Forced_SR.map --name B",
        "edit Forced_SR.map --rename 2=Oak --name C",
    ] {
        assert_eq!(sandbox.json(later)["team_leaders"], leaders, "{later}");
    }
}

#[test]
fn a_human_leads_a_mixed_team() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    let (summary, gods) = fill(&sandbox, &format!("{TEAMS} --ai Ulm,Caelum"));
    assert_eq!(gods, [0; 0]);
    assert_eq!(
        summary["team_leaders"],
        json!([
            {"team": 1, "nation": 57, "nation_name": "MA Man", "computer": false, "disciples": [60]},
            {"team": 2, "nation": 63, "nation_name": "MA Abysia", "computer": false, "disciples": [71]},
        ])
    );
    let (summary, gods) = fill(&sandbox, "--ai Ulm --teams 2 --force");
    let settings = summary["game_settings"].to_string();
    assert!(
        gods.is_empty() && settings.contains("let a human player lead team 1"),
        "{settings}"
    );
}

#[test]
fn only_a_script_that_names_a_disciples_nation_gives_it_a_god() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    sandbox.write("mine/Sage_ANY_A_.god", "#god 251");
    let flags = format!("{TEAMS} --ai Abysia,Caelum --gods mine");
    assert_eq!(fill(&sandbox, &flags).1, [63]);
    sandbox.write("mine/Seraph_71_A_MA_.god", "@GAMES 6\n#god 71 509");
    let (summary, gods) = fill(&sandbox, &flags);
    assert_eq!(gods, [63, 71]);
    assert_eq!(summary["team_leaders"][0]["nation"], 63);
}

#[test]
fn a_nation_with_the_maps_own_god_leads() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    sandbox.write("Forced.map", sandbox.text("Forced.map") + "#god 71 657\n");
    let (summary, gods) = fill(&sandbox, &format!("{TEAMS} --ai Abysia,Caelum"));
    assert_eq!(gods, [71]);
    assert_eq!(summary["team_leaders"][0]["nation"], 71);
}

#[test]
fn a_leader_has_no_disciples_chassis() {
    let sandbox = Sandbox::with_faults(&["Forced.map"]);
    sandbox.write("mine/Any_ANY_A_.god", "@DESIGN scales mage monster");
    let flags = format!("{APPLY} {TEAMS} --ai Abysia,Caelum --gods mine --no-bundled");
    sandbox.warns(&flags, "no sound god script suits MA Abysia");
}

#[test]
fn dominions_3_has_no_disciples() {
    let sandbox = Sandbox::with_map();
    let summary = sandbox.json(&format!(
        "apply Isle.map --game 3 --era ma --percent 0 {TEAMS} --ai Abysia,Caelum"
    ));
    assert_eq!(arguments(&sandbox.text("Isle_SR.map"), "god").len(), 2);
    assert!(summary["team_leaders"].is_null());
}
