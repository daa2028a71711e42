//! Each zip, unpacked as the game would have it, before the checker.

use std::fs;

use super::bot::{unpack, upload};
use super::packing::{KINDS, WORLD};
use crate::mapcheck::checker::{Verdict, shared};
use crate::sandbox::Sandbox;

/// Packs a map for everyone, and gives each unpacked `.map` with its mod.
fn unpacked(sandbox: &Sandbox, map: &str, game: u32) -> Vec<(String, Option<String>)> {
    let audiences = if game > 4 {
        "server,players,workshop"
    } else {
        "server,players"
    };
    let packed = sandbox.json(&format!("pack {map} --game {game} --for {audiences}"));
    let name = packed["name"].as_str().unwrap();
    let stories = format!("{name}_stories");
    let has_mod = sandbox.path(format!("{stories}.zip")).exists();
    let of_server = has_mod.then(|| upload(sandbox, &format!("{stories}.zip"), game));
    let mut all = vec![(upload(sandbox, &format!("{name}.zip"), game), of_server)];
    let nested = |stem: &str| {
        if game == 6 {
            format!("{stem}/{stem}")
        } else {
            stem.into()
        }
    };
    unpack(
        sandbox,
        &sandbox.bytes(&format!("{name}_players.zip")),
        "player/",
    );
    all.push((
        format!("player/maps/{}.map", nested(name)),
        has_mod.then(|| format!("player/mods/{}.dm", nested(&stories))),
    ));
    if game > 4 {
        for stem in std::iter::once(name).chain(has_mod.then_some(&*stories)) {
            unpack(
                sandbox,
                &sandbox.bytes(&format!("{stem}_workshop.zip")),
                "steam/",
            );
        }
        all.push((
            format!("steam/{name}/{name}.map"),
            has_mod.then(|| format!("steam/{stories}/{stories}.dm")),
        ));
    }
    all
}

fn faults(sandbox: &Sandbox, map: &str, stories: Option<String>, game: u32) -> Vec<String> {
    let stories = stories.map(|it| format!("--stories={}", sandbox.path(it).display()));
    let flags = Vec::from_iter(stories.as_deref().into_iter().chain(["--world"]));
    Verdict::of(&sandbox.path(map), game, &flags).faults
}

#[test]
#[ignore = "needs ../shared"]
fn every_zip_of_a_world_passes_the_checker() {
    for (game, flags) in KINDS {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!(
            "{} --game {game} {flags}",
            WORLD.replace(" --size 600x450", "")
        ));
        for (map, stories) in unpacked(&sandbox, "W/W.map", game) {
            assert_eq!(
                faults(&sandbox, &map, stories, game),
                [""; 0],
                "{map} {flags}"
            );
        }
    }
}

/// Only the first has all its pictures. In the others, the one that is there stands in for the rest.
#[test]
#[ignore = "needs ../shared"]
fn real_maps_are_packed_with_no_fault_but_their_own() {
    let maps = [
        (
            4,
            "dom4",
            "GiantFight.map",
            "GiantFight.rgb",
            "GiantFight.rgb",
        ),
        (
            5,
            "dom5",
            "MyArena.map",
            "ArenaMap-BORDERS.tga",
            "ArenaMap.tga ArenaMap-winter.tga",
        ),
        (
            6,
            "dom6/ArenaDom6",
            "ArenaDom6.map ArenaDom6_plane2.map",
            "ArenaDom6_winter.tga",
            "ArenaDom6.tga ArenaDom6_winter.tga ArenaDom6_plane2.tga",
        ),
        (
            6,
            "dom6/MapNuke3v3v3",
            "MapNuke3v3v3.map MapNuke3v3v3_plane2.map",
            "MapNuke3v3v3_plane2.tga",
            "MapNuke3v3v3.tga MapNuke3v3v3_winter.tga MapNuke3v3v3_plane2.tga",
        ),
    ];
    for (game, folder, planes, picture, pictures) in maps {
        let (sandbox, folder) = (Sandbox::new(), shared("data/maps").join(folder));
        let copy = |from: &str, to: &str| {
            sandbox.write(&format!("own/{to}"), fs::read(folder.join(from)).unwrap())
        };
        planes.split(' ').for_each(|it| copy(it, it));
        let main = format!("own/{}", planes.split(' ').next().unwrap());
        sandbox.refuses(&format!("pack {main} --game {game}"), "is not beside it");
        pictures.split(' ').for_each(|it| copy(picture, it));
        let own = faults(&sandbox, &main, None, game);
        for (map, _) in unpacked(&sandbox, &main, game) {
            assert_eq!(
                faults(&sandbox, &map, None, game).len(),
                own.len(),
                "{map}: {own:?}"
            );
        }
    }
}
