//! The trial in the user's game, and Ctrl+C in the window's terminal.

use serde_json::{Value, json};

use super::client::Server;
use super::work;
use crate::delivery::trial::Host;

fn duel() -> Value {
    let job = json!({"settings": {"players": 2, "size": "512x512", "stories": true}});
    let mut order = work(&job, 1, json!([]), "starts");
    order["name"] = "Duel".into();
    order
}

#[test]
fn the_game_is_given_the_finished_map_and_what_it_says_is_explained() {
    let host = Host::new("");
    let before = host.sandbox.snapshot();
    let tried = Server::start(&mut host.with_game("load", "gui")).answer("try", &duel());
    assert_eq!(tried["loaded"], true, "{tried}");
    assert!(host.arguments().contains("Duel.map") && host.arguments().contains("Duel_stories.dm"));

    let server = Server::start(&mut host.with_game("banner|say Can't find mod|exit 1", "gui"));
    let refused = server.answer("try", &duel());
    assert!(
        refused["loaded"] == false && refused["outcome"].to_string().contains("“Mods”"),
        "{refused}"
    );
    let mut elsewhere = duel();
    elsewhere["game_path"] = "nowhere".into();
    assert_eq!(server.fault("try", &elsewhere)["setting"], "game-path");
    assert!(host.sandbox.snapshot() == before);
    host.assert_cleaned_up();
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_long_search_and_a_trial() {
    use crate::browser::chromium::eventually;

    let host = Host::new("");
    let mut server = Server::start(&mut host.with_game("hang game", "gui"));
    let job = json!({"settings": {"players": 40, "shape": "archipelago", "preset": "tournament"}});
    let _trial = server.begin_post("try", &duel(), &[]);
    eventually(|| host.notes.path("game").exists().then_some(())).expect("the game runs");
    let _search = server.begin_post(
        "candidate",
        &json!({"job": job, "seed": 1, "disclosure": "starts"}),
        &[],
    );
    let begun = server.processor_ticks();
    eventually(|| (server.processor_ticks() > begun + 30).then_some(())).expect("it searches");
    let id = server.process.id().to_string();
    assert!(
        std::process::Command::new("kill")
            .args(["-INT", &id])
            .status()
            .unwrap()
            .success()
    );
    eventually(|| server.process.try_wait().unwrap()).expect("it has ended");
    host.assert_cleaned_up();
}
