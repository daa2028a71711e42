//! The map: each edit, undoing, and what is hidden.

use serde_json::json;

use super::{Key, Window};
use crate::gui::assert_installs_the_same;
use crate::sandbox::Sandbox;

const HOSTILE: &str = "<script>alert(1)</script>";

impl Window {
    /// Tries `edit` on one province after another, and stays on the first that takes it.
    #[track_caller]
    fn edit_somewhere(&mut self, edit: impl Fn(&mut Self)) {
        let (before, provinces) = (self.count("#history li"), self.count(".area"));
        for province in 1..=provinces {
            self.fill("#find", &province.to_string());
            self.settle();
            edit(self);
            self.settle();
            if self.count("#history li") > before {
                return;
            }
        }
        panic!("no province takes it");
    }

    fn click_if_there(&mut self, selector: &str) {
        if self.count(selector) > 0 {
            self.click(selector);
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_edit_is_made_in_the_page_as_its_shown_command_makes_it() {
    let mut window = Window::on_a_duel();
    let picture = "$('#map image').getAttribute('href')";
    let (first_picture, first_figures) = (window.value(picture), window.texts("#starts td"));
    window.choose("#disclosure", "spoilers");
    window.settle();
    window.fill("#new-title", "Friday's War");
    window.press(Key::Enter);
    window.settle();
    window.point_at(7);
    window.rename("Old Wood");
    assert_eq!(window.value(picture), first_picture);

    for list in [
        "#terrain",
        "#size",
        ".borders label:first-of-type select",
        "#place",
        "#swap",
        "#move-start",
    ] {
        window.edit_somewhere(|it| drop(it.choose_another(list)));
    }
    assert_ne!(window.value(picture), first_picture);
    assert_ne!(window.texts("#starts td"), first_figures);
    assert!(window.count("#starts .changed") > 0);
    for button in [
        "#reroll",
        "#clear",
        "#add-throne:not(.faint)",
        "#remove-throne",
    ] {
        window.edit_somewhere(|it| it.click_if_there(button));
    }
    window.click("#rebalance");
    window.settle();
    let ([left, _, width, _], [report, ..]) =
        (window.bounds("#map"), window.bounds("#map-notice p"));
    assert!(report >= left + width, "the report is beside the map");
    window.click("#unpin");
    for (id, text) in [
        ("#new-description", "Two kings."),
        ("#new-victory-thrones", "2"),
    ] {
        window.fill(id, text);
        window.press(Key::Enter);
        window.settle();
    }
    for _ in 0..3 {
        window.click("#stories");
        window.settle();
    }

    window.click("#map-finish");
    window.click("#install");
    window.shows("#install-notice .done", "Installed in");
    window.shows("#game-settings", "Friday's War");
    let commands = window.commands();
    let edits = super::reach::edits();
    assert!(edits.len() >= 16);
    for flag in edits {
        assert!(
            commands.contains(&format!(" --{flag} ")),
            "{flag}: {commands}"
        );
    }
    assert_installs_the_same(&window.sandbox, &commands);
}

#[test]
#[ignore = "needs Chromium"]
fn edits_are_undone_and_redone_and_survive_a_reload_and_another_map() {
    let mut window = Window::on_the_isle();
    window.point_at(2);
    window.rename("First");
    window.rename("Second");
    window.click("#undo");
    window.shows("#inspector h3", "First");

    window.reload();
    window.settle();
    window.point_at(2);
    window.shows("#inspector h3", "First");
    window.press(Key::Control('y'));
    window.shows("#inspector h3", "Second");
    window.press(Key::Control('z'));
    window.press(Key::Control('z'));
    window.shows("#inspector h3", "Heron Strand");
    window.settle();
    let stuck = "[$('#undo').disabled, $('#redo').disabled]";
    assert_eq!(window.value(stuck), json!([true, false]));
    window.rename("Third");
    assert_eq!(window.value(stuck), json!([false, true]));

    window.fill("#new-name", "Saltcote");
    window.press(Key::Enter);
    window.shows("#map-notice .fault", "Province 3 has this name");
    window.settle();
    assert_eq!(window.value("$('#new-name').value"), "Third");
    assert_eq!(window.count("#history li"), 1);

    window.click("#map-finish");
    window.fill("#name", "Friday");
    window.click("#to-fill");
    window.fill("#fill-percent", "50");
    window.click("#fill-go");
    window.click("button.card");
    window.settle();
    window.fill("#new-title", "Spring Cup");
    window.click("#map-finish");
    window.shows("#file-name", "SpringCup");

    window.click("#to-map");
    window.shows("#earlier", "Friday, Isle.map, 1 change");
    window.choose("#earlier", "0");
    window.settle();
    window.click("#own-form");
    window.click("#question-yes");
    window.until("!$('#part-fill').hidden && $('#fill-percent').value === ''");
    window.click("#to-map");
    window.settle();
    assert_eq!(window.count("#history li"), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_province_is_found_and_changed_by_keyboard() {
    let mut window = Window::on_the_isle();
    window.fill("#find", "heron str");
    // With the box for the name already there, Enter could reach it too.
    window.until("$('#new-name') !== null");
    window.press(Key::Enter);
    window.settle();
    assert_eq!(window.focused(), "find");
    for _ in 0..5 {
        if window.focused() != "terrain" {
            window.press(Key::Tab);
        }
    }
    assert_eq!(window.focused(), "terrain");
    window.press(Key::Down);
    window.until("$('#terrain:open') !== null");
    assert_eq!(window.count("#history li"), 0, "an arrow is no choice");
    window.press(Key::Down);
    window.press(Key::Enter);
    window.shows("#map-notice .done", "Heron Strand (2) is now");
    window.settle();
    assert_eq!(window.focused(), "terrain");
    window.press(Key::Escape);
    assert_eq!(
        (window.count("#inspector *"), window.focused()),
        (0, json!("find"))
    );
    window.press(Key::Control('z'));
    window.settle();
    assert_eq!(window.count("#history li"), 1, "the box has its own undo");
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_that_looks_like_markup_stays_text() {
    let mut window = Window::on_the_isle();
    let scripts = window.count("script");
    window.point_at(2);
    window.rename(HOSTILE);
    window.shows("#map-notice", HOSTILE);
    window.click("#changes summary");
    window.shows("#history", HOSTILE);
    window.point_at(1);
    window.shows(".borders", HOSTILE);
    window.point_at(2);
    window.shows("#details", HOSTILE);
    let labels = window.texts(".names text").to_string();
    assert!(labels.contains(HOSTILE), "{labels}");
    window.click("#map-finish");
    assert!(window.commands().contains(HOSTILE));
    assert_eq!(window.count("script"), scripts);
}

#[test]
#[ignore = "needs Chromium"]
fn starts_and_guardians_are_hidden_and_each_plane_can_be_looked_at() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "2");
    window.click("#world-caves");
    window.click("#world-go");
    window.click("button.card");
    window.settle();
    let mut told = |disclosure| {
        window.choose("#disclosure", disclosure);
        window.settle();
        window.value("[$('#starts').checkVisibility(), map.provinces.some((it) => it.script)]")
    };
    assert_eq!(told("spoilers"), json!([true, true]));
    assert_eq!(told("starts"), json!([true, false]));
    assert_eq!(told("no-starts"), json!([false, false]));
    window.click("#reveal");
    window.click("#question-yes");
    window.shows("#starts", "Start");
    window.settle();

    let wholly_seen = "$$('#map image').map((it) => it.getBoundingClientRect()).map((it) => it.top > 0 && it.bottom < innerHeight)";
    assert_eq!(window.value(wholly_seen), json!([true, false]));
    window.click("#plane-1");
    assert_eq!(window.value(wholly_seen), json!([false, true]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_first_year_the_landmarks_and_a_places_story_can_be_seen() {
    let mut window = Window::on_a_duel();
    let fills = "$$('.share').map((it) => it.getAttribute('fill'))";
    let (territories, provinces) = (
        window.value(fills),
        window.value("map.provinces.map((it) => [it.name, it.terrain])"),
    );
    window.click("#show-first-year");
    window.shows("#overlay-key", "first year");
    assert_ne!(window.value(fills), territories);

    assert_eq!(window.value("$('#landmarks-switch').hidden"), true);
    window.click("#our-painting");
    window.click("#show-landmarks");
    window.until("$('.landmarks text') !== null");
    assert_eq!(
        window.value("map.provinces.map((it) => [it.name, it.terrain])"),
        provinces
    );

    window.choose("#disclosure", "spoilers");
    window.settle();
    let place = window.value("1 + map.provinces.findIndex((it) => it.script?.description)");
    window.point_at(place.as_u64().unwrap() as u32);
    window.click("#tell");
    window.shows("#pinned .scene", "");
}
