//! Nothing of a map is dropped or overwritten in silence.

use serde_json::Value;

use crate::sandbox::{EXAMPLE, Sandbox, arguments, block};

const WORLD: &str = "generate --game 5 --era ma --nations Ulm,Man,Abysia,Caelum --ai Man --strength hard --seed 7 --name N --no-preview";

fn of_starts(summary: &Value, field: &str) -> Vec<String> {
    let mut values = Vec::from_iter(
        summary["starts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it[field].to_string().replace('"', "")),
    );
    values.sort();
    values
}

#[test]
fn added_seats_are_open_to_all() {
    let listed = "#allowedplayer 5\n#allowedplayer 7\n#specstart 5 13\n#specstart 7 30\n";
    let sandbox = Sandbox::with(&[
        ("Isle.map", &format!("{EXAMPLE}{listed}")),
        ("Barred.map", &format!("{EXAMPLE}{listed}#start 40\n")),
    ]);
    sandbox.warns(
        "apply Isle.map --new-starts --players 3",
        "list of allowed nations is taken out",
    );
    let result = sandbox.text("Isle_SR.map");
    assert_eq!(
        ["allowedplayer", "specstart", "start"].map(|it| arguments(&result, it).len()),
        [0, 2, 1]
    );
    let barred = |map| {
        sandbox
            .run(&format!("check {map}"))
            .stdout
            .contains("barred-nation")
    };
    assert!(barred("Barred.map") && !barred("Isle_SR.map") && !barred("Isle.map"));
}

#[test]
fn teams_and_homes_outlast_new_starts() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --era ea --nations Ulm,Atlantis,Agartha,Ermor --teams 2 --seed 1 --name W --no-preview");
    for flags in ["", "--teams 2"] {
        let summary = sandbox.json(&format!(
            "apply W/W.map --new-starts {flags} --force -o out --seed 1"
        ));
        let start = |name: &str| {
            summary["starts"]
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["nation_name"] == format!("EA {name}"))
                .unwrap()
        };
        assert!(
            start("Atlantis")["terrain"].to_string().contains("sea")
                && start("Agartha")["terrain"].to_string().contains("cave")
        );
        assert!(
            start("Ulm")["team"] == start("Atlantis")["team"]
                && start("Ulm")["team"] != start("Ermor")["team"]
        );
        assert_eq!(
            arguments(&sandbox.text("out/W_SR.map"), "teamstart").len(),
            4
        );
    }
    sandbox.ok("apply W/W.map --teams 0 -o alone");
    assert!(!sandbox.text("alone/W_SR.map").contains("#teamstart"));
}

#[test]
fn unequal_teams_are_a_missed_target() {
    let teams = "#teamstart 13 0\n#teamstart 30 0\n#teamstart 40 0\n#teamstart 2 1\n";
    let summary =
        Sandbox::with(&[("Isle.map", &format!("{EXAMPLE}{teams}"))]).json("apply Isle.map");
    assert!(
        summary["missed"].to_string().contains("team_share"),
        "{summary}"
    );
}

#[test]
fn a_crowd_keeps_its_number_of_starts() {
    let sandbox = Sandbox::with_faults(&["Crowd.map"]);
    assert_eq!(
        sandbox.json("apply Crowd.map --new-starts --percent 0 --seed 1")["figures"]["starts"],
        36
    );
}

#[test]
fn a_world_filled_again_keeps_what_the_flags_do_not_change() {
    let sandbox = Sandbox::new();
    sandbox.ok(WORLD);
    let first = sandbox.text("N/N.map");
    let again = |flags: &str| {
        sandbox.ok(&format!("apply N/N.map --force -o out --name War {flags}"));
        sandbox.text("out/War.map")
    };
    let holds = |map: &str| (map.contains("--strength hard"), arguments(map, "god").len());
    let kept = again("--seed 2");
    assert_eq!(
        (holds(&kept), arguments(&kept, "computerplayer")),
        ((true, 1), arguments(&first, "computerplayer"))
    );
    assert_eq!(arguments(&kept, "dom2title"), ["War [semirandom seed 2]"]);
    assert_eq!(
        [holds(&again("--strength normal")), holds(&again("--fresh"))],
        [(false, 1), (false, 0)]
    );
    assert!(arguments(&again("--title Peace"), "dom2title")[0].starts_with("Peace ["));

    let summary = sandbox.warns(
        "apply N/N.map --era ma --nations Ermor,Man,Abysia,Caelum",
        "no longer keeps a start for MA Ulm",
    );
    assert_eq!(
        of_starts(&summary, "nation_name"),
        ["MA Abysia", "MA Caelum", "MA Ermor", "MA Man"]
    );
    let result = sandbox.text(summary["map"].as_str().unwrap());
    let ulm = arguments(&first, "specstart")[0]
        .strip_prefix("49 ")
        .unwrap();
    assert!(arguments(&result, "specstart").contains(&&*format!("44 {ulm}")));
    assert!(
        arguments(&result, "specstart").len() == 4
            && !arguments(&result, "allowedplayer").contains(&"49")
    );
}

#[test]
fn the_authors_details_are_spared_or_counted() {
    let sandbox = Sandbox::with_faults(&["Named.map"]);
    sandbox.warns(
        "apply Named.map --percent 50 --seed 1 --replace-names",
        "18 names",
    );
    let names = EXAMPLE.lines().filter(|line| {
        !line.starts_with("#landname")
            || line.split(' ').nth(1).unwrap().parse::<u32>().unwrap() % 2 == 0
    });
    sandbox.write("Half.map", Vec::from_iter(names).join("\n"));
    let mut scripted = Vec::new();
    for summary in sandbox.batch("apply Half.map --percent 15 --seeds 1..10 -o out") {
        let result = sandbox.text(summary["map"].as_str().unwrap());
        scripted.extend(
            arguments(block(&result), "nostart")
                .iter()
                .map(|it| it.parse::<u32>().unwrap()),
        );
    }
    // Quests, islands and lakes and fairness come first.
    let named = scripted.iter().filter(|&it| it % 2 == 0).count();
    assert!(scripted.len() == 60 && named <= 15, "{scripted:?}");
}

#[test]
fn a_name_that_the_maps_encoding_lacks_is_not_spoilt() {
    let sandbox = Sandbox::with_faults(&["Cp1252.map", "cyr/A_R_U_.gan"]);
    sandbox.warns(
        "apply Cp1252.map --gan cyr --no-bundled --strict --replace-names",
        "so the result is UTF-8",
    );
    let result = sandbox.text("Cp1252_SR.map");
    assert!(
        result.contains("\"Логово\"")
            && result.contains("\"Иван Łukasz\"")
            && !result.contains(['?', '\u{fffd}'])
    );
}

#[test]
fn sea_starts_are_shared_evenly_or_refused() {
    let sandbox = Sandbox::new();
    sandbox.fails(
        "generate --players 6 --teams 2 --sea-starts 1",
        2,
        "cannot be shared evenly",
    );
    let summary =
        sandbox.json("generate --players 6 --teams 2 --sea-starts 2 --seed 1 --no-preview");
    let at_sea = Vec::from_iter(
        summary["starts"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["terrain"].to_string().contains("sea")),
    );
    assert!(at_sea.len() == 2 && at_sea[0]["team"] != at_sea[1]["team"]);
}

#[test]
fn a_number_of_computer_players_is_told_from_a_nation() {
    let sandbox = Sandbox::with_map();
    sandbox.warns(
        "apply Isle.map --ai 7",
        "--ai 7 gives one computer player, nation 7 (EA Ulm); for 7 computer players, name each",
    );
    assert_eq!(
        arguments(&sandbox.text("Isle_SR.map"), "computerplayer").len(),
        1
    );
}

#[test]
fn open_seats_keep_their_kinds_and_teams_or_the_host_is_told() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 6 --teams 2 --sea-starts 2 --seed 1 --name T --no-preview");
    sandbox.warns(
        "apply T/T.map --new-starts --players 8 --name A",
        "the map had 2 sea starts, and now has 0; add --sea-starts 2",
    );
    let summary = sandbox.json(
        "apply T/T.map --era ma --nations Ulm,Man,Atlantis,Abysia,Caelum,Rlyeh --name B --seed 1",
    );
    let starts = summary["starts"].as_array().unwrap().iter();
    let mut first = Vec::from_iter(
        starts
            .filter(|it| it["team"] == 1)
            .map(|it| it["nation_name"].as_str().unwrap()),
    );
    first.sort_unstable();
    assert_eq!(first, ["MA Atlantis", "MA Man", "MA Ulm"]);
}

#[test]
fn recorded_players_and_mods_are_not_lost_in_silence() {
    let sandbox = Sandbox::with_faults(&["only_new.dm"]);
    sandbox.ok(WORLD);
    for (flags, name) in [("--era ea", "A"), ("--no-starts", "B")] {
        sandbox.warns(
            &format!("apply N/N.map {flags} --name {name}"),
            "no longer has the computer player MA Man",
        );
    }
    assert!(
        sandbox
            .ok("apply N/N.map --ai Ulm --name U")
            .stdout
            .contains("include MA Ulm: ")
    );
    sandbox.ok("apply N/N.map --era ma --nations Ermor,Man,Abysia,Caelum --name C");
    sandbox.warns(
        "apply N/C.map --era ea --name D",
        "no longer has the computer player MA Man, a start for MA Ermor",
    );
    assert_eq!(
        arguments(&sandbox.text("N/D.map"), "allowedplayer"),
        [""; 0]
    );

    sandbox.ok("generate --game 5 --mod only_new.dm --era ma --nations Freshfolk,Islefolk --name M --no-preview");
    sandbox.refuses("apply M/M.map", "the map was made with Fresh");
    for (from, to) in [("M", "M2"), ("M2", "M3")] {
        let summary = sandbox.warns(
            &format!("edit M/{from}.map --rename 1={to} --name {to} --no-preview"),
            "the map was made with Fresh",
        );
        assert_eq!(summary["game_settings"][0], "enable Fresh among the mods");
    }
}
