//! A sign-up list, pasted into the form.

use serde_json::json;

use super::Window;
use crate::sandbox::Sandbox;

const MISTAKES: &str = include_str!("../../../faults/signups/mistakes.txt");

impl Window {
    fn paste(&mut self, list: &str) {
        self.click("#world-paste");
        self.fill("#chat-text", list);
        self.click("#chat-take");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_faulty_line_stays_in_sight_and_the_headings_era_wins() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.choose("#world-nations", "ea Lanka");
    window.shows(".roster li", "Lanka");
    window.paste(MISTAKES);
    window.shows("#world-notice .warning", "replaces Lanka");
    assert_eq!(window.value("$('#world-era').value"), "ma");

    window.load();
    assert_eq!(window.texts("#world-form .roster li span"), json!(["Ulm"]));
    for message in [
        "did you mean Pangaea?",
        "first on line 2",
        "Midgård does not play in MA",
    ] {
        window.shows("#world-unread .warning", message);
    }
    window.click("#world-mend");
    assert_eq!(window.value("$('#chat-text').value"), MISTAKES);
    window.fill(
        "#chat-text",
        "Ulm - Anna\nrandom - Bo\nAbysia (cave) - AI 4",
    );
    window.click("#chat-take");
    window.shows(".roster li", "level 4");
    let rows = window.texts("#world-form .roster li span");
    assert_eq!(rows, json!(["Ulm", "Any nation", "Abysia (cave)"]));
    assert_eq!(window.count("#world-unread"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_list_that_fits_several_eras_waits_for_one() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.paste("Ulm\nPangaea");
    window.shows("#world-unread .fault", "Choose the era");
    assert_eq!(window.count("#world-form .roster li"), 0);
    window.choose("#world-era", "la");
    window.shows("#world-form .roster li", "Pangaea");
    assert_eq!(window.count("#world-unread"), 0);
}
