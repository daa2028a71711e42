//! New world, Fill a map and Candidates.

use serde_json::json;

use super::{Key, Window};
use crate::sandbox::{EXAMPLE, Sandbox};

#[test]
#[ignore = "needs Chromium"]
fn a_roster_and_a_shape_survive_a_reload_and_reach_the_map() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.paste("Middle Age\nAnna: Ulm\nMan (AI)");
    window.click("#world-add");
    window.fill("#world-2-nation", "pan");
    window.shows(".meant", "Read as Pangaea");
    window.click("#world-0-remove");
    window.until("$('#shape-lakes img').naturalWidth");
    window.click("#shape-highlands");
    window.click("#biome-desert");
    window.choose("#world-game", "5");

    window.reload();
    assert_eq!(window.values(".player [list]"), json!(["Man", "pan"]));
    let pressed = window.texts(".tile[aria-pressed=true]");
    assert_eq!(pressed, json!(["Highlands", "Desert"]));
    window.click("#world-go");
    window.click("button.card");
    window.shows("#starts", "Pangaea");
    window.click("#map-finish");
    window.shows("#install", "Dominions 5");
    window.click("#again summary");
    window.shows(
        "#commands",
        "generate --game 5 --nations \"Man,Pangaea\" --era ma --ai Man --shape highlands --biome desert",
    );

    window.click("#to-world");
    window.click("#world-reset");
    window.click("#question-yes");
    window.until("$$('#world-form .player').length === 0");
}

#[test]
#[ignore = "needs Chromium"]
fn a_preset_shows_in_its_fields_and_its_switch_can_be_turned_off() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "2");
    window.click("#world-adventure");
    assert_eq!(window.value("$('#world-percent').placeholder"), "40");
    window.click("#world-more summary");
    assert_eq!(window.value("$('#world-ai-bonus').checked"), true);
    window.click("#world-ai-bonus");

    window.reload();
    assert_eq!(window.value("$('#world-ai-bonus').checked"), false);
    window.click("#world-go");
    window.click("button.card");
    window.shows("#starts", "Territory");
    window.click("#map-finish");
    window.click("#again summary");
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
        "“Neighbours of a capital” takes one whole number from 4 to 8, not “99”"
    );
    assert_eq!(window.focused(), "world-ring");
    window.click("#world-form .slip button");
    assert_eq!(window.value("$('#world-ring').value"), "8");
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

    window.click("#to-world");
    window.shows("#world-files li", "Missing");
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
        "$$('button.card').every((it) => it.firstChild.naturalWidth && /fair/i.test(it.innerText))";
    assert_eq!(window.value(cards), true);
    assert!(window.count(".remarks b") > 0, "some set a record");
    let seeds = window.texts(".card small");

    window.delay_answers(60_000);
    window.click("#more");
    window.shows("#working", "8 of 16");
    assert_eq!(window.count(".awaited"), 8);
    window.click("#stop");
    window.delay_answers(0);
    assert_eq!(
        (window.count(".card"), window.focused()),
        (8, json!("more"))
    );

    window.reload();
    window.until("$('button.card') && $('#stop').hidden");
    assert_eq!(window.texts(".card small"), seeds);
}

#[test]
#[ignore = "needs Chromium"]
fn a_map_of_ones_own_is_filled_as_apply_fills_it() {
    let map = EXAMPLE.replace("#dom2title Heron Isle", "#dom2title Kept");
    let sandbox = Sandbox::with(&[("maps/Isle.map", &map)]);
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
    sandbox.ok("apply maps/Isle.map --percent 50 --seed 4 --name Friday -o typed --title Kept");
    assert!(sandbox.bytes("out/Friday/Friday.map") == sandbox.bytes("typed/Friday.map"));
    assert_eq!(sandbox.text("maps/Isle.map"), map);
}

#[test]
#[ignore = "needs Chromium"]
fn a_newcomer_has_a_fair_map_after_two_clicks_and_back_leads_through_the_steps() {
    let mut window = Window::open(Sandbox::new(), "gui");
    let in_sight =
        "$$('#part-world :is(input, select)').filter((it) => it.checkVisibility()).length";
    assert!(window.value(in_sight).as_u64().unwrap() <= 10);
    window.click("#world-go");
    window.click("button.card:has(.fair)");
    window.settle();
    window.shows("#verdict", "Fair:");
    window.click("#map-finish");

    // A new tab has no history of its own.
    for _ in 0..2 {
        for step in ["map", "candidates", "world"] {
            window.value("history.back()");
            window.until(&format!("!$('#part-{step}').hidden"));
        }
        window.click("#to-finish");
        window.open_tab();
        assert_eq!(window.part(), "finish");
    }
}

impl Window {
    fn with_duels() -> Self {
        let mut window = Self::open(Sandbox::new(), "gui");
        window.fill("#world-players", "2");
        window.click("#world-more summary");
        window.fill("#world-seed", "1");
        window.fill("#world-count", "3");
        window.click("#world-go");
        window.until("$$('button.card').length === 3 && $('#stop').hidden");
        window
    }

    fn pictures(&mut self) -> serde_json::Value {
        self.value("$$('.card img').map((it) => it.src)")
    }
}

#[test]
#[ignore = "needs Chromium"]
fn no_thumbnail_shows_a_start_once_they_are_hidden() {
    let mut window = Window::with_duels();
    window.delay_answers(700);
    window.click("#more");
    window.click("#to-world");
    window.click("#world-hiding");
    window.click("#to-candidates");
    window.value(
        "((look) => (look(), new MutationObserver(look).observe($('#cards'), {childList: true})))\
        (() => (window.seen ??= []).push(...$$('.card img').map((it) => it.src)))",
    );
    window.until("$$('button.card').length === 6 && $('#stop').hidden");
    let secret = (1..=6).map(|seed| {
        let question =
            json!({"job": {"settings": {"players": 2}}, "seed": seed, "disclosure": "no-starts"});
        window.server.answer("candidate", &question)["picture"].take()
    });
    let (secret, seen) = (Vec::from_iter(secret), window.value("[...new Set(seen)]"));
    assert!(
        seen.as_array()
            .unwrap()
            .iter()
            .all(|it| secret.contains(it))
    );
    assert!(window.pictures() == json!(secret));
}

#[test]
#[ignore = "needs Chromium"]
fn finished_candidates_outlast_a_reload_and_a_stop() {
    let mut window = Window::with_duels();
    let finished = window.pictures();
    // No candidate can come until this is lifted.
    let held = json!({"patterns": [{"urlPattern": "*/api/candidate"}]});
    window.send("Fetch.enable", held);
    window.click("#more");
    window.reload();
    window.shows("#working", "0 of 6");
    window.click("#stop");
    window.send("Fetch.disable", json!({}));
    window.until("$$('.card img').length === 3 && $('#stop').hidden");
    assert!(window.pictures() == finished);
}

#[test]
#[ignore = "needs Chromium"]
fn candidates_say_when_they_are_for_an_earlier_game_and_two_can_be_compared() {
    let mut window = Window::with_duels();
    assert_eq!(window.value("$('#outdated').hidden"), true);
    window.click("#compare-1");
    window.click("#compare-3");
    window.shows("#differences", "Forest");
    assert_eq!(window.count("#compared img"), 2);
    window.click("#take-1");
    window.until("$('#new-title').value === 'world_3'");

    window.click("#to-world");
    window.choose("#world-game", "5");
    window.fill("#world-best", "2");
    window.click("#to-candidates");
    window.shows("#outdated", "earlier settings");
    window.click("#renew");
    window.until("$('#outdated').hidden && $('#stop').hidden && $$('button.card').length === 2");
    window.click("button.card");
    window.shows("#subtitle", "Dominions 5");
}

#[test]
#[ignore = "needs Chromium"]
fn a_sketch_is_drawn_kept_and_followed() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "3");
    window.click("#world-more summary");
    window.fill("#world-seed", "1");
    window.click("#shape-own");
    window.click("#sketch-take");
    window.shows("#sketch-notice .fault", "all sea");
    window.click("#sketch-fill");
    window.value("$('#brush-size').value = 20");
    let [left, top, width, height] = window.bounds("#pad");
    let at = |x: f64, y: f64| [left + x * width, top + y * height];
    for (brush, from, to) in [
        (1, at(0.02, 0.02), at(0.02, 0.98)),
        (3, at(0.98, 0.02), at(0.98, 0.98)),
    ] {
        window.click(&format!("#brush-{brush}"));
        window.drag(from, to);
    }
    window.click("#brush-2");
    window.value("($('#brush-size').value = 4, $('#pad').focus())");
    let drawing = window.value("$('#pad').toDataURL()");
    window.press(Key::ShiftRight);
    assert_ne!(window.value("$('#pad').toDataURL()"), drawing);
    window.click("#sketch-undo");
    window.click("#sketch-take");
    window.shows("#shape-own", "Your sketch");

    window.reload();
    assert_eq!(window.value("$('#shape-own img').src"), drawing);
    window.click("#world-go");
    window.click("#card-1");
    window.settle();
    let across = |which: &str| {
        format!(
            "map.provinces.flatMap((it, at) => {which} ? [chart.box(at + 1)] : []).map((it) => (it.x + it.width / 2) / chart.whole.width)"
        )
    };
    let seas = across("/sea|deep/.test(it.terrain)");
    let starts = across("map.starts.some(({province}) => province === at + 1)");
    assert_eq!(
        window.value(&format!(
            "[{seas}.length > 0, {seas}.every((x) => x < 0.3), {starts}.every((x) => x < 0.83)]"
        )),
        json!([true, true, true])
    );
    window.click("#map-finish");
    window.click("#install");
    window.shows("#install-notice .done", "Installed");
    let commands = window.commands();
    crate::gui::assert_installs_the_same(&window.sandbox, &commands);
}
