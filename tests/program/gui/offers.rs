//! What the server offers for a province, and tells of an edit.

use serde_json::{Value, json};

use super::{serve, work};
use crate::sandbox::Sandbox;

fn view(settings: &Value, edits: Value, disclosure: &str) -> Value {
    work(&json!({"settings": settings}), 5, edits, disclosure)
}

#[test]
fn a_note_names_a_script_only_while_guardians_are_shown() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let settings = json!({"players": 2, "percent": 40});
    let figures = server.answer("figures", &view(&settings, json!([]), "spoilers"));
    let provinces = figures["facts"]["provinces"].as_array().unwrap();
    let scripted = provinces.iter().position(|it| !it["script"].is_null());
    let edits = json!([{"flag": "add-throne", "value": (scripted.unwrap() + 1).to_string()}]);
    let tells = |disclosure| {
        let figures = server.answer("figures", &view(&settings, edits.clone(), disclosure));
        figures["history"].to_string().contains("is gone")
    };
    assert!(tells("spoilers"));
    assert!(!tells("starts"));
}

#[test]
fn only_starts_that_differ_may_be_swapped() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let swaps = |settings| {
        let mut question = view(&settings, json!([]), "starts");
        let figures = server.answer("figures", &question);
        question["province"] = figures["facts"]["starts"][0]["province"].clone();
        let choices = server.answer("province", &question);
        let starts = choices["starts"].as_array().unwrap();
        starts.iter().filter(|it| it["may_swap"] == true).count()
    };
    assert_eq!(swaps(json!({"players": 2})), 0);
    assert_eq!(swaps(json!({"era": "ma", "nations": ["Ulm", "Man"]})), 1);
}

#[test]
fn a_start_keeps_its_number_when_it_moves_in_the_window_and_in_the_saved_map() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let settings = json!({"players": 4, "size": "640x512"});
    let capitals = |starts: &Value| {
        Vec::from_iter(
            starts
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["province"].as_u64().unwrap()),
        )
    };
    let before = server.answer("figures", &view(&settings, json!([]), "starts"));
    let mut expected = capitals(&before["facts"]["starts"]);
    // Beyond the second start, it would no longer be the first in province order.
    let (to, mut moved) = (expected[1] + 1..expected[3] + 9)
        .map(|to| {
            (
                to,
                view(
                    &settings,
                    json!([{"flag": "move-start", "value": format!("1={to}")}]),
                    "starts",
                ),
            )
        })
        .find(|(_, it)| server.reply("figures", it)["fault"].is_null())
        .unwrap();
    expected[0] = to;
    assert_eq!(
        capitals(&server.answer("figures", &moved)["facts"]["starts"]),
        expected
    );

    (moved["name"], moved["folder"]) = ("Moved".into(), "out".into());
    server.answer("save", &moved);
    assert_eq!(
        capitals(&sandbox.json("inspect out/Moved/Moved.map")["starts"]),
        expected
    );
    let back = before["facts"]["starts"][0]["province"].as_u64().unwrap();
    let again = sandbox.json(&format!(
        "edit out/Moved/Moved.map --move-start 1={back} --no-preview"
    ));
    expected[0] = back;
    assert_eq!(capitals(&again["starts"]), expected);

    moved["disclosure"] = "no-starts".into();
    let plan = server.answer("save-plan", &moved);
    assert!(!plan.to_string().contains("--move-start"), "{plan}");
    assert!(plan["why_no_commands"].to_string().contains("give away"));
}

#[test]
fn the_first_years_land_is_that_of_the_figures_and_betrays_no_guardian() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox, "gui");
    let settings = json!({"players": 4, "percent": 40, "strength": "brutal", "image": "tga", "size": "640x512"});
    let figures = |disclosure| server.answer("figures", &view(&settings, json!([]), disclosure));
    let [all, without_guardians, hidden] = ["spoilers", "starts", "no-starts"].map(figures);
    let summary = sandbox.json("generate --players 4 --percent 40 --strength brutal --image tga --size 640x512 --seed 5 --no-preview");
    for (index, start) in summary["starts"].as_array().unwrap().iter().enumerate() {
        let holders = all["first_year"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_array().unwrap());
        let own = holders.filter(|it| it.contains(&json!(index + 1)));
        let land: f64 = own.map(|it| 1.0 / it.len() as f64).sum();
        assert!(
            (land - start["measures"]["open_territory"].as_f64().unwrap()).abs() < 0.01,
            "{start}"
        );
    }
    let barred = |figures: &Value| {
        figures["first_year"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| **it == json!([]))
            .count()
    };
    assert!(barred(&without_guardians) < barred(&all));
    assert_ne!(without_guardians["landmarks"], json!([]));
    assert_eq!(
        [&hidden["first_year"], &hidden["landmarks"]],
        [&json!([]); 2]
    );
}

#[test]
fn a_candidate_says_why_it_is_or_is_not_fair_and_what_would_help() {
    let sandbox = Sandbox::with_faults(&["IsolatedStart.map"]);
    let server = serve(&sandbox, "gui");
    let card = |job: &Value, disclosure| {
        server.answer(
            "candidate",
            &json!({"job": job, "seed": 1, "disclosure": disclosure}),
        )
    };
    let fair = card(&json!({"settings": {"players": 4}}), "starts");
    assert!(
        fair["reason"].to_string().contains("% in land") && fair["remedy"].is_null(),
        "{}",
        fair["reason"]
    );

    let job = json!({"map": "IsolatedStart.map", "settings": {}});
    let [shown, hidden] = ["starts", "no-starts"].map(|it| card(&job, it));
    assert!(
        shown["remedy"].to_string().contains("“New starts”"),
        "{}",
        shown["remedy"]
    );
    let names_a_start = |card: &Value| {
        card["reason"]
            .as_str()
            .unwrap()
            .to_lowercase()
            .contains("start ")
    };
    assert!(
        names_a_start(&shown) && !names_a_start(&hidden),
        "{} {}",
        shown["reason"],
        hidden["reason"]
    );
    let warnings = |disclosure| {
        server.reply("figures", &work(&job, 1, json!([]), disclosure))["warnings"].to_string()
    };
    assert!(
        warnings("starts").contains("the start in"),
        "{}",
        warnings("starts")
    );
    assert!(!warnings("no-starts").contains("the start in"));
}
