//! A picture of the right size and with as many provinces, which is another map's all the same.

use std::collections::BTreeMap;

use super::report::{brief, diagnostics};
use crate::sandbox::{Sandbox, arguments};

/// Every seed gives as many provinces on the surface.
const ALIKE: &str = "generate --players 2 --sea 15 --size 640x480 --no-preview";

/// With a sound map `W` in each of the folders `1` and `2`.
fn two_worlds(flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for seed in [1, 2] {
        sandbox.ok(&format!("{ALIKE} {flags} --name W --seed {seed} -o {seed}"));
    }
    assert_eq!(brief(&sandbox.report("check 1 2")), [""; 0], "{flags}");
    sandbox
}

#[track_caller]
fn assert_wrong_picture(sandbox: &Sandbox, map: &str, picture: &str) {
    let report = sandbox.report(&["check", map]);
    let [fault] = diagnostics(&report) else {
        panic!("{picture}: {:?}", brief(&report));
    };
    assert!(fault["code"] == "wrong-picture" && fault["severity"] == "error");
    let message = fault["message"].as_str().unwrap();
    assert!(
        message.starts_with(&format!("{picture} shows")),
        "{message}"
    );
}

#[test]
fn another_seeds_picture_is_an_error() {
    for (flags, picture) in [
        ("--game 6", "W.d6m"),
        ("--game 4", "W.tga"),
        ("--game 3 --wrap none", "W.tga"),
        ("--game 5", "W_winter.tga"),
        ("--game 6 --image tga", "W_winter.tga"),
    ] {
        let sandbox = two_worlds(flags);
        let other = sandbox.bytes(&format!("2/W/{picture}"));
        sandbox.write(&format!("1/W/{picture}"), other);
        assert_wrong_picture(&sandbox, "1/W/W.map", picture);
    }
}

#[test]
fn so_are_both_of_its_paintings_with_or_without_areas() {
    let sandbox = two_worlds("--game 5");
    for name in ["W.tga", "W_winter.tga"] {
        sandbox.write(
            &format!("1/W/{name}"),
            sandbox.bytes(&format!("2/W/{name}")),
        );
    }
    assert_wrong_picture(&sandbox, "1/W/W.map", "W.tga");
    for seed in [1, 2] {
        let map = sandbox.text(&format!("{seed}/W/W.map"));
        let lines = map
            .split_inclusive('\n')
            .filter(|it| !it.starts_with("#pb"));
        sandbox.write(&format!("{seed}/W/W.map"), String::from_iter(lines));
    }
    assert_wrong_picture(&sandbox, "1/W/W.map", "W.tga");
    assert_eq!(brief(&sandbox.report("check 2")), [""; 0]);
}

#[test]
fn so_is_its_terrain_sheet() {
    let sandbox = two_worlds("--image tga");
    sandbox.write("1/W/W_forestw.tga", sandbox.bytes("2/W/W.tga"));
    sandbox.write("1/W/W_waste.tga", sandbox.bytes("1/W/W.tga"));
    assert_wrong_picture(&sandbox, "1/W/W.map", "W_forestw.tga");
}

#[test]
fn so_is_its_cave_plane() {
    let sandbox = Sandbox::new();
    let mut seen = BTreeMap::new();
    let alike = (1..=20).find_map(|seed| {
        sandbox.ok(&format!("{ALIKE} --caves --name W --seed {seed} -o {seed}"));
        let caves = sandbox.text(&format!("{seed}/W/W_plane2.map"));
        let (size, terrain) = (arguments(&caves, "mapsize"), arguments(&caves, "terrain"));
        Some((seen.insert((size.concat(), terrain.len()), seed)?, seed))
    });
    let (one, other) = alike.unwrap();
    assert_eq!(brief(&sandbox.report("check .")), [""; 0]);
    let picture = |seed| format!("{seed}/W/W_plane2.d6m");
    sandbox.write(&picture(one), sandbox.bytes(&picture(other)));
    assert_wrong_picture(&sandbox, &format!("{one}/W/W.map"), "W_plane2.d6m");
}

#[test]
fn an_authors_own_links_are_no_sign_of_it() {
    for game in [4, 6] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("{ALIKE} --game {game} --name W --seed 1"));
        let map = sandbox.text("W/W.map");
        let mut links = 0;
        let closed = map.split_inclusive('\n').filter(|line| {
            let is_link = line.starts_with("#neighbour ");
            links += usize::from(is_link);
            !is_link || links % 4 != 0
        });
        let edited = String::from_iter(closed) + "#neighbour 1 12\n#neighbour 3 17\n";
        sandbox.write("W/W.map", edited);
        assert_eq!(sandbox.report("check W")["errors"], 0, "{game}");
    }
}
