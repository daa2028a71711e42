//! The files that users keep from each release. The window's kept work is tested with its page.

use semirandom::World;
use serde_json::json;

use super::{assert_still_there, files_of};
use crate::sandbox::arguments;

#[test]
fn stored_scripts_and_lists_mean_what_they_meant() {
    let sandbox = files_of("0.1.0");
    let report = sandbox.json("check library --strict");
    assert_eq!(
        (&report["files"], &report["passed"]),
        (&9.into(), &true.into())
    );
    assert_still_there("0.1.0", "rolls.txt", |sandbox, call| {
        sandbox.ok(call).stdout.lines().map(String::from).collect()
    });
}

#[test]
fn stored_settings_still_reach_the_map() {
    let sandbox = files_of("0.1.0");
    for (call, map, flags) in [
        (
            "generate --config semirandom.toml",
            "out/Friday/Friday.map",
            "--players 4,--nations 60,--ai 57,--sea-starts 1,--cave-starts 1,--teams 2,--provinces-per-player 18,--wrap x,--ring 6,\
--image tga,--sea 30,--thrones 3,--size 1000x800,--caves,--percent 30,--strength hard,--hot 10,--cold 40,--ai-level 4,\
--climate north-south,--quests 0,--only '.',--skip 'dragon',--no-bundled,--no-names,--no-xp,--show-need,seed 5",
        ),
        (
            "apply maps/Isle.map --config SemiRandom.cfg",
            "maps/Isle_SR.map",
            "--percent 35,--hot 30,--cold 20,--bands 5,--no-names,--show-need",
        ),
    ] {
        sandbox.ok(call);
        let text = sandbox.text(map);
        let recipe = text
            .split_once("-- semirandom begin:")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        flags
            .split(',')
            .for_each(|flag| assert!(recipe.contains(flag), "{flag} in {recipe}"));
    }
}

#[test]
fn stored_maps_open_whole_and_their_marks_are_recognised() {
    let sandbox = files_of("0.1.0");
    for (name, game, provinces, starts) in [
        ("Three", 3, 32, 2),
        ("Four", 4, 48, 3),
        ("Filled", 5, 42, 2),
        ("Six", 6, 42, 2),
    ] {
        let report = sandbox.json(&format!("inspect maps/{name}.map"));
        let counts = [
            &report["game"],
            &report["figures"]["provinces"],
            &report["figures"]["starts"],
        ];
        assert_eq!(counts, [game, provinces, starts], "{name}");
        assert!(
            report["made_with"]
                .as_str()
                .unwrap()
                .starts_with("version 0.1.0")
        );
        sandbox.ok(&format!(
            "apply maps/{name}.map --seed 77 --name Again{name}"
        ));
        let (old, new) = (
            sandbox.text(&format!("maps/{name}.map")),
            sandbox.text(&format!("maps/Again{name}.map")),
        );
        assert_eq!(arguments(&new, "neighbour"), arguments(&old, "neighbour"));
        let marks = [
            "-- semirandom begin:",
            "[semirandom seed",
            "[semirandom seed 77",
        ];
        assert_eq!(
            marks.map(|mark| new.matches(mark).count()),
            [1, 2, 2],
            "{name}"
        );
    }
}

#[test]
fn a_stored_world_is_painted_again() {
    let sandbox = files_of("0.2.0");
    let summary =
        sandbox.json("edit Duel.map --terrain 2=swamp,small --rebalance --name Again --no-preview");
    assert_eq!(summary["figures"]["starts"], 2);
    let (old, new) = (sandbox.text("Duel.map"), sandbox.text("Again.map"));
    assert_eq!(arguments(&new, "neighbour"), arguments(&old, "neighbour"));
    assert!(arguments(&new, "landname").contains(&"1 \"Old Wood\""));
    assert!(sandbox.path("Again.d6m").exists() && sandbox.path("Again_plane2.map").exists());
}

#[test]
fn a_program_loads_and_paints_the_stored_worlds() {
    let sandbox = files_of("0.2.0");
    for (file, pictures) in [
        ("Duel.world.json", &["W.d6m", "W_plane2.d6m"][..]),
        ("Edited.world.json", &["W.d6m"]),
    ] {
        let painted = World::load(&sandbox.bytes(file))
            .unwrap()
            .pictures("W")
            .unwrap();
        let mut names = Vec::from_iter(painted.iter().map(|it| it.name.as_str()));
        names.sort();
        assert_eq!(names, pictures);
    }
}

#[test]
fn an_edited_copy_opens_with_its_edits_and_keeps_them_through_more() {
    let sandbox = files_of("0.2.0");
    let report = sandbox.json("inspect Edited.map");
    let starts = report["starts"].as_array().unwrap().iter();
    assert_eq!(
        Vec::from_iter(starts.map(|it| json!([it["province"], it["nation"]]))),
        [json!([18, "MA Man"]), json!([43, "MA Ulm"])]
    );
    assert_eq!(report["figures"]["provinces"], 43);
    assert_eq!(report["title"], "Friday's War [semirandom seed 3]");
    assert!(
        report["made_with"]
            .as_str()
            .unwrap()
            .starts_with("version 0.2.0")
    );

    sandbox.ok("edit Edited.map --terrain 2=swamp --rebalance --name Again --no-preview");
    assert!(sandbox.path("Again.d6m").exists() && sandbox.path("Again.world.json").exists());
    let (old, new) = (sandbox.text("Edited.map"), sandbox.text("Again.map"));
    for command in ["neighbour", "neighbourspec", "specstart"] {
        assert_eq!(
            arguments(&new, command),
            arguments(&old, command),
            "{command}"
        );
    }
    assert!(arguments(&new, "landname").contains(&"8 \"Old Wood\""));
    assert!(new.contains("-- semirandom provinces, edited: 2 8 12 24 28\n"));
    let selected = [arguments(&new, "land"), arguments(&new, "setland")].concat();
    assert!(new.contains("-- script: Rightwise_Troll\n") && selected.contains(&"28"));
    assert!(
        !selected.contains(&"12"),
        "the cleared province stays clear"
    );
}

/// `shapes/` is what `library export` wrote, and `crater.toml` is the manual's example of a user's own.
#[test]
fn stored_shapes_give_worlds_with_as_much_sea_as_they_gave() {
    let sandbox = files_of("0.2.0");
    for (folder, shape, sea_then) in [
        ("shapes", "archipelago", 0.49),
        ("shapes", "continents", 0.5),
        ("shapes", "highlands", 0.09),
        ("shapes", "inland-sea", 0.23),
        ("shapes", "lakes", 0.13),
        ("shapes", "pangaea", 0.45),
        (".", "crater", 0.33),
    ] {
        let summary = sandbox.json(&format!(
            "generate --players 2 --shape {folder}/{shape}.toml --seed 1 --size 640x512 --no-preview --name W -o {shape}"
        ));
        assert_eq!(summary["shape"], shape);
        let report = sandbox.json(&format!("inspect {}", summary["map"].as_str().unwrap()));
        let sea = report["figures"]["sea"].as_f64().unwrap();
        assert!((sea - sea_then).abs() < 0.06, "{shape}: {sea}");
    }
}
