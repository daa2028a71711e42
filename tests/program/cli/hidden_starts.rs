//! `--hide-starts`: nothing that the host reads tells where anyone starts.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const WORLD: &str = "generate --players 2 --size 600x450 --name W";

/// What the page's script is given.
fn data(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn no_output_names_a_start_and_the_map_is_the_same() {
    let (open, shut) = (Sandbox::new(), Sandbox::new());
    let call = format!("{WORLD} --seed 1 --nations Ulm,Man --era ma --preview p.html");
    let starts = open.json(&call)["starts"].clone();
    let mut said = String::new();
    for (call, page) in [
        (call.as_str(), "p.html"),
        ("inspect W/W.map --preview i.html", "i.html"),
        ("apply W/W.map -o out --preview a.html", "a.html"),
    ] {
        let call = format!("{call} --hide-starts --verbose --force");
        let (run, report) = (shut.ok(&call), shut.json(&call));
        assert!(run.stdout.contains("2 starts") && run.stdout.contains("The starts are hidden."));
        assert!(report["starts"] == json!([]) && report["starts_hidden"] == true);
        said += &format!("{}{}{report}", run.stdout, run.stderr);
        let page = shut.text(page);
        assert!(!page.contains("MA Ulm") && !page.contains("no start"));
        let data = data(&page);
        assert!(data["starts"] == json!([]) && data["figures"] == json!([]));
        for province in data["provinces"].as_array().unwrap() {
            assert!(province["holders"] == json!([]) && province["steps"].is_null());
        }
    }
    assert_eq!(starts.as_array().unwrap().len(), 2);
    for start in starts.as_array().unwrap() {
        assert!(!said.contains(start["name"].as_str().unwrap()), "{said}");
    }
    assert!(!said.contains("\"province\""), "{said}");
    for file in ["W/W.map", "W/W.d6m"] {
        assert!(open.bytes(file) == shut.bytes(file), "{file}");
    }
    assert!(open.bytes("W/W_preview.png") != shut.bytes("W/W_preview.png"));
}

#[test]
fn no_warning_names_a_start_that_is_cut_off() {
    let sandbox = Sandbox::with_faults(&["IsolatedStart.map"]);
    for call in [
        "inspect IsolatedStart.map",
        "apply IsolatedStart.map --seed 1 --force",
    ] {
        assert!(sandbox.ok(call).stderr.contains("province 43"));
        let call = format!("{call} --hide-starts");
        let (run, report) = (sandbox.ok(&call), sandbox.json(&call));
        assert!(
            run.stdout
                .contains("no army can get from one player to the others")
        );
        let said = format!("{}{}{report}", run.stdout, run.stderr);
        assert!(
            !said.contains("province 43") && !said.contains("[43]"),
            "{said}"
        );
    }
}

#[test]
fn a_batch_that_is_run_again_hides_the_starts_that_it_showed() {
    let (fresh, reused) = (Sandbox::new(), Sandbox::new());
    let hidden = format!("{WORLD} --seeds 1..1 --hide-starts");
    fresh.ok(&hidden);
    reused.ok(&format!("{WORLD} --seeds 1..2"));
    let shown = reused.bytes("thumbnails/W_1.png");
    reused.ok(&hidden);
    assert!(shown != reused.bytes("thumbnails/W_1.png"));
    for file in ["thumbnails/W_1.png", "W_1/W_1_preview.png"] {
        assert!(fresh.bytes(file) == reused.bytes(file), "{file}");
    }
    let index = reused.text("index.html");
    assert!(index.contains("thumbnails/W_1.png") && index.contains("W_2/W_2.map"));
    assert!(!index.contains("W_2.png") && !index.contains("W_2_preview.png"));
}

#[test]
fn spoilers_cannot_go_with_hidden_starts() {
    Sandbox::new().fails(
        "generate --hide-starts --spoilers",
        2,
        "cannot be used with",
    );
}
