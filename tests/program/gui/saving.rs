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
    assert!(sandbox.bytes("out/Friday/Friday.map") != first["Friday/Friday.map"]);
}

#[test]
fn the_map_that_was_opened_is_never_replaced() {
    let sandbox = Sandbox::with(&[("Isle/Isle.map", EXAMPLE)]);
    let server = serve(&sandbox, "gui");
    let isle = |seed, name| {
        let mut order = isle(seed, name);
        order["origin"]["job"]["map"] = "Isle/Isle.map".into();
        order
    };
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
    assert_eq!(sandbox.text("Isle/Isle.map"), EXAMPLE);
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
            order["wanted"] = json!({"zip": {"audience": zips["audience"], "index": index}});
            let [own, packed] = [
                server.post("download", &order, &[]).body,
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
    let ask = |seed| {
        server.reply(
            "candidate",
            &json!({"job": job, "seed": seed, "disclosure": "starts"}),
        )
    };
    let faults = Vec::from_iter((1..=8).map(|seed| ask(seed)["fault"]["is_of_seed"].as_bool()));
    assert!(
        faults.contains(&Some(true)) && faults.contains(&None) && !faults.contains(&Some(false)),
        "{faults:?}"
    );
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
                .text(&format!("out/{name}/{name}_plane2.map"))
                .contains(&line)
        );
    }
}

#[test]
fn a_map_that_is_saved_and_opened_again_keeps_its_title() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut order = duel(json!([{"flag": "title", "value": "Friday's War"}]));
    (order["origin"]["job"]["settings"]["size"], order["folder"]) =
        ("512x512".into(), "out".into());
    server.answer("save", &order);
    let rename = json!([{"flag": "rename", "value": "1=Old Wood"}]);
    for (seed, edits, name) in [
        (Value::Null, json!([]), Value::Null),
        (Value::Null, rename.clone(), json!("Second")),
        (json!(1), json!([]), json!("Third")),
        (json!(1), rename, json!("Fourth")),
    ] {
        let origin = json!({"job": {"map": "out/Duel/Duel.map", "settings": {}}, "seed": seed});
        let again = json!({"origin": origin, "edits": edits, "name": name, "folder": "out", "disclosure": "starts"});
        assert_eq!(server.answer("figures", &again)["title"], "Friday's War");
        let plan = server.answer("save-plan", &again);
        assert_eq!(plan["title"], "Friday's War");
        server.answer("save", &again);
        let name = plan["name"].as_str().unwrap();
        assert!(
            sandbox
                .text(&format!("out/{name}/{name}.map"))
                .contains("#dom2title Friday's War ["),
            "{name}"
        );
    }
}

#[test]
fn one_name_has_one_place_which_is_shown_before_it_is_saved() {
    for (game, place) in [(6, "out/Duel"), (5, "out/Duel"), (3, "out")] {
        let sandbox = Sandbox::new();
        let server = serve(&sandbox, "gui");
        let mut order = duel(json!([]));
        order["origin"]["job"]["settings"] = json!({"game": game, "players": 2, "size": "512x512"});
        (order["folder"], order["own_folder"]) = ("out".into(), "out".into());
        let shown = server.answer("save-plan", &order)["own_place"].take();
        assert!(
            std::path::Path::new(shown.as_str().unwrap()).ends_with(place),
            "{shown}"
        );
        assert_eq!(server.answer("save", &order)["folder"], shown);
        order["edits"] = json!([{"flag": "rename", "value": "1=Old Wood"}]);
        assert!(server.fault("save", &order)["existing"].is_string());
        order["replace"] = true.into();
        assert_eq!(server.answer("save", &order)["folder"], shown);
        let maps = Vec::from_iter(
            sandbox
                .files()
                .into_iter()
                .filter(|it| it.ends_with(".map")),
        );
        assert_eq!(maps, [format!("{place}/Duel.map")]);
    }
}

#[test]
fn the_previews_and_the_mod_are_those_of_the_command_line() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let mut order = duel(json!([]));
    order["origin"]["job"]["settings"] = json!({"players": 2, "size": "512x512", "stories": true});
    sandbox.ok("generate --players 2 --size 512x512 --stories --seed 5 --name Duel --preview page.html --gazetteer guide.html");
    for (wanted, file) in [
        ("picture", "Duel/Duel_preview.png"),
        ("page", "page.html"),
        ("gazetteer", "guide.html"),
        ("stories", "Duel/Duel_stories.dm"),
    ] {
        order["wanted"] = wanted.into();
        assert!(
            server.post("download", &order, &[]).body == sandbox.bytes(file),
            "{wanted}"
        );
    }
}

#[test]
fn the_settings_name_the_mod_as_the_saved_one_is_named() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    for edits in [
        json!([]),
        json!([{"flag": "rename", "value": "1=Old Wood"}]),
    ] {
        let mut order = duel(edits);
        order["origin"]["job"]["settings"] =
            json!({"players": 2, "size": "512x512", "stories": true});
        (order["name"], order["folder"], order["replace"]) =
            ("Winter War".into(), "out".into(), true.into());
        server.answer("save", &order);
        let saved = sandbox.text("out/WinterWar/WinterWar_stories.dm");
        let name = saved
            .lines()
            .find_map(|it| it.strip_prefix("#modname "))
            .unwrap();
        let plan = server.answer("save-plan", &order);
        assert!(
            plan["game_settings"][0].as_str().unwrap().contains(name),
            "{name} {plan}"
        );
    }
}
