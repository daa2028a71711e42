//! Names that are misspelt or too long, wherever a script gets them.

use super::report::{brief, diagnostics};
use crate::sandbox::Sandbox;

#[test]
fn a_list_whose_only_item_is_misspelt_is_reported_once() {
    let sandbox = Sandbox::with(&[
        ("my/A_R_U_.gan", "#commander 1912\n@RANDOM additem MINE"),
        ("my/MINE_DATA1.txt", "Fire Swrod"),
    ]);
    for path in ["my", "my/A_R_U_.gan", "my/MINE_DATA1.txt"] {
        let report = sandbox.report(&["check", path]);
        assert_eq!(
            brief(&report),
            ["MINE_DATA1.txt:1 warning unknown-item"],
            "{path}"
        );
        assert_eq!(
            diagnostics(&report)[0]["help"],
            "did you mean \"Fire Sword\"?"
        );
    }
    sandbox.fails(
        "roll my/A_R_U_.gan --strict",
        1,
        "\"Fire Swrod\" looks misspelt",
    );
    // Only its use tells that this one holds items.
    sandbox.write(
        "my/MINE_DATA1.txt",
        "Eel Whip\nEel Skin\nEel Tooth\nFire Swrod",
    );
    assert_eq!(
        brief(&sandbox.report(&["check", "my"])),
        ["MINE_DATA1.txt:4 warning unknown-item"]
    );
}

#[test]
fn every_name_has_a_limit() {
    let with = |bytes| {
        let name = "x".repeat(bytes);
        let commands = ["comname", "commander", "additem", "feature", "skybox"];
        let lines = commands.map(|command| format!("\n#{command} \"{name}\""));
        Sandbox::with(&[
            ("A.gan", &format!("#commander 34{}", lines.concat())),
            ("B_DATA1.txt", &format!("Bob\n{name}")),
            (
                "c.treasures",
                &format!("treasure c\narch RING\ntitle {name}\nend"),
            ),
        ])
    };
    assert_eq!(brief(&with(255).report(&["check", "."])), [""; 0]);
    let places = [
        "A.gan:2",
        "A.gan:3",
        "A.gan:4",
        "A.gan:5",
        "A.gan:6",
        "B_DATA1.txt:2",
        "c.treasures:3",
    ];
    assert_eq!(
        brief(&with(256).report(&["check", "."])),
        places.map(|place| format!("{place} error name-too-long"))
    );
}

#[test]
fn a_name_of_megabytes_gets_a_short_error() {
    let name = "x".repeat(4_000_000);
    let sandbox = Sandbox::with(&[("A.gan", &format!("#commander 34\n#comname \"{name}\""))]);
    sandbox.fails(
        "roll A.gan",
        1,
        "A.gan:2: this name has 4000000 bytes, and the limit is 255; shorten it",
    );
    let run = sandbox.run("check A.gan");
    assert!(run.code == 1 && run.stdout.len() + run.stderr.len() < 2000);
}

#[test]
fn gear_among_the_options_of_a_count_points_to_pick() {
    let gear = "#additem \"Fire Sword\"";
    for text in [
        format!("@3 commander\n34\n{gear}\n23"),
        format!("@3\n#commander 34\n{gear}\n#commander 23"),
    ] {
        let report = Sandbox::with(&[("A.gan", &text)]).report(&["check", "A.gan"]);
        let help = diagnostics(&report)[0]["help"].as_str().unwrap();
        assert!(help.contains("use `@PICK`"), "{help}");
    }
}
