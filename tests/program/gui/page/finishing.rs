//! Finish: installing, saving and packing, and what stands in their way.

use serde_json::json;

use super::Window;
use crate::browser::chromium::eventually;
use crate::delivery::bot;
use crate::gui::{GAME, assert_installs_the_same, contents};
use crate::sandbox::Sandbox;

impl Window {
    /// Where they differ by shell, the last are for cmd.
    pub(super) fn commands(&mut self) -> String {
        let text = self.until("$$('#commands pre').at(-1)?.textContent");
        text.as_str().unwrap().into()
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_world_is_installed_as_its_shown_command_makes_it_and_packed() {
    let mut window = Window::on_a_duel();
    window.click("#map-finish");
    window.shows("#game-settings", "choose the map “world_5”");
    window.click("#install");
    window.shows("#install-notice .done", "world_5");
    let commands = window.commands();
    assert_installs_the_same(&window.sandbox, &commands);

    let downloads = json!({"behavior": "allow", "downloadPath": window.sandbox.path("downloads")});
    window.send("Page.setDownloadBehavior", downloads);
    window.value("($('#folder').value = '', $('#folder').dispatchEvent(new Event('input')))");
    window.click("#save");
    window.shows("#save-notice .fault", "choose one");
    window.click("#zip-players-0");
    window.shows("#zips .done", "world_5_players.zip");
    window.click("#zip-server-0");
    window.shows("#zips .done", "world_5.zip");
    window.click("#again summary");
    window.click("#settings-file button");
    for name in [
        "downloads/world_5_players.zip",
        "downloads/world_5.zip",
        "downloads/semirandom.toml",
    ] {
        eventually(|| window.sandbox.path(name).metadata().ok()).expect(name);
    }
    bot::upload(&window.sandbox, "downloads/world_5.zip", 6);
    assert!(
        bot::names(&window.sandbox.bytes("downloads/world_5_players.zip"))
            .contains(&"README.txt".into())
    );
    window
        .sandbox
        .ok("generate --config downloads/semirandom.toml -o again");
    assert!(
        contents(&window.sandbox, "again") == contents(&window.sandbox, &format!("{GAME}/maps"))
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_is_mended_a_bad_folder_is_told_and_nothing_is_replaced_without_asking() {
    let mut window = Window::on_the_isle();
    window.sandbox.write("out/Friday/Friday.map", "an old map");
    let before = window.sandbox.files();
    window.click("#map-finish");
    window.fill("#folder", "out");
    window.fill("#name", "My map!");
    window.shows("#file-name", "MyMap");

    window.fill("#name", "Friday");
    window.shows("#own-place", "Friday");
    window.fill("#folder", "Isle.map/inside");
    window.click("#save");
    window.shows("#save-notice .fault", "cannot be written");
    assert_eq!(window.sandbox.files(), before);

    window.fill("#folder", "out");
    window.click("#save");
    window.shows("#question", "Replace Friday.map?");
    assert_eq!(window.focused(), "question-no");
    window.click("#question-no");
    window.until("!$('#save').ariaBusy");
    assert_eq!(window.sandbox.text("out/Friday/Friday.map"), "an old map");
    window.click("#save");
    window.click("#question-yes");
    window.shows("#save-notice .done", "Saved in");
    assert!(
        window
            .sandbox
            .text("out/Friday/Friday.map")
            .contains("Heron Strand")
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_mod_is_added_and_the_trial_asks_for_the_game() {
    let mut window = Window::on_a_duel();
    window.click("#map-finish");
    window.shows("#game-settings", "choose the map");
    assert_eq!(window.count("#zips button"), 3);
    window.fill("#name", "Winter War 3");
    let downloads = json!({"behavior": "allow", "downloadPath": window.sandbox.path("downloads")});
    window.send("Page.setDownloadBehavior", downloads);
    // The zip is asked for before the server has taken the change.
    window.value("($('#with-stories').click(), $('#zip-players-0').click())");
    let zip = "downloads/WinterWar3_players.zip";
    eventually(|| window.sandbox.path(zip).metadata().ok()).expect(zip);
    assert!(
        bot::names(&window.sandbox.bytes(zip))
            .iter()
            .any(|it| it.ends_with(".dm"))
    );
    window.shows("#game-settings", "WinterWar3_stories.dm");
    window.shows("#game-settings", "the map “Winter War 3”");
    assert_eq!(window.count("#zips button"), 5);
    assert!(
        window
            .until("$('#message').value")
            .to_string()
            .contains("WinterWar3_stories.dm")
    );
    window.click("#try");
    window.shows("#try-notice .fault", "not in Steam's usual folders");
    assert_eq!(window.focused(), "game-path");
}

#[test]
#[ignore = "needs Chromium"]
fn a_download_says_what_its_zip_goes_without() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --name W --no-preview");
    let with_sky = sandbox.text("W/W.map") + "#setland 2\n#skybox \"Sköl.tga\"\n";
    sandbox.write("W/W.map", with_sky);
    let mut window = Window::open(sandbox, "gui W/W.map");
    let downloads = json!({"behavior": "allow", "downloadPath": window.sandbox.path("downloads")});
    window.send("Page.setDownloadBehavior", downloads);
    window.click("#fill-open");
    window.settle();
    window.click("#map-finish");
    window.click("#zip-server-0");
    window.shows("#zips .warning", "Sköl.tga is not beside the map");
}
