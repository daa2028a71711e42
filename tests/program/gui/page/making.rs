//! New world, Fill a map and Candidates.

use serde_json::json;

use super::{Key, Window};
use crate::sandbox::{EXAMPLE, Sandbox};

#[test]
#[ignore = "needs Chromium"]
fn a_roster_and_a_shape_survive_a_reload_and_reach_the_map() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.click("#world-paste");
    window.fill("#chat-text", "Anna: I'll take Ulm\nMan (AI)\nsee you");
    window.click("#chat-take");
    window.shows("#world-notice .warning", "see you");
    window.choose("#world-nations", "ma Pangaea");
    window.click("[aria-label='Remove Ulm']");
    window.until("$('#shape-lakes img').naturalWidth");
    window.click("#shape-highlands");
    window.click("#biome-desert");
    window.choose("#world-game", "5");

    window.load();
    assert_eq!(window.texts(".roster li span"), json!(["Man", "Pangaea"]));
    let pressed = window.texts(".tile[aria-pressed=true]");
    assert_eq!(pressed, json!(["Highlands", "Desert"]));
    window.click("#world-go");
    window.click("button.card");
    window.shows("#starts", "Pangaea");
    window.click("#map-finish");
    window.shows("#install", "Dominions 5");
    window.shows(
        "#commands",
        "generate --game 5 --nations \"Man,Pangaea\" --era ma --ai Man --shape highlands --biome desert",
    );

    window.click("#to-world");
    window.click("#world-reset");
    window.click("#question-yes");
    window.until("$$('#world-form .roster li').length === 0");
}

#[test]
#[ignore = "needs Chromium"]
fn a_preset_shows_in_its_fields_and_its_switch_can_be_turned_off() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "2");
    window.choose("#world-preset", "adventure");
    assert_eq!(window.value("$('#world-percent').placeholder"), "40");
    window.click("#world-more summary");
    assert_eq!(window.value("$('#world-ai-bonus').checked"), true);
    window.click("#world-ai-bonus");

    window.load();
    assert_eq!(window.value("$('#world-ai-bonus').checked"), false);
    window.click("#world-go");
    window.click("button.card");
    window.shows("#starts", "Territory");
    window.click("#map-finish");
    window.shows(
        "#commands",
        "generate --preset adventure --players 2 --ai-bonus=false",
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_bad_setting_and_a_missing_mod_are_told_at_the_form() {
    let sandbox = Sandbox::with(&[("mods/Gone.dm", "#modname \"Gone\"\n")]);
    let mut window = Window::open(sandbox, "gui");
    window.click("#world-more summary");
    window.fill("#world-ring", "99");
    window.click("#world-more summary");
    window.shows("#world-more summary", "You have set: Neighbours");
    window.click("#world-go");
    assert_eq!(
        window.shows("#world-notice .fault", "99"),
        "“Neighbours of a capital” must be from 4 to 8, not 99"
    );
    assert_eq!(window.focused(), "world-ring");
    window.fill("#world-ring", "5");
    window.fill("#world-players", "2");

    window.click("#world-files summary");
    window.click("#world-mod");
    window.browse_to("mods");
    window.click("#picker-entries .file");
    window.shows("#world-files li", "Gone.dm");
    std::fs::remove_file(window.sandbox.path("mods/Gone.dm")).unwrap();
    window.click("#world-go");
    window.shows("#world-notice .fault", "Gone.dm");
    assert_eq!(window.value("$('#to-candidates').disabled"), true);

    window.click("#world-files li button");
    window.click("#world-go");
    window.shows("button.card", "Seed");
}

#[test]
#[ignore = "needs Chromium"]
fn candidates_come_one_by_one_and_can_be_stopped() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "2");
    window.click("#world-go");
    window.until("$$('button.card').length === 8 && $('#stop').hidden");
    let cards =
        "$$('.card').every((it) => it.firstChild.naturalWidth && /fair/i.test(it.innerText))";
    assert_eq!(window.value(cards), true);
    assert!(window.count(".remarks b") > 0, "some set a record");
    let seeds = window.texts(".card small");

    // Slow answers leave time to stop, however quick the machine is.
    let delay = |latency: u32| json!({"offline": false, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1});
    window.send("Network.enable", json!({}));
    window.send("Network.emulateNetworkConditions", delay(60_000));
    window.click("#back");
    window.click("#world-go");
    window.click("#world-stop");
    window.until("$('#world-waiting').hidden");
    window.click("#to-candidates");
    window.click("#more");
    window.shows("#working", "8 of 16");
    assert_eq!(window.count(".awaited"), 8);
    window.click("#stop");
    window.send("Network.emulateNetworkConditions", delay(0));
    assert_eq!(
        (window.count(".card"), window.focused()),
        (8, json!("more"))
    );

    window.load();
    window.until("$('button.card') && $('#stop').hidden");
    assert_eq!(window.texts(".card small"), seeds);
}

#[test]
#[ignore = "needs Chromium"]
fn a_map_of_ones_own_is_filled_as_apply_fills_it() {
    let sandbox = Sandbox::with(&[("maps/Isle.map", EXAMPLE)]);
    let mut window = Window::open(sandbox, "gui");
    window.click("#to-fill");
    window.click("#fill-go");
    window.shows("#fill-notice .fault", "choose the map");
    window.fill("#fill-map", "Nowhere.map");
    window.press(Key::Enter);
    window.shows("#fill-notice .fault", "Nowhere.map");

    window.click("#fill-map-browse");
    window.browse_to("maps");
    window.click("#picker-entries .file");
    window.until("$('#fill-map').value.endsWith('Isle.map')");
    window.fill("#fill-percent", "50");
    window.click("#fill-more summary");
    window.fill("#fill-seed", "3");
    window.click("#fill-go");
    window.click("#card-4");
    window.shows("#no-world", "its picture stays as it is");
    window.click("#map-finish");
    window.shows("#name-notice .warning", "Heron_Isle.tga");
    window.fill("#name", "Friday");
    window.fill("#folder", "out");
    window.click("#save");
    window.shows("#save-notice .done", "Saved in");

    let sandbox = &window.sandbox;
    sandbox.ok("apply maps/Isle.map --percent 50 --seed 4 --name Friday -o typed");
    assert!(sandbox.bytes("out/Friday.map") == sandbox.bytes("typed/Friday.map"));
    assert_eq!(sandbox.text("maps/Isle.map"), EXAMPLE);
}
