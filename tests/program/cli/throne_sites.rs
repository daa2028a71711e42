//! Thrones that a map places as sites are thrones to every command.

use serde_json::Value;

use crate::sandbox::{Sandbox, arguments, block};

const FORCED: [&str; 4] = ["19", "23", "51", "54"];

fn forced() -> Sandbox {
    Sandbox::with_faults(&["Forced.map", "ForcedOpen.map"])
}

/// Writes `More.map`.
fn with_more(sandbox: &Sandbox, lines: &str) {
    sandbox.write("More.map", sandbox.text("Forced.map") + lines);
}

fn capitals(summary: &Value) -> Vec<String> {
    let starts = summary["starts"].as_array().unwrap().iter();
    starts.map(|it| it["province"].to_string()).collect()
}

#[test]
fn they_count_in_the_figures_and_previews_without_game_data() {
    let sandbox = forced();
    let figures = &sandbox.json("inspect Forced.map --preview F.html")["figures"];
    assert_eq!(figures["thrones"], 4);
    assert!(figures["throne_walk"].is_number() && figures["throne_share"].is_number());
    assert_eq!(figures["reward"], 1.0);
    let page = sandbox.text("F.html");
    assert_eq!(page.matches(r#""traits":["throne""#).count(), 4);
    let explained = sandbox.ok("explain Forced.map --province 23").stdout;
    assert!(explained.contains("a throne's place"), "{explained}");
}

#[test]
fn they_are_known_by_name_or_from_a_mod_unless_they_are_killed() {
    let sandbox = forced();
    sandbox.write(
        "eels.dm",
        "#modname \"Eels\"\n#newsite 2500\n#name \"Eel Seat\"\n#rarity 11\n#end\n",
    );
    for (lines, flags, thrones) in [
        ("#setland 5\n#knownfeature \"the black throne\"\n", "", 5),
        ("#setland 5\n#knownfeature \"Academy of War\"\n", "", 4),
        ("#setland 23\n#killfeatures\n", "", 3),
        ("#setland 5\n#killfeatures\n#feature 1333\n", "", 5),
        ("#setland 5\n#feature 2500\n", "", 4),
        ("#setland 5\n#feature 2500\n", "--mod eels.dm", 5),
        ("#setland 5\n#feature \"Eel Seat\"\n", "--mod eels.dm", 5),
    ] {
        with_more(&sandbox, lines);
        for command in ["inspect More.map", "apply More.map --seed 1 --force"] {
            let figures = &sandbox.json(&format!("{command} {flags}"))["figures"];
            assert_eq!(figures["thrones"], thrones, "{command} {flags}\n{lines}");
        }
    }
}

#[test]
fn no_capital_is_put_on_one() {
    let sandbox = forced();
    let open = sandbox.text("ForcedOpen.map");
    let thrones = arguments(&open, "setland");
    for flags in ["", "--new-starts"] {
        let call =
            format!("apply ForcedOpen.map --players 4 {flags} --seeds 1..3 --percent 0 --force");
        for capital in sandbox.batch(&call).iter().flat_map(capitals) {
            assert!(!thrones.contains(&&*capital), "{call}: {capital}");
        }
    }
    sandbox.fails("edit Forced.map --move-start 1=23", 1, "a throne's place");
    sandbox.ok("apply ForcedOpen.map --no-starts --percent 0 --name Open");
    assert_eq!(
        arguments(&sandbox.text("Open.map"), "nostart").len(),
        thrones.len()
    );
}

#[test]
fn a_capital_that_the_map_has_on_one_is_reported_and_not_kept() {
    let sandbox = forced();
    with_more(&sandbox, "#setland 13\n#feature 1333\n");
    let report = sandbox.report("check More.map");
    let mut found = report["diagnostics"].as_array().unwrap().iter();
    let fault = found.find(|it| it["code"] == "throne-on-start").unwrap();
    assert_eq!(fault["severity"], "error");
    sandbox.warns(
        "apply More.map --seed 1",
        "province 13 has a throne, which stops the game",
    );
    let anew = sandbox.json("apply More.map --new-starts --seed 1 --name New");
    assert!(!capitals(&anew).contains(&"13".into()));
}

#[test]
fn no_script_is_put_on_one() {
    let sandbox = forced();
    sandbox.write("own/Hut_A.gan", "#lab\n");
    sandbox.ok("apply Forced.map --percent 100 --seed 1");
    let result = sandbox.text("Forced_SR.map");
    let scripted = arguments(block(&result), "nostart");
    assert!(scripted.len() > 20 && FORCED.iter().all(|it| !scripted.contains(it)));
    for call in [
        "apply Forced.map --place 23=Hut",
        "edit Forced.map --place 23=Hut",
        "edit Forced.map --reroll 23",
    ] {
        sandbox.fails(
            &format!("{call} --gan own --name No"),
            1,
            "a throne's place",
        );
    }
}

#[test]
fn the_host_sets_only_the_thrones_that_the_map_lacks() {
    let sandbox = forced();
    let settings = |summary: Value| summary["game_settings"].to_string();
    let plain = settings(sandbox.json("apply Forced.map --seed 1"));
    assert!(
        plain.contains("set no thrones, as the map places its 4 thrones"),
        "{plain}"
    );
    assert!(!sandbox.text("Forced_SR.map").contains("Host: set"));

    let more = sandbox.warns(
        "apply Forced.map --thrones 8 --seed 1 --name Eight",
        "marks 4 more places",
    );
    assert_eq!(more["figures"]["thrones"], 8);
    assert!(
        !more["missed"].to_string().contains("throne_share"),
        "{}",
        more["missed"]
    );
    assert!(settings(more).contains("set 4 thrones in all"));
    assert!(sandbox.text("Eight.map").contains("Host: set 4 thrones."));

    let fewer = sandbox.warns(
        "apply Forced.map --thrones 2 --seed 1 --name Two",
        "--remove-throne",
    );
    assert_eq!(fewer["figures"]["thrones"], 4);
}

#[test]
fn an_edit_takes_one_away_only_when_told_to() {
    let sandbox = forced();
    with_more(&sandbox, "#setland 23\n#knownfeature \"Academy of War\"\n");
    sandbox.fails(
        "edit More.map --add-throne 23",
        1,
        "places a throne here already",
    );
    let removed = sandbox.json("edit More.map --remove-throne 23");
    assert_eq!(removed["figures"]["thrones"], 3);
    let result = sandbox.text("More_SR.map");
    assert!(!result.contains("#feature 1337") && result.contains("Academy of War"));
    let cleared = sandbox.ok("edit More.map --clear 23 --name Cleared").stdout;
    assert!(cleared.contains("The throne there is gone"), "{cleared}");

    let evened = sandbox.json("edit Forced.map --add-throne 2 --rebalance --name Even");
    assert_eq!(evened["figures"]["thrones"], 5);
    assert!(
        evened["changes"]
            .to_string()
            .contains("as sites stay where they are")
    );
    assert_eq!(arguments(&sandbox.text("Even.map"), "setland"), FORCED);
}
