use crate::sandbox::{Sandbox, arguments};

#[test]
fn each_game_gets_its_own_files_which_pass_check() {
    for (flags, files) in [
        ("--game 3", "W.map W.tga W.world.json W_preview.png"),
        ("--game 4 --no-preview", "W.map W.tga W.world.json"),
        (
            "--game 5 --no-preview",
            "W.map W.tga W.world.json W_winter.tga",
        ),
        ("--game 6", "W.d6m W.map W.world.json W_preview.png"),
        (
            "--image tga --caves --no-preview",
            "W.map W.tga W.world.json W_plane2.map W_plane2.tga W_winter.tga",
        ),
    ] {
        let sandbox = Sandbox::new();
        let made = sandbox.json(&format!("generate --players 2 --seed 1 --name W {flags}"));
        assert_eq!(sandbox.files().join(" ").replace("W/", ""), files);
        assert_eq!(made["fair"], true, "{flags}: {}", made["missed"]);
        sandbox.ok("check W/W.map --strict");
        let inspected = sandbox.json("inspect W/W.map");
        assert_eq!(inspected["game"], made["game"]);
        for (name, value) in made["figures"].as_object().unwrap() {
            let difference = value.as_f64().unwrap() - inspected["figures"][name].as_f64().unwrap();
            assert!(difference.abs() < 1e-9, "{flags}: {name}");
        }
    }
}

#[test]
fn a_search_that_cannot_reach_its_targets_gives_up_and_says_so() {
    let sandbox = Sandbox::new();
    let cramped = "--provinces-per-player 10 --wrap none --targets tournament";
    let said = sandbox.ok(&format!(
        "generate --players 5 {cramped} --seed 1 --no-preview"
    ));
    assert!(
        said.stdout
            .contains("The search gave up after its set number of steps"),
        "{}",
        said.stdout
    );
    let said = sandbox.ok("generate --players 2 --seed 2 --no-preview");
    assert!(!said.stdout.contains("gave up"), "{}", said.stdout);
}

#[test]
fn every_province_has_its_own_name_and_the_description_tells_the_quest() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 3 --seed 2 --no-preview");
    let map = sandbox.text("world_2/world_2.map");
    let (numbers, names): (std::collections::BTreeSet<_>, Vec<_>) = arguments(&map, "landname")
        .into_iter()
        .map(|line| line.split_once(' ').unwrap())
        .unzip();
    assert_eq!(numbers.len(), 48);
    assert_eq!(
        names
            .iter()
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        names.len()
    );
    let description = arguments(&map, "description")[0];
    let quest = regex::Regex::new(r"Quest: (.+?) guards (?:the )?(.+?)\. Rumour: ")
        .unwrap()
        .captures(description)
        .unwrap();
    assert!(
        map.contains(&format!("#comname \"{}\"", &quest[1]))
            && map.contains(&format!("#additem \"{}\"", &quest[2]))
    );
}

#[test]
fn forcing_a_map_over_one_with_caves_leaves_no_stale_plane() {
    let sandbox = Sandbox::new();
    sandbox.ok("generate --players 2 --name W --no-preview --caves");
    sandbox.ok("generate --players 2 --name W --no-preview --force");
    assert_eq!(
        sandbox.json("inspect W/W.map")["planes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn a_page_holds_guardians_only_with_spoilers() {
    let sandbox = Sandbox::with_map();
    let summary = sandbox.json("apply Isle.map --seed 1 --spoilers --preview open.html");
    let guardian = summary["spoilers"]
        .as_array()
        .unwrap()
        .iter()
        .find_map(|it| it["guardians"][0].as_str().filter(|_| it["quest"] == true));
    assert!(
        summary["warnings"]
            .to_string()
            .contains("drawn from the links alone")
    );
    sandbox.ok("apply Isle.map --seed 1 --force --preview shut.html");
    sandbox.ok("inspect Isle_SR.map --preview read.html --spoilers");
    assert_eq!(
        ["open.html", "shut.html", "read.html"]
            .map(|page| sandbox.text(page).contains(guardian.unwrap())),
        [true, false, true]
    );
}
