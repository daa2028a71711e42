//! The table of players: what it seats, what it objects to, and what a paste keeps.

use serde_json::{Value, json};

use super::client::Server;
use super::{serve, work};
use crate::sandbox::Sandbox;

fn faults(server: &Server, settings: Value, players: Value) -> Vec<Value> {
    let review = server.answer("review", &json!({"settings": settings, "players": players}));
    review["faults"].as_array().unwrap().clone()
}

fn column(rows: &Value, name: &str) -> Vec<String> {
    let text = |row: &Value| row[name].as_str().unwrap_or("-").to_owned();
    rows.as_array().unwrap().iter().map(text).collect()
}

#[test]
fn a_slip_is_told_at_its_field_with_a_suggestion() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let settings = json!({"era": "ma", "players": "4-6", "seed": "abc", "percent": 150});
    let all = faults(
        &server,
        settings,
        json!([{"nation": "Ulm"}, {"nation": "Pangea"}, {"nation": "Lanka"}]),
    );
    let told = |it: &Value| json!([it["field"], it["row"], it["fixes"][0]["value"]]);
    assert_eq!(
        Value::from_iter(all.iter().map(told)),
        json!([
            ["players", null, "4"],
            ["percent", null, "100"],
            ["seed", null, null],
            ["nation", 1, "Pangaea"],
            ["nation", 2, "ea"]
        ])
    );
    assert_eq!(
        all[0]["message"],
        "“Players in all” takes one whole number from 2 to 40, not “4-6”"
    );
}

#[test]
fn a_table_that_makes_no_game_is_refused_at_the_row_that_spoils_it() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    for (players, field, row, cause) in [
        (
            json!([{"nation": "Ulm"}, {"nation": "ulm"}]),
            "nation",
            1,
            "taken already",
        ),
        (
            json!([{"nation": "Ulm", "home": "sea"}, {}]),
            "home",
            0,
            "would drown",
        ),
        (
            json!([{}, {"home": "cave"}]),
            "home",
            1,
            "goes with a nation",
        ),
        (
            json!([{}, {"computer": true, "level": 4}]),
            "computer",
            1,
            "goes with a nation",
        ),
        (
            json!([{"team": "A"}, {"team": "a "}]),
            "team",
            0,
            "only one team",
        ),
        (
            json!([{"team": "A"}, {}, {"team": "B"}]),
            "team",
            1,
            "has no team",
        ),
        (
            json!([{"team": "A", "computer": true}, {"team": "B"}]),
            "nation",
            0,
            "Only the last team",
        ),
    ] {
        let all = faults(&server, json!({"era": "ma"}), players);
        let [fault] = &all[..] else { panic!("{all:?}") };
        assert!(
            fault["field"] == field
                && fault["row"] == row
                && fault["message"].to_string().contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn computers_count_among_the_players_and_the_form_says_so() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let seats = |settings, players| {
        server.answer("review", &json!({"settings": settings, "players": players}))["seats"].take()
    };
    assert_eq!(
        seats(json!({"era": "ma", "players": 4, "ai-count": 2}), json!([])),
        "4 starts · 2 computers"
    );
    assert_eq!(
        seats(json!({"era": "ma", "ai-count": 2}), json!([{}, {}, {}, {}])),
        "6 starts · 2 computers"
    );
    let form = server.answer("form", &json!({}));
    let label = |name: &str| {
        form["fields"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name)
            .unwrap()["label"]
            .clone()
    };
    assert_eq!(
        ["players", "ai-count"].map(label),
        ["Players in all", "Random computers"]
    );
}

#[test]
fn teams_homes_and_computers_reach_the_map_and_names_reach_the_chat() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let players = json!([
        {"name": "Anna", "nation": "Ulm", "team": "Red", "home": "coast"},
        {"name": "Bo", "nation": "TC", "team": "Blue"},
        {"nation": "Man", "team": "blue", "computer": true, "level": 4},
        {"name": "<b>Cid</b>", "team": "Red"},
    ]);
    let job =
        server.job(&json!({"settings": {"era": "ma", "size": "640x512"}, "players": players}));
    let settings = ["nations", "ai", "teams"].map(|it| &job["settings"][it]);
    assert_eq!(
        json!(settings),
        json!([
            ["Ulm:coast", "random", "T'ien Ch'i", "Man"],
            ["Man:4"],
            "2v2"
        ])
    );

    let mut order = work(&job, 1, json!([]), "starts");
    (order["players"], order["name"]) = (players, "Friday".into());
    let plan = server.answer("save-plan", &order);
    let message = plan["invitation"].as_str().unwrap();
    let seats = "\nPlayers\n- Anna: MA Ulm, team 1 (Red)\n- Bo: MA T'ien Ch'i, team 2 (Blue)\n\
        - The computer (mighty): MA Man, team 2 (Blue)\n- <b>Cid</b>: any nation, team 1 (Red)\n";
    assert!(
        message.starts_with("Friday: a game of Dominions 6") && message.contains(seats),
        "{message}"
    );
    for setting in plan["game_settings"].as_array().unwrap() {
        assert!(message.contains(setting.as_str().unwrap()), "{setting}");
    }
}

#[test]
fn pasting_again_keeps_what_was_set_by_hand() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let paste = |text: &str, players: &Value, dismissed: &Value| {
        let form = json!({"settings": {"era": "ma"}, "players": players});
        server.answer(
            "paste",
            &json!({"form": form, "text": text, "dismissed": dismissed}),
        )
    };
    let first = "1. Anna - Ulm\n2. Bo - Man\n3. Cid - Pangaea\n4. Dana - Abysia\n5. Eve - Caelum";
    let mut rows = paste(first, &json!([]), &json!([]))["rows"].take();
    (rows[0]["home"], rows[0]["by_hand"]) = ("coast".into(), json!(["home"]));
    (rows[1]["nation"], rows[1]["by_hand"]) = ("Marignon".into(), json!(["nation"]));
    let all = rows.as_array_mut().unwrap();
    let removed = all.remove(3);
    all.swap(0, 1);
    all.push(json!({"name": "Host", "nation": "Pythium"}));

    let second = "1. Fay - Machaka\n2. Anna - Vanheim\n3. Gus - Mictlan\n4. Bo - Man\n5. Dana - Abysia\n6. Eve - Caelum";
    let again = paste(second, &rows, &json!([removed["listed_as"]]));
    let rows = &again["rows"];
    assert_eq!(
        column(rows, "name"),
        ["Bo", "Anna", "Gus", "Eve", "Host", "Fay"]
    );
    assert_eq!(column(rows, "nation")[..2], ["Marignon", "Vanheim"]);
    assert_eq!(rows[1]["home"], "coast");
    assert_eq!(
        again["notes"],
        json!([
            "Still left out, as you removed them: Dana. “Add a player” seats them again",
            "The list has Man for Bo, but what you chose stays",
            "No longer on the list, and so taken out: Cid"
        ])
    );
}

#[test]
fn a_slip_in_a_newer_list_costs_no_seat_and_another_games_list_starts_anew() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let paste = |text: &str, players: &Value| {
        let form = json!({"settings": {}, "players": players});
        server.answer(
            "paste",
            &json!({"form": form, "text": text, "dismissed": ["0 dana"]}),
        )
    };
    let mut rows = paste("MA\nAnna: Pangaea\nBo: Man\nCid: Ulm", &json!([]))["rows"].take();
    (rows[0]["home"], rows[0]["by_hand"]) = ("coast".into(), json!(["home"]));
    let slipped = paste(
        "MA\nAnna: Pangea\nBo: Man\nCid: Ulm\nDana: Abysia\nEve: Lanka",
        &rows,
    );
    assert_eq!(slipped["rows"], rows);
    assert_eq!(slipped["lines"][1]["is_open"], true);
    assert_eq!(
        slipped["lines"][5]["fixes"],
        json!([]),
        "the heading would win"
    );
    let other = paste("LA\nDana: Abysia\nZed: Ulm", &rows);
    assert_eq!(column(&other["rows"], "name"), ["Dana", "Zed"]);
}

#[test]
fn an_unclear_line_comes_with_what_it_may_have_meant() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let text = "Middle Age\nTeam Red\nAnna - Ulm\nBo - Pangea\nTeam Blue\nCid - Abysia\nEve - maybe Man or Marignon?";
    let paste = |players: &Value| {
        server.answer(
            "paste",
            &json!({"form": {"settings": {}, "players": players}, "text": text}),
        )
    };
    let read = paste(&json!([]));
    assert_eq!(
        read["lines"][3]["fixes"][0]["value"],
        text.replace("Pangea", "Pangaea")
    );
    let guesses = &read["lines"][6]["guesses"];
    assert_eq!(
        ["name", "nation", "team"].map(|it| column(guesses, it)),
        [["Eve", "Eve"], ["Man", "Marignon"], ["Blue", "Blue"]]
    );

    let list = "Anna - Ulm\nAbysia - computer (hard)\nKes - Man (I'd like a coast pls)";
    let lines = server.answer(
        "paste",
        &json!({"form": {"settings": {"era": "ma"}}, "text": list}),
    )["lines"]
        .take();
    let told = |line: &Value| json!(["name", "computer", "home"].map(|it| &line["guesses"][0][it]));
    assert_eq!(
        [told(&lines[1]), told(&lines[2])],
        [json!(["", true, null]), json!(["Kes", false, "coast"])]
    );

    let again = paste(&json!([guesses[1]]));
    assert_eq!(again["lines"][6]["is_open"], false);
    assert!(column(&again["rows"], "nation").contains(&"Marignon".into()));
}

#[test]
fn a_mods_nation_is_seated_though_its_name_has_a_comma_or_is_anothers() {
    let nation = |number, name| format!("#selectnation {number}\n#name \"{name}\"\n#era 2\n#end\n");
    let text = [
        nation(150, "Ulm"),
        nation(151, "Man, the Exiles"),
        nation(152, "Random"),
    ]
    .concat();
    let sandbox = Sandbox::with(&[("More.dm", &format!("#modname \"More\"\n{text}"))]);
    let server = serve(&sandbox, "gui");
    let settings = json!({"era": "ma", "mod": ["More.dm"], "size": "640x512"});
    let offered = column(
        &server.answer("review", &json!({"settings": settings}))["nations"],
        "word",
    );
    let words = ["Ulm", "Ulm #60", "Man, the Exiles", "Man", "Random"];
    assert!(
        words.iter().all(|it| offered.contains(&it.to_string())),
        "{offered:?}"
    );

    let job = server
        .job(&json!({"settings": settings, "players": words.map(|it| json!({"nation": it}))}));
    let mut order = work(&job, 1, json!([]), "starts");
    (order["name"], order["folder"]) = ("W".into(), "out".into());
    server.answer("save", &order);
    let map = sandbox.text("out/W/W.map");
    for number in [150, 60, 151, 57, 152] {
        assert!(map.contains(&format!("#specstart {number} ")), "{number}");
    }
}

#[test]
fn a_settings_file_fills_the_form_and_what_it_cannot_take_is_named() {
    let text = "era = 'ma'\nnations = ['Ulm:coast', 'random']\nai = 'Man:4'\npercent = 30\ngan = 'mine'\noutput = 'out'\n";
    let sandbox = Sandbox::with(&[
        ("game/semirandom.toml", text),
        ("old/SemiRandom.cfg", "\r\n35\r\n"),
    ]);
    let server = serve(&sandbox, "gui");
    let import = |path| server.reply("import", &json!({"path": path, "form": {"settings": {}}}));
    let reply = import("game/semirandom.toml");
    let (settings, rows) = (&reply["answer"]["settings"], &reply["answer"]["players"]);
    assert_eq!(column(rows, "nation"), ["Ulm", "", "Man"]);
    assert_eq!(
        json!([rows[0]["home"], rows[2]["level"], settings["percent"]]),
        json!(["coast", 4, 30])
    );
    assert!(std::path::Path::new(settings["gan"][0].as_str().unwrap()).ends_with("game/mine"));
    assert!(
        reply["warnings"][0]
            .to_string()
            .contains(":6: the form has no field for “output”"),
        "{reply}"
    );
    sandbox.write("bad.toml", "percent = 30\nera = 'middel'\n");
    assert_eq!(
        import("bad.toml")["fault"]["message"]
            .as_str()
            .unwrap()
            .rsplit("bad.toml")
            .next(),
        Some(":2: “Era”: use one of ea, ma, la")
    );
    sandbox.write("odd.toml", "preset = 'Tournament'\ngan = 2024\n");
    let odd = &import("odd.toml")["answer"]["settings"];
    assert_eq!(odd["preset"], "tournament");
    assert!(odd["gan"][0].as_str().unwrap().ends_with("2024"), "{odd}");
    for (text, cause) in [
        ("mod = true", ":1: “mod” takes a value"),
        ("strict = 'yes'", ":1: “strict” is a switch"),
    ] {
        sandbox.write("bad.toml", text);
        let reply = import("bad.toml");
        assert!(reply["fault"].to_string().contains(cause), "{reply}");
    }
    assert_eq!(
        import("old/SemiRandom.cfg")["answer"]["settings"],
        json!({"percent": "35"})
    );
}
