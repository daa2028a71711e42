//! What the server writes, and what it leaves alone.

use serde_json::{Value, json};

use super::{GAME, assert_installs_the_same, contents, serve};
use crate::delivery::bot;
use crate::sandbox::{EXAMPLE, Sandbox};

/// To install a small world as `Duel`.
fn duel(edits: Value) -> Value {
    let settings = json!({"era": "ma", "nations": ["Ulm", "T'ien Ch'i"], "percent": 40});
    let origin = json!({"job": {"map": null, "settings": settings}, "seed": 5});
    json!({"origin": origin, "edits": edits, "name": "Duel", "disclosure": "starts"})
}

/// To save the example map, filled, in `out`.
fn isle(seed: Value, name: &str) -> Value {
    let origin = json!({"job": {"map": "Isle.map", "settings": {}}, "seed": seed});
    json!({"origin": origin, "edits": [], "name": name, "folder": "out", "disclosure": "starts"})
}

#[test]
fn a_map_is_replaced_only_when_that_is_asked_for() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    server.answer("save", &isle(json!(1), "Friday"));
    let first = contents(&sandbox, "out");

    let mut second = isle(json!(2), "Friday");
    let fault = server.fault("save", &second);
    assert!(fault["existing"].as_str().unwrap().ends_with("Friday.map"));
    assert!(contents(&sandbox, "out") == first);
    second["replace"] = true.into();
    server.answer("save", &second);
    assert!(sandbox.bytes("out/Friday.map") != first["Friday.map"]);
}

#[test]
fn the_map_that_was_opened_is_never_replaced() {
    let sandbox = Sandbox::with_map();
    let server = serve(&sandbox, "gui");
    for seed in [json!(1), Value::Null] {
        let mut order = isle(seed, "Isle");
        (order["folder"], order["replace"]) = (".".into(), true.into());
        let fault = server.fault("save", &order);
        assert!(fault["existing"].is_null(), "{fault}");
    }
    // Edits start from a copy of the filled map, so the command that saves them does not read the original.
    let mut order = isle(json!(1), "Isle");
    order["edits"] = json!([{"flag": "rename", "value": "1=Old Wood"}]);
    (order["folder"], order["replace"]) = (".".into(), true.into());
    let fault = server.fault("save", &order);
    assert!(fault["existing"].is_null(), "{fault}");
    assert_eq!(sandbox.text("Isle.map"), EXAMPLE);
}

#[test]
fn a_script_is_replaced_only_when_that_is_asked_for() {
    let sandbox = Sandbox::with(&[("mine/A_R_U_.gan", "-- old")]);
    let server = serve(&sandbox, "gui");
    let saving = |replace| json!({"script": {"name": "A_R_U_.gan", "text": "-- new"}, "folder": "mine", "replace": replace});
    assert!(server.fault("save-script", &saving(false))["existing"].is_string());
    assert_eq!(sandbox.text("mine/A_R_U_.gan"), "-- old");
    server.answer("save-script", &saving(true));
    assert!(sandbox.text("mine/A_R_U_.gan").contains("-- new"));
}

#[test]
fn the_shown_commands_make_an_edited_world_again() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let order = duel(json!([
        {"flag": "rename", "value": "1=Bob's & Co"},
        {"flag": "swap", "value": "1,2"},
        {"flag": "rebalance", "value": ""},
    ]));
    server.answer("save", &order);
    let plan = server.answer("save-plan", &order);
    // Where they differ by shell, the last are for cmd.
    let commands = plan["commands"].as_array().unwrap().last().unwrap();
    assert_installs_the_same(&sandbox, commands["text"].as_str().unwrap());
}

#[test]
fn the_shown_settings_file_makes_the_same_world() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let order = duel(json!([]));
    server.answer("save", &order);
    let file = server.answer("save-plan", &order)["settings_file"].take();
    sandbox.write("semirandom.toml", file["text"].as_str().unwrap());
    let call = "generate --config semirandom.toml";
    assert!(file["command"].as_str().unwrap().ends_with(call), "{file}");
    sandbox.ok(call);
    assert!(contents(&sandbox, "Duel") == contents(&sandbox, &format!("{GAME}/maps/Duel")));
}

#[test]
fn every_shown_command_keeps_hidden_starts_hidden() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let retitled = json!([{"flag": "title", "value": "Friday"}]);
    for (edits, count) in [(json!([]), 1), (retitled, 2)] {
        let mut order = duel(edits);
        order["disclosure"] = "no-starts".into();
        let plan = server.answer("save-plan", &order);
        let commands = plan["commands"][0]["text"].as_str().unwrap();
        assert_eq!(commands.lines().count(), count, "{commands}");
        let with_file = plan["settings_file"]["command"].as_str().unwrap();
        for line in commands.lines().chain([with_file]) {
            assert!(line.contains(" --hide-starts"), "{line}");
        }
    }
}

#[test]
fn each_zip_is_the_one_that_pack_makes() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut order = duel(json!([]));
    order["origin"]["job"]["settings"]["stories"] = true.into();
    server.answer("save", &order);
    sandbox.ok(&format!(
        "pack {GAME}/maps/Duel/Duel.map --for server,players,workshop"
    ));
    let mut offered = Vec::new();
    for zips in server.answer("save-plan", &order)["zips"]
        .as_array()
        .unwrap()
    {
        for (index, name) in zips["names"].as_array().unwrap().iter().enumerate() {
            (order["audience"], order["index"]) = (zips["audience"].clone(), index.into());
            let [own, packed] = [
                server.post("zip", &order, &[]).body,
                sandbox.bytes(name.as_str().unwrap()),
            ];
            assert!(
                bot::names(&own) == bot::names(&packed)
                    && (zips["audience"] != "server" || own == packed),
                "{name}"
            );
            offered.push(name.clone());
        }
    }
    assert_eq!(offered.len(), 5);
}

#[test]
fn replacing_a_map_spoils_no_other() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut order = duel(json!([]));
    order["origin"]["job"]["settings"]["size"] = "512x512".into();
    server.answer("save", &order);
    let copy = format!("{GAME}/maps/Duel/Copy.map");
    sandbox.write(&copy, sandbox.bytes(&copy.replace("Copy", "Duel")));
    let before = contents(&sandbox, GAME);
    (order["origin"]["seed"], order["replace"]) = (6.into(), true.into());
    let fault = server.fault("save", &order);
    assert!(
        fault["message"]
            .to_string()
            .contains("Copy.map shows this picture too"),
        "{fault}"
    );
    assert!(contents(&sandbox, GAME) == before);
}

#[test]
fn a_seed_that_does_not_suit_ends_no_batch_of_candidates() {
    let sandbox = Sandbox::with(&[("mine/Rare_WST_CLD_R_U_.gan", "#lab\n")]);
    let server = serve(&sandbox, "gui");
    let job =
        json!({"map": null, "settings": {"players": 2, "gan": ["mine"], "require": ["Rare"]}});
    let ask = |seed: u64, is_optional: bool| {
        let wish =
            json!({"job": job, "seed": seed, "is_optional": is_optional, "disclosure": "starts"});
        let reply = server.reply("candidate", &wish);
        assert!(reply["fault"].is_null(), "{reply}");
        reply["answer"]["seed"].as_u64()
    };
    let unsuited = (1..=8).find(|&seed| ask(seed, true).is_none()).unwrap();
    assert!(ask(unsuited, false).unwrap() > unsuited);
}

#[test]
fn a_plane_that_changes_while_its_map_is_open_is_saved_as_it_is_now() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --caves --seed 1 --name K --no-preview");
    let server = serve(&sandbox, "gui");
    for (seed, name) in [(Value::Null, "Opened"), (json!(1), "Filled")] {
        let mut request = isle(seed, name);
        (request["origin"]["job"]["map"], request["replace"]) = ("K/K.map".into(), true.into());
        server.answer("save", &request);
        let line = format!("-- added before {name}\n");
        sandbox.write("K/K_plane2.map", sandbox.text("K/K_plane2.map") + &line);
        server.answer("save", &request);
        assert!(
            sandbox
                .text(&format!("out/{name}_plane2.map"))
                .contains(&line)
        );
    }
}
