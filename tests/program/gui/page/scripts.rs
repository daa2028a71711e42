//! The script editor.

use serde_json::json;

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

    window.reload();
    window.until("$('#script-text').value.endsWith('#commander 519\\n#units 1..40 564')");
    window.choose_first_built_in();
    window.until("!$('#script-name').value.startsWith('Toll_Bridge')");
    window.click("#loose button:has(small)");
    window.until("$('#script-name').value.startsWith('Toll_Bridge')");

    window.save_script_in("mine");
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

#[test]
#[ignore = "needs Chromium"]
fn what_is_looked_up_is_set_apart_from_its_neighbours() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.fill("#script-text", "#units 23");
    window.fill("#lookup", "troll king");
    window.shows("#found li", "Unit 519");
    window.click("#found button");
    assert_eq!(window.value("$('#script-text').value"), "#units 23 519");
}

#[test]
#[ignore = "needs Chromium"]
fn scripts_are_renamed_duplicated_and_deleted_and_a_moved_folder_is_found_again() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.click("#folder-new");
    window.fill("#prompt-value", "mine");
    window.press(Key::Enter);
    window.shows("#script-list", "No scripts yet");
    window.save_script_in("mine");

    window.fill("#script-name", "Troll_Den_FST_R_U_.gan");
    window.press(Key::Control('s'));
    window.shows("#script-notice .done", "Troll_Den_FST_R_U_.gan");
    assert_eq!(window.sandbox.files(), ["mine/Troll_Den_FST_R_U_.gan"]);
    for (button, name) in [
        ("#script-duplicate", "Copy_R_U_.gan"),
        ("#script-rename", "Cave_R_U_.gan"),
    ] {
        window.click(button);
        window.fill("#prompt-value", name);
        window.press(Key::Enter);
        window.shows("#script-0-0", name);
    }
    window.fill("#script-text", "@RANDOM landname NOWHERE");
    window.click("#script-save");
    window.shows("#script-notice .warning", "Has errors");
    window.shows("#script-0-0", "Has errors");
    assert_eq!(
        window.sandbox.files(),
        ["mine/Cave_R_U_.gan", "mine/Troll_Den_FST_R_U_.gan"]
    );
    window.click("#script-delete");
    window.click("#question-yes");
    window.shows("#script-0-0", "Troll_Den");
    assert_eq!(window.sandbox.files(), ["mine/Troll_Den_FST_R_U_.gan"]);

    std::fs::rename(window.sandbox.path("mine"), window.sandbox.path("moved")).unwrap();
    window.reload();
    window.shows("#script-list .problem", "Missing");
    window.shows("#diagnostics", "No mistakes found");
    window.click("#script-list .problem button");
    window.browse_to("moved");
    window.click("#picker-take");
    window.click("#script-0-0");
    window.until("$('#script-name').value === 'Troll_Den_FST_R_U_.gan'");
}

#[test]
#[ignore = "needs Chromium"]
fn saving_a_script_leaves_the_open_map_alone_and_lets_it_be_pinned() {
    let mut window = Window::on_a_duel();
    window.choose("#disclosure", "spoilers");
    window.settle();
    let before = window.value("map.provinces");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.fill("#script-name", "Toll Bridge_R_M_.gan");
    window.fill(
        "#script-text",
        "--Description: A toll.\n@WEIGHT 1000\n#commander 519",
    );
    window.save_script_in("mine");
    window.click("#to-map");
    window.settle();
    assert!(window.value("map.provinces") == before);

    let place = window
        .value("1 + map.provinces.findIndex((it) => it.script && !/sea|deep/.test(it.terrain))");
    window.point_at(place.as_u64().unwrap() as u32);
    window.choose("#place", "Toll Bridge");
    window.shows("#pinned", "A toll.");
}

#[test]
#[ignore = "needs Chromium"]
fn nothing_typed_in_one_tab_is_lost_by_another() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.click("#to-scripts");
    window.shows("#diagnostics", "No mistakes found");
    window.open_tab();
    window.click("#to-world");
    window.send("Tab.next", json!({}));
    window.fill("#script-text", "-- typed in the first");
    window.send("Tab.close", json!({}));
    window.fill("#world-players", "3");
    window.open_tab();
    window.click("#to-scripts");
    window.until("$('#script-text').value === '-- typed in the first'");
    window.click("#to-world");
    assert_eq!(window.value("$('#world-players').value"), "3");
}

impl Window {
    fn choose_first_built_in(&mut self) {
        let first = self.until("$('#script-bundled').options[1]?.value");
        self.choose("#script-bundled", first.as_str().unwrap());
    }
}
