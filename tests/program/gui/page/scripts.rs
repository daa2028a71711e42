//! The script editor.

use super::{Key, Window};
use crate::delivery::game_data::with_inspector;
use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs Chromium"]
fn a_script_is_checked_corrected_rolled_saved_and_used() {
    let mut window = Window::open(Sandbox::with_map(), "gui Isle.map");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.click("#script-new");
    window.fill("#starter-name", "Toll Bridge");
    window.press(Key::Enter);
    window.until("$('#script-name').value.startsWith('Toll_Bridge')");

    window.fill(
        "#script-text",
        "-- Description: A toll.\n#comander 519\n#units 1..40 ",
    );
    window.shows("#diagnostics li", "line 2");
    window.fill("#lookup", "sea troll");
    window.shows("#found li", "Unit 564");
    window.click("#found button");
    window.shows("#rolls", " 564");
    window.click("#diagnostics .fix");
    window.shows("#diagnostics", "No mistakes found");
    window.shows("#rolls", "#commander 519");
    let rolls = window.texts("#rolls pre");
    window.click("#roll");
    window.until(&format!(
        "JSON.stringify($$('#rolls pre').map((it) => it.textContent)) !== JSON.stringify({rolls})"
    ));

    window.load();
    window.until("$('#script-text').value.endsWith('#commander 519\\n#units 1..40 564')");
    window.choose_first_built_in();
    window.shows("#question", "not saved");
    window.click("#question-no");

    window.click("#script-save");
    window.until("$('#picker-path').value");
    window.fill("#picker-path", "mine");
    window.click("#picker-take");
    window.shows("#script-notice .done", "Saved as");
    let saved = window.sandbox.text("mine/Toll_Bridge_R_U_.gan");
    assert!(saved.contains("#units 1..40 564"), "{saved}");
    window.choose_first_built_in();
    window.until("!$('#script-name').value.startsWith('Toll_Bridge')");

    window.click("#to-fill");
    window.click("#fill-more summary");
    window.fill("#fill-require", "Toll_Bridge");
    window.click("#fill-go");
    window.click("button.card");
    window.choose("#disclosure", "spoilers");
    window.until("map.provinces.some((it) => it.script?.description === 'A toll.')");
}

#[test]
#[ignore = "needs Chromium"]
fn a_story_is_shown_as_a_player_meets_it_and_stays_text() {
    let mut window = Window::open(Sandbox::with_map(), "gui Isle.map");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.fill(
        "#script-text",
        "--Description: A toll.\n#commander 519\n@ON CONQUEST\n@TELL \"<b>Paid</b>.\"\n@AFTER 2\n@GEMS 3 water\n@END\n@END",
    );
    window.shows("#rolls .scene", "<b>Paid</b>.");
    window.shows("#rolls", "2 turns after conquest");
    window.shows("#rolls .scene li", "1d6 water gems");
}

#[test]
#[ignore = "needs Chromium"]
fn an_unknown_unit_brings_the_offer_of_the_games_tables() {
    let mut window = Window::open(with_inspector(), "gui");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    assert_eq!(window.count("#script-tables button"), 0);
    window.fill("#script-text", "#commander 4999");
    window.click("#script-tables button");
    window.click("#question-yes");
    window.browse_to("inspector.zip");
    window.shows("#script-tables .done", "of Dominions 6 are known");
    assert_eq!(window.count("#script-tables button"), 0);
    window.fill("#lookup", "eel");
    window.shows("#found li", "Eel Knight");
    assert_eq!(
        window.sandbox.json("library use-data")["kept"][0]["game"],
        6
    );
}

impl Window {
    fn choose_first_built_in(&mut self) {
        let first = self.until("$('#script-bundled').options[1]?.value");
        self.choose("#script-bundled", first.as_str().unwrap());
    }
}
