//! The user's scripts and mods, as they change under an open map.

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::client::Server;
use super::{serve, work};
use crate::sandbox::Sandbox;

fn script(description: &str) -> String {
    format!("--Description: {description}\n@WEIGHT 1000\n#commander 519\n")
}

fn form() -> Value {
    json!({"map": "Isle.map", "settings": {"gan": ["mine"], "percent": 40}})
}

fn with_scripts() -> Sandbox {
    let sandbox = Sandbox::with_map();
    sandbox.write("mine/Camp_R_M_.gan", script("First."));
    sandbox
}

fn provinces(server: &Server, job: &Value, edits: Value) -> Value {
    server.answer("figures", &work(job, 1, edits, "spoilers"))["facts"]["provinces"].take()
}

/// Puts the one script of the user's that is offered as `name` into the first province that takes it. Gives the edit, the offer and what lies there.
fn pin(server: &Server, job: &Value, files: &Value, name: &str) -> (Value, Value, Value) {
    let found = (1..30).find_map(|province| {
        let mut question = work(job, 1, json!([]), "spoilers");
        (question["province"], question["files"]) = (province.into(), files.clone());
        let offer = server.answer("province", &question);
        let is_offered = offer["scripts"]
            .as_array()?
            .iter()
            .any(|it| it["name"] == name && it["is_own"] == true);
        is_offered.then_some((province, offer))
    });
    let (province, offer) = found.unwrap_or_else(|| panic!("{name} is not offered"));
    let edit = json!({"flag": "place", "value": format!("{province}={name}"), "snapshot": offer["snapshot"]});
    let placed = provinces(server, job, json!([edit]))[province - 1]["script"].take();
    (edit, offer, placed)
}

#[test]
fn an_open_map_stays_as_it_is_whatever_becomes_of_the_files() {
    let sandbox = with_scripts();
    let server = serve(&sandbox, "gui");
    let job = server.job(&form());
    let scripted = provinces(&server, &job, json!([]))
        .as_array()
        .unwrap()
        .iter()
        .position(|it| it["script"]["description"] == "First.");
    let edits = json!([{"flag": "reroll", "value": (scripted.unwrap() + 1).to_string()}]);
    let before = provinces(&server, &job, edits.clone());
    let mut order = work(&job, 1, edits.clone(), "starts");
    (order["name"], order["folder"]) = ("Kept".into(), "before".into());
    server.answer("save", &order);
    assert_ne!(server.answer("save-plan", &order)["commands"], json!([]));

    sandbox.write("mine/Camp_R_M_.gan", script("Second."));
    sandbox.write("mine/Other_R_M_.gan", script("Other."));
    assert_ne!(
        provinces(&server, &server.job(&form()), json!([])),
        provinces(&server, &job, json!([]))
    );
    assert_eq!(provinces(&server, &job, edits.clone()), before);
    assert_eq!(server.answer("save-plan", &order)["commands"], json!([]));

    fs::rename(sandbox.path("mine"), sandbox.path("moved")).unwrap();
    let restarted = serve(&sandbox, "gui");
    assert_eq!(provinces(&restarted, &job, edits), before);
    order["folder"] = "after".into();
    restarted.answer("save", &order);
    assert!(sandbox.bytes("before/Kept/Kept.map") == sandbox.bytes("after/Kept/Kept.map"));
}

#[test]
fn a_map_whose_snapshot_is_gone_says_so() {
    let sandbox = with_scripts();
    let job = serve(&sandbox, "gui").job(&form());
    fs::remove_dir_all(sandbox.path("home/semirandom/window")).unwrap();
    let reply = serve(&sandbox, "gui").reply("figures", &work(&job, 1, json!([]), "starts"));
    assert!(
        reply["warnings"][0].to_string().contains("may differ"),
        "{}",
        reply["warnings"]
    );
}

#[test]
fn a_script_that_is_saved_later_can_be_pinned_and_nothing_else_changes() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    let job = server.job(&json!({"map": "Isle.map", "settings": {}}));
    let before = provinces(&server, &job, json!([]));
    sandbox.write("mine/Toll Bridge_R_U_.gan", script("A toll."));
    let (edit, _, placed) = pin(&server, &job, &json!({"gan": ["mine"]}), "Toll Bridge");
    assert_eq!(placed["description"], "A toll.");

    sandbox.write("mine/Toll Bridge_R_U_.gan", script("A new toll."));
    let after = provinces(&serve(&sandbox, "gui"), &job, json!([edit]));
    let pairs = before
        .as_array()
        .unwrap()
        .iter()
        .zip(after.as_array().unwrap());
    let changed = Vec::from_iter(
        pairs
            .filter(|(old, new)| old["script"] != new["script"])
            .map(|(_, new)| &new["script"]["description"]),
    );
    assert_eq!(changed, ["A toll."]);
}

#[test]
fn of_two_scripts_of_one_name_the_one_saved_last_is_used_and_the_other_is_named() {
    let sandbox = with_scripts();
    sandbox.write("later/Camp_R_M_.gan", script("Older."));
    let older = fs::File::options()
        .write(true)
        .open(sandbox.path("later/Camp_R_M_.gan"))
        .unwrap();
    older
        .set_modified(SystemTime::now() - Duration::from_secs(60))
        .unwrap();
    let server = serve(&sandbox, "gui");
    let files = json!({"gan": ["mine", "later"]});
    let mut begun = server.reply("begin", &json!({"map": "Isle.map", "settings": files}));
    let names_the_older = |told: &Value| {
        told.to_string().contains("Camp_R_M_.gan is not used") && told.to_string().contains("later")
    };
    assert!(names_the_older(&begun["warnings"]), "{begun}");
    let (_, offer, placed) = pin(
        &server,
        &begun["answer"]["batch"]["job"].take(),
        &files,
        "Camp",
    );
    assert!(
        placed["description"] == "First." && names_the_older(&offer["notes"]),
        "{placed}"
    );
    let folders = server.answer("script-folders", &files);
    assert!(folders[0]["files"][0]["problem"].is_null());
    assert!(
        folders[1]["files"][0]["problem"]
            .to_string()
            .contains("saved later")
    );
}

#[test]
fn a_script_of_the_users_is_pinned_though_one_of_ours_has_its_name() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    let ours = server.answer("script-names", &json!({}))["bundled"][0].take();
    let name = ours.as_str().unwrap();
    sandbox.write(&format!("mine/{name}_A_M_.gan"), script("Mine."));
    let (_, _, placed) = pin(&server, &server.job(&form()), &form()["settings"], name);
    assert_eq!(placed["description"], "Mine.");
}

#[test]
fn a_broken_script_or_a_moved_folder_is_marked_and_stops_nothing() {
    let sandbox = with_scripts();
    sandbox.write("mine/Broken_R_U_.gan", "@RANDOM landname NOWHERE\n");
    let server = serve(&sandbox, "gui");
    let settings = json!({"gan": ["gone", "mine"], "require": "Camp"});
    let folders = server.answer("script-folders", &settings);
    assert!(folders[0]["problem"].to_string().contains("Missing"));
    let problems = [0, 1].map(|it| &folders[1]["files"][it]["problem"]);
    assert_eq!(
        json!(problems),
        json!(["Has errors, so maps go without it", null])
    );

    let form = json!({"map": "Isle.map", "settings": settings});
    let begun = server.reply("begin", &form);
    let warnings = begun["warnings"].to_string();
    assert!(
        warnings.contains("“gone” is missing") && warnings.contains("left out: Broken_R_U_.gan"),
        "{warnings}"
    );
    assert_eq!(begun["answer"]["review"]["missing"], json!(["gone"]));
    assert!(
        provinces(&server, &begun["answer"]["batch"]["job"], json!([]))
            .to_string()
            .contains("First.")
    );
    let settings = json!({"gan": ["gone"], "mod": ["Gone.dm"]});
    let text = json!({"name": "A_R_U_.gan", "text": script("Typed.")});
    let checked = server.answer(
        "check-script",
        &json!({"settings": settings, "script": text, "seed": 1}),
    );
    assert_eq!(checked["rolls"].as_array().unwrap().len(), 3);
}

#[test]
fn a_script_is_not_written_over_unseen_changes_nor_renamed_over_another() {
    let sandbox = with_scripts();
    sandbox.write("mine/Other_R_M_.gan", "-- other");
    let server = serve(&sandbox, "gui");
    let saving = |kept: &str| json!({"script": {"name": "Camp_R_M_.gan", "text": "-- new"}, "folder": "mine", "kept": kept, "replace": false});
    assert!(
        server.fault("save-script", &saving("-- as it was before Notepad"))["existing"].is_string()
    );
    server.answer("save-script", &saving(&script("First.")));
    let mut again = saving("-- new");
    again["script"]["text"] = "-- newer".into();
    server.answer("save-script", &again);
    let renaming = |name| json!({"path": "mine/Camp_R_M_.gan", "name": name});
    assert!(
        server.fault("rename-script", &renaming("Other_R_M_.gan"))["message"]
            .to_string()
            .contains("another file has this name")
    );
    server.answer("rename-script", &renaming("CAMP_R_M_.gan"));
    // Wine keeps the old letter case.
    assert_eq!(
        sandbox.files().join(" ").to_lowercase(),
        "isle.map mine/camp_r_m_.gan mine/other_r_m_.gan"
    );
    assert_eq!(
        ["CAMP", "Other"].map(|it| sandbox
            .text(&format!("mine/{it}_R_M_.gan"))
            .trim()
            .to_owned()),
        ["-- newer", "-- other"]
    );
}

#[test]
fn what_is_looked_up_is_written_as_a_script_names_it() {
    let sandbox = Sandbox::with(&[(
        "More.dm",
        "#modname \"More\"\n#newmonster\n#name \"Trollwife\"\n#end\n",
    )]);
    let server = serve(&sandbox, "gui");
    let written = |text, kind| {
        server.answer(
            "find",
            &json!({"settings": {"mod": ["More.dm"]}, "text": text, "kind": kind}),
        )["written"][0]
            .take()
    };
    assert_eq!(written("Trollwife", "unit"), "\"Trollwife\"");
    assert_eq!(written("Troll King", "unit"), "519");
    assert_eq!(written("Fire Sword", "item"), "\"Fire Sword\"");
}

#[test]
fn new_tables_bring_no_new_scripts_into_an_open_map() {
    let sandbox = with_scripts();
    let server = serve(&sandbox, "gui");
    let job = server.job(&form());
    sandbox.write("mine/Camp_R_M_.gan", script("Second."));
    assert_eq!(server.answer("with-tables", &job), job);
    assert_ne!(server.answer("snapshot", &job), job);
}

#[test]
fn candidates_follow_the_map_that_is_filled() {
    let sandbox = with_scripts();
    let server = serve(&sandbox, "gui");
    let question = json!({"job": server.job(&form()), "seed": 1, "disclosure": "starts"});
    let before = server.answer("candidate", &question);
    sandbox.write(
        "Isle.map",
        sandbox.text("Isle.map") + "\n#terrain 2 4\n#terrain 3 4\n",
    );
    assert!(server.answer("candidate", &question)["character"] != before["character"]);
}
