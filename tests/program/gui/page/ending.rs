//! The page without its server, and the server without its page.

use serde_json::json;

use super::Window;
use crate::browser::chromium::{Chromium, eventually};
use crate::gui::client::Server;
use crate::gui::{TEMPORARY, confined, contents};
use crate::sandbox::Sandbox;

#[test]
#[ignore = "needs Chromium"]
fn the_page_says_that_its_server_has_gone() {
    let mut window = Window::on_the_isle();
    window.point_at(2);
    window.rename("Kept");
    // The browser logs each request that fails, which would fail the test.
    window.send("Log.disable", json!({}));
    window.server.process.kill().unwrap();
    window.shows("#gone", "no longer running");
    window.click("#rebalance");
    window.shows("#map-notice .fault", "does not answer");
    assert_eq!(window.count("#history li"), 1);
    assert_eq!(
        window.value("JSON.parse(localStorage['semirandom-2-work']).pending[0].flag"),
        "rebalance"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_launcher_outlasts_a_reload_and_closes_when_its_page_has_gone() {
    let sandbox = Sandbox::with_map();
    let mut launcher = sandbox.command_for(env!("CARGO_BIN_EXE_semirandom-gui"), "Isle.map");
    let mut window = Window {
        server: Server::start(confined(&mut launcher, &sandbox)),
        browser: Chromium::start(),
        sandbox,
    };
    window.enter();
    window.reload();
    window.click("#fill-go");
    window.click("button.card");
    window.settle();
    window.click("#map-finish");
    let commands = window.commands();
    assert!(!commands.contains("semirandom-gui"), "{commands}");
    assert!(contents(&window.sandbox, TEMPORARY).is_empty());

    drop(window.browser);
    let status = eventually(|| window.server.process.try_wait().unwrap());
    assert!(status.expect("it has ended").success());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Chromium"]
fn stop_ends_the_search_in_the_server_too() {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "40");
    window.click("#shape-archipelago");
    window.click("#world-tournament");
    window.click("#world-more summary");
    window.fill("#world-seed", "1");
    window.click("#world-go");
    let begun = window.server.processor_ticks();
    eventually(|| (window.server.processor_ticks() > begun + 50).then_some(()))
        .expect("it searches");
    window.shows(".awaited", "second");
    window.click("#stop");
    window.shows("#no-cards", "stopped");
    eventually(|| window.server.is_idle().then_some(())).expect("it has stopped");
    assert_eq!(window.count("#candidates-notice .fault"), 0);
}
