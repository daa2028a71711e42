//! One file has one verdict, and it is true.

use serde_json::Value;

use super::edit::small_world;
use crate::sandbox::Sandbox;

/// `inspect` must say of the map that a command wrote what that command said.
#[track_caller]
pub fn assert_inspect_agrees(sandbox: &Sandbox, summary: &Value, flags: &str) {
    let map = summary["map"].as_str().unwrap();
    let inspected = sandbox.json(&format!("inspect {map} {flags}"));
    for field in ["verdict", "fair", "missed", "unweighed"] {
        assert_eq!(summary[field], inspected[field], "{map}: {field}");
    }
    for (figure, value) in summary["figures"].as_object().unwrap() {
        assert_eq!(*value, inspected["figures"][figure], "{map}: {figure}");
    }
}

fn targets(summary: &Value) -> Vec<(&str, f64)> {
    let missed = summary["missed"].as_array().unwrap().iter();
    let target = |it: &Value| it["target"].as_f64().unwrap();
    missed
        .map(|it| (it["figure"].as_str().unwrap(), target(it)))
        .collect()
}

#[test]
fn a_world_is_held_to_its_own_targets_until_it_gets_new_starts() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 4 --seed 7 --name W --size 640x512 --no-preview");
    let ring = (1..=64).map(|province| {
        sandbox.run(&format!(
            "edit W/W.map --terrain {province}=farm,large --no-preview --force --json"
        ))
    });
    let mut summaries = ring.filter_map(|run| serde_json::from_str::<Value>(&run.stdout).ok());
    let edited = summaries
        .find(|it| targets(it).contains(&("ring_income", 1.1)))
        .unwrap();
    assert_inspect_agrees(&sandbox, &edited, "");
    std::fs::remove_file(sandbox.path("W/W_SR.world.json")).unwrap();
    assert_inspect_agrees(&sandbox, &edited, "");

    let filled = sandbox.json("apply W/W_SR.map --name Filled");
    assert!(targets(&filled).contains(&("ring_income", 1.1)));
    assert_inspect_agrees(&sandbox, &filled, "");
    let anew = sandbox.json("apply W/W.map --new-starts --players 6 --seed 1 --name Anew");
    assert!(
        targets(&anew).contains(&("ring_income", 1.15)),
        "{}",
        anew["missed"]
    );
    assert_inspect_agrees(&sandbox, &anew, "");
}

#[test]
fn a_world_that_does_not_state_its_targets_has_those_of_its_saved_world() {
    let sandbox = small_world(6, "--players 2");
    let (text, note) = (
        sandbox.text("W/W.map"),
        "-- semirandom targets: strict, ring 5\n",
    );
    assert!(text.contains(note));
    sandbox.write("W/W.map", text.replace(note, ""));
    for call in [
        "apply W/W.map --name A",
        "edit W/W.map --title B --name B --no-preview",
    ] {
        let summary = sandbox.json(call);
        assert!(
            sandbox
                .text(summary["map"].as_str().unwrap())
                .contains(note)
        );
    }
}

#[test]
fn the_authors_guardians_count_in_the_verdict_of_apply() {
    let sandbox = Sandbox::with_map();
    sandbox.ok("apply Isle.map --new-starts --percent 0 --quests 0 --seed 1 --name Seated");
    let army = "#land 20\n#commander 1912\n#units 900 482\n";
    sandbox.write("Seated.map", sandbox.text("Seated.map") + army);
    let summary = sandbox.json("apply Seated.map --seed 1");
    assert_eq!(summary["figures"]["guarded"], 1);
    assert!(summary["missed"].to_string().contains("threat"));
    assert_inspect_agrees(&sandbox, &summary, "");
}

#[test]
fn guardians_that_cannot_be_weighed_are_never_called_fair() {
    let sandbox = Sandbox::with_faults(&["Forced.map", "scripts/invented/Ghost_Camp_R_U_.gan"]);
    let call = "apply Forced.map --gan scripts/invented --require Ghost_Camp --seed 1";
    sandbox.refuses(
        &format!("{call} --strict"),
        "--game-data or --mod gives the true figures",
    );
    let summary = sandbox.json(call);
    let verdict = summary["verdict"].as_str().unwrap();
    assert!(
        verdict
            .contains("of 1 province could not be weighed; give the game's tables (--game-data)"),
        "{verdict}"
    );
    assert_eq!(
        (&summary["fair"], &summary["unweighed"]),
        (&false.into(), &1.into())
    );
    assert_inspect_agrees(&sandbox, &summary, "");
}

#[test]
fn a_fair_world_with_an_unknown_site_is_not_known_to_be_fair() {
    let sandbox = small_world(6, "--players 2 --percent 0 --quests 0");
    let fair = sandbox.json("inspect W/W.map");
    assert_eq!(fair["fair"], true);
    let starts = fair["starts"].as_array().unwrap();
    let free = (1..)
        .find(|&it| starts.iter().all(|start| start["province"] != it))
        .unwrap();
    let site = format!("#setland {free}\n#knownfeature \"Well of Mine\"\n");
    sandbox.write("W/W.map", sandbox.text("W/W.map") + &site);
    let verdict = sandbox.json("inspect W/W.map")["verdict"].to_string();
    assert!(verdict.starts_with("\"Not known to be fair: "), "{verdict}");
    sandbox.write(
        "mine.dm",
        "#modname \"Mine\"\n#newsite\n#name \"Well of Mine\"\n#end\n",
    );
    assert_eq!(sandbox.json("inspect W/W.map --mod mine.dm")["fair"], true);
}
