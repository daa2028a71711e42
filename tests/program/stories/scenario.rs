//! The options for scenario authors.

use crate::sandbox::{Sandbox, arguments};

#[test]
fn a_scenario_keeps_its_description_victory_and_capitals_through_apply_and_edit() {
    let sandbox = Sandbox::new();
    let call =
        "generate --era ma --nations Man,Ulm,Agartha --name W --no-preview --victory-thrones 4";
    let mut words = Vec::from_iter(call.split(' '));
    words.extend(["--description", "Two \"kings\" -- one [ford]\n#land 1"]);
    words.extend([
        "--rename",
        "Man=\"Avalon, the 'Fair\"",
        "--rename",
        "agartha=Deep",
        "--no-xp",
    ]);
    let summary = sandbox.report(&words);
    let names = [0, 2].map(|it| summary["starts"].as_array().unwrap()[it]["name"].to_string());
    assert!(names.contains(&"\"Deep\"".into()), "{names:?}");
    sandbox.ok("apply W/W.map --name A");
    for name in ["W", "A"] {
        let map = sandbox.text(&format!("W/{name}.map"));
        let description = arguments(&map, "description").concat();
        assert!(
            description.starts_with("\"Two 'kings' - one (ford) #land 1 [semirandom seed "),
            "{description}"
        );
        assert_eq!(arguments(&map, "victorycondition"), ["6 4"]);
        assert!(map.contains("\n#nohomelandnames\n") && map.contains(" \"Avalon, the 'Fair\"\n"));
        assert!(
            sandbox
                .text(&format!("W/{name}_plane2.map"))
                .contains(" \"Deep\"\n")
        );
        sandbox.ok(&format!("check W/{name}.map --strict"));
    }

    let edited = sandbox.json("edit W/A.map --description New --victory-thrones 2 --rename Ulm=Forge --name E --no-preview");
    assert!(edited["starts"].to_string().contains("\"Forge\""));
    let map = sandbox.text("W/E.map");
    assert!(
        map.contains("#description \"New [semirandom seed ")
            && map.matches("\n#nohomelandnames\n").count() == 1
    );
    assert_eq!(arguments(&map, "victorycondition"), ["6 2"]);

    let swapped =
        sandbox.ok("edit W/E.map --rename Man=Camelot --swap Man,Ulm --name S --no-preview");
    assert!(swapped.stdout.contains("names stay where they are"));
    let filled = sandbox.json("apply W/S.map --name F")["starts"].to_string();
    assert!(
        ["Camelot", "Forge", "Deep"]
            .iter()
            .all(|it| filled.contains(it)),
        "{filled}"
    );
}

#[test]
fn what_cannot_be_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    let call = "generate --era ma --nations Man,Ulm --no-preview";
    for (flags, cause) in [
        (
            "--rename Pythium=Rome",
            "`Pythium` is not just one of the nations here",
        ),
        ("--rename Man=A --rename Ulm=a", "has this name"),
        (
            "--rename Man=Llanfairpwllgwyngyllgogerychwyrndrobwll",
            "shorten the name",
        ),
        ("--game 3 --victory-thrones 2", "Dominions 3 has no thrones"),
    ] {
        sandbox.fails(&format!("{call} {flags}"), 2, cause);
    }
    sandbox.warns(
        &format!("{call} --thrones 2,1 --victory-thrones 5"),
        "worth at most 4",
    );
}
