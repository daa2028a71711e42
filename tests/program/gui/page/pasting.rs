//! The table of players, and a sign-up list that is pasted into it.

use serde_json::json;

use super::{Key, Window};
use crate::sandbox::Sandbox;

const MISTAKES: &str = include_str!("../../../faults/signups/mistakes.txt");
const NATIONS: &str = "#world-form .player [list]";

#[test]
#[ignore = "needs Chromium"]
fn every_faulty_line_stays_in_sight_and_the_headings_era_wins() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.paste("Early Age\nLanka\nHelheim");
    window.click("#world-paste");
    window.fill("#chat-text", MISTAKES);
    window.shows("#chat-readings :nth-child(1)", "the era is MA");
    window.shows("#chat-readings :nth-child(2)", "plays Ulm");
    window.click("#chat-take");
    window.shows("#world-notice .warning", "taken out: Lanka and Helheim");
    assert_eq!(window.value("$('#world-era').value"), "ma");

    window.reload();
    assert_eq!(window.values(NATIONS), json!(["Ulm"]));
    for message in [
        "did you mean Pangaea?",
        "first on line 2",
        "Midgård does not play in MA",
    ] {
        window.shows("#world-unread .refused", message);
    }
    window.click("#world-unread .fix");
    window.until("$('#world-1-nation')?.value === 'Pangaea'");
    window.click("#world-go");
    window.shows("#question", "2 lines of your list");
    window.click("#question-no");
    window.click("#world-dismiss");
    window.click("#world-go");
    window.shows("button.card", "Seed");
}

#[test]
#[ignore = "needs Chromium"]
fn a_list_that_fits_several_eras_waits_for_one() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.paste("Ulm\nPangaea");
    window.shows("#world-unread .fix", "Play in LA");
    assert_eq!(window.values(NATIONS), json!([]));
    window.choose("#world-era", "la");
    window.until("$('#world-1-nation')?.value === 'Pangaea'");
    assert_eq!(window.count("#world-unread .line"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn rows_are_changed_by_hand_and_a_second_paste_leaves_that_alone() {
    let mut window = Window::open(Sandbox::new(), "gui");
    let list = "Middle Age\nAnna - Ulm\nBo - Man\nCid - R'lyeh\nDana - Abysia\nEve - Caelum";
    window.paste(list);
    assert_eq!(window.texts("#world-2-home :checked"), json!(["(sea)"]));
    window.double_click("#world-1-remove");
    assert_eq!(
        window.values(NATIONS),
        json!(["Ulm", "R'lyeh", "Abysia", "Caelum"])
    );
    window.click("#world-3-up");
    window.press(Key::Enter);
    assert_eq!(
        window.values(NATIONS),
        json!(["Ulm", "Caelum", "R'lyeh", "Abysia"])
    );
    window.choose("#world-3-computer", "3");
    window.choose("#world-0-home", "coast");
    window.fill("#world-1-nation", "Marignan");
    window.click(".player .slip button");
    for (row, team) in ["2", "2", "1", "1"].into_iter().enumerate() {
        window.fill(&format!("#world-{row}-team"), team);
    }
    window.shows(".seats", "4 starts · 1 computer · 2 teams");

    let table = window.values("#world-form .player :is(input, select)");
    window.paste(list);
    assert_eq!(
        window.values("#world-form .player :is(input, select)"),
        table
    );
    window.click("#world-go");
    window.click("button.card");
    window.settle();
    window.click("#to-world");
    window.fill("#world-0-name", "Annika");
    window.click("#to-finish");
    let message = window.until("$('#message').value").to_string();
    for line in [
        "Annika: MA Ulm, team 2",
        "Eve: MA Marignon, team 2",
        "Dana (computer, difficult): MA Abysia, team 1",
    ] {
        assert!(message.contains(line), "{message}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_settings_file_brings_its_list_and_a_slow_answer_shows_the_bar() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", "preset = 'Tournament'\nnations-file = 'list.txt'");
    sandbox.write("list.txt", "MA Ulm\nMA Man");
    let mut window = Window::open(sandbox, "gui");
    window.click("#world-files summary");
    window.click("#world-config");
    window.browse_to("s.toml");
    window.shows("#world-notice .done", "The settings are loaded");
    assert_eq!(window.values(NATIONS), json!(["Ulm", "Man"]));
    assert_eq!(window.value("$('#world-tournament').ariaPressed"), "true");

    // The form's pictures are asked for only while it is shown.
    window.click("#to-fill");
    window.until("$('#waiting').hidden");
    window.delay_answers(2000);
    window.click("#fill-add");
    window.until("$('#waiting').checkVisibility()");
    window.until("$('#waiting').hidden");
}
