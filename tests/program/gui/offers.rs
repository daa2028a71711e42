//! What the server offers for a province, and tells of an edit.

use serde_json::{Value, json};

use super::serve;
use crate::sandbox::Sandbox;

fn view(settings: &Value, edits: Value, disclosure: &str) -> Value {
    let origin = json!({"job": {"map": null, "settings": settings}, "seed": 5});
    json!({"origin": origin, "edits": edits, "disclosure": disclosure})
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
