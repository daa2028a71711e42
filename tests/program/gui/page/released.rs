//! The work that an earlier release's page left in the browser.

use serde_json::json;

use super::Window;
use crate::released::files_of;

#[test]
#[ignore = "needs Chromium"]
fn the_work_kept_by_0_2_opens_whole() {
    let mut window = Window::open(files_of("0.2.0"), "gui");
    let kept = json!(window.sandbox.text("kept_work.json"));
    // This runs before the page's own scripts, so the page finds only what the old one left.
    let source = format!("localStorage.clear(); localStorage.setItem('semirandom-1', {kept})");
    window.send("Tab.open", json!({}));
    window.send(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({"source": source}),
    );
    window.enter();

    window.settle();
    window.shows("#subtitle", "32 provinces · 2 starts");
    let history = window.texts("#history li").to_string();
    assert_eq!(window.count("#history li"), 3, "{history}");
    for edit in [
        "The title is now Friday's War",
        "(7) is now called Old Wood",
        "(7) is now swamp",
    ] {
        assert!(history.contains(edit), "{history}");
    }
    window.point_at(7);
    window.shows("#inspector h3", "Old Wood");
    assert_eq!(window.value("$('#terrain').value"), "swamp");
    window.click("#redo");
    window.shows("#inspector h3", "Black Fen");
    window.settle();

    window.click("#map-finish");
    let commands = window.commands();
    for words in [
        "--seed 6",
        "--ai Man",
        "--percent 30",
        "--strength hard",
        "7=Black Fen",
        "--name Friday",
    ] {
        assert!(commands.contains(words), "{words}: {commands}");
    }
    assert_eq!(
        window.value("[$('#name').value, $('#folder').value]"),
        json!(["Friday", "our_maps"])
    );

    window.click("#to-candidates");
    window.until("$('#card-5') !== null && $('#card-6') !== null && $('#card-12') !== null");

    assert_eq!(window.value("$('#card-6').ariaCurrent"), "true");

    window.click("#to-world");
    assert_eq!(
        window.values("#world-form .player :is([list], select)"),
        json!(["Ulm", "", "", "Man", "", "usual"])
    );
    assert_eq!(
        window.value(
            "['era', 'percent', 'strength', 'size', 'seed'].map((it) => $(`#world-${it}`).value)"
        ),
        json!(["ma", "30", "hard", "640x512", "5"])
    );
    assert_eq!(window.value("$('#world-populations').checked"), true);

    window.click("#to-scripts");
    window.until("$('#script-name').value === 'Toll_Bridge_R_U_.gan'");
    assert_eq!(
        window.value("$('#script-text').value"),
        "-- Description: A toll.\n#landname \"Toll Bridge\"\n#commander 519\n#units 10..20 518\n"
    );
}
