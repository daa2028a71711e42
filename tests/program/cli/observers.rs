//! A start that is walled in for a watcher is kept, and is no player's.

use crate::sandbox::{Sandbox, arguments};

fn observed() -> Sandbox {
    Sandbox::with_faults(&["Observer.map", "Observer_plane2.map"])
}

/// Writes `Other.map` with its second plane.
fn changed(sandbox: &Sandbox, main: impl Fn(String) -> String, below: &str) {
    sandbox.write("Other.map", main(sandbox.text("Observer.map")));
    sandbox.write(
        "Other_plane2.map",
        sandbox.text("Observer_plane2.map") + below,
    );
}

#[test]
fn an_observer_is_named_and_in_no_figure() {
    let sandbox = observed();
    let inspected = sandbox.json("inspect Observer.map");
    sandbox.write(
        "Alone.map",
        sandbox
            .text("Observer.map")
            .replace("#specstart 499 69", ""),
    );
    let alone = sandbox.json("inspect Alone.map");
    for field in ["starts", "missed", "verdict"] {
        assert_eq!(inspected[field], alone[field]);
    }
    assert_eq!(inspected["observers"][0]["province"], 69);
    let run = sandbox.ok("inspect Observer.map");
    let told = Vec::from_iter(run.stdout.split_whitespace()).join(" ");
    assert!(
        told.contains(" 2 starts") && told.contains("Nation 499 is an observer"),
        "{told}"
    );
    assert_eq!(run.stderr, "");
    let checked = sandbox.run("check Observer.map").stdout;
    assert!(!checked.contains("no army can walk"), "{checked}");
    sandbox.fails(
        "edit Observer.map --move-start 1=69",
        1,
        "an observer's start",
    );
}

#[test]
fn an_observer_is_kept_whoever_plays() {
    let sandbox = observed();
    for (flags, starts, allowed) in [
        ("--new-starts", 2, 0),
        ("--new-starts --players 3", 3, 0),
        ("--new-starts --era ma --nations Ulm,Man,Pythium", 3, 4),
        ("--era ma --nations Ulm,Pythium", 2, 3),
        ("--percent 100", 2, 0),
    ] {
        let summary = sandbox.json(&format!("apply Observer.map {flags} --seed 1 --force"));
        assert_eq!(
            summary["starts"].as_array().unwrap().len(),
            starts,
            "{flags}"
        );
        assert!(summary["game_settings"].to_string().contains("nation 499"));
        let main = sandbox.text("Observer_SR.map");
        assert!(arguments(&main, "specstart").contains(&"499 69"), "{flags}");
        let listed = arguments(&main, "allowedplayer");
        assert_eq!(
            (listed.len(), listed.contains(&"499")),
            (allowed, allowed > 0),
            "{flags}"
        );
        let below = sandbox.text("Observer_SR_plane2.map");
        assert!(
            below.contains("#terrain 5 67112964") && !below.contains("#nostart"),
            "{flags}"
        );
    }
}

#[test]
fn an_observer_is_never_left_as_the_only_allowed_nation() {
    let sandbox = observed();
    changed(
        &sandbox,
        |it| it + "#allowedplayer 60\n#allowedplayer 57\n#allowedplayer 499\n",
        "",
    );
    sandbox.ok("apply Other.map --new-starts --players 3 --seed 1");
    assert!(!sandbox.text("Other_SR.map").contains("#allowedplayer"));
}

#[test]
fn a_player_who_is_cut_off_is_no_observer() {
    let sandbox = observed();
    let walls = "#neighbour 4 5\n#neighbour 5 6\n";
    for (nation, below, cut_off) in [(61, "", 1), (61, walls, 1), (300, "", 1), (300, walls, 0)] {
        changed(
            &sandbox,
            |it| it.replace("#specstart 499", &format!("#specstart {nation}")),
            below,
        );
        let figures = &sandbox.json("inspect Other.map")["figures"];
        assert_eq!(figures["cut_off"], cut_off, "{nation} {below}");
    }
}
